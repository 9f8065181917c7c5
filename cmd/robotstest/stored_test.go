package main

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

// The files in testdata/format-1 stand for those that users have committed.
// They are never rewritten: if one stops opening, the reader is at fault.
func TestFormat1AlwaysOpens(t *testing.T) {
	for name, saved := range map[string]struct {
		encoding encoding.Encoding
		lineEnd  string
	}{
		"as written":    {encoding.Nop, "\n"},
		"by Notepad":    {unicode.UTF8BOM, "\r\n"},
		"by PowerShell": {unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "\r\n"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Chdir(resavedCopy(t, filepath.Join("testdata", "format-1"), saved.encoding, saved.lineEnd))
			const parser = "--exec=robotstest serve --quirk first-match"

			output := commandOutput(t, exitClean, "run", parser, "--cases=cases.yaml", "--baseline=robots.baseline", "--save=json=now.json")
			assert.Contains(t, output, "matches the baseline, with 2 failures, 0 faults, 1 warning")

			output = commandOutput(t, exitClean, "diff", "result.json", "now.json")
			assert.Regexp(t, `^.*: 0 regressed, 0 fixed, 0 changed\n$`, output, "the same checks, and the same digest of them")

			assert.Contains(t, commandOutput(t, exitFailed, "fuzz", "merge", "campaign/fuzz.json"), "first-match")
			commandOutput(t, exitFailed, "run", parser, "--cases=campaign")
			commandOutput(t, exitClean, "run", "rfc9309", "--cases=campaign")
		})
	}
}

func resavedCopy(t *testing.T, source string, as encoding.Encoding, lineEnd string) string {
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, os.DirFS(source)))
	require.NoError(t, filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		saved, err := as.NewEncoder().String(strings.ReplaceAll(string(text), "\n", lineEnd))
		require.NoError(t, err)
		return os.WriteFile(path, []byte(saved), 0o600)
	}))
	return dir
}
