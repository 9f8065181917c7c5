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
	{"/", ".", "/.", "//", ".."},
	{"A", "B", "Z", "Ab"},
	{"?", "=", "&", "?a=", "&b="},
	{".", "+", "(", ")", "[", "]", "?", "(a)", "[a]", "[]", ".+"},
	{"-", "_", "~", "0", "1", "9", "42", "2024"},
	{":", ";", ",", "@", "!", "'", "=", "&"},
	{"%2F", "%3F", "%20", "%25", "%23", "%3D", "%26"},
	{"%2F", "%20", "%C3%A9"},
	{"%2A", "%24", "%2f", "%61", "%7E", "~", "%2E", "%3A", "%2B", "%c3%a9", "%2561", "%00", "%0A", "%FF"},
	{"é", "ツ", "я", "😀", "É", "%C3%A9", "%E3%83%84", "\u00A0", "\u0085", "\u2028", "\u212A"},
	{"index.html", "index.htm", "robots.txt", "admin", "?u=http://a/", "?u=http%3A%2F%2Fa%2F", "allow", "Disallow:"},
	{".php", ".gif", ".html", ".gz"},
	{"^", "|", "{", "}", "{2}", "<", "\"", "\\", "%7C", "%3C"},
}

// backbones are what most of a file's patterns are made of: letters, or folders.
var backbones = [][]string{
	{"a", "b"}, {"a", "b", "/"}, {"a", "b", "/"}, {"a", "b", "/", "c"}, {"a", "b", "/", "c", "d", "e", "f"},
	{"/a", "/b", "/c"}, {"shop", "/cart", "/img/", "/en", "s"},
}

// chooseAlphabet keeps a file to a handful of atoms, so that its rules overlap.
func (g *Generator) chooseAlphabet() []string {
	alphabet := slices.Clone(pick(g.dice, backbones...))
	for range pick(g.dice, 0, 0, 1, 1, 1, 2, 2, 3) {
		family := pick(g.dice, atomFamilies...)
		for range g.between(1, 3) {
			alphabet = append(alphabet, pick(g.dice, family...))
		}
	}
	return alphabet
}

// chooseStem returns what a file's patterns start with. Short patterns after a
// shared stem tie and compete at every length.
func (g *Generator) chooseStem() string {
	length := 0
	switch {
	case g.at(0.01):
		length = pick(g.dice, 100, 128, 256, 256, 512) - g.between(2, 6)
	case g.at(0.25):
		length = g.between(1, pick(g.dice, 12, 32, 64))
	}
	stem := "/"
	for len(stem) <= length {
		stem += pick(g.dice, "x", "x", "y", "z", "/x")
	}
	return stem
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
	p := pattern{g.stem}
	if g.at(g.style.LeadingStar.Rate) {
		p[0] = "*"
	} else if g.at(0.1) {
		p[0] = "/"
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
		if atom := g.atom(); len(p) == 1 && p[0] == "/" && len(atom) > 1 && g.at(0.9) {
			p = append(p, strings.TrimPrefix(atom, "/"))
		} else {
			p = append(p, atom)
		}
	}
	if g.at(g.style.LongLine.Rate / 4) {
		p = append(p, "k"+strings.Repeat("w", g.longLength()), g.atom())
	}
	if g.at(g.style.Star / 5) {
		p = append(p, "*")
		if g.at(g.style.StarRun.Rate) {
			p = append(p, "*")
		}
	}
	if g.at(g.style.Anchor * 0.8) {
		p = append(p, "$")
	}
	return p
}

// longLength is just past a likely buffer size. It stays modest, because a
// correct matcher may take pattern × path steps.
func (d dice) longLength() int {
	if d.at(0.03) {
		return pick(d, 1024, 2100)
	}
	return pick(d, 16, 32, 64, 128, 256, 512)
}

// paddingLength is longLength for text that is not matched.
func (d dice) paddingLength() int {
	if d.at(0.2) {
		return pick(d, 1024, 4100, 8200, 16700)
	}
	return d.longLength()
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
	case n == 2 && i < len(p) && len(p[i]) == 1: // a tie, under the usual measure of length
		p[i] = "*"
	case g.style.Star > 0 && n <= 3 && i < len(p):
		p = slices.Replace(p, i, g.between(i+1, min(i+2, len(p))), "*")
	case n == 4 && i < len(p):
		p[i] = g.atom()
	case n == 5:
		p, anchored = p[:i], false
	default:
		for range g.between(1, 2) {
			p = append(p, g.atom())
		}
	}
	if anchored {
		p = append(p, "$")
	}
	return p
}
