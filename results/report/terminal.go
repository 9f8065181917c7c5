package report

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/robotstest/robotstest/spec"
)

// Terminal presents results as text for a person to read.
type Terminal struct {
	Colour bool
	// Width is the terminal's, in columns, or 0 if there is none.
	Width int
	// Verbose shows every wrong answer, in place of a few examples.
	Verbose bool
	// Files holds each case's robots.txt, by id.
	Files map[string][]byte
	// Reasons holds why each case exists, by id.
	Reasons map[string]string
	// Rerun, if set, returns the command that runs one case alone.
	Rerun func(caseID string) string
}

// Text is folded to the terminal's width, within these bounds.
const (
	narrowestText = 80
	widestText    = 100
)

func (t Terminal) width() int {
	return min(max(cmp.Or(t.Width, widestText), narrowestText), widestText)
}

// screen collects a Terminal's output, so that one write reports any error.
type screen struct {
	Terminal
	text strings.Builder
	err  error
}

func (s *screen) flush(w io.Writer) error {
	if s.err == nil {
		_, s.err = io.WriteString(w, s.text.String())
	}
	return s.err
}

// linef adds a line, in which nothing can drive the terminal.
func (s *screen) linef(format string, args ...any) {
	s.text.WriteString(strings.TrimRight(spec.Visible(fmt.Sprintf(format, args...)), " ") + "\n")
}

// paragraph adds text, folded at spaces, after a lead that later lines are indented to match.
func (s *screen) paragraph(lead, text string) {
	line := lead
	for word := range strings.FieldsSeq(text) {
		if len(line)+len(word) > s.width() && len(line) > len(lead) {
			s.linef("%s", line)
			line = strings.Repeat(" ", len(lead))
		}
		line += word + " "
	}
	s.linef("%s", line)
}

// labelled adds text that has lines of its own, such as a stack trace, beside a label.
func (s *screen) labelled(label, text string) {
	first, rest, _ := strings.Cut(text, "\n")
	s.paragraph(label+" ", first)
	for line := range strings.Lines(rest) {
		s.linef("%*s %s", len(label), "", strings.ReplaceAll(strings.TrimRight(line, "\r\n"), "\t", "  "))
	}
}

func firstLine(text string) string {
	line, _, _ := strings.Cut(text, "\n")
	return line
}

// clip shortens text to a number of characters.
func clip(text string, width int) string {
	if runes := []rune(text); len(runes) > width {
		return string(runes[:max(width, 1)-1]) + "…"
	}
	return text
}

var gradeStyles = map[spec.Grade]string{spec.Pass: "1;32", spec.Warn: "1;33", spec.Fail: "1;31", spec.Fault: "1;35", "": "1"}

// heading adds a line in the grade's colour, or in bold for no grade, with a blank one above.
func (s *screen) heading(grade spec.Grade, text string) {
	if s.text.Len() > 0 {
		s.text.WriteString("\n")
	}
	text = spec.Visible(text)
	if s.Colour {
		text = "\x1b[" + gradeStyles[grade] + "m" + text + "\x1b[0m"
	}
	s.text.WriteString(text + "\n")
}

func (s *screen) table(header []string, rows [][]string) {
	if s.err == nil {
		s.err = Table(&s.text, header, rows)
	}
}

func plural(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// groupBy splits items by a key, and returns the groups in order of first appearance.
func groupBy[T any](items []T, key func(T) string) (groups [][]T) {
	position := map[string]int{}
	for _, item := range items {
		i, seen := position[key(item)]
		if !seen {
			i, position[key(item)] = len(groups), len(groups)
			groups = append(groups, nil)
		}
		groups[i] = append(groups[i], item)
	}
	return groups
}
