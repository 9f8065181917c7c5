package site

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/spec"
)

// feature is the rows of a sheet that stand under one heading.
type feature struct {
	Name string
	Rows []*row
}

// row is one requirement in one sheet.
type row struct {
	*requirement
	Sheet *sheet
	// Scored is false when every check of it is open.
	Scored bool
}

// cell is how one result fares on one requirement.
type cell struct {
	Checks results.Summary
	// Grade is the gravest among its checks, so one wrong answer outweighs any number of lucky ones.
	Grade spec.Grade
}

// score counts requirements by their grade. Those that a parser does not
// support stay in the total, so that declining to answer never raises it.
type score struct {
	results.Summary
	Total int `json:"total"`
}

var gravestFirst = []spec.Grade{spec.Fail, spec.Fault, spec.Warn, spec.Unsupported, spec.Pass, spec.Open}

func gravest(counts results.Summary) spec.Grade {
	for _, grade := range gravestFirst {
		if counts.Count(grade) > 0 {
			return grade
		}
	}
	return spec.Open
}

// grade fills the sheet's rows, cells and scores, and ranks its columns.
func (sh *sheet) grade(requirementOf func(results.Check) *requirement) (rows []*row) {
	scored := sh.scoredChecks(requirementOf)
	byID := map[string]*row{}
	for _, c := range sh.Columns {
		c.Cells, c.Features = map[string]*cell{}, map[string]*score{}
		for _, check := range c.Checks {
			r := requirementOf(check)
			if byID[r.ID] == nil {
				byID[r.ID] = &row{requirement: r, Sheet: sh}
				rows = append(rows, byID[r.ID])
			}
			byID[r.ID].Scored = byID[r.ID].Scored || scored[cited(check)]
			if c.Cells[r.ID] == nil {
				c.Cells[r.ID] = &cell{}
			}
			if check.Grade != spec.Unsupported || scored[cited(check)] || r.Level == spec.LevelOpen {
				c.Cells[r.ID].Checks.Add(check.Grade)
			}
		}
	}
	slices.SortFunc(rows, func(a, b *row) int { return a.order - b.order })
	for _, ofFeature := range groupBy(rows, func(r *row) string { return r.Feature }) {
		sh.Features = append(sh.Features, &feature{Name: ofFeature[0].Feature, Rows: ofFeature})
	}
	for _, c := range sh.Columns {
		c.total(rows)
	}
	slices.SortStableFunc(sh.Columns, byRank)
	return rows
}

// scoredChecks returns the checks that are not open. A fault or an unsupported
// check does not say which it is, so any other result's grade decides, and
// failing that the requirement's level.
func (sh *sheet) scoredChecks(requirementOf func(results.Check) *requirement) map[citation]bool {
	scored, decided := map[citation]bool{}, map[citation]bool{}
	for _, c := range sh.Columns {
		for _, check := range c.Checks {
			switch at := cited(check); {
			case answered(check):
				scored[at], decided[at] = decided[at] && scored[at] || check.Grade != spec.Open, true
			case !decided[at]:
				scored[at] = requirementOf(check).Level != spec.LevelOpen
			}
		}
	}
	return scored
}

// citation is a check as held to one requirement. Which that is can differ
// between subjects, because it depends on how a fetch went.
type citation struct {
	results.Key
	requirement string
}

func cited(check results.Check) citation { return citation{check.Key, check.Requirement} }

func answered(check results.Check) bool {
	return check.Grade != spec.Fault && check.Grade != spec.Unsupported
}

func (c *column) total(rows []*row) {
	for _, r := range rows {
		at := cmp.Or(c.Cells[r.ID], &cell{})
		c.Cells[r.ID], at.Grade = at, gravest(at.Checks)
		if !r.Scored {
			continue
		}
		if c.Features[r.Feature] == nil {
			c.Features[r.Feature] = &score{}
		}
		for _, sum := range []*score{&c.Score, c.Features[r.Feature]} {
			sum.Add(at.Grade)
			sum.Total++
		}
	}
}

// byRank puts the reference profiles last: they are the yardstick, not entrants.
func byRank(a, b *column) int {
	return cmp.Or(
		trueFirst(b.Release.Reference(), a.Release.Reference()),
		b.Score.Pass-a.Score.Pass, a.Score.Broken()-b.Score.Broken(), a.Summary.Broken()-b.Summary.Broken(),
		cmp.Compare(a.Release.Label, b.Release.Label),
	)
}

func (sh *sheet) rows() (all []*row) {
	for _, f := range sh.Features {
		all = append(all, f.Rows...)
	}
	return all
}

// ScoredFeatures lists the features that have more than open points.
func (sh *sheet) ScoredFeatures() []*feature {
	return slices.DeleteFunc(slices.Clone(sh.Features), func(f *feature) bool { return sh.Columns[0].Features[f.Name] == nil })
}

func (s score) String() string { return fmt.Sprintf("%d/%d", s.Pass, s.Total) }

// Grade is the gravest grade among the requirements.
func (s score) Grade() spec.Grade { return gravest(s.Summary) }

// share is the number of requirements or checks that have one grade.
type share struct {
	Grade spec.Grade
	Count int
}

// shares leaves out the grades that nothing has.
func shares(counts results.Summary) (all []share) {
	for _, grade := range []spec.Grade{spec.Pass, spec.Open, spec.Warn, spec.Fail, spec.Fault, spec.Unsupported} {
		if n := counts.Count(grade); n > 0 {
			all = append(all, share{grade, n})
		}
	}
	return all
}

// inWords returns a phrase like "7 pass, 2 fail".
func inWords(counts results.Summary) string {
	var parts []string
	for _, s := range shares(counts) {
		parts = append(parts, fmt.Sprintf("%d %s", s.Count, s.Grade))
	}
	return strings.Join(parts, ", ")
}
