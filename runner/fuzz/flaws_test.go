package fuzz_test

import (
	"regexp"
	"slices"
	"strings"
)

// flaws are bugs that no quirk describes, each of which needs a rare combination.
var flaws = map[string]flawed{
	"the sixth agent of a group is lost": eachGroup(func(_ int, g *group) { g.agents = g.agents[:min(len(g.agents), 5)] }),
	"the fifth rule of a group is lost":  eachGroup(func(_ int, g *group) { g.rules = without(g.rules, 4) }),
	"the third group loses its second rule": eachGroup(func(i int, g *group) {
		if i == 2 {
			g.rules = without(g.rules, 1)
		}
	}),
	"a star as the fourth agent is lost": eachGroup(func(_ int, g *group) {
		if len(g.agents) > 3 && g.agents[3] == "*" {
			g.agents = without(g.agents, 3)
		}
	}),
	"an agent named twice in a row of three is lost": eachGroup(func(_ int, g *group) {
		if len(g.agents) == 3 && g.agents[0] == g.agents[2] && g.agents[0] != g.agents[1] {
			g.agents = g.agents[1:2]
		}
	}),
	"an empty rule between two others ends the group": eachGroup(func(_ int, g *group) {
		if i := slices.Index(g.rules, rule{allow: true}); i > 0 {
			g.rules = g.rules[:i]
		}
	}),
	"a third group for one crawler is not merged": {rules: func(chosen []group) []rule { return merged(chosen[:min(len(chosen), 2)]) }},
	"a rule repeated across merged groups cancels": {rules: func(chosen []group) []rule {
		if len(chosen) < 2 {
			return merged(chosen)
		}
		return slices.DeleteFunc(merged(chosen), func(r rule) bool {
			return slices.Contains(chosen[0].rules, r) && slices.Contains(chosen[1].rules, r)
		})
	}},
	"a rule given three times cancels": {rules: func(chosen []group) []rule {
		times := map[rule]int{}
		for _, r := range merged(chosen) {
			times[r]++
		}
		return slices.DeleteFunc(merged(chosen), func(r rule) bool { return times[r] == 3 })
	}},
	"an anchored Allow in a merged group is lost": {rules: func(chosen []group) []rule {
		first := min(len(chosen), 1)
		return append(merged(chosen[:first]), slices.DeleteFunc(merged(chosen[first:]), func(r rule) bool {
			return r.allow && strings.HasSuffix(r.pattern, "$")
		})...)
	}},

	"three wildcards with an anchor":           missing(`(\*[^*]+){3}\$$`, ``),
	"five wildcards with an anchor":            missing(`(\*[^*]+){5}\$$`, ``),
	"three stars in a row":                     missing(`\*\*\*.`, ``),
	"a double star before the anchor":          missing(`\*\*\$$`, ``),
	"an escaped slash after a wildcard":        missing(`\*%2F`, ``),
	"an escape between two wildcards":          missing(`\*%..\*`, ``),
	"an escaped space before the anchor":       missing(`\*.*%20\$$`, ``),
	"a four-byte character beside a wildcard":  missing(`\*%F0|%F0(%..){3}\*`, ``),
	"a query between a wildcard and an anchor": missing(`\*\?.*=.*\$$`, ``),
	"two question marks":                       missing(`\?.*\?`, ``),
	"a plus before a wildcard":                 missing(`\+\*`, ``),
	"a bracket before the anchor":              missing(`\].*\$$`, ``),
	"a file extension with an anchor":          missing(`\*\.[a-z]{3,4}\$$`, `\..*\.`),
	"six folders deep":                         missing(`(/[^/*]+){6}`, ``),
	"three digits in a row":                    missing(`/[^%]*\d{3}`, ``),
	"a pattern of exactly 31 bytes":            missing(`^.{31}$`, ``),
	"a long pattern with a wildcard":           missing(`^.{64,}\*.`, ``),
	"a wildcard across four folders":           missing(`^/[^/]*\*[^/]+$`, `(/[^/]+){5}`),
	"a long URL under a short anchored rule":   missing(`^.{0,12}\$$`, `^.{100}`),
	"a wildcard does not back up twice": {misses: func(r rule, path string) bool {
		_, last, starred := strings.Cut(r.pattern, "*")
		last, anchored := strings.CutSuffix(last, "$")
		return starred && anchored && len(last) > 1 && strings.Count(path, last) > 2
	}},

	"a fragment stays after a port and a query":    misreadURL(`(:\d+/.*\?.*)#`, "$1%23"),
	"a parameter is lost before a query":           misreadURL(`;[^/?]*\?`, "?"),
	"a question mark in a fragment starts a query": misreadURL(`^([^?]*)#.*\?`, "$1?"),

	"a tie of length 7":  {upsets: func(r, w rule) bool { return len(r.pattern) == 7 && len(w.pattern) == 7 }},
	"a tie of length 13": {upsets: func(r, w rule) bool { return len(r.pattern) == 13 && len(w.pattern) == 13 }},
	"a tie of length 23": {upsets: func(r, w rule) bool { return len(r.pattern) == 23 && len(w.pattern) == 23 }},
	"a long tie of different rules": {upsets: func(r, w rule) bool {
		return len(r.pattern) > 16 && len(w.pattern) == len(r.pattern) && r.pattern != w.pattern
	}},
	"lengths are capped at 32": {upsets: func(r, _ rule) bool { return len(r.pattern) >= 32 && r.allow }},
	"lengths wrap at 256":      {upsets: func(r, w rule) bool { return len(r.pattern)%256 > len(w.pattern)%256 }},
	"lengths compare as text":  {upsets: func(r, w rule) bool { return len(r.pattern) == 9 && len(w.pattern) == 10 }},

	"a comment after an anchored Allow is kept": misread(`(?i)^allow:.*\$#`, func(l line) string { return l.value + l.comment }),
	"a comment after a tab on an agent line":    misread(`(?i)^user-agent:.*\t#.*:`, func(line) string { return "" }),
	"a second hash moves the comment":           misread(`(?i)^disallow:[^#]*\*#.*#`, func(l line) string { return l.value + "%23" }),
	"an upper-case key before a tab":            misread(`^DISALLOW:\t`, func(line) string { return "" }),
	"an indented Allow with a spaced colon":     misread(`^[ \t]+Allow +:`, func(line) string { return "" }),
	"an agent is cut at 20 bytes":               misread(`(?i)^user-agent: [a-z_-]{21,30}$`, func(l line) string { return l.value[:20] }),
	"an agent with two hyphens":                 misread(`(?i)^user-agent: [a-z]+-[a-z]+-`, func(line) string { return "x" }),
	"an agent with a hyphen and an underscore":  misread(`(?i)^user-agent: [a-z]+(-[a-z]+_|_[a-z]+-)`, func(line) string { return "x" }),

	"an empty rule with a comment is lost below two agents": after(2, func(l line, above []line) bool {
		return l.isRule() && l.value == "" && l.comment != "" && above[0].key == "user-agent" && above[1].key == "user-agent"
	}),
	"a comment on a Sitemap eats the next line": after(1, func(l line, above []line) bool {
		return above[0].key == "sitemap" && above[0].comment != "" && l.isRule()
	}),
	"a comment after a Crawl-delay eats an agent": after(2, func(l line, above []line) bool {
		return above[0].key == "crawl-delay" && strings.HasPrefix(above[1].raw, "#") && l.key == "user-agent"
	}),
	"a comment that ends in a backslash goes on": after(1, func(l line, above []line) bool {
		return strings.HasSuffix(above[0].comment, `\`) && l.key == "allow"
	}),
	"three blank lines eat a rule": after(3, func(l line, above []line) bool {
		return l.isRule() && above[0].raw+above[1].raw+above[2].raw == ""
	}),
	"a lone CR after a CRLF is no line end": after(2, func(_ line, above []line) bool { return above[0].end == "\r\n" && above[1].end == "\r" }),
	"LF then CR after a comment eats a line": after(2, func(_ line, above []line) bool {
		return above[0].comment != "" && above[0].end == "\n" && above[1].raw == "" && above[1].end == "\r"
	}),
	"a last Allow with no line end is lost under CRLF": after(1, func(l line, above []line) bool {
		return l.key == "allow" && l.end == "" && above[0].end == "\r\n"
	}),
}

func without[T any](items []T, i int) []T {
	if i >= len(items) {
		return items
	}
	return slices.Delete(items, i, i+1)
}

func eachGroup(edit func(i int, g *group)) flawed {
	return flawed{groups: func(all []group) []group {
		for i := range all {
			edit(i, &all[i])
		}
		return all
	}}
}

// missing keeps the patterns of one form from matching the paths of another.
func missing(pattern, path string) flawed {
	patterns, paths := regexp.MustCompile(pattern), regexp.MustCompile(path)
	return flawed{misses: func(r rule, path string) bool { return patterns.MatchString(r.pattern) && paths.MatchString(path) }}
}

func misreadURL(form, with string) flawed {
	urls := regexp.MustCompile(form)
	return flawed{url: func(url string) string { return urls.ReplaceAllString(url, with) }}
}

// misread gives the lines of one form another value.
func misread(form string, value func(line) string) flawed {
	lines := regexp.MustCompile(form)
	return flawed{value: func(l line) string {
		if lines.MatchString(l.raw) {
			return value(l)
		}
		return l.value
	}}
}

// after drops a line by what it and the n lines above it are.
func after(n int, drops func(l line, above []line) bool) flawed {
	return flawed{drops: func(l line, above []line) bool { return len(above) >= n && drops(l, above[len(above)-n:]) }}
}
