package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/robotstest/robotstest/cases"
	"github.com/robotstest/robotstest/cases/textproto"
	"github.com/robotstest/robotstest/runner"
	"github.com/robotstest/robotstest/spec"
)

// caseFlags are the flags that choose cases.
type caseFlags struct {
	paths, ids, requirements []string
	stall                    time.Duration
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
	for _, c := range builtInCases() {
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
	// stall is how long a stalling server keeps silent, or zero for the default.
	stall time.Duration
}

// load reads and filters the cases, and keeps what they expect under the profiles.
func (f *caseFlags) load(ctx context.Context, profiles ...string) (selection, error) {
	all, err := f.read(ctx)
	if err != nil {
		return selection{}, err
	}
	return f.choose(all, profiles...)
}

func (f *caseFlags) choose(all []cases.Case, profiles ...string) (selection, error) {
	all, err := runner.Select(all, f.ids, f.requirements)
	if err != nil {
		return selection{}, fmt.Errorf("%w; `robotstest cases list` shows what there is", err)
	}
	chosen := selection{filtered: len(f.ids)+len(f.requirements) > 0, stall: f.stall}
	chosen.cases = runner.ForProfiles(all, profiles...)
	chosen.profiles = spokenTo(chosen.cases)
	if len(chosen.cases) > 0 {
		return chosen, nil
	}
	if others := spokenTo(all); len(others) > 0 {
		return selection{}, wrongProfile{profiles[0], others}
	}
	return selection{}, errors.New("no check is selected; `robotstest cases list` shows what there is")
}

// wrongProfile is the error of a selection that speaks only to other profiles.
type wrongProfile struct {
	asked  string
	others []string
}

func (e wrongProfile) Error() string {
	return fmt.Sprintf("no selected check speaks to the profile %s; try --profile %s", e.asked, strings.Join(e.others, " or "))
}

// loadOrSwitch is load for one profile. If the user gave none, and their own
// cases speak to just one, as Google's suite does, it changes profile to that.
func (f *caseFlags) loadOrSwitch(cmd *cobra.Command, profile *string) (selection, error) {
	all, err := f.read(cmd.Context())
	if err != nil {
		return selection{}, err
	}
	chosen, err := f.choose(all, *profile)
	if wrong, ok := errors.AsType[wrongProfile](err); ok && len(wrong.others) == 1 && len(f.paths) > 0 && !cmd.Flags().Changed("profile") {
		*profile = wrong.others[0]
		return f.choose(all, *profile)
	}
	return chosen, err
}

func (f *caseFlags) read(ctx context.Context) ([]cases.Case, error) {
	if len(f.paths) == 0 {
		return builtInCases(), nil
	}
	return untilInterrupted(ctx, func() ([]cases.Case, error) { return textproto.Load(f.paths...) })
}

func spokenTo(all []cases.Case) []string {
	return slices.DeleteFunc(spec.Profiles(), func(profile string) bool { return len(runner.ForProfiles(all, profile)) == 0 })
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
