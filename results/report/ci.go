package report

import (
	"cmp"
	"slices"

	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/results/diff"
	"github.com/robotstest/robotstest/spec"
)

// Suites are what the formats for CI systems are written from. Any text in
// them may be hostile: each format escapes it.
type Suites []Suite

// Suite is one subject's outcome.
type Suite struct {
	Name       string
	Conclusion string
	Notes      []string
	// Summary, if set, gives the suite a row in the table of grades.
	Summary *results.Summary
	Tests   []Test
}

// Test is one check, finding or stale entry.
type Test struct {
	Class, Name string
	Status      Status
	// Heading and, below it, Cause group the tests in a summary. A test with
	// no heading appears only in JUnit.
	Heading, Cause string
	Message        string
	// Detail is further lines, such as the robots.txt.
	Detail []string
	// File and Line say what to annotate, where that is known.
	File string
	Line int
}

// Status is what a test means for the build.
type Status int

// The statuses. Only the last two gate.
const (
	Passed  Status = iota
	Skipped        // unsupported, or a failure that does not gate
	Warned
	Failed
	Errored // the subject crashed, hung or could not run
)

func (t Test) gates() bool { return t.Status >= Failed }

// sections returns the tests that have a heading, by heading and then by
// cause, with those that gate first.
func (s Suite) sections() (sections [][][]Test) {
	tests := slices.DeleteFunc(slices.Clone(s.Tests), func(t Test) bool { return t.Heading == "" })
	slices.SortStableFunc(tests, func(a, b Test) int { return int(min(b.Status, Failed) - min(a.Status, Failed)) })
	for _, section := range groupBy(tests, func(t Test) string { return t.Heading }) {
		byCause := groupBy(section, func(t Test) string { return t.Cause })
		slices.SortStableFunc(byCause, func(a, b []Test) int { return len(b) - len(a) })
		sections = append(sections, byCause)
	}
	return sections
}

// Suite returns a test for each check, and for each that is gone. It takes
// the robots.txt of each case, by id, to show with what went wrong.
func (o Outcome) Suite(files map[string][]byte) Suite {
	suite := Suite{Name: o.title(), Conclusion: o.conclusion(), Notes: o.notes()}
	if reason := o.Result.NotRun; reason != "" {
		suite.Tests = []Test{{Class: "robotstest", Name: "start", Status: Errored, Heading: "Not run", Cause: "cannot start", Message: reason}}
		return suite
	}
	suite.Summary = &o.Result.Summary
	listings := map[string][]string{}
	add := func(test Test, check results.Check) {
		test.Class, test.Name = check.Case, questionOf(check.Key)
		if robots, known := files[check.Case]; known && test.Heading != "" {
			if listings[check.Case] == nil {
				listings[check.Case] = Listing(robots, false)
			}
			test.Detail = slices.Concat(listings[check.Case], basisOf(check))
		}
		suite.Tests = append(suite.Tests, test)
	}
	changed := map[results.Key]bool{}
	for _, kind := range diff.Kinds() {
		for _, change := range o.Changes.Of(kind) {
			changed[change.New.Key] = true
			add(o.changeTest(change), cmp.Or(change.New, change.Old))
		}
	}
	for _, check := range diff.Distinct(o.Result.Checks) {
		if !changed[check.Key] {
			add(o.checkTest(check), check)
		}
	}
	return suite
}

func basisOf(check results.Check) []string {
	if requirement, known := spec.FindRequirement(check.Requirement); known {
		return []string{requirement.Summary, requirement.Source}
	}
	return nil
}

var gradeHeadings = map[spec.Grade]string{spec.Fail: "Failures", spec.Fault: "Faults", spec.Warn: "Warnings"}

func (o Outcome) checkTest(check results.Check) Test {
	test := Test{Status: statusOf(check.Grade, o.gradeGates(check)), Cause: causeOf(check), Message: answerOf(check)}
	if heading := gradeHeadings[check.Grade]; !o.compared() {
		test.Heading = heading
	} else if heading != "" {
		test.Message = "known: " + test.Message
	}
	return test
}

func (o Outcome) changeTest(change diff.Change) Test {
	return Test{
		Status: statusOf(change.New.Grade, change.Gates), Heading: o.heading(change.Kind), Cause: causeOf(blamed(change)),
		Message: transitionOf(change), File: o.Baseline, Line: change.Line,
	}
}

func statusOf(grade spec.Grade, gates bool) Status {
	switch {
	case gates && grade == spec.Fault:
		return Errored
	case gates:
		return Failed
	case grade == spec.Warn:
		return Warned
	case grade == spec.Pass || grade == spec.Open:
		return Passed
	default:
		return Skipped
	}
}

// describe returns a test as lines of printable text.
func (t Test) describe() []string {
	return visibleCells(append([]string{Abridge(t.Class) + " " + t.Name, t.Message}, t.Detail...))
}
