// Package conform runs the corpus inside a Go library's own tests, with a
// subtest for each case:
//
//	func TestRobotsTxt(t *testing.T) {
//		conform.Run(t, func(robots []byte, agent, url string) (bool, error) {
//			return myparser.Parse(robots).Allowed(agent, url), nil
//		}, conform.Options{Baseline: "testdata/robots.baseline"})
//	}
//
// With ROBOTSTEST_UPDATE=1 in the environment, the test writes the baseline.
package conform

import (
	"cmp"
	"errors"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/robotstest/robotstest/cases"
	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/results/baseline"
	"github.com/robotstest/robotstest/results/diff"
	"github.com/robotstest/robotstest/runner"
	"github.com/robotstest/robotstest/runner/diagnose"
	"github.com/robotstest/robotstest/spec"
)

// updateVariable is not a flag, which `go test ./...` would pass to packages that lack it.
const updateVariable = "ROBOTSTEST_UPDATE"

// Allowed reports whether the file lets the agent fetch the absolute URL. An
// error, a panic or a time-out is graded as a fault.
type Allowed func(robots []byte, agent, url string) (bool, error)

// Options adjust a run. The zero value holds the parser to RFC 9309.
type Options struct {
	// Profile is one of [spec.Profiles], by default rfc9309.
	Profile string
	// Baseline is the path of a file like that of `robotstest run --baseline`.
	// With one, any changed answer fails; without, any failure or fault does.
	Baseline string
	// Strict makes warnings fail too.
	Strict bool
	// Cases are files or folders of YAML cases to run in place of the built-in ones.
	Cases []string
	// Timeout is the time for one answer, by default 10 seconds. Go cannot stop
	// a call that outlasts it, so that call runs on until the test binary ends.
	Timeout time.Duration
	// Records answers questions about the records that Provides lists, such as
	// [spec.CanSitemaps]. Checks on any other record are skipped.
	Records  func(robots []byte, agent, url string) (spec.Answer, error)
	Provides []spec.Capability
}

// Run grades the parser. Each case is put to it inside that case's subtest, so
// -run picks out cases, and a run of some cases leaves the rest of a baseline alone.
func Run(t *testing.T, allowed Allowed, options Options) {
	t.Helper()
	s := newSession(t, allowed, options)
	ran := 0
	for _, c := range s.corpus {
		t.Run(c.ID, func(t *testing.T) {
			t.Helper()
			ran++
			s.runCase(t, c)
		})
	}
	s.whole.Filtered = ran < len(s.corpus)
	if t.Failed() || s.update {
		s.explain(t)
	}
	switch {
	case ran == 0:
		t.Skip("-run selects no case")
	case s.update:
		s.save(t)
	case s.baseline != nil:
		changes, err := s.baseline.Compare(s.whole)
		stopOn(t, err)
		for _, stale := range changes.Of(diff.Removed) {
			t.Errorf("%s:%d: stale entry: the corpus no longer has %s in %q", s.Baseline, stale.Line, question(stale.Old), stale.Old.Case)
		}
		if changes.Gating() > 0 {
			t.Logf("to accept these changes, run again with %s=1 and commit %s", updateVariable, s.Baseline)
		}
	}
}

// session is the state of one call of Run.
type session struct {
	Options
	parser   *library
	corpus   []cases.Case
	baseline *baseline.Baseline
	update   bool
	// whole gathers the checks of the subtests that have run.
	whole *results.Result
}

func newSession(t *testing.T, allowed Allowed, options Options) *session {
	t.Helper()
	options.Profile = cmp.Or(options.Profile, spec.RFC9309)
	parser, err := newLibrary(allowed, options)
	stopOn(t, err)
	s := &session{Options: options, parser: parser, whole: results.New(options.Profile, parser.Subject())}
	if len(s.Cases) == 0 {
		s.corpus = cases.BuiltIn()
	} else {
		s.corpus, err = cases.Load(s.Cases...)
		stopOn(t, err)
	}
	s.corpus = slices.DeleteFunc(s.corpus, func(c cases.Case) bool {
		return !slices.ContainsFunc(c.Checks, func(check cases.Check) bool { return check.Expect[s.Profile].Level != "" })
	})
	if len(s.corpus) == 0 {
		t.Fatalf("no check speaks to the profile %q; the profiles are %v", s.Profile, spec.Profiles())
	}
	if s.Baseline != "" {
		s.loadBaseline(t)
	}
	return s
}

func (s *session) loadBaseline(t *testing.T) {
	t.Helper()
	var err error
	if s.update, err = strconv.ParseBool(cmp.Or(os.Getenv(updateVariable), "0")); err != nil {
		t.Fatalf("%s must be 1 or 0: %v", updateVariable, err)
	}
	load := baseline.Load
	if s.update {
		load = baseline.LoadOrNew
	}
	if s.baseline, err = load(s.Baseline, s.Profile); errors.Is(err, fs.ErrNotExist) {
		t.Fatalf("the baseline %s does not exist; run with %s=1 to write it", s.Baseline, updateVariable)
	}
	stopOn(t, err)
	s.whole.Renamed = map[string]string{}
}

func (s *session) runCase(t *testing.T, c cases.Case) {
	t.Helper()
	result, err := runner.Run(t.Context(), s.parser, s.Profile, []cases.Case{c}, nil)
	stopOn(t, err)
	result.Filtered = true
	s.whole.Add(result.Checks...)
	switch {
	case s.update:
		maps.Copy(s.whole.Renamed, result.Renamed)
	case s.baseline != nil:
		changes, err := s.baseline.Compare(result)
		stopOn(t, err)
		reportChanges(t, changes)
	default:
		reportGrades(t, result.Checks, s.Strict)
	}
	if t.Failed() {
		t.Logf("%s\nrobots.txt: %s", spec.Visible(c.Why), excerpt(string(c.Robots)))
	}
	skipIfUnanswered(t, result.Checks)
}

// explain gives the wrong answers their causes, and logs those.
func (s *session) explain(t *testing.T) {
	t.Helper()
	files := map[string][]byte{}
	for _, c := range s.corpus {
		files[c.ID] = c.Robots
	}
	stopOn(t, diagnose.Attribute(t.Context(), s.parser, s.whole, files))
	for _, cause := range s.whole.Causes {
		t.Logf("%s %s (%d): %s", cause.Grade, cause.Quirk, cause.Checks, cause.Summary)
	}
}

func (s *session) save(t *testing.T) {
	t.Helper()
	_, err := s.baseline.Accept(s.whole)
	stopOn(t, err)
	stopOn(t, s.baseline.Save())
	t.Logf("wrote %s", s.Baseline)
}

func stopOn(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
