package fuzz_test

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/robotstest/robotstest/runner"
	"github.com/robotstest/robotstest/spec"
)

// flawed is a parser that shares no code with the reference. It breaks no
// MUST until one of its hooks is set.
type flawed struct {
	// drops loses a line.
	drops func(l line, above []line) bool
	// value misreads a line's value.
	value func(l line) string
	// groups and rules change the groups of the file, and the rules chosen for a crawler.
	groups func(all []group) []group
	rules  func(chosen []group) []rule
	// url misreads the URL.
	url func(string) string
	// misses keeps a rule from matching a path.
	misses func(r rule, path string) bool
	// upsets lets a matching rule win over the one that should.
	upsets func(r, winner rule) bool
}

type line struct{ raw, key, value, comment, end string }

type group struct {
	agents []string
	rules  []rule
}

type rule struct {
	allow   bool
	pattern string
}

func (f flawed) open(context.Context) (runner.Parser, error) { return f, nil }

func (flawed) Close() error { return nil }

func (flawed) Subject() spec.Subject {
	return spec.Subject{Name: "flawed", Version: "1", Capabilities: []spec.Capability{spec.CanMatch}, Input: "bytes"}
}

func (f flawed) Ask(_ context.Context, request spec.Request) ([]spec.Answer, error) {
	groups := f.parse(string(request.Robots))
	answers := make([]spec.Answer, len(request.Queries))
	for i, query := range request.Queries {
		if f.url != nil {
			query.URL = f.url(query.URL)
		}
		answers[i].Verdict = f.decide(f.choose(groups, query.Agent), pathOf(query.URL))
	}
	return answers, nil
}

func splitLines(text string) (lines []line) {
	for text = strings.TrimPrefix(text, "\uFEFF"); text != ""; {
		l := line{raw: text}
		if i := strings.IndexAny(text, "\r\n"); i >= 0 {
			l = line{raw: text[:i], end: text[i : i+1]}
			if strings.HasPrefix(text[i:], "\r\n") {
				l.end = "\r\n"
			}
		}
		text = text[len(l.raw)+len(l.end):]
		record, _, _ := strings.Cut(l.raw, "#")
		l.comment = l.raw[len(record):]
		if key, value, found := strings.Cut(record, ":"); found {
			l.key, l.value = strings.ToLower(strings.Trim(key, " \t")), strings.Trim(value, " \t")
		}
		lines = append(lines, l)
	}
	return lines
}

func (l line) isRule() bool { return l.key == "allow" || l.key == "disallow" }

func (f flawed) parse(text string) (groups []group) {
	lines := splitLines(text)
	for i, l := range lines {
		if f.drops != nil && f.drops(l, lines[:i]) {
			continue
		}
		if f.value != nil {
			l.value = f.value(l)
		}
		if l.key == "user-agent" && (len(groups) == 0 || groups[len(groups)-1].rules != nil) {
			groups = append(groups, group{})
		}
		switch last := len(groups) - 1; {
		case l.key == "user-agent":
			groups[last].agents = append(groups[last].agents, l.value)
		case l.isRule() && last >= 0:
			groups[last].rules = append(groups[last].rules, rule{l.key == "allow", normalise(l.value)})
		}
	}
	if f.groups != nil {
		return f.groups(groups)
	}
	return groups
}

func (f flawed) choose(groups []group, agent string) []rule {
	naming := func(token string) []group {
		return slices.DeleteFunc(slices.Clone(groups), func(g group) bool {
			return !slices.ContainsFunc(g.agents, func(value string) bool {
				return strings.EqualFold(value[:strings.IndexAny(value+" ", "/ \t")], token)
			})
		})
	}
	chosen := naming(agent)
	if len(chosen) == 0 {
		chosen = naming("*")
	}
	if f.rules != nil {
		return f.rules(chosen)
	}
	return merged(chosen)
}

func merged(groups []group) (rules []rule) {
	for _, g := range groups {
		rules = append(rules, g.rules...)
	}
	return rules
}

func (f flawed) decide(rules []rule, path string) spec.Verdict {
	var matching []rule
	winner := rule{allow: true}
	for _, r := range rules {
		if r.pattern == "" || !matches(r.pattern, path) || f.misses != nil && f.misses(r, path) {
			continue
		}
		matching = append(matching, r)
		if len(r.pattern) > len(winner.pattern) || len(r.pattern) == len(winner.pattern) && r.allow {
			winner = r
		}
	}
	for _, r := range matching {
		if f.upsets != nil && r.allow != winner.allow && f.upsets(r, winner) {
			winner = r
			break
		}
	}
	if winner.allow || path == "/robots.txt" {
		return spec.Allow
	}
	return spec.Disallow
}

func pathOf(url string) string {
	url, _, _ = strings.Cut(url, "#")
	_, rest, _ := strings.Cut(url, "://")
	path := rest[strings.IndexAny(rest+"/", "/?"):]
	return specials.Replace(normalise("/" + strings.TrimPrefix(path, "/")))
}

var (
	unreserved = regexp.MustCompile(`^[\w.~-]$`)
	specials   = strings.NewReplacer("*", "%2A", "$", "%24")
)

func normalise(text string) string {
	var out []byte
	for i := 0; i < len(text); i++ {
		c, escaped := text[i], text[i] > 0x7F
		if c == '%' && i+2 < len(text) {
			if n, err := strconv.ParseUint(text[i+1:i+3], 16, 8); err == nil {
				c, i = byte(n), i+2
				escaped = !unreserved.Match([]byte{c})
			}
		}
		if escaped {
			out = fmt.Appendf(out, "%%%02X", c)
		} else {
			out = append(out, c)
		}
	}
	return string(out)
}

func matches(pattern, path string) bool {
	pattern, anchored := strings.CutSuffix(pattern, "$")
	pieces := strings.Split(strings.ReplaceAll(pattern, "$", "%24"), "*")
	rest, found := strings.CutPrefix(path, pieces[0])
	for i := 1; found && i < len(pieces); i++ {
		if anchored && i == len(pieces)-1 {
			return strings.HasSuffix(rest, pieces[i])
		}
		_, rest, found = strings.Cut(rest, pieces[i])
	}
	return found && (!anchored || rest == "")
}
