package site

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/spec"
)

const otherFeature = "Other"

// requirement is the subject of a requirement's page.
type requirement struct {
	spec.Requirement
	Page      string
	Rows      []*row
	Questions []*question
	order     int
}

func (s *site) arrangeRequirements() {
	s.requirements = map[string]*requirement{}
	for _, known := range spec.Requirements() {
		s.addRequirement(known)
	}
	for _, sh := range s.Sheets() {
		for _, r := range sh.grade(s.requirementOf) {
			r.Rows = append(r.Rows, r)
		}
	}
}

func (s *site) addRequirement(about spec.Requirement) *requirement {
	r := &requirement{Requirement: about, Page: "requirement/" + slug(about.ID) + ".html", order: len(s.Requirements)}
	s.Requirements, s.requirements[r.ID] = append(s.Requirements, r), r
	return r
}

// requirementOf lets a case that cites nothing count as a requirement of its own.
func (s *site) requirementOf(check results.Check) *requirement {
	id := cmp.Or(check.Requirement, "case/"+check.Case)
	if r := s.requirements[id]; r != nil {
		return r
	}
	return s.addRequirement(spec.Requirement{ID: id, Feature: otherFeature, Summary: "Not in this build’s list of requirements: " + id + "."})
}

// InRFC reports whether its source is RFC 9309.
func (r *requirement) InRFC() bool {
	return r.Source != "" && strings.HasPrefix(r.ID, spec.RFC9309+"/")
}

// Name is the id, shortened where the source goes without saying.
func (r *requirement) Name() string {
	if r.InRFC() {
		return path.Base(r.ID)
	}
	return r.ID
}

// RequirementsByFeature groups every requirement under its heading.
func (s *site) RequirementsByFeature() [][]*requirement {
	return groupBy(s.Requirements, func(r *requirement) string { return r.Feature })
}

// Cases groups the questions that cite the requirement by their case.
func (r *requirement) Cases() [][]*question {
	return groupBy(r.Questions, func(q *question) *testCase { return q.File.Case })
}

// Standings groups the row's results by grade, the gravest first.
func (r *row) Standings() [][]*column {
	gradeOf := func(c *column) int { return slices.Index(gravestFirst, c.Cells[r.ID].Grade) }
	groups := groupBy(r.Sheet.Columns, gradeOf)
	slices.SortFunc(groups, func(a, b []*column) int { return gradeOf(a[0]) - gradeOf(b[0]) })
	return groups
}

// OpenPoints lists what the RFC leaves open and some result has answered.
func (s *site) OpenPoints() []*requirement {
	return slices.DeleteFunc(slices.Clone(s.Requirements), func(r *requirement) bool {
		return !slices.ContainsFunc(r.Rows, func(at *row) bool { return at.Sheet.Tab.Name == spec.RFC9309 && !at.Scored }) ||
			len(r.Divisive(1)) == 0
	})
}

// Divisive returns up to n open questions, those first that divide the subjects
// most evenly, and no two that divide them alike.
func (r *requirement) Divisive(n int) []*question {
	open := slices.DeleteFunc(slices.Clone(r.Questions), func(q *question) bool { return !q.openUnder(r) })
	slices.SortStableFunc(open, func(a, b *question) int {
		return cmp.Or(b.dissenters()-a.dissenters(), len(a.File.Robots)-len(b.File.Robots))
	})
	var distinct []*question
	for _, alike := range first(groupBy(open, (*question).division), n) {
		if len(distinct) == 0 || alike[0].dissenters() > 0 {
			distinct = append(distinct, alike[0])
		}
	}
	return distinct
}
