package fuzz

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"strings"
)

// maxFileBytes limits one robots.txt. The largest seen on a real site has 1.4 MB.
const maxFileBytes = 16 << 20

type realFile struct {
	name   string // relative to the folder that was named
	robots []byte
}

// readFiles yields the file at root, or each file below it that is not hidden.
// Unlike filepath.WalkDir it never holds all the names of a folder.
func readFiles(root string) iter.Seq2[realFile, error] {
	return func(yield func(realFile, error) bool) {
		err := walk(root, "", func(path, name string) error {
			robots, err := readFile(path)
			if err == nil && !yield(realFile{name, robots}, nil) {
				return fs.SkipAll
			}
			return err
		})
		if err != nil && !errors.Is(err, fs.SkipAll) {
			yield(realFile{}, err)
		}
	}
}

// checkHasFiles finds a mistyped or empty folder before any subject is started.
func checkHasFiles(root string) error {
	for _, err := range readFiles(root) {
		return err
	}
	return fmt.Errorf("%s holds no files", root)
}

func walk(dir, prefix string, visit func(path, name string) error) error {
	if info, err := os.Stat(dir); err != nil {
		return err
	} else if !info.IsDir() {
		return visit(dir, filepath.Base(dir))
	}
	folder, err := os.Open(dir)
	if err != nil {
		return err
	}
	defer folder.Close()
	for err == nil {
		var entries []fs.DirEntry
		if entries, err = folder.ReadDir(256); errors.Is(err, io.EOF) {
			return nil
		}
		for i := 0; i < len(entries) && err == nil; i++ {
			switch path := filepath.Join(dir, entries[i].Name()); {
			case strings.HasPrefix(entries[i].Name(), "."):
			case entries[i].IsDir():
				err = walk(path, prefix+entries[i].Name()+"/", visit)
			case isRegular(path):
				err = visit(path, prefix+entries[i].Name())
			}
		}
	}
	return err
}

// isRegular follows a link to a file. A link to a folder could loop, and a pipe would block.
func isRegular(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

func readFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	robots, err := io.ReadAll(io.LimitReader(file, maxFileBytes+1))
	if len(robots) > maxFileBytes {
		return nil, fmt.Errorf("%s is larger than %d MiB, the limit for a robots.txt; move it out of the way", path, maxFileBytes>>20)
	}
	return robots, err
}
