// Package results holds the stored run, from which every table, gate and page
// derives. spec/result.md describes the file.
package results

import (
	"fmt"
	"time"

	"github.com/robotstest/robotstest/spec"
)

// Format is the version of the result file that this build reads and writes.
const Format = 1

// Result is one subject's run under one profile.
type Result struct {
	Format  int          `json:"format"`
	Profile string       `json:"profile"`
	Subject spec.Subject `json:"subject"`
	Date    time.Time    `json:"date,omitzero"`
	// Tool is the version of robotstest that made the run.
	Tool string `json:"tool,omitempty"`
	// Corpus is the digest of the cases that were selected.
	Corpus string `json:"corpus,omitempty"`
	// Filtered is set when only some of the loaded cases were selected.
	Filtered bool `json:"filtered,omitempty"`
	// NotRun is why the subject could not be run. Such a result has no checks.
	NotRun  string  `json:"not_run,omitempty"`
	Summary Summary `json:"summary"`
	// Causes and Unexplained together cover the checks that fail or warn.
	Causes      []Cause `json:"causes"`
	Unexplained int     `json:"unexplained"`
	// Notes tell of misbehaviour that belongs to no check.
	Notes []string `json:"notes,omitempty"`
	// Renamed maps each former id of a case to its present one.
	Renamed map[string]string `json:"renamed,omitempty"`
	// Files holds, by id, the robots.txt of each case that is not built in.
	Files  map[string][]byte `json:"files,omitempty"`
	Checks []Check           `json:"checks"`
}

// New returns a result dated now, with no checks yet.
func New(profile string, subject spec.Subject) *Result {
	return &Result{
		Format: Format, Profile: profile, Subject: subject, Date: time.Now().UTC().Truncate(time.Second),
		Causes: []Cause{}, Checks: []Check{},
	}
}

// Add appends graded checks and counts them.
func (r *Result) Add(checks ...Check) {
	r.Checks = append(r.Checks, checks...)
	for _, check := range checks {
		r.Summary.Add(check.Grade)
		if check.Wrong() && check.Cause == "" {
			r.Unexplained++
		}
	}
}

// Key names a check, whatever other checks come and go around it.
type Key struct {
	Case  string          `json:"case"`
	Asks  spec.Capability `json:"asks"`
	Agent string          `json:"agent"`
	URL   string          `json:"url"`
}

// String returns the key as one line that no other key shares.
func (k Key) String() string { return fmt.Sprintf("%s %s %q %q", k.Case, k.Asks, k.Agent, k.URL) }

// Check is one graded answer.
type Check struct {
	Key
	Requirement string     `json:"requirement,omitempty"`
	Grade       spec.Grade `json:"grade"`
	// Got is in the form that [spec.Answer.Value] gives. A fault and an
	// unsupported check have none.
	Got string `json:"got,omitempty"`
	// Want is set only where it differs from Got.
	Want string `json:"want,omitempty"`
	// Error says what went wrong in a fault.
	Error string `json:"error,omitempty"`
	// Cause is the quirk that explains a failure or a warning.
	Cause string `json:"cause,omitempty"`
}

// Wrong reports whether the check fails or warns, and so calls for a cause.
func (c Check) Wrong() bool { return c.Grade == spec.Fail || c.Grade == spec.Warn }

// Summary counts checks by grade.
type Summary struct {
	Pass        int `json:"pass"`
	Warn        int `json:"warn"`
	Fail        int `json:"fail"`
	Open        int `json:"open"`
	Unsupported int `json:"unsupported"`
	Fault       int `json:"fault"`
}

// Add counts one check.
func (s *Summary) Add(grade spec.Grade) {
	if count := s.counter(grade); count != nil {
		*count++
	}
}

// Count returns the number of checks with the grade.
func (s *Summary) Count(grade spec.Grade) int {
	if count := s.counter(grade); count != nil {
		return *count
	}
	return 0
}

// Scored returns the number of checks that could have passed.
func (s *Summary) Scored() int { return s.Pass + s.Warn + s.Fail + s.Fault }

// Broken returns the number of checks that stop a gate.
func (s *Summary) Broken() int { return s.Fail + s.Fault }

func (s *Summary) counter(grade spec.Grade) *int {
	switch grade {
	case spec.Pass:
		return &s.Pass
	case spec.Warn:
		return &s.Warn
	case spec.Fail:
		return &s.Fail
	case spec.Open:
		return &s.Open
	case spec.Unsupported:
		return &s.Unsupported
	case spec.Fault:
		return &s.Fault
	default:
		return nil
	}
}
