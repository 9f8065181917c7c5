package main

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/robotstest/robotstest/cases"
	"github.com/robotstest/robotstest/spec"
)

// caseFlags are the flags that choose cases.
type caseFlags struct {
	paths, ids, requirements []string
}

func (f *caseFlags) addTo(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringArrayVar(&f.paths, "cases", nil, "take the cases at this `PATH`, a file or a folder, in place of the built-in ones")
	flags.StringArrayVar(&f.ids, "case", nil, "only the cases with this `ID`; a leading part such as 'groups', or a glob, works too")
	flags.StringArrayVar(&f.requirements, "requirement", nil, "only the checks that cite this `ID`, or a leading part such as 'rfc9309/2.2.2'")
	completeFlag(cmd, "case", caseIDs)
	completeFlag(cmd, "requirement", func() (ids []string) {
		for _, requirement := range spec.Requirements() {
			ids = append(ids, requirement.ID)
		}
		return ids
	})
}

func caseIDs() (ids []string) {
	for _, c := range cases.BuiltIn() {
		ids = append(ids, c.ID)
	}
	return ids
}

// selection is the cases that the flags chose. It is never empty.
type selection struct {
	cases []cases.Case
	// profiles are those asked for that some check speaks to.
	profiles []string
	filtered bool
}

// load reads and filters the cases, and keeps what they expect under the profiles.
func (f *caseFlags) load(profiles ...string) (selection, error) {
	all, err := f.read()
	if err != nil {
		return selection{}, err
	}
	if all, err = f.filter(all); err != nil {
		return selection{}, err
	}
	chosen := selection{filtered: len(f.ids)+len(f.requirements) > 0}
	chosen.cases = keep(all, func(_ cases.Case, profile string, _ spec.Expectation) bool { return slices.Contains(profiles, profile) })
	chosen.profiles = spokenTo(chosen.cases)
	if len(chosen.cases) > 0 {
		return chosen, nil
	}
	if others := spokenTo(all); len(others) > 0 {
		return selection{}, fmt.Errorf("no selected check speaks to the profile %s; try --profile %s", profiles[0], strings.Join(others, " or "))
	}
	return selection{}, errors.New("no check is selected; `robotstest cases list` shows what there is")
}

func (f *caseFlags) read() ([]cases.Case, error) {
	if len(f.paths) == 0 {
		return cases.BuiltIn(), nil
	}
	return cases.Load(f.paths...)
}

// filter refuses any single pattern that matches nothing, which is likely a
// typo that would otherwise pass for a clean run.
func (f *caseFlags) filter(all []cases.Case) ([]cases.Case, error) {
	chosen := all
	for _, filter := range []struct {
		kind     string
		patterns []string
		id       func(cases.Case, spec.Expectation) string
	}{
		{"case", f.ids, func(c cases.Case, _ spec.Expectation) string { return c.ID }},
		{"requirement", f.requirements, func(_ cases.Case, e spec.Expectation) string { return e.Requirement }},
	} {
		matching := func(from []cases.Case, patterns ...string) []cases.Case {
			return keep(from, func(c cases.Case, _ string, e spec.Expectation) bool { return selects(patterns, filter.id(c, e)) })
		}
		for _, pattern := range filter.patterns {
			if len(matching(all, pattern)) == 0 {
				return nil, fmt.Errorf("the %s %q selects no check; `robotstest cases list` shows what there is", filter.kind, pattern)
			}
		}
		if len(filter.patterns) > 0 {
			chosen = matching(chosen, filter.patterns...)
		}
	}
	return chosen, nil
}

// selects reports whether a pattern, taken literally or as a glob, is the id or
// the part of it before some slash.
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

// forProfile returns the cases as a run under that profile alone would select them.
func forProfile(all []cases.Case, profile string) []cases.Case {
	return keep(all, func(_ cases.Case, other string, _ spec.Expectation) bool { return other == profile })
}

func spokenTo(all []cases.Case) []string {
	return slices.DeleteFunc(spec.Profiles(), func(profile string) bool { return len(forProfile(all, profile)) == 0 })
}

// filesByID returns each case's robots.txt.
func filesByID(all []cases.Case) map[string][]byte {
	files := map[string][]byte{}
	for _, c := range all {
		files[c.ID] = c.Robots
	}
	return files
}

// reasonsByID returns why each case exists.
func reasonsByID(all []cases.Case) map[string]string {
	reasons := map[string]string{}
	for _, c := range all {
		reasons[c.ID] = c.Why
	}
	return reasons
}
