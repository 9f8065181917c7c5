package report

import (
	"io"

	"github.com/robotstest/robotstest/results/diff"
	"github.com/robotstest/robotstest/spec"
)

const shownChanges = 5

// Changes writes how a run differs from its baseline or from an earlier run:
// a heading for each kind of change, and below it the checks by cause.
func (t Terminal) Changes(w io.Writer, o Outcome) error {
	s := &screen{Terminal: t}
	for _, kind := range diff.Kinds() {
		changes := o.Changes.Of(kind)
		if len(changes) == 0 {
			continue
		}
		var colour spec.Grade
		if changes.Gating() > 0 {
			colour = spec.Fail
		}
		s.heading(colour, o.heading(kind)+": "+plural(len(changes), "check"))
		for _, alike := range groupBy(changes, func(c diff.Change) string { return causeOf(blamed(c)) }) {
			s.changesOfCause(alike)
		}
	}
	colour := spec.Pass
	if o.Failed() {
		colour = spec.Fail
	}
	s.heading(colour, o.title()+": "+o.conclusion())
	for _, note := range o.notes() {
		s.linef("%s", note)
	}
	return s.flush(w)
}

func (s *screen) changesOfCause(alike []diff.Change) {
	s.linef("")
	s.linef("  %s: %s", causeOf(blamed(alike[0])), plural(len(alike), "check"))
	for i, change := range alike {
		if i == shownChanges && !s.Verbose {
			s.linef("    and %d more (--verbose shows all)", len(alike)-i)
			break
		}
		s.linef("    %s %s", Abridge(change.Key().Case), questionOf(change.Key()))
		s.linef("      %s", transitionOf(change))
		if robots, known := s.Files[change.New.Case]; known && i == 0 && change.Kind == diff.Regressed {
			for _, line := range Listing(robots, false) {
				s.linef("      %s", line)
			}
		}
	}
	if first := alike[0]; first.Kind == diff.Regressed {
		s.citation(first.New.Requirement)
		s.rerun(first.New.Case)
	}
}
