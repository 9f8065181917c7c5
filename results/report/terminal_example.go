package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/spec"
)

// example shows one case's file and some of its checks.
func (s *screen) example(checks []results.Check) {
	id := checks[0].Case
	s.linef("")
	s.linef("  case   %s", id)
	if why := s.Reasons[id]; why != "" {
		s.paragraph("  why    ", why)
	}
	if robots, known := s.Files[id]; known {
		for _, line := range Listing(robots, false) {
			s.linef("         %s", line)
		}
	}
	var cited []string
	for i, check := range checks {
		if i == shownChecks && !s.Verbose {
			s.linef("         and %s", plural(len(checks)-i, "more check"))
			break
		}
		s.answer(check, i > 0 && check.Error == checks[i-1].Error)
		if !slices.Contains(cited, check.Requirement) {
			cited = append(cited, check.Requirement)
		}
	}
	for _, requirement := range cited {
		s.citation(requirement)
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
		s.labelled("  error ", check.Error)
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
