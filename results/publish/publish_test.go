package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/spec"
)

func TestScrubLeavesOnlyFileNames(t *testing.T) {
	for message, want := range map[string]string{
		`File "/home/ada/.cache/x/adapter.py", line 3`: `File ".../adapter.py", line 3`,
		`at file:///tmp/a/b.mjs:4 (/usr/lib/c.rb:2)`:   `at file://.../b.mjs:4 (.../c.rb:2)`,
		`C:\Users\ada\cache\adapter.py failed`:         `.../adapter.py failed`,
		`bad URL https://example.com/home/a/b or /a/b`: `bad URL https://example.com/home/a/b or /a/b`,
	} {
		assert.Equal(t, want, scrub(message))
	}
	here, err := filepath.Abs("adapter.py")
	require.NoError(t, err)
	assert.Equal(t, "in .../adapter.py", scrub("in "+here))
}

func TestOnlyAnInterpreterMayAddAPatch(t *testing.T) {
	assert.True(t, selects("urllib@3.11", spec.Subject{Name: "urllib", Version: "3.11.7"}))
	assert.False(t, selects("urllib@3.1", spec.Subject{Name: "urllib", Version: "3.11.7"}))
	assert.True(t, selects("temoto@1.1.2", spec.Subject{Name: "temoto", Version: "v1.1.2"}))
	assert.False(t, selects("protego@0.7", spec.Subject{Name: "protego", Version: "0.7.1"}))
}

func TestEachKindOfStalenessIsFound(t *testing.T) {
	all := corpus()[:3]
	var runs []*results.Result
	for _, profile := range spec.Profiles() {
		runs = append(runs, &results.Result{Profile: profile, Subject: spec.Subject{Name: "p", Version: "1"}, Corpus: digest(all, profile)})
	}
	assert.Empty(t, staleRuns(runs, all, []string{"p@1"}))
	assert.Contains(t, staleRuns(runs, all[1:], []string{"p@1"}), "the cases of rfc9309 have changed")
	assert.Subset(t, staleRuns(runs, all, []string{"p@2"}), []string{"p@2 has no result under yandex", "p 1 is no longer pinned"})
}

func TestATableReplacesOnlyWhatIsBetweenItsMarkers(t *testing.T) {
	readme, table := filepath.Join(t.TempDir(), "README.md"), filepath.Join(t.TempDir(), "table.md")
	require.NoError(t, os.WriteFile(table, []byte("| new |\n"), 0o644))
	require.NoError(t, os.WriteFile(readme, []byte("a\n<!-- table -->\n| old |\n<!-- /table -->\nb\n"), 0o644))
	updated, err := withTable(readme, table)
	require.NoError(t, err)
	assert.Equal(t, "a\n<!-- table -->\n\n| new |\n\n<!-- /table -->\nb\n", string(updated))

	require.NoError(t, os.WriteFile(readme, []byte("<!-- /table -->\n<!-- table -->\nb\n"), 0o644))
	_, err = withTable(readme, table)
	assert.ErrorContains(t, err, "lacks the lines")
}
