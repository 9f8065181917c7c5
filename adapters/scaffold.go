package adapters

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Draft is a new adapter, written by [Scaffold].
type Draft struct {
	// Edit lists the files with a line marked EDIT.
	Edit []string
	// Build holds the commands, if any, to run after each edit.
	Build [][]string
	// Run starts the adapter.
	Run []string
}

// Scaffold writes into dir an adapter for the user's own parser. It works as it
// stands, with a stand-in for the parser. No existing file is replaced.
func Scaffold(languageName, dir string) (Draft, error) {
	l, err := findLanguage(languageName)
	if err != nil {
		return Draft{}, err
	}
	files := Adapter{layers: []string{l.folder(), l.folder() + "/new"}}.files()
	delete(files, "pom.xml") // only for libraries from a registry
	if err := writeNew(dir, files); err != nil {
		return Draft{}, err
	}
	dir = filepath.Clean(dir)
	draft := Draft{Run: locate(l.draftRun, dir)}
	for _, command := range l.draftBuild {
		draft.Build = append(draft.Build, locate(command, dir))
	}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if strings.Contains(string(files[name]), "EDIT") {
			draft.Edit = append(draft.Edit, filepath.Join(dir, name))
		}
	}
	return draft, nil
}

// writeNew writes all of the files or none.
func writeNew(dir string, files map[string][]byte) (err error) {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		path := filepath.Join(dir, name)
		file, cause := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
		if errors.Is(cause, fs.ErrExist) {
			return fmt.Errorf("%s exists already; name another folder", path)
		}
		if cause != nil {
			return cause
		}
		defer func() {
			if err != nil {
				err = errors.Join(err, os.Remove(path))
			}
		}()
		_, cause = file.Write(files[name])
		if err := errors.Join(cause, file.Close()); err != nil {
			return err
		}
	}
	return nil
}
