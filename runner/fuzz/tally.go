package fuzz

import (
	"slices"

	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/spec"
)

// tally counts each subject's marks on one file, as a campaign of that file alone.
func tally(marks [][]mark) *results.Campaign {
	part := &results.Campaign{Pairs: make([]results.Pair, 0, len(marks)*(len(marks)-1)/2)}
	for i, own := range marks {
		part.Subjects = append(part.Subjects, standing(own))
		part.Count = inOneFile(max(part.Checks, len(own)))
		for _, other := range marks[i+1:] {
			part.Pairs = append(part.Pairs, pair(own, other))
		}
	}
	return part
}

func inOneFile(checks int) results.Count { return results.Count{Files: min(checks, 1), Checks: checks} }

func (m *mark) disagrees() bool { return m.Grade != spec.Fault && m.Got != m.usual }

func (m *mark) answered() bool { return m.Grade != spec.Fault && !m.refused }

func standing(marks []mark) results.Standing {
	s := results.Standing{Asked: inOneFile(len(marks))}
	for _, m := range marks {
		switch {
		case m.disagrees():
			s.Disagreed = inOneFile(s.Disagreed.Checks + 1)
		case m.Grade == spec.Pass:
			continue
		case m.Grade != spec.Fault:
			s.Unpredicted++
			continue
		}
		i := slices.IndexFunc(s.Causes, func(c results.CauseCount) bool { return c.Cause == m.Cause })
		if i < 0 {
			i, s.Causes = len(s.Causes), append(s.Causes, results.CauseCount{Cause: m.Cause, Grades: map[spec.Grade]int{}})
		}
		s.Causes[i].Count = inOneFile(s.Causes[i].Checks + 1)
		s.Causes[i].Grades[m.Grade]++
	}
	return s
}

// pair compares verdicts, whose marks come first and in the same order for every subject.
func pair(a, b []mark) results.Pair {
	var p results.Pair
	for i := range min(len(a), len(b)) {
		if a[i].Asks != spec.CanMatch || b[i].Asks != spec.CanMatch || !a[i].answered() || !b[i].answered() {
			continue
		}
		p.Compared = inOneFile(p.Compared.Checks + 1)
		if a[i].Got == b[i].Got {
			continue
		}
		p.Differed = inOneFile(p.Differed.Checks + 1)
		// Of two verdicts that differ, exactly one is not the profile's.
		odd := &a[i]
		if b[i].disagrees() {
			odd = &b[i]
		}
		if p.Causes == nil {
			p.Causes = map[string]int{}
		}
		p.Causes[odd.Cause] = 1
	}
	return p
}
