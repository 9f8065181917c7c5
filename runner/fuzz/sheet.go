package fuzz

import (
	"cmp"

	"github.com/robotstest/robotstest/reference"
	"github.com/robotstest/robotstest/reference/explain"
	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/spec"
)

// recordQueries is how many of a file's queries are also asked about its records.
const recordQueries = 4

// requestsFor returns the verdicts to ask for first, then any variant's, then any records.
func requestsFor(in input) []spec.Request {
	requests := []spec.Request{{Op: spec.OpMatch, Robots: in.Robots, Queries: in.Queries}}
	if in.change != nil {
		requests = append(requests, spec.Request{Op: spec.OpMatch, Robots: in.change(in.Robots), Queries: in.Queries})
	}
	if in.HasRecords {
		requests = append(requests, spec.Request{Op: spec.OpRecords, Robots: in.Robots, Queries: in.Queries[:min(len(in.Queries), recordQueries)]})
	}
	return requests
}

// sheet is one request, and what the profile makes of it.
type sheet struct {
	spec.Request
	base *reference.Model
	file *reference.File
	// Judging is the dear part, so it waits for an answer that departs from the profile's.
	judge    *reference.Judge
	expected map[spec.Query]spec.Expectation
}

func newSheet(base *reference.Model, request spec.Request) *sheet {
	return &sheet{Request: request, base: base, file: base.Parse(request.Robots)}
}

func valueOf(file *reference.File, query spec.Query, asks spec.Capability) string {
	if asks == spec.CanMatch {
		return string(file.Decide(query).Verdict)
	}
	return file.Records(query).Value(asks)
}

func (s *sheet) expect(query spec.Query, asks spec.Capability) spec.Expectation {
	if asks != spec.CanMatch { // the judge speaks of verdicts only, so a record at most differs
		return spec.Expectation{Want: valueOf(s.file, query, asks), Level: spec.LevelOpen, Requirement: "rfc9309/2.2.4/other-records"}
	}
	if s.judge == nil {
		s.judge, s.expected = s.base.Judge(s.Robots), map[spec.Query]spec.Expectation{}
	}
	if _, judged := s.expected[query]; !judged {
		s.expected[query] = s.judge.Expect(query)
	}
	return s.expected[query]
}

// mark is a graded answer. One that no oracle objects to has the grade pass.
type mark struct {
	results.Finding
	// predicted is the fitted model's answer, and usual the profile's.
	predicted, usual string
}

// mark grades a subject's answers. The marks of a match request line up with its queries.
func (s *sheet) mark(subject *subject, answers []spec.Answer) []mark {
	fitted := subject.fitted.Parse(s.Robots)
	capabilities := subject.answers(s.Op)
	marks := make([]mark, 0, len(answers))
	for i, answer := range answers {
		for _, asks := range capabilities {
			if i > 0 && (asks == spec.CanSitemaps || asks == spec.CanHost) {
				continue // these are the same for every query
			}
			query := s.Queries[i]
			m := mark{
				Finding:   results.Finding{Robots: s.Robots, Query: query, Asks: asks, Grade: spec.Pass, Got: answer.Value(asks)},
				predicted: valueOf(fitted, query, asks), usual: valueOf(s.file, query, asks),
			}
			switch {
			case answer.Error != "":
				m.object(results.OracleProfile, spec.Fault, m.usual)
				m.Got, m.Cause = answer.Error, results.CauseFault
			case m.Got != m.usual:
				m.Expect = s.expect(query, asks)
				m.object(results.OracleProfile, m.Expect.Grade(m.Got), m.usual)
				if m.Got == m.predicted {
					m.Cause = cmp.Or(subject.behaviour.Cause(explain.Observation{Robots: s.Robots, Query: query, Asks: asks, Got: m.Got}), m.Cause)
				}
			case m.Got != m.predicted:
				m.object(results.OracleModel, spec.Open, m.predicted)
			}
			marks = append(marks, m)
		}
	}
	return marks
}

func (m *mark) object(oracle results.Oracle, grade spec.Grade, want string) {
	m.Oracle, m.Grade, m.Want, m.Cause = oracle, grade, want, results.CauseUnexplained
}

// contrast objects to each verdict that a harmless change of the file has
// altered, unless a model foresaw that or the judge has already objected.
func contrast(marks, variants []mark) {
	for i, variant := range variants {
		m := &marks[i]
		unjudged := func(m mark) bool { return m.Grade == spec.Pass || m.Grade == spec.Open }
		if m.Got != variant.Got && m.usual == variant.usual && m.predicted == variant.predicted && unjudged(*m) && unjudged(variant) {
			m.object(results.OracleVariant, spec.Open, variant.Got)
			m.Variant = variant.Robots
		}
	}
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
