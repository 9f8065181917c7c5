package folder

import (
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var (
	earlier = map[string][]byte{"index.html": []byte("1"), "case/old.html": []byte("1"), "gone/a": []byte("1")}
	later   = map[string][]byte{"index.html": []byte("2"), "case/new.html": []byte("2"), "extra.html": []byte("2")}
)

// contents returns each file's text, and "" for each folder.
func contents(t *testing.T, dir string) map[string]string {
	found := map[string]string{}
	require.NoError(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, _ fs.DirEntry, err error) error {
		if data, _ := os.ReadFile(filepath.Join(dir, name)); name != "." && name != Manifest {
			found[name] = string(data)
		}
		return err
	}))
	return found
}

func put(t *testing.T, dir, name, text string) {
	require.NoError(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o755))
	require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644))
}

func TestReplaceDropsItsOwnFilesAndKeepsOthers(t *testing.T) {
	dir := t.TempDir()
	put(t, dir, ".git/HEAD", "mine")
	require.NoError(t, Replace(t.Context(), dir, earlier))
	put(t, dir, "CNAME", "mine")
	require.NoError(t, Replace(t.Context(), dir, later))
	assert.Equal(t, map[string]string{
		".git": "", ".git/HEAD": "mine", "CNAME": "mine", "index.html": "2", "case": "", "case/new.html": "2", "extra.html": "2",
	}, contents(t, dir))
}

func TestReplaceRefusesToTouchWhatItDidNotWrite(t *testing.T) {
	for _, tc := range []struct {
		name, file, text, want string
		overSite               bool
	}{
		{"another folder", "thesis.tex", "mine", "thesis.tex, which robotstest did not write", false},
		{"another site", "index.html", "mine", "index.html, which robotstest did not write", false},
		{"a file inside its own folder", "case/notes.txt", "mine", "case/notes.txt, which", true},
		{"a file in the way", "Extra.html", "mine", "Extra.html, which", true},
		{"a damaged list", Manifest, "{", "is damaged", true},
		{"a newer list", Manifest, `{"format":2}`, "format 2 is newer", true},
	} {
		t.Run(tc.name, func(t *testing.T) {
			dir := t.TempDir()
			if tc.overSite {
				require.NoError(t, Replace(t.Context(), dir, earlier))
			}
			put(t, dir, tc.file, tc.text)
			before := contents(t, dir)
			require.ErrorContains(t, Replace(t.Context(), dir, later), tc.want)
			assert.Equal(t, before, contents(t, dir))
		})
	}
}

func TestAFailedReplaceLeavesTheFolderAsItWas(t *testing.T) {
	interrupted, cancel := context.WithCancel(t.Context())
	cancel()
	unwritable := map[string][]byte{"index.html": nil, strings.Repeat("n", 300): nil}
	dir := filepath.Join(t.TempDir(), "site")
	require.Error(t, Replace(t.Context(), dir, unwritable))
	assert.NoDirExists(t, dir)

	require.NoError(t, Replace(t.Context(), dir, earlier))
	before := contents(t, dir)
	require.Error(t, Replace(t.Context(), dir, unwritable))
	require.ErrorIs(t, Replace(interrupted, dir, later), context.Canceled)
	assert.Equal(t, before, contents(t, dir))
}

func TestAFailedMoveUndoesTheOthers(t *testing.T) {
	dir := t.TempDir()
	put(t, dir, "a", "kept")
	at := func(name string) string { return filepath.Join(dir, name) }
	require.Error(t, moveAll([]move{{at("a"), at("b")}, {at("b"), at("c")}, {at("absent"), at("d")}}))
	assert.Equal(t, map[string]string{"a": "kept"}, contents(t, dir))
}
