package site

import (
	"slices"

	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/spec"
)

// defect is one reason for a result's wrong answers or faults, with a reproducer.
type defect struct {
	// Quirk is empty when no known behaviour explains the checks.
	Quirk, Summary string
	Grade          spec.Grade
	Direction      results.Direction
	Checks         int
	Example        results.Check
	File           *caseFile
	Requirement    *requirement
	// Others are the other cases that show it.
	Others []*testCase
	// Reach is nil unless a replay has looked for the quirk in real files.
	Reach *reach
}

// reach is how many real files a cause changes some verdict in.
type reach struct{ Files, Of int }

// Defects lists the named causes as the result ranks them, and then the rest by requirement.
func (s *site) Defects(c *column) (all []defect) {
	troubled := slices.DeleteFunc(slices.Clone(c.Checks), func(check results.Check) bool { return !check.Wrong() && check.Grade != spec.Fault })
	kind := func(check results.Check) [3]string {
		if check.Cause != "" {
			return [3]string{check.Cause}
		}
		return [3]string{"", string(check.Grade), check.Requirement}
	}
	for _, checks := range groupBy(troubled, kind) {
		all = append(all, s.newDefect(c, checks))
	}
	place := func(d defect) int {
		if i := slices.IndexFunc(c.Causes, func(cause results.Cause) bool { return cause.Quirk == d.Quirk }); i >= 0 {
			return i
		}
		return len(c.Causes) + slices.Index(gravestFirst, d.Grade)
	}
	slices.SortStableFunc(all, func(a, b defect) int { return place(a) - place(b) })
	return all
}

func (s *site) newDefect(c *column, checks []results.Check) defect {
	fileOf := func(check results.Check) *caseFile { return s.cases[check.Case].fileOf(c) }
	d := defect{Quirk: checks[0].Cause, Checks: len(checks)}
	d.Example = slices.MinFunc(checks, func(a, b results.Check) int {
		if a.Grade != b.Grade {
			return slices.Index(gravestFirst, a.Grade) - slices.Index(gravestFirst, b.Grade)
		}
		return len(fileOf(a).Robots) + len(a.URL) - len(fileOf(b).Robots) - len(b.URL)
	})
	d.Grade, d.File, d.Requirement = d.Example.Grade, fileOf(d.Example), s.requirementOf(d.Example)
	for _, ofCase := range groupBy(checks, func(check results.Check) string { return check.Case }) {
		if id := ofCase[0].Case; id != d.Example.Case {
			d.Others = append(d.Others, s.cases[id])
		}
	}
	if i := slices.IndexFunc(c.Causes, func(cause results.Cause) bool { return cause.Quirk == d.Quirk }); i >= 0 {
		d.Summary, d.Direction = c.Causes[i].Summary, c.Causes[i].Direction
	}
	if replay := s.Replayed(c); replay != nil && d.Quirk != "" {
		if files := replay.Cause(d.Quirk).Files; files > 0 || slices.Contains(replay.Quirks, d.Quirk) {
			d.Reach = &reach{Files: files, Of: replay.Asked.Files}
		}
	}
	return d
}

// replayed is a subject's part in a replay of real files.
type replayed struct {
	results.Standing
	Summaries map[string]string
}

// Replayed returns how the same release fared on real files under the same profile, or nil.
func (s *site) Replayed(c *column) *replayed {
	for _, campaign := range s.Campaigns {
		if campaign.Kind != results.KindReplay || campaign.Profile != c.Sheet.Tab.Name {
			continue
		}
		for _, standing := range campaign.Subjects {
			if s.releaseOf(standing.Subject) == c.Release && standing.Asked.Files > 0 {
				return &replayed{standing, campaign.Summaries}
			}
		}
	}
	return nil
}

// releaseOf finds a campaign's subject among the results, or returns nil. The
// same runtime is preferred, but a replay outlives a patch to the runtime.
func (s *site) releaseOf(about spec.Subject) (found *release) {
	for _, p := range s.Parsers {
		for _, r := range p.Releases {
			if parserID(r.Subject) != parserID(about) || r.Version != about.Version {
				continue
			}
			if r.Runtime == about.Runtime {
				return r
			}
			if r.Edition == r.Version {
				found = r
			}
		}
	}
	return found
}

// Gravest is the gravest grade that a cause earned in a campaign.
func (*replayed) Gravest(cause results.CauseCount) spec.Grade { return gravestIn(cause) }

func gravestIn(cause results.CauseCount) spec.Grade {
	for _, grade := range gravestFirst {
		if cause.Grades[grade] > 0 {
			return grade
		}
	}
	return spec.Open
}
