package runner

import (
	"context"
	"errors"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/robotstest/robotstest/cases"
	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/spec"
)

// permissive allows everything but /throws, and knows of sitemaps but not of hosts.
type permissive struct {
	asked    []spec.Request
	miscount bool
	err      error
}

func (p *permissive) Subject() spec.Subject {
	return spec.Subject{Name: "permissive", Capabilities: []spec.Capability{spec.CanMatch, spec.CanSitemaps}}
}

func (p *permissive) Close() error                  { return nil }
func (p *permissive) Notes() []string               { return []string{"a note"} }
func (p *permissive) Carries(query spec.Query) bool { return query.URL != "/unsendable" }

func (p *permissive) Ask(_ context.Context, request spec.Request) (answers []spec.Answer, err error) {
	p.asked = append(p.asked, request)
	for _, query := range request.Queries {
		answer := spec.Answer{Verdict: spec.Allow, Sitemaps: []string{"map"}}
		if strings.HasPrefix(query.URL, "/throws") {
			answer.Error = "thrown"
		}
		answers = append(answers, answer)
	}
	if p.miscount {
		answers = answers[1:]
	}
	return answers, p.err
}

func expecting(asks spec.Capability, url, want string, level spec.Level, profiles ...string) cases.Check {
	check := cases.Check{Query: spec.Query{Agent: "FooBot", URL: url}, Asks: asks, Expect: map[string]spec.Expectation{}}
	for _, profile := range profiles {
		check.Expect[profile] = spec.Expectation{Want: want, Level: level}
	}
	return check
}

var everyGrade = []cases.Case{{ID: "own", FormerIDs: []string{"old"}, Checks: []cases.Check{
	expecting(spec.CanMatch, "/right", "allow", spec.LevelFail, spec.RFC9309, spec.Google),
	expecting(spec.CanSitemaps, "/", "map", spec.LevelFail, spec.RFC9309),
	expecting(spec.CanMatch, "/wrong", "disallow", spec.LevelFail, spec.RFC9309),
	expecting(spec.CanMatch, "/unwise", "disallow", spec.LevelWarn, spec.RFC9309),
	expecting(spec.CanMatch, "/moot", "disallow", spec.LevelOpen, spec.RFC9309),
	expecting(spec.CanMatch, "/google-only", "allow", spec.LevelFail, spec.Google),
	expecting(spec.CanHost, "/", "none", spec.LevelFail, spec.RFC9309),
	expecting(spec.CanMatch, "/unsendable", "allow", spec.LevelFail, spec.RFC9309),
	expecting(spec.CanMatch, "/throws", "allow", spec.LevelFail, spec.RFC9309),
}}}

func TestRunGradesEachCheckInOrder(t *testing.T) {
	parser := &permissive{}
	result, err := Run(t.Context(), Remember(parser), spec.RFC9309, everyGrade, nil)
	require.NoError(t, err)
	var graded []string
	for _, check := range result.Checks {
		graded = append(graded, strings.Join(strings.Fields(strings.Join([]string{check.URL, string(check.Grade), check.Got, check.Error}, " ")), " "))
	}
	assert.Equal(t, []string{
		"/right pass allow", "/ pass map", "/wrong fail allow", "/unwise warn allow", "/moot open allow",
		"/ unsupported", "/unsendable unsupported", "/throws fault thrown",
	}, graded)
	assert.Equal(t, results.Summary{Pass: 2, Warn: 1, Fail: 1, Open: 1, Unsupported: 2, Fault: 1}, result.Summary)
	assert.Len(t, parser.asked, 2, "the file travels once for each operation")
	assert.Equal(t, map[string][]byte{"own": {}}, result.Files)
	assert.Equal(t, map[string]string{"old": "own"}, result.Renamed)
	assert.Equal(t, []string{"a note"}, result.Notes)
}

func TestRunStopsWhenItCannotGoOn(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := Run(cancelled, &permissive{}, spec.RFC9309, everyGrade, nil)
	assert.ErrorIs(t, err, context.Canceled)

	for reason, parser := range map[string]*permissive{"4 answers to 5 queries": {miscount: true}, "gone": {err: errors.New("gone")}} {
		_, err = Run(t.Context(), Remember(parser), spec.RFC9309, everyGrade, nil)
		assert.ErrorContains(t, err, reason)
	}
}

func TestRememberAsksOnlyWhatIsNew(t *testing.T) {
	parser := &permissive{}
	remembering := Remember(parser)
	ask := func(op spec.Op, robots string, urls ...string) (passedOn int) {
		request := spec.Request{Op: op, Robots: []byte(robots)}
		for _, url := range urls {
			request.Queries = append(request.Queries, spec.Query{URL: url})
		}
		parser.asked = nil
		answers, err := remembering.Ask(t.Context(), request)
		require.NoError(t, err)
		require.Len(t, answers, len(urls))
		for _, asked := range parser.asked {
			passedOn += len(asked.Queries)
		}
		return passedOn
	}
	assert.Equal(t, 2, ask(spec.OpMatch, "one", "/a", "/throws"))
	assert.Equal(t, 1, ask(spec.OpMatch, "one", "/throws", "/b", "/a"))
	assert.Equal(t, 1, ask(spec.OpMatch, "two", "/a"))
	assert.Equal(t, 1, ask(spec.OpRecords, "one", "/a"))
	assert.Equal(t, 2, ask(spec.OpFetch, "", "/a")+ask(spec.OpFetch, "", "/a"))
}

func TestSelect(t *testing.T) {
	citing := func(id string, requirements ...string) cases.Case {
		c := cases.Case{ID: id}
		for _, requirement := range requirements {
			c.Checks = append(c.Checks, cases.Check{Expect: map[string]spec.Expectation{spec.RFC9309: {Requirement: requirement}}})
		}
		return c
	}
	all := []cases.Case{citing("groups/a", "r/2.2/x", "r/2.2.1/y"), citing("groups/ab", "r/2.2.1/y"), citing("lines/[a]", "r/2.2/x")}
	for _, test := range []struct {
		ids, requirements []string
		want              []cases.Case
	}{
		{nil, nil, all},
		{[]string{"groups/a"}, nil, all[:1]},
		{[]string{"Groups/"}, nil, all[:2]},
		{[]string{"*/a?", "lines/[a]"}, nil, all[1:]},
		{[]string{"groups"}, []string{"r/2.2"}, []cases.Case{citing("groups/a", "r/2.2/x")}},
		{[]string{"lines"}, []string{"r/2.2.1"}, nil},
	} {
		chosen, err := Select(all, test.ids, test.requirements)
		require.NoError(t, err)
		assert.Equal(t, test.want, chosen, "%v %v", test.ids, test.requirements)
	}
	_, err := Select(all, []string{"groups", "group"}, nil)
	assert.EqualError(t, err, `the case "group" selects no check`)
}

func TestRefusingAURLThatIsNoURIIsAFaultOnlyUnderAnEngine(t *testing.T) {
	corpus := []cases.Case{{ID: "own", Checks: []cases.Check{expecting(spec.CanMatch, "/throws|", "allow", spec.LevelFail, spec.RFC9309, spec.Google)}}}
	for profile, want := range map[string]spec.Grade{spec.RFC9309: spec.Unsupported, spec.Google: spec.Fault} {
		result, err := Run(t.Context(), &permissive{}, profile, corpus, nil)
		require.NoError(t, err)
		assert.Equal(t, want, result.Checks[0].Grade, profile)
	}
}
