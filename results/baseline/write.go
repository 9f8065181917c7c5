package baseline

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/spec/textfile"
)

// preamble starts a new file. From then on it is a comment like any other.
var preamble = []string{
	"# The answers that this parser is known to give; any other fails the gate.",
	"# An entry is: grade, case, question, agent, URL, answer, cause. The seen lines",
	"# tell a check that passed from a new one. Comments survive an update.",
}

// Save replaces the baseline's file, or leaves it as it was.
func (b *Baseline) Save() error {
	text := b.text()
	if len(text) > maxFileMiB<<20 {
		return fmt.Errorf("%s would be larger than %d MiB, the limit for a baseline; split the cases among several", b.path, maxFileMiB)
	}
	return textfile.Replace(b.path, []byte(text))
}

// text holds no date and no version of the parser, so that the file changes
// only when an answer or the corpus does.
func (b *Baseline) text() string {
	unplaced := maps.Clone(b.comments)
	blocks := [][]string{slices.Concat(
		unplaced.take(wordHeader, join(wordHeader, strconv.Itoa(format))),
		unplaced.take(wordProfile, join(wordProfile, b.profile)),
	)}
	entries := make([][]string, len(entryGrades))
	for _, e := range sorted(b.entries) {
		i := slices.Index(entryGrades, e.Grade)
		entries[i] = append(entries[i], unplaced.take(entryAnchor(e.Key), entryLine(e.Check))...)
	}
	var causes, seen []string
	for _, cause := range slices.Sorted(maps.Keys(b.causes)) {
		line := join(wordCause, cause)
		causes = append(causes, unplaced.take(line, line)...)
	}
	for _, id := range slices.Sorted(maps.Keys(b.seen)) {
		anchor := join(wordSeen, id)
		seen = append(seen, unplaced.take(anchor, anchor+" "+join(slices.Sorted(maps.Keys(b.seen[id]))...))...)
	}
	end := unplaced.take(wordEnd, wordEnd)
	blocks = slices.Concat(blocks, entries, [][]string{causes, seen, end, unplaced.leftOver()})

	var paragraphs []string
	for _, lines := range blocks {
		if len(lines) > 0 {
			paragraphs = append(paragraphs, strings.Join(lines, b.lineEnd)+b.lineEnd)
		}
	}
	return strings.Join(paragraphs, b.lineEnd)
}

func entryLine(check results.Check) string {
	line := string(check.Grade) + " " + entryAnchor(check.Key)
	if answered(check.Grade) {
		line += " " + join(wordGot, check.Got)
	}
	if check.Wrong() {
		line += " " + join(wordCause, cmp.Or(check.Cause, results.CauseUnexplained))
	}
	return line
}
