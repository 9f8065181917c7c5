package main

import (
	"context"
	"fmt"
	"os"
	"slices"

	"github.com/robotstest/robotstest/cases"
	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/results/published"
	"github.com/robotstest/robotstest/runner"
	"github.com/robotstest/robotstest/runner/fetch"
	"github.com/robotstest/robotstest/spec"
)

func corpus() []cases.Case { return append(cases.BuiltIn(), fetch.Cases()...) }

func digest(all []cases.Case, profile string) string {
	return cases.Digest(runner.ForProfiles(all, profile))
}

// staleRuns says how the parsers' results fail to match the corpus and the releases that are wanted.
func staleRuns(runs []*results.Result, all []cases.Case, releases []string) (reasons []string) {
	for _, profile := range spec.Profiles() {
		current := digest(all, profile)
		if slices.ContainsFunc(runs, func(r *results.Result) bool { return r.Profile == profile && r.NotRun == "" && r.Corpus != current }) {
			reasons = append(reasons, "the cases of "+profile+" have changed")
		}
		for _, release := range releases {
			if !slices.ContainsFunc(runs, func(r *results.Result) bool { return r.Profile == profile && selects(release, r.Subject) }) {
				reasons = append(reasons, fmt.Sprintf("%s has no result under %s", release, profile))
			}
		}
	}
	for _, r := range runs {
		wanted := func(release string) bool { return selects(release, r.Subject) }
		if r.Profile == spec.RFC9309 && !slices.Contains(spec.Profiles(), r.Subject.Name) && !slices.ContainsFunc(releases, wanted) {
			reasons = append(reasons, fmt.Sprintf("%s %s is no longer pinned", r.Subject.Name, r.Subject.Version))
		}
	}
	return reasons
}

// staleCrawls names the crawlers whose cases have changed.
func staleCrawls(crawls []*results.Result) (names []string) {
	for _, r := range crawls {
		if !fetch.IsCurrentCrawl(r) {
			names = append(names, r.Subject.Name)
		}
	}
	return names
}

// refreshCrawlers runs the crawlers only when their cases have changed, because they take long and need more programs.
func refreshCrawlers(ctx context.Context) error {
	stored, err := published.Set{}.WithCrawlers(os.DirFS(crawlersDir))
	if err == nil && len(staleCrawls(stored.Results)) > 0 {
		_, err = output(ctx, "sh", crawlersDir+"/regenerate.sh")
	}
	return err
}
