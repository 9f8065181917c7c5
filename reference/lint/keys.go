package lint

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/robotstest/robotstest/results/review"
	"github.com/robotstest/robotstest/spec"
)

const (
	agentKey      = "user-agent"
	allowKey      = "allow"
	disallowKey   = "disallow"
	sitemapKey    = "sitemap"
	hostKey       = "host"
	delayKey      = "crawl-delay"
	cleanParamKey = "clean-param"
	noindexKey    = "noindex"
)

var (
	misspeltKey = mistake("misspelt-key")
	strayText   = mistake("stray-text")
	runOnLine   = mistake("run-on-line")
)

// knownKeys gives each key the number of slips within which a word is taken for it.
var knownKeys = []struct {
	key   string
	slips int
}{
	{disallowKey, 2}, {allowKey, 1}, {agentKey, 2}, {sitemapKey, 1}, {delayKey, 2}, {cleanParamKey, 2}, {hostKey, 0}, {noindexKey, 0},
}

var (
	// fieldWithoutColon also takes what gets typed for a colon.
	fieldWithoutColon = regexp.MustCompile(`(?i)^(user[ _-]?agent|[a-z-]+)(?:\s*[;=：]\s*|\s+)(\S+)$`)
	fieldName         = regexp.MustCompile(`^[A-Za-z][\w-]*$`)
	secondField       = regexp.MustCompile(`(?i)(?:^|[\s*/]|\\n|<br ?/?>)(user-agent|disallow|allow|sitemap|crawl-delay) ?:(?:\s|/|$)`)
)

// intendedField returns the key and value that the author meant, or no key for what is not a field.
func intendedField(l *line) (key, value string) {
	if key := intendedKey(l.Key); key != "" {
		return key, l.Value
	}
	if parts := fieldWithoutColon.FindStringSubmatch(l.content()); parts != nil {
		// "Allow everything" is a comment that has lost its #.
		if key := intendedKey(parts[1]); key != "" && (!strings.HasSuffix(key, allowKey) || strings.IndexAny(parts[2], "/*") == 0) {
			return key, parts[2]
		}
	}
	if fieldName.MatchString(l.Key) && !strings.HasPrefix(l.Value, "//") {
		return strings.ToLower(l.Key), l.Value
	}
	return "", ""
}

func intendedKey(written string) string {
	word := strings.ToLower(written)
	if isKnownKey(word) {
		return word
	}
	word = strings.TrimFunc(word, func(c rune) bool { return c > unicode.MaxASCII || c <= ' ' })
	for _, known := range knownKeys {
		// An unknown mark in front, as in //Disallow, switches a line off on purpose.
		if word != "" && unicode.IsLetter(rune(word[0])) && withinSlips(word, known.key, known.slips) {
			return known.key
		}
	}
	return ""
}

func isKnownKey(key string) bool {
	for _, known := range knownKeys {
		if key == known.key {
			return true
		}
	}
	return false
}

// withinSlips reports whether so many letters added, dropped, changed or swapped turn a into b.
func withinSlips(a, b string, slips int) bool {
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	if a == "" || b == "" || slips == 0 {
		return len(a)+len(b) <= slips
	}
	swapped := len(a) > 1 && len(b) > 1 && a[0] == b[1] && a[1] == b[0]
	return withinSlips(a[1:], b, slips-1) || withinSlips(a, b[1:], slips-1) || withinSlips(a[1:], b[1:], slips-1) ||
		swapped && withinSlips(a[2:], b[2:], slips-1)
}

func spelling(key string) string { return strings.ToUpper(key[:1]) + key[1:] }

func (c *checker) checkKeys() {
	for _, l := range c.lines {
		switch {
		case l.content() == "":
		case l.key == "":
			c.report(strayText, review.Note, l, "Crawlers do not understand this line, and skip it.",
				"Put # in front if it is a comment; otherwise write it as a rule, such as Disallow: /folder/.")
		case isKnownKey(l.key) && strings.ToLower(l.Key) != l.key:
			c.reportTypo(l)
		case runsOn(l):
			c.report(runOnLine, review.Error, l,
				fmt.Sprintf("%s is not on a line of its own, so crawlers do not see it.", secondField.FindStringSubmatch(l.value)[1]),
				"Start a new line there.")
		}
	}
}

func runsOn(l *line) bool {
	return isKnownKey(l.key) && strings.Contains(l.value, ":") && secondField.MatchString(l.value)
}

func (c *checker) reportTypo(l *line) {
	fault := "The first word is misspelt"
	switch {
	case intendedKey(l.Key) == "":
		fault = "The colon is missing"
	case strings.ContainsFunc(l.Key, func(c rune) bool { return !unicode.IsPrint(c) }):
		fault = "There is an invisible character before the colon"
	}
	level, effect := review.Warning, "so crawlers skip the line"
	switch {
	case googleReads(l):
		effect = "so Yandex and most others skip the line, though Google reads it"
	case l.key == agentKey, l.isPathRule() && c.isUnmet(l, l.value):
		level = review.Error
	}
	c.report(misspeltKey, level, l, fmt.Sprintf("%s, %s.", fault, effect), fmt.Sprintf("Write %s: %s", spelling(l.key), brief(l.value)))
}

// googleReads tries a faulty line in a small file where it would decide the verdict.
func googleReads(l *line) bool {
	if l.key != agentKey && !l.isRule() {
		return false
	}
	start := strings.TrimSuffix(l.content(), l.value)
	lines, want := []string{"User-agent: *", start + "/"}, spec.Disallow
	switch l.key {
	case agentKey:
		lines = []string{"#", start + "*", "Disallow: /"}
	case allowKey:
		lines, want = slices.Insert(lines, 1, "Disallow: /"), spec.Allow
	}
	file := models()[spec.Google].Parse([]byte(strings.Join(lines, "\n")))
	return file.Decide(query(anyAgent, "/")).Verdict == want
}
