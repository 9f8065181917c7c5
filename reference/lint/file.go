package lint

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/robotstest/robotstest/results/review"
)

// engineLimit is how much of a file Google reads, and the most that Yandex accepts.
const engineLimit = 512_000

var (
	notRobotsTxt  = mistake("not-robots-txt")
	htmlMarkup    = mistake("html-markup")
	wrongEncoding = mistake("wrong-encoding")
	tooLarge      = mistake("too-large")
)

var (
	htmlTag  = regexp.MustCompile(`(?i)^\s*<(!doctype|html|head|body|script|meta|title|div|pre|br|h1|p)\b`)
	richText = []byte(`{\rtf`)
)

// withinLimit returns the whole lines that Google reads.
func withinLimit(robots []byte) []byte {
	if len(robots) <= engineLimit {
		return robots
	}
	return robots[:bytes.LastIndexAny(robots[:engineLimit+1], "\r\n")+1]
}

// checkFile looks at the file as a whole, and reports whether its lines are worth a look.
func (c *checker) checkFile() (readable bool) {
	first := func(is func(*line) bool) *line { return c.line(slices.IndexFunc(c.lines, is) + 1) }
	markup := first(func(l *line) bool { return htmlTag.MatchString(l.Text) })
	text := first(func(l *line) bool { return l.key == "" && l.content() != "" })
	record := first(func(l *line) bool { return isKnownKey(l.key) })
	const saveAsText = "Save it as plain text, in the encoding UTF-8."
	switch {
	case bytes.HasPrefix(c.robots, []byte("\xFF\xFE")), bytes.HasPrefix(c.robots, []byte("\xFE\xFF")), bytes.Contains(c.robots, []byte("e\x00n\x00t\x00")):
		c.report(wrongEncoding, review.Error, nil, "The file is saved as UTF-16 (\"Unicode\"), so crawlers find no rules in it.", saveAsText)
	case bytes.HasPrefix(c.robots, richText):
		c.report(notRobotsTxt, review.Error, nil, "The file is saved as rich text, whose markup spoils the rules.", saveAsText)
	case markup != nil && first(func(l *line) bool { return strings.EqualFold(l.Key, agentKey) }) == nil:
		c.report(notRobotsTxt, review.Error, nil, "This is an HTML page, not a robots.txt. Crawlers find no rules in it, and fetch everything.",
			"Serve a plain text file at /robots.txt, or answer 404 if the site has none.")
	case text != nil && record == nil && len(c.robots) <= engineLimit:
		c.report(notRobotsTxt, review.Error, text, "The file has text but no rules, so crawlers fetch everything.",
			"Write plain text that starts with a line such as User-agent: *")
	default:
		readable = true
	}
	if readable && markup != nil {
		c.report(htmlMarkup, review.Warning, markup, "There is HTML among the rules. Crawlers skip each line that starts with a tag.", "Remove the HTML.")
		c.ignored = append(c.ignored, string(strayText))
	}
	if readable && len(c.robots) > engineLimit {
		c.report(tooLarge, review.Error, nil,
			fmt.Sprintf("The file is over 500 KiB. Google ignores it from line %d on, and Yandex ignores all of it.", len(c.lines)+1),
			"Shorten it: one rule for a folder can replace the rules for its pages.")
	}
	return readable
}

func (c *checker) checkEncoding() {
	for _, l := range c.lines {
		if l.isRule() && (!utf8.ValidString(l.value) || strings.ContainsRune(l.value, utf8.RuneError)) {
			c.report(wrongEncoding, review.Warning, l, "The path is not in UTF-8, so it may not match the address that it is meant for.",
				"Type it again and save the file as UTF-8, or write such letters as %-codes.")
		}
	}
}
