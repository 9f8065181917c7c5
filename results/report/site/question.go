package site

import (
	"cmp"
	"slices"
	"strings"

	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/spec"
)

// question is one check, and everyone's answer to it.
type question struct {
	results.Key
	File    *caseFile
	Number  int
	Demands []*demand
	Camps   []*camp
}

// demand is what one sheet expects of a question.
type demand struct {
	Sheet       *sheet
	Requirement *requirement
	Want        string
	grades      results.Summary
}

// camp is the releases that give one answer.
type camp struct {
	// Got is empty for a fault, which has an Error, and for an unsupported check.
	Got, Error string
	Answered   bool
	Grades     map[*sheet]spec.Grade
	Releases   []*release
}

func (q *question) record(c *column, check results.Check, r *requirement) {
	d := q.demand(c.Sheet, r)
	d.grades.Add(check.Grade)
	if d.Want = cmp.Or(check.Want, d.Want); check.Grade == spec.Pass {
		d.Want = check.Got
	}
	k := q.camp(c, check)
	k.Grades[c.Sheet] = check.Grade
	if !slices.Contains(k.Releases, c.Release) {
		k.Releases = append(k.Releases, c.Release)
	}
}

func (q *question) demand(sh *sheet, r *requirement) *demand {
	if i := slices.IndexFunc(q.Demands, func(d *demand) bool { return d.Sheet == sh && d.Requirement == r }); i >= 0 {
		return q.Demands[i]
	}
	if !slices.ContainsFunc(q.Demands, func(d *demand) bool { return d.Requirement == r }) {
		r.Questions = append(r.Questions, q)
	}
	q.Demands = append(q.Demands, &demand{Sheet: sh, Requirement: r})
	return q.Demands[len(q.Demands)-1]
}

// camp returns the camp with the check's answer and no other grade for it,
// preferring the one that the release has joined under another profile.
func (q *question) camp(c *column, check results.Check) (found *camp) {
	if check.Grade == spec.Fault {
		check.Error = cmp.Or(check.Error, string(spec.Fault))
	}
	for _, k := range q.Camps {
		fits := k.Got == check.Got && k.Error == check.Error && k.Answered == answered(check) && cmp.Or(k.Grades[c.Sheet], check.Grade) == check.Grade
		if fits && (found == nil || slices.Contains(k.Releases, c.Release)) {
			found = k
		}
	}
	if found == nil {
		found = &camp{Got: check.Got, Error: check.Error, Answered: answered(check), Grades: map[*sheet]spec.Grade{}}
		q.Camps = append(q.Camps, found)
	}
	return found
}

// Open reports whether every answer was graded open.
func (d *demand) Open() bool { return d.grades.Open > 0 && d.grades.Scored() == d.grades.Fault }

// Sheets lists the sheets that have the question.
func (q *question) Sheets() (all []*sheet) {
	for _, d := range q.Demands {
		all = append(all, d.Sheet)
	}
	return slices.Compact(all)
}

// Ranked lists the camps by size, and those without an answer last.
func (q *question) Ranked() []*camp {
	return slices.SortedStableFunc(slices.Values(q.Camps), func(a, b *camp) int {
		return cmp.Or(trueFirst(a.Answered, b.Answered), trueFirst(a.Error != "", b.Error != ""), len(b.Releases)-len(a.Releases))
	})
}

// Choices lists the camps that gave an answer, the largest first.
func (q *question) Choices() []*camp {
	return slices.DeleteFunc(q.Ranked(), func(k *camp) bool { return !k.Answered })
}

func (q *question) openUnder(r *requirement) bool {
	return slices.ContainsFunc(q.Demands, func(d *demand) bool { return d.Requirement == r && d.Open() })
}

// dissenters counts those that answer otherwise than the largest camp.
func (q *question) dissenters() (n int) {
	for _, k := range q.Choices()[1:] {
		n += len(k.Releases)
	}
	return n
}

// division is the same for two questions that part the releases in the same way.
func (q *question) division() string {
	var labels []string
	for _, r := range q.Choices()[0].Releases {
		labels = append(labels, r.Label)
	}
	return strings.Join(labels, "\n")
}

// DemandsByBasis groups the sheets that want the same answer for the same reason.
func (q *question) DemandsByBasis() [][]*demand {
	return groupBy(q.Demands, func(d *demand) [3]any { return [3]any{d.Requirement, d.Want, d.Open()} })
}
