// Package folder replaces a set of generated files in a folder: all of them or
// none, and never a file that it did not write.
package folder

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Manifest is the file that lists what was written, and so may be replaced.
const Manifest = ".robotstest-files.json"

const (
	format           = 1
	maxManifestBytes = 64 << 20
)

type manifest struct {
	Format int      `json:"format"`
	Files  []string `json:"files"`
}

// Replace puts files, keyed by slash-separated path, in dir, in place of those
// that an earlier call put there. Any other folder must be absent or hold only
// hidden entries, such as .git. What has been added beside the files stays.
func Replace(ctx context.Context, dir string, files map[string][]byte) error {
	stale, err := replaceable(dir, files)
	if err != nil {
		return err
	}
	_, absent := os.Stat(dir)
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	err = stageAndSwap(ctx, dir, files, stale)
	if err != nil && absent != nil {
		_ = os.Remove(dir) // succeeds only while it is empty
	}
	return err
}

// replaceable returns the entries of dir that an earlier call wrote.
func replaceable(dir string, files map[string][]byte) ([]string, error) {
	entries, err := os.ReadDir(dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	written, err := readManifest(filepath.Join(dir, Manifest))
	if err != nil {
		return nil, err
	}
	before, after := topLevel(written), topLevel(files)
	var stale []string
	for _, entry := range entries {
		name := entry.Name()
		switch {
		case before[name]:
			stale = append(stale, name)
			if err := onlyWritten(dir, name, written); err != nil {
				return nil, err
			}
		case after[strings.ToLower(name)], written == nil && !hidden(name):
			return nil, foreign(dir, name)
		}
	}
	return stale, nil
}

func hidden(name string) bool { return strings.HasPrefix(name, ".") }

func foreign(dir, name string) error {
	return fmt.Errorf("%s holds %s, which robotstest did not write; move it away, or choose a new folder", dir, name)
}

// onlyWritten overlooks .DS_Store, which macOS leaves in any folder that it shows.
func onlyWritten(dir, top string, written map[string]bool) error {
	return fs.WalkDir(os.DirFS(dir), top, func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && !written[name] && entry.Name() != ".DS_Store" {
			return foreign(dir, name)
		}
		return err
	})
}

func topLevel[V any](files map[string]V) map[string]bool {
	top := map[string]bool{}
	for name := range files {
		first, _, _ := strings.Cut(name, "/")
		top[first] = true
	}
	return top
}

func readManifest(path string) (map[string]bool, error) {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	defer file.Close()
	var listed manifest
	if err := json.NewDecoder(io.LimitReader(file, maxManifestBytes)).Decode(&listed); err != nil {
		return nil, fmt.Errorf("%s is damaged (%w); remove its folder, or choose a new one", path, err)
	}
	if listed.Format > format {
		return nil, fmt.Errorf("%s: format %d is newer than this robotstest, which reads format %d; upgrade it", path, listed.Format, format)
	}
	written := map[string]bool{Manifest: true}
	for _, name := range listed.Files {
		written[name] = true
	}
	return written, nil
}

// stageAndSwap works inside dir rather than beside it, because dir may be a
// mount point, a link or the current folder.
func stageAndSwap(ctx context.Context, dir string, files map[string][]byte, stale []string) error {
	list, err := json.MarshalIndent(manifest{Format: format, Files: slices.Sorted(maps.Keys(files))}, "", "  ")
	if err != nil {
		return err
	}
	files = maps.Clone(files)
	files[Manifest] = append(list, '\n')

	stage, err := os.MkdirTemp(dir, ".robotstest-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(stage)
	fresh := filepath.Join(stage, "new")
	for name, data := range files {
		path := filepath.Join(fresh, filepath.FromSlash(name))
		if err := errors.Join(ctx.Err(), os.MkdirAll(filepath.Dir(path), 0o755)); err != nil {
			return err
		}
		if err := os.WriteFile(path, data, 0o644); err != nil {
			return err
		}
	}
	var moves []move
	for _, name := range stale {
		moves = append(moves, move{filepath.Join(dir, name), filepath.Join(stage, "old-"+name)})
	}
	for _, name := range slices.Sorted(maps.Keys(topLevel(files))) {
		moves = append(moves, move{filepath.Join(fresh, name), filepath.Join(dir, name)})
	}
	return moveAll(moves)
}

type move struct{ from, to string }

// moveAll undoes the earlier moves when one fails.
func moveAll(moves []move) error {
	for i, m := range moves {
		if err := os.Rename(m.from, m.to); err != nil {
			for _, done := range slices.Backward(moves[:i]) {
				err = errors.Join(err, os.Rename(done.to, done.from))
			}
			return err
		}
	}
	return nil
}
