package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/robotstest/robotstest/adapters"
	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/results/published"
	"github.com/robotstest/robotstest/spec"
)

// otherReleases are published beside the pinned ones. Each has a bug that a later release fixed.
var otherReleases = []string{"protego@0.1.16", "robots-parser@2.1.1", "crawler-commons@1.3", "robotspy@0.9.0"}

// interpreters stand in for a standard library's pin, since its version is its interpreter's.
var interpreters = map[string][]string{"urllib": {"3.11", "3.15"}}

// pinnedReleases selects every built-in adapter.
func pinnedReleases() (selectors []string) {
	for _, a := range adapters.All() {
		versions := interpreters[a.Name]
		if versions == nil {
			versions = []string{a.Version}
		}
		for _, version := range versions {
			selectors = append(selectors, a.Name+"@"+version)
		}
	}
	return selectors
}

// measurer runs a fresh build of robotstest, as a user would.
type measurer struct {
	options
	program string
	built   bool
}

// step replaces one part of the set.
type step func(context.Context, *published.Set) error

func (m *measurer) steps() (steps []step) {
	if !m.keepRuns {
		steps = append(steps, m.runs)
	}
	if m.fuzzCount > 0 {
		steps = append(steps, m.campaign("fuzz", "--seed", "1", "--count", strconv.Itoa(m.fuzzCount)))
	}
	if m.realFiles != "" {
		steps = append(steps, m.campaign("replay", m.realFiles, "--no-examples"))
	}
	return steps
}

func (m *measurer) runs(ctx context.Context, set *published.Set) error {
	printed, err := m.robotstest(ctx, []string{"compare"}, slices.Concat(spec.Profiles(), pinnedReleases(), otherReleases))
	if err != nil && (len(printed) == 0 || ctx.Err() != nil) {
		return err
	} else if err != nil && !m.allowNotRun {
		return fmt.Errorf("%w; `robotstest adapters doctor` says what is missing, and -allow-not-run publishes without it", err)
	}
	set.Results = nil
	if err := json.Unmarshal(printed, &set.Results); err != nil {
		return err
	}
	for _, result := range set.Results {
		scrubResult(result)
	}
	return nil
}

// campaign compares the profiles and those of the pinned releases that could run.
func (m *measurer) campaign(command ...string) step {
	return func(ctx context.Context, set *published.Set) error {
		subjects := slices.DeleteFunc(pinnedReleases(), func(selector string) bool {
			return slices.ContainsFunc(set.Results, func(r *results.Result) bool { return r.NotRun != "" && selects(selector, r.Subject) })
		})
		printed, err := m.robotstest(ctx, command, append(spec.Profiles(), subjects...))
		if err != nil {
			return err
		}
		campaign, err := results.ReadCampaign(bytes.NewReader(printed))
		if err != nil {
			return err
		}
		trim(campaign)
		set.Campaigns = slices.DeleteFunc(set.Campaigns, func(c *results.Campaign) bool { return c.Kind == campaign.Kind })
		set.Campaigns = append(set.Campaigns, campaign)
		return nil
	}
}

func (m *measurer) robotstest(ctx context.Context, command, subjects []string) ([]byte, error) {
	if !m.built {
		if _, err := output(ctx, "go", "build", "-o", m.program, "./cmd/robotstest"); err != nil {
			return nil, err
		}
		m.built = true
	}
	return output(ctx, m.program, slices.Concat(command, []string{"--format", "json"}, subjects)...)
}

// selects reports whether NAME@VERSION is the subject. An interpreter's version may go on to a patch.
func selects(selector string, subject spec.Subject) bool {
	release := subject.Name + "@" + strings.TrimPrefix(subject.Version, "v")
	return release == selector || interpreters[subject.Name] != nil && strings.HasPrefix(release, selector+".")
}

// output returns what a program prints. Exit code 1 is no error from fuzz, where it means findings.
func output(ctx context.Context, program string, args ...string) ([]byte, error) {
	fmt.Fprintf(os.Stderr, "%s %s ...\n", time.Now().Format(time.TimeOnly), args[0])
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Stderr = os.Stderr
	// An interrupt lets robotstest end its subjects; killing it would not.
	cmd.Cancel, cmd.WaitDelay = func() error { return cmd.Process.Signal(os.Interrupt) }, 10*time.Second
	printed, err := cmd.Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok && exit.ExitCode() == 1 && args[0] == "fuzz" {
		err = nil
	}
	if err = errors.Join(ctx.Err(), err); err != nil {
		err = fmt.Errorf("%s: %w", args[0], err)
	}
	return printed, err
}
