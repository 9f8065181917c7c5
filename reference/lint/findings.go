package lint

import (
	"cmp"
	"slices"
	"strings"

	"github.com/robotstest/robotstest/results/review"
)

const (
	// listedOfAKind bounds the output for a generated file that repeats one mistake.
	listedOfAKind = 100
	briefRunes    = 120
)

// kind is the id of a mistake.
type kind string

var kinds []string

func mistake(id string) kind {
	kinds = append(kinds, id)
	return kind(id)
}

// Mistakes lists the ids that findings can have.
func Mistakes() []string { return slices.Sorted(slices.Values(kinds)) }

// findings gathers at most one finding of a kind for each line.
type findings struct {
	ignored []string
	listed  []review.Finding
	summary review.Summary
	seen    map[review.Finding]int
}

// report takes a nil line for the whole file.
func (f *findings) report(id kind, level review.Level, at *line, reason, fix string) {
	finding := review.Finding{ID: string(id), Level: level, Reason: reason, Fix: fix}
	place, class := finding, review.Finding{ID: finding.ID, Level: level}
	if at != nil {
		finding.Line, finding.Text = at.Number, brief(strings.Trim(at.Text, " \t"))
		place = review.Finding{ID: finding.ID, Line: at.Number}
	}
	if f.seen[place]++; f.seen[place] > 1 || slices.Contains(f.ignored, finding.ID) {
		return
	}
	switch level {
	case review.Error:
		f.summary.Errors++
	case review.Warning:
		f.summary.Warnings++
	case review.Note:
		f.summary.Notes++
	}
	if f.seen[class]++; f.seen[class] <= listedOfAKind {
		f.listed = append(f.listed, finding)
	}
}

func (f *findings) sorted() []review.Finding {
	slices.SortStableFunc(f.listed, func(a, b review.Finding) int {
		return cmp.Or(a.Level.Rank()-b.Level.Rank(), a.Line-b.Line)
	})
	return append([]review.Finding{}, f.listed...)
}

// errorIf keeps the gravest level for a mistake that is known to change a verdict.
func errorIf(harmful bool) review.Level {
	if harmful {
		return review.Error
	}
	return review.Warning
}

// brief shortens text from the file for use in a message.
func brief(text string) string {
	runes := 0
	for i := range text {
		if runes++; runes > briefRunes {
			return text[:i] + "..."
		}
	}
	return text
}

// called names an agent in a sentence.
func called(agent string) string {
	if agent == anyAgent {
		return "crawlers with no group of their own"
	}
	return brief(agent)
}
