// Package textfile reads the text files that people hand to robotstest, such as
// cases, results and baselines, and replaces the files that it writes for them.
//
// It is not for a robots.txt, whose exact bytes are the thing under test.
package textfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/google/renameio/v2/maybe"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Load reads the file at path as [Read] does. Its errors name the file.
func Load(path string, limitMiB int) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	text, err := Read(file, limitMiB)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, withoutPath(err))
	}
	return text, nil
}

// Read returns text without its byte order mark, and as UTF-8 if that mark says
// UTF-16, which PowerShell's `>` writes. Line ends are left as they are. It
// stops reading, and fails, once the text passes the limit. It also fails if
// the text has more than 40,000 lines and values for each MiB of the limit.
func Read(r io.Reader, limitMiB int) ([]byte, error) {
	limit := int64(limitMiB) << 20
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(r, unicode.BOMOverride(transform.Nop)), limit+1))
	if int64(len(text)) > limit {
		return nil, fmt.Errorf("larger than the limit of %d MiB", limitMiB)
	}
	if most := limitMiB * valuesPerMiB; countValues(text) > most {
		return nil, fmt.Errorf("more than the limit of %d lines and values", most)
	}
	return text, err
}

// A decoder spends up to 200 bytes on a value, however short, so a limit on
// size alone would let a file of "a,a,a" take a hundred times its size in memory.
const valuesPerMiB = 40_000

// countValues counts whatever can start a value in JSON, YAML or textproto.
func countValues(text []byte) (count int) {
	for _, start := range []string{",", "[", "{", "<", "- ", "? ", ": "} {
		count += bytes.Count(text, []byte(start))
	}
	return count + max(bytes.Count(text, []byte("\n")), bytes.Count(text, []byte("\r")))
}

// Replace writes data to path, or leaves what is there as it was. It makes any
// missing folder, follows a symbolic link, and keeps a file's permissions.
func Replace(path string, data []byte) error {
	if err := replace(path, data); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, withoutPath(err))
	}
	return nil
}

func replace(path string, data []byte) error {
	const permissions = 0o644
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return os.WriteFile(path, data, permissions) // a pipe or a device must not be renamed over
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return maybe.WriteFile(path, data, permissions)
}

// withoutPath drops a path that the message has already, or that names a temporary file.
func withoutPath(err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return failure.Err
	}
	return err
}
