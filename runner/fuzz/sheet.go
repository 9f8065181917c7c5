package fuzz

import (
	"cmp"

	"github.com/robotstest/robotstest/reference"
	"github.com/robotstest/robotstest/reference/explain"
	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/spec"
)

// sheet is one request, and what the profile makes of it.
type sheet struct {
	spec.Request
	base *reference.Model
	file *reference.File
	// These are worked out on demand, once for all subjects.
	usual    map[spec.Capability][]string
	judge    *reference.Judge
	expected map[judgement]spec.Expectation
}

type judgement struct {
	query  spec.Query
	effort int
}

// The most readings that the judge tries on one query before it says open. Most
// queries need a few, and a damaged file more than a campaign can afford.
// Shrinking removes the damage, and each finding is then judged in full.
const (
	effortOnQuirk = 32
	effortOnNews  = 256
	fullEffort    = 20_000
)

func newSheet(base *reference.Model, request spec.Request) *sheet {
	return &sheet{Request: request, base: base, file: base.Parse(request.Robots), usual: map[spec.Capability][]string{}}
}

// values returns a model's answers.
func (s *sheet) values(file *reference.File, asks spec.Capability) []string {
	values := make([]string, len(s.Queries))
	if asks == spec.CanSitemaps || asks == spec.CanHost {
		values = values[:1] // these are the same for every query
	}
	for i := range values {
		values[i] = valueOf(file, s.Queries[i], asks)
	}
	return values
}

func valueOf(file *reference.File, query spec.Query, asks spec.Capability) string {
	if asks == spec.CanMatch {
		return string(file.Decide(query).Verdict)
	}
	return file.Records(query).Value(asks)
}

func (s *sheet) expect(f results.Finding, effort int) spec.Expectation {
	if f.Asks != spec.CanMatch { // the judge speaks of verdicts only, so a record at most differs
		return spec.Expectation{Want: s.file.Records(f.Query).Value(f.Asks), Level: spec.LevelOpen, Requirement: "rfc9309/2.2.4/other-records"}
	}
	if s.judge == nil {
		s.judge, s.expected = s.base.Judge(s.Robots), map[judgement]spec.Expectation{}
	}
	key := judgement{f.Query, effort}
	if _, judged := s.expected[key]; !judged {
		s.judge.Limit(effort)
		s.expected[key] = s.judge.Expect(f.Query)
	}
	return s.expected[key]
}

// mark is a graded answer. One that no oracle objects to has the grade pass.
type mark struct {
	results.Finding
	// predicted is the fitted model's answer, and usual the profile's.
	predicted, usual string
	// refused marks an error that is the subject's right. It passes, and is compared with nothing.
	refused bool
}

// mark grades a subject's answers. The marks of a match request line up with its queries.
func (s *sheet) mark(subject *subject, answers []spec.Answer) []mark {
	fitted := subject.fitted.Parse(s.Robots)
	marks := make([]mark, 0, len(answers))
	for _, asks := range subject.answers(s.Op) {
		if s.usual[asks] == nil {
			s.usual[asks] = s.values(s.file, asks)
		}
		for i, predicted := range s.values(fitted, asks) {
			m := mark{
				Finding:   results.Finding{Robots: s.Robots, Query: s.Queries[i], Asks: asks, Grade: spec.Pass, Got: answers[i].Value(asks)},
				predicted: predicted, usual: s.usual[asks][i],
			}
			switch {
			case answers[i].Error != "" && spec.MayRefuse(s.base.Subject().Name, m.Query):
				m.Got, m.refused = m.usual, true
			case answers[i].Error != "":
				m.object(results.OracleProfile, spec.Fault, m.usual)
				m.Got, m.Cause = answers[i].Error, results.CauseFault
			case m.Got != m.usual:
				m.object(results.OracleProfile, spec.Open, m.usual)
			case m.Got != m.predicted:
				m.object(results.OracleModel, spec.Open, m.predicted)
			}
			marks = append(marks, m)
		}
	}
	s.attribute(subject.behaviour, marks)
	s.grade(marks)
	return marks
}

// attribute names the quirk behind each disagreement that the fitted model foresaw.
func (s *sheet) attribute(behaviour *explain.Behaviour, marks []mark) {
	var foreseen []*mark
	var observations []explain.Observation
	for i := range marks {
		if m := &marks[i]; m.disagrees() && m.Got == m.predicted {
			foreseen = append(foreseen, m)
			observations = append(observations, explain.Observation{Robots: s.Robots, Query: m.Query, Asks: m.Asks, Got: m.Got})
		}
	}
	for i, cause := range behaviour.Causes(observations) {
		foreseen[i].Cause = cmp.Or(cause, results.CauseUnexplained)
	}
}

// grade puts each disagreement before the judge.
func (s *sheet) grade(marks []mark) {
	for i := range marks {
		if m := &marks[i]; m.disagrees() {
			effort := effortOnNews
			if m.Named() {
				effort = effortOnQuirk
			}
			m.Expect = s.expect(m.Finding, effort)
			m.Grade = m.Expect.Grade(m.Got)
		}
	}
}

func (m *mark) object(oracle results.Oracle, grade spec.Grade, want string) {
	m.Oracle, m.Grade, m.Want, m.Cause = oracle, grade, want, results.CauseUnexplained
}
