package main

import (
	"bytes"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/robotstest/robotstest/adapters"
	"github.com/robotstest/robotstest/results/diff"
)

// commandOutput runs a command in this process, and requires its exit code.
func commandOutput(t *testing.T, wantCode int, args ...string) string {
	t.Helper()
	var stdout, stderr bytes.Buffer
	require.Equal(t, wantCode, execute(t.Context(), args, &stdout, &stderr), "%v\n%s%s", args, &stdout, &stderr)
	return stdout.String()
}

// Protego 0.3.1 began to match = in a query, and stopped matching it in a path.
func TestTeamUpgradesProtego(t *testing.T) {
	const before, after = "protego@0.3.0", "protego@0.3.1"
	if testing.Short() {
		t.Skip("installs two releases of Protego")
	}
	for _, release := range []string{before, after} {
		adapter, err := adapters.Find(release)
		require.NoError(t, err)
		if _, err = adapter.Install(t.Context(), io.Discard); err != nil && os.Getenv("CI") == "" {
			t.Skipf("needs Python and its package index: %v", err)
		}
		require.NoError(t, err)
	}
	dir := t.TempDir()
	stored := func(release string) string { return filepath.Join(dir, release+".json") }
	gate := func(wantCode int, release string, flags ...string) string {
		t.Helper()
		args := []string{"run", "--adapter", release, "--baseline", filepath.Join(dir, "robots.baseline"), "--save", "json=" + stored(release), "--verbose"}
		// Cases that Protego can time out on would make the test depend on the machine.
		for _, part := range []string{"disputed", "encoding", "groups", "precedence", "urls"} {
			args = append(args, "--case", part)
		}
		return commandOutput(t, wantCode, append(args, flags...)...)
	}

	gate(exitClean, before, "--update")
	assert.Regexp(t, `matches the baseline, with [1-9]\d* failures`, gate(exitClean, before))
	regressions, fixes, _ := strings.Cut(gate(exitFailed, after), "Known failures that now pass")
	assert.Contains(t, regressions, `disputed/equals-sign match "FooBot" "http://example.com/a=1"`)
	assert.Contains(t, fixes, `disputed/star-into-query match "FooBot" "http://example.com/?q=1"`)

	var found diff.Comparison
	require.NoError(t, json.Unmarshal([]byte(commandOutput(t, exitFailed, "diff", stored(before), stored(after), "--format", "json")), &found))
	for _, change := range found.Changes {
		path, query, _ := strings.Cut(change.New.URL, "?")
		if change.Kind == diff.Fixed {
			assert.Regexp(t, `(?i)=|%3D`, query, change.New.Key)
		} else {
			assert.Regexp(t, `(?i)=|%3D`, path, change.New.Key)
		}
	}
	assert.Equal(t, len(found.Changes.Of(diff.Regressed)), strings.Count(regressions, "was pass"))
	assert.Equal(t, len(found.Changes.Of(diff.Fixed)), strings.Count(fixes, "now pass"))

	gate(exitClean, after, "--update")
	gate(exitClean, after)
	gate(exitFailed, before)
}
