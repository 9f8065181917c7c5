package report

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/spec"
)

// namedCauses is how many of a subject's causes a comparison names.
const namedCauses = 3

// Compare writes a table of grades for each profile among the results. For the
// first profile it also says where, and why, each subject departs from it.
func (t Terminal) Compare(w io.Writer, all []*results.Result) error {
	s := &screen{Terminal: t}
	byProfile := groupBy(all, func(r *results.Result) string { return r.Profile })
	for i, column := range byProfile {
		ranked := rank(column)
		if len(ranked) == 0 {
			continue
		}
		s.standings(ranked)
		if i == 0 {
			s.paragraph("", "n/a is unsupported. The score is the share of passes among pass, warn, fail and fault.")
			s.featureGrid(ranked)
			s.mainCauses(slices.DeleteFunc(slices.Clone(ranked), entrant.isReference))
			s.departures(slices.DeleteFunc(slices.Clone(ranked), func(e entrant) bool { return !e.isReference() || e.wrong() == 0 }))
		}
	}
	if len(byProfile) > 0 {
		s.absentees(byProfile[0])
	}
	return s.flush(w)
}

// entrant is a result with a label that no other subject in its table has.
type entrant struct {
	*results.Result
	label string
}

func (e entrant) isReference() bool {
	return e.Subject.Version == "reference" && slices.Contains(spec.Profiles(), e.label)
}

func (e entrant) wrong() int { return e.Summary.Fail + e.Summary.Warn }

// rank orders by failures and faults, not by score, which more capabilities would raise.
func rank(column []*results.Result) (ranked []entrant) {
	namesakes := map[string]int{}
	for _, result := range column {
		label := spec.Visible(result.Subject.Name)
		if slices.ContainsFunc(column, func(other *results.Result) bool {
			return other.Subject.Name == result.Subject.Name && other.Subject.Version != result.Subject.Version
		}) {
			label += "@" + spec.Visible(result.Subject.Version)
		}
		if namesakes[label]++; namesakes[label] > 1 {
			label = fmt.Sprintf("%s #%d", label, namesakes[label])
		}
		if result.NotRun == "" {
			ranked = append(ranked, entrant{result, label})
		}
	}
	slices.SortStableFunc(ranked, func(a, b entrant) int {
		return cmp.Or(a.Summary.Broken()-b.Summary.Broken(), a.Summary.Warn-b.Summary.Warn)
	})
	return ranked
}

func (s *screen) standings(ranked []entrant) {
	header := []string{"parser", "pass", "warn", "fail", "open", "n/a", "fault", "score"}
	const besideParser = 55 // the width of the other columns and of the rules
	var rows [][]string
	for _, e := range ranked {
		version := spec.Visible(e.Subject.Version)
		parser := nameAndVersion(spec.Subject{Name: strings.Replace(e.label, "@"+version, "", 1), Version: version})
		if s.width() == widestText && e.Subject.Language != "" && !e.isReference() {
			parser += " (" + spec.Visible(e.Subject.Language) + ")"
		}
		rows = append(rows, slices.Concat([]string{clip(parser, s.width()-besideParser)}, gradeCounts(&e.Summary), []string{scoreCell(&e.Summary)}))
	}
	s.heading("", fmt.Sprintf("Profile %s: %s", ranked[0].Profile, plural(len(ranked[0].Checks), "check")))
	s.table(header, rows)
}

// scoreCell rounds down, so that only a clean run shows 100%.
func scoreCell(summary *results.Summary) string {
	if summary.Scored() == 0 {
		return "-"
	}
	return fmt.Sprintf("%.1f%%", float64(1000*summary.Pass/summary.Scored())/10)
}

func (s *screen) mainCauses(ranked []entrant) {
	ranked = slices.DeleteFunc(ranked, func(e entrant) bool { return e.wrong() == 0 })
	if len(ranked) == 0 {
		return
	}
	labelWidth := 0
	for _, e := range ranked {
		labelWidth = max(labelWidth, min(utf8.RuneCountInString(e.label), s.width()/4))
	}
	s.heading("", "Main causes, with their checks; `robotstest run` on a subject shows them all")
	for _, e := range ranked {
		var parts []string
		for _, cause := range e.Causes[:min(len(e.Causes), namedCauses)] {
			parts = append(parts, fmt.Sprintf("%s (%d)", cause.Quirk, cause.Checks))
		}
		if more := len(e.Causes) - namedCauses; more > 0 {
			parts = append(parts, plural(more, "more cause"))
		}
		if e.Unexplained > 0 {
			parts = append(parts, fmt.Sprintf("unexplained (%d)", e.Unexplained))
		}
		s.paragraph(fmt.Sprintf("%-*s  ", labelWidth, clip(e.label, labelWidth)), strings.Join(parts, ", "))
	}
}

// departures has a row for each cause, and counts its checks in a column for each engine.
func (s *screen) departures(engines []entrant) {
	if len(engines) == 0 {
		return
	}
	header := []string{"cause", "grade", "section"}
	var causes []results.Cause
	for _, e := range engines {
		header, causes = append(header, e.label), append(causes, e.Causes...)
	}
	slices.SortStableFunc(causes, func(a, b results.Cause) int { return cmp.Compare(a.Grade, b.Grade) }) // fail, then warn
	for _, e := range engines {
		if e.Unexplained > 0 {
			causes = append(causes, results.Cause{})
		}
	}
	const besideCause = 52 // with three engines
	var rows [][]string
	for _, alike := range groupBy(causes, func(c results.Cause) string { return c.Quirk }) {
		cause := alike[0]
		requirement, _ := spec.FindRequirement(cause.Requirement)
		row := []string{clip(cmp.Or(cause.Quirk, "(unexplained)"), s.width()-besideCause), string(cause.Grade), clip(requirement.Section, len("section"))}
		for _, e := range engines {
			checks := checksWhere(e.Result, func(c results.Check) bool { return c.Wrong() && c.Cause == cause.Quirk })
			row = append(row, countCell(len(checks)))
		}
		rows = append(rows, row)
	}
	s.heading("", "Where the reference profiles depart from "+engines[0].Profile+", in checks")
	s.table(header, rows)
}

func countCell(n int) string {
	if n == 0 {
		return ""
	}
	return strconv.Itoa(n)
}

func (s *screen) absentees(column []*results.Result) {
	absent := slices.DeleteFunc(slices.Clone(column), func(r *results.Result) bool { return r.NotRun == "" })
	if len(absent) > 0 {
		s.heading("", "Not run")
	}
	for _, result := range absent {
		s.paragraph("  ", result.Subject.Name+": "+firstLine(result.NotRun))
	}
}
