package report

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/spec"
)

// How much a report shows unless it is verbose.
const (
	shownCauses = 10
	shownCases  = 5
	shownChecks = 3
	namedCases  = 5
)

// Run writes one result: a verdict in a line, each cause with its smallest
// example, what no cause explains, the faults, and a table by feature.
func (t Terminal) Run(w io.Writer, result *results.Result) error {
	s := &screen{Terminal: t}
	s.headline(result)
	s.aboutSubject(result)
	for i, cause := range result.Causes {
		s.cause(cause, checksWhere(result, func(c results.Check) bool { return c.Cause == cause.Quirk }), t.Verbose || i < shownCauses)
	}
	for _, grade := range []spec.Grade{spec.Fail, spec.Warn, spec.Fault} {
		s.unattributed(grade, checksWhere(result, func(c results.Check) bool { return c.Grade == grade && c.Cause == "" }))
	}
	s.linef("")
	s.featureTable(result)
	if result.Summary.Broken()+result.Summary.Warn > 0 {
		s.headline(result) // again, because the first has scrolled away
	}
	return s.flush(w)
}

func checksWhere(result *results.Result, wanted func(results.Check) bool) []results.Check {
	return slices.DeleteFunc(slices.Clone(result.Checks), func(c results.Check) bool { return !wanted(c) })
}

func (s *screen) headline(result *results.Result) {
	var parts []string
	worst := spec.Pass
	if wrong := wrongAnswers(result, spec.Warn, "warning"); wrong != "" {
		parts, worst = []string{wrong}, spec.Warn
	}
	if result.Summary.Fault > 0 {
		parts, worst = slices.Insert(parts, 0, plural(result.Summary.Fault, "fault")), spec.Fault
	}
	if wrong := wrongAnswers(result, spec.Fail, "failure"); wrong != "" {
		parts, worst = slices.Insert(parts, 0, wrong), spec.Fail
	}
	if summary := result.Summary; summary.Scored() == 0 {
		parts, worst = []string{fmt.Sprintf("Nothing was scored: %d open, %d unsupported", summary.Open, summary.Unsupported)}, spec.Warn
	} else if summary.Broken() == 0 {
		parts = slices.Insert(parts, 0, "No failures")
	}
	s.heading(worst, strings.Join(parts, "; "))
	s.linef("%s under %s: %d of %s passed", nameAndVersion(result.Subject), result.Profile, result.Summary.Pass, plural(result.Summary.Scored(), "scored check"))
}

func nameAndVersion(subject spec.Subject) string {
	if subject.Version == "" || subject.Version == "unknown" {
		return subject.Name
	}
	return subject.Name + " " + subject.Version
}

// wrongAnswers returns a phrase like "41 failures, 2 causes, 0 unexplained".
func wrongAnswers(result *results.Result, grade spec.Grade, noun string) string {
	checks := checksWhere(result, func(c results.Check) bool { return c.Grade == grade })
	if len(checks) == 0 {
		return ""
	}
	byCause := map[string]int{"": 0}
	for _, check := range checks {
		byCause[check.Cause]++
	}
	return fmt.Sprintf("%s, %s, %d unexplained", plural(len(checks), noun), plural(len(byCause)-1, "cause"), byCause[""])
}

func (s *screen) aboutSubject(result *results.Result) {
	if result.Subject.Runtime != "" {
		s.linef("Runtime: %s", result.Subject.Runtime)
	}
	if result.Subject.Input == "text" {
		s.linef("Its library takes text, so files were decoded as UTF-8, with replacement, first.")
	}
	for _, note := range result.Notes {
		s.labelled("Note:", note)
	}
}

func (s *screen) cause(cause results.Cause, checks []results.Check, withExample bool) {
	title := fmt.Sprintf("%s %s: %s", strings.ToUpper(string(cause.Grade)), cause.Quirk, plural(cause.Checks, "check"))
	if cause.Direction != "" {
		title += "; " + string(cause.Direction)
	}
	s.heading(cause.Grade, title)
	s.paragraph("  ", cause.Summary)
	switch {
	case s.Verbose:
		for _, ofCase := range byCase(checks) {
			s.example(ofCase)
		}
	case withExample:
		s.example([]results.Check{cause.Example.Check})
		s.nameCases(byCase(slices.DeleteFunc(checks, func(c results.Check) bool { return c.Case == cause.Example.Case })))
	default:
		s.citation(cause.Requirement)
		s.rerun(cause.Example.Case)
	}
}

// unattributed shows the smallest case of each kind: of each requirement or,
// among faults, of each error.
func (s *screen) unattributed(grade spec.Grade, checks []results.Check) {
	if len(checks) == 0 {
		return
	}
	what := "unexplained"
	if grade == spec.Fault {
		what = "crash, exception, time-out or bad reply"
	}
	s.heading(grade, fmt.Sprintf("%s %s: %s", strings.ToUpper(string(grade)), what, plural(len(checks), "check")))
	ranked := byCase(checks)
	slices.SortStableFunc(ranked, func(a, b []results.Check) int { return len(s.Files[a[0].Case]) - len(s.Files[b[0].Case]) })
	kind := func(ofCase []results.Check) string { return cmp.Or(firstLine(ofCase[0].Error), ofCase[0].Requirement) }
	var firsts, repeats [][]results.Check
	for _, alike := range groupBy(ranked, kind) {
		firsts, repeats = append(firsts, alike[0]), append(repeats, alike[1:]...)
	}
	ranked = slices.Concat(firsts, repeats)
	shown := len(ranked)
	if !s.Verbose {
		shown = min(len(firsts), shownCases)
	}
	for _, ofCase := range ranked[:shown] {
		s.example(ofCase)
	}
	s.nameCases(ranked[shown:])
}

func byCase(checks []results.Check) [][]results.Check {
	return groupBy(checks, func(c results.Check) string { return c.Case })
}

func (s *screen) nameCases(others [][]results.Check) {
	var ids []string
	for _, ofCase := range others[:min(len(others), namedCases)] {
		ids = append(ids, ofCase[0].Case)
	}
	if len(others) > namedCases {
		ids = append(ids, fmt.Sprintf("and %d more (--verbose shows all)", len(others)-namedCases))
	}
	if len(ids) > 0 {
		s.paragraph("  also   ", strings.Join(ids, ", "))
	}
}
