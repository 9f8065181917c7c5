package main

import (
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/spec"
)

// trim keeps what the site shows: the counts, the failures, and the main cause for each pair.
func trim(campaign *results.Campaign) {
	campaign.Findings = slices.DeleteFunc(campaign.Findings, func(f results.Finding) bool { return f.Grade != spec.Fail })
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
