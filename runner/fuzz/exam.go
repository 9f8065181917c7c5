package fuzz

import (
	"slices"

	"github.com/robotstest/robotstest/reference"
	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/spec"
)

// requestsFor returns the verdicts to ask for first, then any variant's, then any records.
func requestsFor(in input) []spec.Request {
	if in.change == nil {
		return in.Requests()
	}
	return slices.Insert(in.Requests(), 1, spec.Request{Op: spec.OpMatch, Robots: in.change(in.Robots), Queries: in.Queries})
}

// exam is the sheets of one input.
type exam struct {
	sheets []*sheet
	// varied is set when the second sheet is a variant of the first.
	varied bool
}

func newExam(base *reference.Model, in input, requests []spec.Request) exam {
	e := exam{varied: in.change != nil}
	for _, request := range requests {
		e.sheets = append(e.sheets, newSheet(base, request))
	}
	return e
}

func (e exam) mark(subject *subject, answers [][]spec.Answer) []mark {
	var marks []mark
	for i, answered := range answers {
		if answered == nil {
			continue
		}
		more := e.sheets[i].mark(subject, answered)
		if i == 1 && e.varied {
			contrast(marks, more)
		}
		marks = append(marks, more...)
	}
	return marks
}

// contrast objects to each verdict that a harmless change of the file has
// altered, unless a model foresaw that or the judge has already objected.
func contrast(marks, variants []mark) {
	for i, variant := range variants {
		m := &marks[i]
		unjudged := func(m mark) bool { return !m.refused && (m.Grade == spec.Pass || m.Grade == spec.Open) }
		if m.Got != variant.Got && m.usual == variant.usual && m.predicted == variant.predicted && unjudged(*m) && unjudged(variant) {
			m.object(results.OracleVariant, spec.Open, variant.Got)
			m.Variant = variant.Robots
		}
	}
}
