package results

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/google/renameio/v2/maybe"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/robotstest/robotstest/spec"
)

const maxFileBytes = 256 << 20

// Load reads a result file.
func Load(path string) (*Result, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	result, err := Read(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return result, nil
}

// Read reads a result in UTF-8, or in the UTF-16 that PowerShell's `>` writes.
func Read(r io.Reader) (*Result, error) {
	text := transform.NewReader(r, unicode.BOMOverride(transform.Nop))
	data, err := io.ReadAll(io.LimitReader(text, maxFileBytes+1))
	if err != nil {
		return nil, err
	}
	if len(data) > maxFileBytes {
		return nil, fmt.Errorf("larger than %d MiB, the limit for a result", maxFileBytes>>20)
	}
	// The format is read alone first, because a newer one may change any other field.
	var header struct{ Format int }
	if err := unmarshal(data, &header); err != nil {
		return nil, err
	}
	if header.Format > Format {
		return nil, fmt.Errorf("format %d is newer than this robotstest, which reads format %d; upgrade it", header.Format, Format)
	}
	var result Result
	if err := unmarshal(data, &result); err != nil {
		return nil, err
	}
	if err := result.validate(); err != nil {
		return nil, err
	}
	return &result, nil
}

const notAResult = "not a result of `robotstest run --format json`"

func unmarshal(data []byte, into any) error {
	err := json.Unmarshal(data, into)
	if err == nil {
		return nil
	}
	var offset int64
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		offset = syntax.Offset
	} else if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		offset = mistyped.Offset
	}
	return fmt.Errorf("line %d: %s: %w", 1+bytes.Count(data[:offset], []byte("\n")), notAResult, err)
}

func (r *Result) validate() error {
	if r.Format < 1 || r.Profile == "" || r.Subject.Name == "" || r.Checks == nil {
		return errors.New(notAResult + ": it needs a format, a profile, a subject and checks")
	}
	var counted Summary
	for i, check := range r.Checks {
		if counted.counter(check.Grade) == nil {
			return fmt.Errorf("check %d has the grade %q; the grades are %v", i+1, check.Grade, spec.Grades())
		}
		counted.Add(check.Grade)
	}
	if counted != r.Summary {
		return fmt.Errorf("the summary says %+v but the checks add up to %+v", r.Summary, counted)
	}
	return nil
}

// Save replaces the file at path with the result, or leaves it as it was.
func (r *Result) Save(path string) error {
	data, err := r.encode()
	if err != nil {
		return err
	}
	return maybe.WriteFile(path, data, 0o644)
}

// Write writes the result as Save stores it.
func (r *Result) Write(w io.Writer) error {
	data, err := r.encode()
	if err == nil {
		_, err = w.Write(data)
	}
	return err
}

// encode gives each check one line, so that a stored result stays small and a
// changed answer is a changed line.
func (r *Result) encode() ([]byte, error) {
	head := *r
	head.Checks = []Check{}
	data, err := json.MarshalIndent(head, "", "  ")
	if err != nil {
		return nil, err
	}
	data = bytes.TrimSuffix(data, []byte("]\n}"))
	for i, check := range r.Checks {
		line, err := json.Marshal(check)
		if err != nil {
			return nil, err
		}
		if i > 0 {
			data = append(data, ',')
		}
		data = append(append(data, "\n    "...), line...)
	}
	return append(data, "\n  ]\n}\n"...), nil
}
