package gen

import (
	"slices"
	"strings"

	fuzz "github.com/google/gofuzz"
)

// pattern is a list of atoms, so that no edit cuts an escape or a character in two.
type pattern []string

func (p pattern) String() string { return strings.Join(p, "") }

// atomFamilies join the letters in a file's alphabet now and then.
var atomFamilies = [][]string{
	{"/", "."},
	{"A", "B"},
	{"?", "=", "&", "?a=", "&b="},
	{".", "+", "(", ")", "[", "]", "?", "-", "_", "~", "0", "1"},
	{":", ";", ",", "@", "!", "'", "=", "&"},
	{"%2F", "%3F", "%20", "%25", "%23", "%3D", "%26"},
	{"%2A", "%24", "%2f", "%61", "%7E", "~", "%2E", "%3A", "%2B", "%c3%a9", "%2561", "%00", "%0A", "%FF"},
	{"é", "ツ", "я", "😀", "É", "%C3%A9", "%E3%83%84", "\u00A0", "\u0085", "\u2028", "\u212A"},
	{"index.html", "index.htm", ".php", "robots.txt", "admin", "/", "..", "?u=http://a/", "?u=http%3A%2F%2Fa%2F"},
	{"^", "|", "{", "}", "<", "\"", "\\", "%7C", "%3C"},
}

// chooseAlphabet keeps a file to a handful of atoms, so that its rules overlap.
func (g *Generator) chooseAlphabet() []string {
	alphabet := slices.Clone([]string{"a", "b", "/", "c", "d", "e", "f"}[:pick(g.dice, 2, 3, 3, 4, 7)])
	for range pick(g.dice, 0, 0, 1, 1, 1, 2) {
		family := pick(g.dice, atomFamilies...)
		for range g.between(1, 3) {
			alphabet = append(alphabet, pick(g.dice, family...))
		}
	}
	return alphabet
}

// maxStars is where parsers that backtrack begin to take seconds.
const maxStars = 7

func (g *Generator) fuzzPattern(p *pattern, _ fuzz.Continue) {
	switch {
	case len(g.patterns) > 0 && g.at(g.style.Repeat/2):
		*p = pick(g.dice, g.patterns...)
	case len(g.patterns) > 0 && g.at(0.2+g.style.Rival):
		*p = g.rival(pick(g.dice, g.patterns...))
	default:
		*p = g.freshPattern()
	}
	for strings.Count(p.String(), "*") > maxStars {
		*p = g.freshPattern()
	}
	g.patterns = append(g.patterns, *p)
}

func (g *Generator) freshPattern() pattern {
	p := pattern{"/"}
	if g.at(g.style.LeadingStar.Rate) {
		p[0] = "*"
	}
	if g.at(0.01) {
		return pattern{"/", pick(g.dice, "robots.txt", "index.html", "a/index.htm")}
	}
	for range g.between(0, g.style.atoms) + min(g.Intn(4), 1) {
		if g.at(g.style.Star * 0.7) {
			p = append(p, "*")
			if g.at(g.style.StarRun.Rate) {
				p = append(p, "*")
			}
		}
		p = append(p, pick(g.dice, g.alphabet...))
	}
	if g.at(g.style.LongLine.Rate / 4) {
		p = append(p, strings.Repeat("x", g.longLength()), pick(g.dice, g.alphabet...))
	}
	if g.at(g.style.Star / 5) {
		p = append(p, "*")
	}
	if g.at(g.style.Anchor * 0.8) {
		p = append(p, "$")
	}
	return p
}

// longLength is just past a likely buffer size, and seldom a large one.
func (d dice) longLength() int {
	if d.at(0.1) {
		return pick(d, 1024, 2100, 4100, 8200, 16700)
	}
	return pick(d, 16, 32, 64, 128, 256, 512)
}

// rival returns a pattern that competes with p for the same URLs: a little
// longer, shorter or vaguer, or as long but different.
func (g *Generator) rival(p pattern) pattern {
	anchored := p[len(p)-1] == "$"
	p = slices.Clone(p)
	if anchored {
		p = p[:len(p)-1]
	}
	i := g.between(1, len(p))
	switch n := g.Intn(8); {
	case g.style.Anchor > 0 && n == 0:
		anchored = !anchored
	case g.style.Star > 0 && n == 1:
		p = slices.Insert(p, i, "*")
	case g.style.Star > 0 && n <= 3 && i < len(p):
		p = slices.Replace(p, i, g.between(i+1, min(i+2, len(p))), "*")
	case n == 4 && i < len(p):
		p[i] = pick(g.dice, g.alphabet...)
	case n == 5:
		p, anchored = p[:i], false
	default:
		for range g.between(1, 2) {
			p = append(p, pick(g.dice, g.alphabet...))
		}
	}
	if anchored {
		p = append(p, "$")
	}
	return p
}
