package report

import (
	"fmt"
	"io"
	"strings"

	"github.com/robotstest/robotstest/results/review"
	"github.com/robotstest/robotstest/spec"
)

// shownAlike is how many findings of a kind are spelt out.
const shownAlike = 2

var levelGrades = map[review.Level]spec.Grade{review.Error: spec.Fail, review.Warning: spec.Warn}

// Review writes the findings about one site's file, then its verdicts.
func (t Terminal) Review(w io.Writer, r *review.Review) error {
	s := &screen{Terminal: t}
	s.heading("", r.Source+": "+reviewConclusion(r))
	for _, note := range reviewNotes(r) {
		s.linef("%s", note)
	}
	for _, alike := range alikeFindings(r) {
		s.findingsOfAKind(alike)
	}
	for _, e := range r.Expectations {
		if !e.Met() {
			s.heading(spec.Fail, fmt.Sprintf("missed, line %d of the expectations", e.Line))
			s.linef("  %s", expectationText(e))
		}
	}
	if len(r.Pages) > 0 {
		s.heading("", urlsHeading)
		s.table(urlTable(r.Pages))
		for _, line := range cleanParamLines(r.Pages) {
			s.linef("%s", line)
		}
	}
	if len(r.Differences) > 0 {
		s.heading("", differencesHeading)
	}
	for _, d := range r.Differences {
		lines := differenceLines(d)
		s.linef("  %s", lines[0])
		for _, line := range lines[1:] {
			s.paragraph("    ", line)
		}
	}
	if len(r.AICrawlers) > 0 {
		s.heading("", aiHeading)
		for _, line := range aiLines(r.AICrawlers, t.Verbose) {
			s.paragraph("  ", line)
		}
	}
	return s.flush(w)
}

func (s *screen) findingsOfAKind(alike []review.Finding) {
	for i, f := range alike {
		if i == shownAlike && !s.Verbose {
			s.linef("  %s Add -v to see all.", alsoOn(alike[i:]))
			return
		}
		s.heading(levelGrades[f.Level], fmt.Sprintf("%s [%s]", findingPlace(f), f.ID))
		if f.Text != "" {
			s.linef("  > %s", strings.ReplaceAll(f.Text, "\t", " "))
		}
		s.paragraph("  ", f.Reason)
		s.paragraph("  Fix: ", f.Fix)
	}
}
