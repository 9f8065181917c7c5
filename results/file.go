package results

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/robotstest/robotstest/spec"
	"github.com/robotstest/robotstest/spec/textfile"
)

// The limits on a result file. A run of the whole corpus takes under 1 MiB.
const (
	maxFileMiB = 128
	maxChecks  = 500_000
)

// Load reads a result file.
func Load(path string) (*Result, error) {
	data, err := textfile.Load(path, maxFileMiB)
	if err != nil {
		return nil, err
	}
	result, err := decode(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return result, nil
}

// Read reads a result in UTF-8, or in the UTF-16 that PowerShell's `>` writes.
func Read(r io.Reader) (*Result, error) {
	data, err := textfile.Read(r, maxFileMiB)
	if err != nil {
		return nil, err
	}
	return decode(data)
}

func decode(data []byte) (*Result, error) {
	// The outline is read first: a newer format may change any other field, and a
	// list of empty checks would take fifty times its size in memory.
	var outline struct {
		Format         int
		Causes, Checks []struct{}
	}
	switch err := unmarshal(data, &outline); {
	case outline.Format > Format:
		return nil, fmt.Errorf("format %d is newer than this robotstest, which reads format %d; upgrade it", outline.Format, Format)
	case bytes.HasPrefix(bytes.TrimSpace(data), []byte("[")):
		return nil, errors.New(notAResult + " but a list; `robotstest compare --out DIR` saves a file for each result")
	case len(bytes.TrimSpace(data)) == 0:
		return nil, errors.New("the file is empty; the run that should have written it may have failed")
	case err != nil:
		return nil, err
	case len(outline.Checks)+len(outline.Causes) > maxChecks:
		return nil, fmt.Errorf("more than the limit of %d checks and causes", maxChecks)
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
		offset, err = mistyped.Offset, fmt.Errorf("%s cannot be a JSON %s", cmp.Or(mistyped.Field, "it"), mistyped.Value)
	}
	if offset == 0 { // a bad date or bad base64 comes without a place
		return fmt.Errorf("%s: %w", notAResult, err)
	}
	return fmt.Errorf("line %d: %s: %w", 1+bytes.Count(data[:offset-1], []byte("\n")), notAResult, err)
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
	return textfile.Replace(path, data)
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
