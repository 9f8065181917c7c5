package site

import (
	"fmt"
	"html/template"
	"regexp"
	"strconv"
	"strings"

	"github.com/robotstest/robotstest/results/report"
	"github.com/robotstest/robotstest/spec"
)

// text is how anything from a file, a result or an adapter enters a page or a table.
func text(value any) string { return spec.Visible(report.Abridge(fmt.Sprint(value))) }

const (
	shownLines     = 12
	shownLineBytes = 1000
)

// paragraphs is text for a message that may be long, or have several lines.
func paragraphs(message string) string {
	lines := strings.Split(strings.TrimSpace(message), "\n")
	if len(lines) > shownLines {
		lines = append(lines[:shownLines], fmt.Sprintf("[... %d more lines]", len(lines)-shownLines))
	}
	for i, line := range lines {
		if len(line) > shownLineBytes {
			line = report.Abridge(line)
		}
		lines[i] = spec.Visible(line)
	}
	return strings.Join(lines, "\n")
}

var goEscape = regexp.MustCompile(`\\(x[0-9a-f]{2}|u[0-9a-f]{4}|U[0-9a-f]{8}|[abfnrtv])`)

// markEscapes highlights the escapes in a line of a listing.
func markEscapes(line string) template.HTML {
	return template.HTML(goEscape.ReplaceAllString(template.HTMLEscapeString(line), "<mark>$0</mark>"))
}

// symbols let a grade be read without its colour.
var symbols = map[spec.Grade]string{
	spec.Pass: "✓", spec.Warn: "!", spec.Fail: "✕", spec.Open: "○", spec.Unsupported: "–", spec.Fault: "↯",
}

func thousands(n int) string {
	shown := strconv.Itoa(n)
	for i := len(shown) - 3; i > 0; i -= 3 {
		shown = shown[:i] + "," + shown[i:]
	}
	return shown
}

func plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return thousands(n) + " " + noun
}

// percent never rounds some to none, or nearly all to all.
func percent(part, whole int) string {
	share := 100 * float64(part) / float64(max(whole, 1))
	switch {
	case part == 0:
		return "0"
	case share < 0.1:
		return "<0.1"
	case share < 9.95:
		return fmt.Sprintf("%.1f", share)
	case share > 99 && part < whole:
		return ">99"
	default:
		return fmt.Sprintf("%.0f", share)
	}
}
