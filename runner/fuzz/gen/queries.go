package gen

import (
	"fmt"
	"net/url"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/robotstest/robotstest/spec"
)

func (g *Generator) queries(o outline) []spec.Query {
	site := origin
	if g.at(g.style.OddURL.Rate/2) || g.style.FullURL.Rate > 0 && g.at(0.6) {
		site = pick(g.dice, "http://example.com", "https://example.com:8443", "http://example.com:8080", "https://a.b.example")
	}
	queries := make([]spec.Query, 0, queriesPerFile)
	order := g.Perm(len(o.targets))
	order[slices.Index(order, len(order)-1)], order[0] = order[0], len(order)-1 // whatever a parser runs out of, the last rule is beyond it
	for i := range min(queriesPerFile, 4+2*len(o.targets)+len(o.agents)) {
		t := o.targets[order[i%len(order)]]
		path := g.instance(t.pattern, g.instance(pick(g.dice, o.targets...).pattern, ""))
		if i > 0 && g.at(0.2) || i >= len(order) && g.at(0.3) {
			path = g.nearMiss(path)
		}
		if o.cleans && g.at(0.3) {
			path += "?" + pick(g.dice, parameters...) + "=1" + pick(g.dice, "", "&x=2", "&"+pick(g.dice, parameters...)+"=")
		}
		queries = appendNew(queries, spec.Query{Agent: g.crawler(t, o), URL: site + g.spell(path)})
	}
	return queries
}

// crawler mostly returns one that the rule is meant for.
func (g *Generator) crawler(t target, o outline) string {
	agents := t.agents
	switch {
	case len(t.neighbours) > 0 && g.at(0.12): // a parser that misses the end of a group gives the rule to them
		agents = t.neighbours
	case len(agents) == 0 || g.at(0.1):
		agents = o.agents
	}
	if len(agents) == 0 || g.at(0.04) {
		return stranger
	}
	value := pick(g.dice, agents...)
	name := crawlerFor(value)
	switch {
	case name != value && value != "*" && g.at(0.5), name == stranger && g.at(0.2), g.at(g.style.Token / 2):
		return pick(g.dice, g.names...)
	case g.at(0.06):
		return pick(g.dice, name+"Bot", name+"-News", "My"+name, name[:(len(name)+1)/2], "x"+name[len(name)/2:])
	case g.at(g.style.Token / 8):
		return pick(g.dice, name+"/1.0", "Mozilla/5.0 (compatible; "+name+"/2.1)")
	case g.at(g.style.AgentCase):
		return g.recase(name)
	}
	return name
}

// instance returns a path that the pattern matches. Where it can it follows
// guide, an instance of another rule, so that both match and precedence decides.
func (g *Generator) instance(pattern, guide string) string {
	pattern, anchored := strings.CutSuffix(pattern, "$")
	pieces := strings.Split(pattern, "*")
	path := rooted(pieces[0])
	for i, piece := range pieces[1:] {
		switch {
		case i == 0 && pieces[0] == "" && strings.HasPrefix(piece, "/") && g.at(0.5):
			path = "" // a leading star may stand for nothing at all
		case strings.HasPrefix(guide, path) && g.at(0.5):
			path = guide
		case g.at(g.style.FullURL.Rate): // the rest of the match lies in another part of the URL
			path += pick(g.dice, "?", "?x=1", "?x=1&y=", ";x=", "#", "?x=1#", "?x?", "@", ":")
		default: // a false start on the next piece makes a matcher back up
			path += pick(g.dice, "", "", "", g.atom(), g.filler(), "x/x", piece, piece+piece, piece+g.atom(), firstRune(piece))
		}
		path += piece
	}
	switch {
	case anchored:
		return path
	case strings.HasPrefix(guide, path) && g.at(0.6):
		return guide
	}
	return path + pick(g.dice, "", "", "", g.atom(), g.filler(), "/x")
}

func (g *Generator) atom() string { return pick(g.dice, g.alphabet...) }

// filler is what a wildcard, or the open end of a rule, has to cover.
func (g *Generator) filler() string {
	if g.at(g.style.LongURL.Rate) {
		// No atom starts with this letter, so a matcher that backtracks has little to try.
		return strings.Repeat("/v", g.Intn(5)) + strings.Repeat("v", g.longLength())
	}
	text := g.atom()
	for range g.between(1, 4) {
		text += g.atom()
	}
	return text
}

func firstRune(text string) string {
	_, size := utf8.DecodeRuneInString(text)
	return text[:size]
}

// nearMiss makes one small change to a path.
func (g *Generator) nearMiss(path string) string {
	i := pick(g.dice, len(path)-1, g.Intn(len(path)))
	if escape := strings.LastIndexByte(path[max(i-2, 0):i], '%'); escape >= 0 {
		i = max(i-2, 0) + escape
	}
	for i > 0 && !utf8.RuneStart(path[i]) {
		i--
	}
	next := i + len(firstRune(path[i:]))
	if path[i] == '%' {
		next = min(i+3, len(path))
	}
	head, this, rest := path[:i], path[i:next], path[next:]
	switch g.Intn(12) {
	case 0, 1:
		return rooted(head + rest)
	case 2:
		return rooted(head)
	case 3, 4:
		return rooted(head + pick(g.dice, g.atom(), "x") + rest)
	case 5:
		return rooted(head + pick(g.dice, g.atom(), this) + this + rest)
	case 6:
		return pick(g.dice, "/x", "/"+g.atom(), path) + path
	case 7:
		return rooted(head + g.recase(this) + rest)
	case 8:
		return path[:strings.LastIndexByte(path, '/')+1]
	default:
		return path + pick(g.dice, g.atom(), g.atom(), "x", "/", "?", "?x=1", ";x")
	}
}

// spell writes a path as a URL has it, now and then in an unusual way.
func (g *Generator) spell(path string) string {
	if g.at(g.style.Respell.Rate) {
		path = g.respell(path)
	}
	if g.at(g.style.FullURL.Rate) {
		path += pick(g.dice, "", "", ";x", "?", "?x=1") + pick(g.dice, "", "#", "#a", "#?", "#"+path)
	}
	if g.at(g.style.OddURL.Rate) {
		path = pick(g.dice, path+"#a", path+"#", path+"$", path+"*", "/"+path, "/x/.."+path, "/."+path, "", "?"+path[1:],
			"/robots.txt", "/robots.txt", "/robots.txt?a", "/robots%2Etxt", "/robots.txt"+path, "/ROBOTS.TXT", "/a/robots.txt")
	}
	return encode(path, g.at(0.15))
}

// respell escapes some characters, and decodes some escapes or changes their case.
func (g *Generator) respell(path string) string {
	path = encode(path, false)
	spelt := []byte{'/'}
	for i := 1; i < len(path); i++ {
		escape := path[i:min(i+3, len(path))]
		switch decoded, err := url.PathUnescape(escape); {
		case path[i] == '%' && err == nil:
			spelt = append(spelt, pick(g.dice, decoded, decoded, escape, strings.ToLower(escape), strings.ToUpper(escape))...)
			i += 2
		case g.at(0.2), !isLetter(path[i]) && g.at(0.3):
			spelt = fmt.Appendf(spelt, "%%%02X", path[i])
		default:
			spelt = append(spelt, path[i])
		}
	}
	return string(spelt)
}
