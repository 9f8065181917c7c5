package report

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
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
	s.aboutSubject(result.Subject)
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
	if result.Summary.Broken() == 0 {
		parts = slices.Insert(parts, 0, fmt.Sprintf("no failures, %s passed", plural(result.Summary.Pass, "check")))
	}
	s.heading(worst, fmt.Sprintf("%s %s under %s: %s", result.Subject.Name, result.Subject.Version, result.Profile, strings.Join(parts, "; ")))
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

func (s *screen) aboutSubject(subject spec.Subject) {
	if subject.Runtime != "" {
		s.linef("Runtime: %s", subject.Runtime)
	}
	if subject.Input == "text" {
		s.linef("Its library takes text, so each file was decoded as UTF-8, with replacement, first.")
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

// unattributed shows the smallest of the cases, preferring one for each requirement.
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
	var firsts, repeats [][]results.Check
	for _, alike := range groupBy(ranked, func(ofCase []results.Check) string { return ofCase[0].Requirement }) {
		firsts, repeats = append(firsts, alike[0]), append(repeats, alike[1:]...)
	}
	ranked = slices.Concat(firsts, repeats)
	shown := len(ranked)
	if !s.Verbose {
		shown = min(shown, shownCases)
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

// example shows one case's file and some of its checks.
func (s *screen) example(checks []results.Check) {
	id := checks[0].Case
	s.linef("")
	s.linef("  case   %s", id)
	if robots, known := s.Files[id]; known {
		for _, line := range Listing(robots, false) {
			s.linef("         %s", line)
		}
	}
	for i, check := range checks {
		if i == shownChecks && !s.Verbose {
			s.linef("         and %s", plural(len(checks)-i, "more check"))
			break
		}
		s.answer(check, i > 0 && check.Error == checks[i-1].Error)
		if i == 0 || check.Requirement != checks[i-1].Requirement {
			s.citation(check.Requirement)
		}
	}
	s.rerun(id)
}

func (s *screen) answer(check results.Check, sameError bool) {
	s.linef("  agent  %s", cmp.Or(Abridge(check.Agent), `""`))
	s.linef("  url    %s", cmp.Or(Abridge(check.URL), `""`))
	switch {
	case check.Grade != spec.Fault && check.Direction() != "":
		s.linef("  want   %s, got %s", check.Want, check.Got)
	case check.Grade != spec.Fault:
		s.linef("  want   %s %s, got %s", check.Asks, Abridge(check.Want), Abridge(check.Got))
	case sameError:
		s.linef("  error  the same")
	default:
		lead := "error"
		for line := range strings.Lines(check.Error) {
			s.linef("  %-6s %s", lead, strings.TrimRight(line, "\r\n"))
			lead = ""
		}
	}
}

// citation says what a check rests on, and with what kind of evidence.
func (s *screen) citation(id string) {
	requirement, known := spec.FindRequirement(id)
	if !known {
		if id != "" {
			s.linef("  basis  %s", id)
		}
		return
	}
	evidence := requirement.Evidence
	if requirement.Retired != "" {
		evidence += ", retired " + requirement.Retired
	}
	s.paragraph("  basis  ", fmt.Sprintf("%s (%s): %s", sourceName(id), evidence, requirement.Summary))
	s.linef("         %s", requirement.Source)
}

// sourceName returns the RFC's section for its requirements, and the id for any other.
func sourceName(id string) string {
	if requirement, known := spec.FindRequirement(id); known && strings.HasPrefix(id, spec.RFC9309+"/") {
		return "RFC 9309 section " + requirement.Section
	}
	return id
}

func (s *screen) rerun(id string) {
	if s.Rerun != nil {
		s.linef("  rerun  %s", s.Rerun(id))
	}
}

func (s *screen) featureTable(result *results.Result) {
	counts := countByFeature(result)
	var rows [][]string
	for _, feature := range featuresOf(counts) {
		rows = append(rows, append([]string{feature}, gradeCounts(counts[feature])...))
	}
	rows = append(rows, append([]string{"Total"}, gradeCounts(&result.Summary)...))
	s.table(append([]string{"feature"}, gradeNames()...), rows)
}

const otherFeature = "Other"

func countByFeature(result *results.Result) map[string]*results.Summary {
	counts := map[string]*results.Summary{}
	for _, check := range result.Checks {
		requirement, _ := spec.FindRequirement(check.Requirement)
		feature := cmp.Or(requirement.Feature, otherFeature)
		if counts[feature] == nil {
			counts[feature] = &results.Summary{}
		}
		counts[feature].Add(check.Grade)
	}
	return counts
}

// featuresOf lists the features that have counts, in the order of the requirements.
func featuresOf(counts map[string]*results.Summary) (features []string) {
	for _, requirement := range append(spec.Requirements(), spec.Requirement{Feature: otherFeature}) {
		if counts[requirement.Feature] != nil && !slices.Contains(features, requirement.Feature) {
			features = append(features, requirement.Feature)
		}
	}
	return features
}

func gradeNames() (names []string) {
	for _, grade := range spec.Grades() {
		names = append(names, string(grade))
	}
	return names
}

func gradeCounts(summary *results.Summary) (cells []string) {
	for _, grade := range spec.Grades() {
		cells = append(cells, strconv.Itoa(summary.Count(grade)))
	}
	return cells
}
