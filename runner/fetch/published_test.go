package fetch

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/robotstest/robotstest/cases"
	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/runner"
)

func TestPublishedCrawlsAreOfThePresentCases(t *testing.T) {
	for _, name := range []string{"wget", "scrapy", "colly"} {
		result, err := results.Load("../../results/crawlers/" + name + ".json")
		require.NoError(t, err)
		present := runner.ForProfiles(crawlCases(t, result.Checks[0].Agent), result.Profile)
		assert.Equal(t, cases.Digest(present), result.Corpus, "%s is stale; run results/crawlers/regenerate.sh", name)
	}
}
