package runner

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/robotstest/robotstest/cases"
	"github.com/robotstest/robotstest/spec"
)

// Select keeps the checks whose case matches one of ids and which cite one of
// requirements; an empty list lets all through. A pattern is an id, a glob, or
// the part of either before some slash, in any letter case.
//
// A pattern that matches nothing is an error, because it is likely a typo that
// would otherwise pass for a clean run.
func Select(all []cases.Case, ids, requirements []string) ([]cases.Case, error) {
	chosen := all
	for _, filter := range []struct {
		kind     string
		patterns []string
		id       func(cases.Case, spec.Expectation) string
	}{
		{"case", ids, func(c cases.Case, _ spec.Expectation) string { return c.ID }},
		{"requirement", requirements, func(_ cases.Case, e spec.Expectation) string { return e.Requirement }},
	} {
		matching := func(from []cases.Case, patterns ...string) []cases.Case {
			return keep(from, func(c cases.Case, _ string, e spec.Expectation) bool { return selects(patterns, filter.id(c, e)) })
		}
		for _, pattern := range filter.patterns {
			if len(matching(all, pattern)) == 0 {
				return nil, fmt.Errorf("the %s %q selects no check", filter.kind, pattern)
			}
		}
		if len(filter.patterns) > 0 {
			chosen = matching(chosen, filter.patterns...)
		}
	}
	return chosen, nil
}

// ForProfiles returns the cases with only what they expect under the profiles.
func ForProfiles(all []cases.Case, profiles ...string) []cases.Case {
	return keep(all, func(_ cases.Case, profile string, _ spec.Expectation) bool { return slices.Contains(profiles, profile) })
}

func selects(patterns []string, id string) bool {
	return slices.ContainsFunc(patterns, func(pattern string) bool {
		pattern = strings.ToLower(strings.TrimSuffix(pattern, "/"))
		for part := strings.ToLower(id); part != ""; part = part[:max(0, strings.LastIndex(part, "/"))] {
			if matched, _ := path.Match(pattern, part); matched || part == pattern {
				return true
			}
		}
		return false
	})
}

// keep copies the cases with only the wanted expectations, and drops the
// checks and cases that are left with none.
func keep(all []cases.Case, wanted func(c cases.Case, profile string, e spec.Expectation) bool) (kept []cases.Case) {
	for _, c := range all {
		var checks []cases.Check
		for _, check := range c.Checks {
			expect := map[string]spec.Expectation{}
			for profile, expectation := range check.Expect {
				if wanted(c, profile, expectation) {
					expect[profile] = expectation
				}
			}
			if check.Expect = expect; len(expect) > 0 {
				checks = append(checks, check)
			}
		}
		if c.Checks = checks; len(checks) > 0 {
			kept = append(kept, c)
		}
	}
	return kept
}
