package report

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/robotstest/robotstest/results"
)

// Compare writes a table of grades for each profile among the results. For the
// first profile it also says how each subject departs from it.
func (t Terminal) Compare(w io.Writer, all []*results.Result) error {
	s := &screen{Terminal: t}
	byProfile := groupBy(all, func(r *results.Result) string { return r.Profile })
	if len(byProfile) == 0 {
		return nil
	}
	s.departures(byProfile[0])
	for _, column := range byProfile {
		s.standings(column)
	}
	s.linef("")
	s.paragraph("", "The score is the share of passes among pass, warn, fail and fault. "+
		"`robotstest run` on one subject shows each cause with an example.")
	for _, result := range byProfile[0] {
		if result.NotRun != "" {
			reason, _, _ := strings.Cut(result.NotRun, "\n")
			s.paragraph("", fmt.Sprintf("%s was not run: %s", result.Subject.Name, reason))
		}
	}
	return s.flush(w)
}

// standings ranks by failures and faults, not by score, which more capabilities would raise.
func (s *screen) standings(column []*results.Result) {
	ranked := slices.DeleteFunc(slices.Clone(column), func(r *results.Result) bool { return r.NotRun != "" })
	if len(ranked) == 0 {
		return
	}
	slices.SortStableFunc(ranked, func(a, b *results.Result) int {
		return cmp.Or(a.Summary.Broken()-b.Summary.Broken(), a.Summary.Warn-b.Summary.Warn)
	})
	var rows [][]string
	for _, r := range ranked {
		about := []string{Abridge(r.Subject.Name), Abridge(r.Subject.Version), r.Subject.Language}
		rows = append(rows, slices.Concat(about, gradeCounts(&r.Summary), []string{scoreCell(&r.Summary)}))
	}
	s.heading("", fmt.Sprintf("Profile %s: %s", ranked[0].Profile, plural(len(ranked[0].Checks), "check")))
	s.table(slices.Concat([]string{"parser", "version", "language"}, gradeNames(), []string{"score"}), rows)
}

// scoreCell rounds down, so that only a clean run shows 100%.
func scoreCell(summary *results.Summary) string {
	if summary.Scored() == 0 {
		return "-"
	}
	return fmt.Sprintf("%.1f%%", float64(1000*summary.Pass/summary.Scored())/10)
}

func (s *screen) departures(column []*results.Result) {
	departing := slices.DeleteFunc(slices.Clone(column), func(r *results.Result) bool { return r.Summary.Fail+r.Summary.Warn == 0 })
	if len(departing) == 0 {
		return
	}
	var rows [][]string
	for _, result := range departing {
		name := Abridge(result.Subject.Name + " " + result.Subject.Version)
		for _, row := range departureRows(result) {
			rows, name = append(rows, append([]string{name}, row...)), ""
		}
	}
	s.heading("", "Departures from "+column[0].Profile)
	s.table([]string{"parser", "grade", "checks", "cause", "requirement"}, rows)
}

// departureRows lists a subject's gravest causes, and sums up the rest.
func departureRows(result *results.Result) (rows [][]string) {
	rest := 0
	for i, cause := range result.Causes {
		if i < shownCauses {
			rows = append(rows, []string{string(cause.Grade), fmt.Sprint(cause.Checks), cause.Quirk, cause.Requirement})
		} else {
			rest += cause.Checks
		}
	}
	if rest > 0 {
		rows = append(rows, []string{"", fmt.Sprint(rest), "(" + plural(len(result.Causes)-shownCauses, "more cause") + ")", ""})
	}
	if result.Unexplained > 0 {
		rows = append(rows, []string{"", fmt.Sprint(result.Unexplained), "(unexplained)", ""})
	}
	return rows
}
