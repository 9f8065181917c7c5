package main

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/results/published"
	"github.com/robotstest/robotstest/runner/fetch"
)

const regenerate = "run `go run ./results/publish` at the top of the repository"

func TestPublishedResultsAreCurrent(t *testing.T) {
	set, err := published.Load()
	require.NoError(t, err)
	var runs, crawls []*results.Result
	for _, r := range set.Results {
		if r.Subject.Can(fetch.CanCrawl) {
			crawls = append(crawls, r)
		} else {
			runs = append(runs, r)
		}
	}
	assert.Empty(t, staleRuns(runs, corpus(), slices.Concat(pinnedReleases(), otherReleases)), regenerate)
	assert.NotEmpty(t, crawls)
	assert.Empty(t, staleCrawls(crawls), regenerate)
}

func TestREADMEsShowThePublishedTables(t *testing.T) {
	set, err := published.Load()
	require.NoError(t, err)
	site := filepath.Join(t.TempDir(), "site")
	require.NoError(t, writeSite(t.Context(), set, site))
	for readme, table := range tables {
		readme = filepath.Join("..", "..", readme)
		want, err := withTable(readme, filepath.Join(site, table))
		require.NoError(t, err)
		got, err := os.ReadFile(readme)
		require.NoError(t, err)
		assert.Equal(t, string(want), string(got), regenerate)
	}
}
