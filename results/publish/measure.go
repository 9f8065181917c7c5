package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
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
var otherReleases = []string{"protego@0.1.16", "robots-parser@2.1.1"}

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

func (o options) measure(ctx context.Context, work string) (set published.Set, err error) {
	robotstest := filepath.Join(work, "robotstest.exe") // Windows needs the ending, and the rest ignore it
	if _, err := output(ctx, "go", "build", "-o", robotstest, "./cmd/robotstest"); err != nil {
		return set, err
	}
	pinned := slices.Concat(spec.Profiles(), pinnedReleases())
	printed, err := output(ctx, robotstest, slices.Concat([]string{"compare", "--format", "json"}, pinned, otherReleases)...)
	if len(printed) == 0 {
		return set, err
	} else if err != nil && !o.allowNotRun {
		return set, fmt.Errorf("%w; `robotstest adapters doctor` says what is missing, and -allow-not-run publishes without it", err)
	}
	if err := json.Unmarshal(printed, &set.Results); err != nil {
		return set, err
	}
	for _, result := range set.Results {
		scrubResult(result)
		if result.NotRun != "" {
			pinned = slices.DeleteFunc(pinned, func(s string) bool { return selects(s, result.Subject) })
		}
	}

	var campaigns [][]string
	if o.fuzzCount > 0 {
		campaigns = append(campaigns, []string{"fuzz", "--seed", "1", "--count", strconv.Itoa(o.fuzzCount)})
	}
	if o.realFiles != "" {
		campaigns = append(campaigns, []string{"replay", o.realFiles, "--no-examples"})
	}
	for _, words := range campaigns {
		printed, err := output(ctx, robotstest, slices.Concat(words, []string{"--format", "json"}, pinned)...)
		if err != nil {
			return set, err
		}
		campaign, err := results.ReadCampaign(bytes.NewReader(printed))
		if err != nil {
			return set, err
		}
		trim(campaign)
		set.Campaigns = append(set.Campaigns, campaign)
	}
	return set, nil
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

// trim keeps what the site shows: the counts, and the main cause for each pair.
func trim(campaign *results.Campaign) {
	campaign.Findings = []results.Finding{}
	for i, standing := range campaign.Subjects {
		campaign.Subjects[i].Stopped = scrub(standing.Stopped)
	}
	for _, pair := range campaign.Pairs {
		most := slices.Max(append(slices.Collect(maps.Values(pair.Causes)), 0))
		maps.DeleteFunc(pair.Causes, func(_ string, files int) bool { return files < most })
	}
}

func scrubResult(result *results.Result) {
	result.NotRun = scrub(result.NotRun)
	for i := range result.Notes {
		result.Notes[i] = scrub(result.Notes[i])
	}
	for i := range result.Checks {
		result.Checks[i].Error = scrub(result.Checks[i].Error)
	}
}

// localFolders matches the folders of a path that starts in a home, a temporary
// or a system folder. A URL's path in an error is left alone.
var localFolders = regexp.MustCompile(`(^|[^\w/.%-]|file://)(?:/(?:home|root|Users|tmp|var|private|usr|opt|nix|work)|[A-Z]:\\Users)(?:[/\\][^\s/\\"':]+)*[/\\]`)

// scrub leaves only the name of each file that a message mentions, so that
// nothing of the machine is published.
func scrub(message string) string {
	for _, find := range []func() (string, error){os.UserCacheDir, os.UserHomeDir, os.Getwd} {
		if dir, err := find(); err == nil && len(dir) > 1 {
			message = strings.ReplaceAll(message, dir+string(filepath.Separator), "/home/")
		}
	}
	return localFolders.ReplaceAllString(message, "${1}.../")
}
