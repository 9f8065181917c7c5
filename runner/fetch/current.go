package fetch

import (
	"github.com/robotstest/robotstest/cases"
	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/runner"
)

// IsCurrentCrawl reports whether a crawler took this build's cases. Those name
// its own token, so crawlers that can be compared still have different digests.
func IsCurrentCrawl(r *results.Result) bool {
	if !r.Subject.Can(CanCrawl) || len(r.Checks) == 0 {
		return false
	}
	all, err := CrawlCases(r.Checks[0].Agent)
	return err == nil && r.Corpus == cases.Digest(runner.ForProfiles(all, r.Profile))
}
