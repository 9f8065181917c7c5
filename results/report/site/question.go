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
	Open        bool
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
	if len(q.Demands) == 0 || q.Demands[len(q.Demands)-1].Sheet != c.Sheet {
		if !slices.ContainsFunc(q.Demands, func(d *demand) bool { return d.Requirement == r }) {
			r.Questions = append(r.Questions, q)
		}
		q.Demands = append(q.Demands, &demand{Sheet: c.Sheet, Requirement: r})
	}
	d := q.Demands[len(q.Demands)-1]
	d.Open = d.Open || check.Grade == spec.Open
	if d.Want = cmp.Or(check.Want, d.Want); check.Grade == spec.Pass {
		d.Want = check.Got
	}

	if check.Grade == spec.Fault {
		check.Error = cmp.Or(check.Error, string(spec.Fault))
	}
	i := slices.IndexFunc(q.Camps, func(k *camp) bool {
		return k.Got == check.Got && k.Error == check.Error && k.Answered == answered(check)
	})
	if i < 0 {
		i = len(q.Camps)
		q.Camps = append(q.Camps, &camp{Got: check.Got, Error: check.Error, Answered: answered(check), Grades: map[*sheet]spec.Grade{}})
	}
	k := q.Camps[i]
	k.Grades[c.Sheet] = check.Grade
	if !slices.Contains(k.Releases, c.Release) {
		k.Releases = append(k.Releases, c.Release)
	}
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
	return slices.ContainsFunc(q.Demands, func(d *demand) bool { return d.Requirement == r && d.Open })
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
	return groupBy(q.Demands, func(d *demand) demand { return demand{Requirement: d.Requirement, Want: d.Want, Open: d.Open} })
}
