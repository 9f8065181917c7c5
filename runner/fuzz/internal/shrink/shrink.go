// Package shrink reduces a file, an agent and a URL together, for as long as
// they still show the same thing.
package shrink

import (
	"cmp"
	"context"
	"hash/maphash"
	"strings"
	"unicode/utf8"

	"github.com/robotstest/robotstest/runner/fuzz/internal/scan"
	"github.com/robotstest/robotstest/spec"
)

// Example is one question about one file.
type Example struct {
	Robots string
	spec.Query
}

// These bound the work on one example. The bytes run out first
// where the size of the file is the very cause, and no line of it can go.
const (
	maxTries      = 6000
	maxSpareBytes = 32 << 20
)

// Minimize returns the simplest example it can reach for which keeps holds.
// It never asks twice about one example. When ctx ends it returns the best so far.
func Minimize(ctx context.Context, example Example, keeps func(Example) bool) Example {
	s := &shrinker{ctx: ctx, keeps: keeps, tried: map[uint64]bool{}, bytesLeft: maxSpareBytes + 4*len(example.Robots)}
	s.adopt(example)
	// Each pass runs only once the cheaper ones above it have nothing left to do.
	passes := []func(){s.dropLines, s.tidyLines, s.spellPlainly, s.simplifyAgent, s.dropEverywhere, s.shortenAgent, s.dropBytes, s.restructure, s.renameLetters}
	for i := 0; i < len(passes) && !s.spent(); i++ {
		before := s.best
		if passes[i](); s.best != before {
			i = -1
		}
	}
	return s.best
}

type shrinker struct {
	ctx       context.Context
	keeps     func(Example) bool
	tried     map[uint64]bool
	bytesLeft int

	best  Example
	cost  cost
	lines []scan.Line // of best.Robots
}

func (s *shrinker) spent() bool {
	return len(s.tried) >= maxTries || s.bytesLeft < 0 || s.ctx.Err() != nil
}

func (s *shrinker) adopt(e Example) {
	s.best, s.lines = e, scan.Split(e.Robots)
	s.cost = costOf(e)
}

// try adopts e if it is strictly simpler and still shows the same thing.
func (s *shrinker) try(e Example) bool {
	if s.spent() || !isName(e.Agent) && isName(s.best.Agent) || !utf8.ValidString(e.Agent+" "+e.URL) {
		return false
	}
	s.bytesLeft -= len(e.Robots)
	key := maphash.Comparable(seed, e)
	if s.tried[key] || !costOf(e).below(s.cost) {
		return false
	}
	s.tried[key] = true
	if !s.keeps(e) {
		return false
	}
	s.adopt(e)
	return true
}

// isName keeps an agent from shrinking to what a command would take for no argument
// or for an option, or to a name with a blank in front that no reader would see.
func isName(agent string) bool { return agent != "" && agent[0] != '-' && agent[0] != ' ' }

var seed = maphash.MakeSeed()

func (s *shrinker) tryLines(lines []scan.Line) bool {
	return s.try(Example{scan.Join(lines), s.best.Query})
}

// cost orders examples as a reader would: by the line ends that only some
// parsers see, by lines, by what is unusual in them, and then by how far their
// characters are from "a".
type cost struct{ hiddenEnds, lines, size, rank int }

func (c cost) below(d cost) bool {
	return cmp.Or(c.hiddenEnds-d.hiddenEnds, c.lines-d.lines, c.size-d.size, c.rank-d.rank) < 0
}

// The usual spellings, which cost less than any shorter one.
const (
	usualAgent  = "FooBot"
	otherAgent  = "BarBot"
	usualOrigin = "https://example.com"
)

var usualHeads = map[string]string{
	scan.UserAgent: "User-agent: ", scan.Disallow: "Disallow: ", scan.Allow: "Allow: ",
	"sitemap": "Sitemap: ", "crawl-delay": "Crawl-delay: ", "host": "Host: ", "clean-param": "Clean-param: ",
}

func costOf(e Example) cost {
	var c cost
	for _, end := range hiddenEnds {
		c.hiddenEnds += strings.Count(e.Robots, end)
	}
	add := func(text, usual string) {
		if text == usual {
			return
		}
		c.size += 1 + len(text)
		for _, b := range []byte(text) {
			c.rank += int(b - 'a') // wraps, so that the small letters come first
		}
	}
	lines := scan.Split(e.Robots)
	for _, line := range lines {
		c.lines++
		add(line.Head, usualHeads[line.Key()])
		if line.Key() == scan.UserAgent {
			add(line.Value, "*")
			if line.Value == usualAgent || line.Value == otherAgent {
				c.size -= len(line.Value)
			}
		} else {
			add(line.Value, "")
		}
		if isOdd(line) {
			c.size += len(usualAgent)
		}
		add(line.Tail, "")
		add(line.End, "\n")
		if line.Key() != scan.Disallow {
			c.rank += len(lines) - c.lines + 1 // an exception reads best after its rule
		}
	}
	origin, path := splitURL(e.URL)
	add(e.Agent, usualAgent)
	add(origin, usualOrigin)
	add(path, "/")
	if !strings.HasPrefix(path, "/") {
		c.size += len(usualAgent)
	}
	return c
}

// isOdd reports whether a reader might take the line itself for the trouble:
// an agent with no name, or a pattern with no leading slash.
func isOdd(l scan.Line) bool {
	return l.Key() == scan.UserAgent && l.Value == "" || l.IsRule() && l.Value != "" && l.Value[0] != '/'
}

func splitURL(url string) (origin, path string) {
	_, rest, _ := strings.Cut(url, "://")
	if i := strings.IndexAny(rest, "/?#"); i >= 0 {
		path = rest[i:]
	}
	return strings.TrimSuffix(url, path), path
}
