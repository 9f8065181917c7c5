// Package scan cuts a robots.txt into lines and their parts without losing a
// byte. It decides nothing about meaning: it only shows where to aim an edit.
package scan

import (
	"iter"
	"slices"
	"strings"
)

// Line is one line. Its parts, in order, add up to the text that it came from.
type Line struct {
	Head  string // up to the colon, and the blanks after it; empty with no colon
	Value string
	Tail  string // trailing blanks and the comment
	End   string
}

// The keys of the protocol, as [Line.Key] gives them.
const (
	UserAgent = "user-agent"
	Allow     = "allow"
	Disallow  = "disallow"
)

// BOM is the byte order mark in UTF-8.
const BOM = "\xEF\xBB\xBF"

const blanks = " \t"

// Split cuts text at every CR, LF and CRLF.
func Split(text string) []Line {
	return slices.AppendSeq(make([]Line, 0, strings.Count(text, "\n")+1), Lines(text))
}

// Lines is Split, one line at a time.
func Lines(text string) iter.Seq[Line] {
	return func(yield func(Line) bool) {
		for rest := text; rest != ""; {
			end, next := len(rest), len(rest)
			if i := strings.IndexAny(rest, "\r\n"); i >= 0 {
				end, next = i, i+1
				if strings.HasPrefix(rest[i:], "\r\n") {
					next++
				}
			}
			if !yield(cut(rest[:end], rest[end:next])) {
				return
			}
			rest = rest[next:]
		}
	}
}

func cut(text, end string) Line {
	record, _, _ := strings.Cut(text, "#")
	start := 0
	if _, value, found := strings.Cut(record, ":"); found {
		start = len(record) - len(strings.TrimLeft(value, blanks))
	}
	value := strings.TrimRight(record[start:], blanks)
	return Line{Head: text[:start], Value: value, Tail: text[start+len(value):], End: end}
}

// Join is the inverse of Split.
func Join(lines []Line) string {
	var text strings.Builder
	for _, l := range lines {
		text.WriteString(l.Head)
		text.WriteString(l.Value)
		text.WriteString(l.Tail)
		text.WriteString(l.End)
	}
	return text.String()
}

// Key returns the line's key in lower case.
func (l Line) Key() string {
	return strings.ToLower(strings.Trim(strings.TrimPrefix(l.Head, BOM), blanks+":"))
}

// IsRule reports whether the line is an Allow or a Disallow.
func (l Line) IsRule() bool {
	key := l.Key()
	return key == Allow || key == Disallow
}
