package fuzz

import (
	"archive/tar"
	"bufio"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/ulikunitz/xz"
)

type decompressor func(io.Reader) (io.Reader, error)

func gunzip(r io.Reader) (io.Reader, error) { return gzip.NewReader(r) }

// archives gives the way into each kind of tar archive, by the end of its name.
var archives = map[string]decompressor{
	".tar":    func(r io.Reader) (io.Reader, error) { return r, nil },
	".tar.gz": gunzip,
	".tgz":    gunzip,
	".tar.xz": func(r io.Reader) (io.Reader, error) { return xz.NewReader(bufio.NewReader(r)) },
}

// otherArchives would otherwise pass for one robots.txt full of junk.
var otherArchives = []string{".zip", ".7z", ".gz", ".xz", ".bz2", ".zst"}

// walkFile visits a file that was named by itself: its members if it is an archive.
func walkFile(name string, file io.Reader, visit visitor) error {
	lower := strings.ToLower(name)
	for suffix, decompress := range archives {
		if !strings.HasSuffix(lower, suffix) {
			continue
		}
		if err := walkArchive(file, decompress, visit); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		return nil
	}
	if slices.Contains(otherArchives, path.Ext(lower)) {
		return fmt.Errorf("%s: only .tar, .tar.gz and .tar.xz archives are read; unpack it, and name the folder", name)
	}
	return visit(name, file)
}

func walkArchive(file io.Reader, decompress decompressor, visit visitor) error {
	plain, err := decompress(file)
	if err != nil {
		return err
	}
	members := tar.NewReader(plain)
	for {
		member, err := members.Next()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		name := path.Clean(member.Name)
		if member.Typeflag != tar.TypeReg || slices.ContainsFunc(strings.Split(name, "/"), isHidden) {
			continue
		}
		if err := visit(name, members); err != nil {
			return err
		}
	}
}
