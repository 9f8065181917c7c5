package results

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/robotstest/robotstest/spec"
)

// Oracle names what an answer was found to differ from.
type Oracle string

// The oracles.
const (
	OracleProfile Oracle = "profile" // the profile's answer, graded by the judge
	OracleModel   Oracle = "model"   // the model fitted to the subject
	OracleVariant Oracle = "variant" // the subject's answer for a file that means the same
)

// Finding is a shrunk input that a fresh process has confirmed.
type Finding struct {
	Subject string `json:"subject"`
	Robots  []byte `json:"robots"`
	spec.Query
	Asks   spec.Capability `json:"asks"`
	Grade  spec.Grade      `json:"grade"`
	Cause  string          `json:"cause"`
	Oracle Oracle          `json:"oracle"`
	// Got is the subject's answer, or the error of a fault. Want is the oracle's.
	Got  string `json:"got"`
	Want string `json:"want"`
	// Expect is what the profile makes of the input.
	Expect spec.Expectation `json:"expect"`
	// Variant is, for OracleVariant, the file for which the subject answered Want.
	Variant []byte `json:"variant,omitempty"`
	// Alike lists the other subjects that answer Got too.
	Alike []string `json:"alike,omitempty"`
	// Origin is the index or the name of the file that it was shrunk from.
	Origin string `json:"origin"`
}

var unsafeInID = regexp.MustCompile(`[^a-z0-9]+`)

// FindingID names a finding by its subject, its cause and its input. It is safe as a file name.
func (c *Campaign) FindingID(f Finding) string {
	name := unsafeInID.ReplaceAllString(strings.ToLower(fmt.Sprintf("%.40s %.60s", f.Subject, f.Cause)), "-")
	input := sha256.Sum256(fmt.Appendf(nil, "%q %q %q %q %q", c.Profile, f.Robots, f.Agent, f.URL, f.Asks))
	return fmt.Sprintf("%s-%x", strings.Trim(name, "-"), input[:4])
}

// examplesKept is the most findings of one subject and grade that no quirk names.
const examplesKept = 8

// Tidy sorts causes and findings, and drops repeats. A quirk keeps one finding
// for each subject, its gravest and then smallest. What has no name keeps
// several that look different.
func (c *Campaign) Tidy() {
	place := map[string]int{}
	for i, s := range c.Subjects {
		place[s.Label] = i
		slices.SortFunc(s.Causes, func(a, b CauseCount) int { return cmp.Or(b.Files-a.Files, cmp.Compare(a.Cause, b.Cause)) })
	}
	slices.SortStableFunc(c.Findings, func(a, b Finding) int { return cmp.Or(place[a.Subject]-place[b.Subject], a.Compare(b)) })
	seen := map[[3]string]int{}
	again := func(f Finding, kind, key string) int {
		seen[[3]string{f.Subject, kind, key}]++
		return seen[[3]string{f.Subject, kind, key}] - 1
	}
	c.Findings = slices.DeleteFunc(c.Findings, func(f Finding) bool {
		if f.Named() {
			return again(f, "cause", f.Cause) > 0
		}
		return again(f, "shape", f.shape()) > 0 || again(f, "grade", string(f.Grade)) >= examplesKept
	})
}

// Named reports whether a quirk explains the finding.
func (f Finding) Named() bool { return f.Cause != CauseUnexplained && f.Cause != CauseFault }

var (
	gravestFirst = []spec.Grade{spec.Fail, spec.Fault, spec.Warn, spec.Open}
	oracles      = []Oracle{OracleProfile, OracleVariant, OracleModel}
)

// CompareGravity puts the graver finding first, and within a grade the one with the surer oracle.
func (f Finding) CompareGravity(g Finding) int {
	return cmp.Or(
		slices.Index(gravestFirst, f.Grade)-slices.Index(gravestFirst, g.Grade),
		slices.Index(oracles, f.Oracle)-slices.Index(oracles, g.Oracle),
	)
}

// Compare orders findings by gravity, and then the smaller first.
func (f Finding) Compare(g Finding) int {
	return cmp.Or(
		f.CompareGravity(g),
		len(f.Robots)+len(f.URL)-len(g.Robots)-len(g.URL),
		bytes.Compare(f.Robots, g.Robots), cmp.Compare(f.URL, g.URL), cmp.Compare(f.Agent, g.Agent), cmp.Compare(f.Origin, g.Origin),
	)
}

// shape is what shrunk examples of one bug tend to share: the kinds of their
// lines, and which characters other than letters and digits they hold.
func (f Finding) shape() string {
	var initials []byte
	for line := range bytes.Lines(f.Robots) {
		initials = append(initials, line[0])
	}
	text := strings.ReplaceAll(string(f.Robots), "agent: *", "agent: ") + f.Agent + f.URL
	marks := slices.DeleteFunc([]byte(text), func(c byte) bool {
		return '0' <= c && c <= '9' || 'a' <= c|0x20 && c|0x20 <= 'z'
	})
	slices.Sort(initials)
	slices.Sort(marks)
	return fmt.Sprintf("%s %t %q %q", f.Asks, f.Grade == spec.Fault, initials, slices.Compact(marks))
}
