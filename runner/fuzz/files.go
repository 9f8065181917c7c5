package fuzz

import (
	"context"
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
const maxFileBytes = 8 << 20

type realFile struct {
	name   string // its path, or its name in an archive
	robots []byte
}

type visitor func(name string, content io.Reader) error

// readFiles yields the file at root, or each file that is not hidden in that folder or archive.
// It stops when ctx ends, and leaves the read behind, because one of a pipe cannot be cancelled.
func readFiles(ctx context.Context, root string) iter.Seq2[realFile, error] {
	return func(yield func(realFile, error) bool) {
		ctx, stop := context.WithCancel(ctx)
		defer stop()
		type read struct {
			file realFile
			err  error
		}
		reads := make(chan read)
		go func() {
			defer close(reads)
			for file, err := range filesUnder(root) {
				select {
				case reads <- read{file, err}:
				case <-ctx.Done():
					return
				}
			}
		}()
		for {
			select {
			case next, more := <-reads:
				if !more || !yield(next.file, next.err) {
					return
				}
			case <-ctx.Done():
				return
			}
		}
	}
}

func filesUnder(root string) iter.Seq2[realFile, error] {
	return func(yield func(realFile, error) bool) {
		err := walk(root, func(name string, content io.Reader) error {
			robots, err := io.ReadAll(io.LimitReader(content, maxFileBytes+1))
			switch {
			case err != nil:
				return err
			case len(robots) > maxFileBytes:
				return fmt.Errorf("%s is larger than %d MiB, the limit for a robots.txt; move it out of the way", name, maxFileBytes>>20)
			case !yield(realFile{name, robots}, nil):
				return fs.SkipAll
			}
			return nil
		})
		if err != nil && !errors.Is(err, fs.SkipAll) {
			yield(realFile{}, err)
		}
	}
}

func walk(root string, visit visitor) error {
	file, err := os.Open(root)
	if err != nil {
		return err
	}
	defer file.Close()
	info, err := file.Stat()
	switch {
	case err != nil:
		return err
	case info.IsDir():
		return walkFolder(file, visit)
	default:
		return walkFile(root, file, visit)
	}
}

// walkFolder, unlike filepath.WalkDir, never holds all the names of a folder.
func walkFolder(folder *os.File, visit visitor) error {
	for {
		entries, err := folder.ReadDir(256)
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		for _, entry := range entries {
			path := filepath.Join(folder.Name(), entry.Name())
			if isHidden(entry.Name()) || !entry.IsDir() && !isRegular(path) {
				continue
			}
			if err := walk(path, visit); err != nil {
				return err
			}
		}
	}
}

func isHidden(name string) bool { return strings.HasPrefix(name, ".") && name != ".." }

// isRegular follows a link to a file. A link to a folder could loop, and a pipe would block.
func isRegular(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}
