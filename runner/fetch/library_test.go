package fetch

import (
	"bytes"
	"context"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/robotstest/robotstest/cases"
	"github.com/robotstest/robotstest/reference"
	"github.com/robotstest/robotstest/reference/retrieve"
	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/runner"
	"github.com/robotstest/robotstest/spec"
)

func examine(t *testing.T, parser runner.Parser, profile string, selected []cases.Case, stall time.Duration) *results.Result {
	answers, err := Ask(t.Context(), parser, selected, stall)
	require.NoError(t, err)
	result := results.New(profile, parser.Subject())
	answers.AddTo(result, selected, nil)
	return result
}

func causesOf(t *testing.T, result *results.Result) (causes graded) {
	assert.Zero(t, result.Unexplained)
	assert.Zero(t, result.Summary.Fault)
	for _, cause := range result.Causes {
		if causes == nil {
			causes = graded{}
		}
		causes[cause.Quirk] = cause.Grade
		assert.NotEmpty(t, cause.Summary, cause.Quirk)
	}
	return causes
}

func only(t *testing.T, all []cases.Case, ids ...string) []cases.Case {
	selected, err := runner.Select(all, ids, nil)
	require.NoError(t, err)
	return selected
}

func TestEachProfileGivesItsOwnExpectedAnswers(t *testing.T) {
	for _, profile := range []string{spec.RFC9309, spec.Googlebot, spec.Yandex} {
		model, err := reference.Profile(profile)
		require.NoError(t, err)
		result := examine(t, retrieve.Fetcher{Model: model}, profile, Cases(), time.Millisecond)
		require.NotEmpty(t, result.Checks)
		for _, check := range result.Checks {
			// Want is set where the answer differs, even from an open point's default reading.
			assert.Empty(t, check.Want, "%s: %v", profile, check.Key)
			assert.Contains(t, []spec.Grade{spec.Pass, spec.Open}, check.Grade, "%s: %v", profile, check.Key)
		}
	}
}

func TestLibraryHabits(t *testing.T) {
	for name, h := range habits {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			assert.Equal(t, h.causes, causesOf(t, examine(t, h.client, spec.RFC9309, Cases(), time.Millisecond)))
		})
	}
}

func TestStallAccusesOnlyAWrongVerdict(t *testing.T) {
	stalled := only(t, Cases(), "fetch/network/stalled")
	const short, long = 200 * time.Millisecond, time.Hour
	assert.Equal(t, 1, examine(t, client{timeout: long}, spec.RFC9309, stalled, short).Summary.Pass)
	assert.Equal(t, 1, examine(t, client{timeout: short}, spec.RFC9309, stalled, long).Summary.Pass)
	assert.Equal(t, 1, examine(t, client{timeout: short, opensOnTimeout: true}, spec.RFC9309, stalled, long).Summary.Fail)
}

func TestParserWithoutTheCapabilitiesIsUnsupported(t *testing.T) {
	model, err := reference.Profile(spec.Google)
	require.NoError(t, err)
	result := examine(t, retrieve.Fetcher{Model: model}, spec.RFC9309, Cases(), 0)
	assert.Equal(t, results.Summary{Unsupported: len(result.Checks)}, result.Summary)
}

// thrower reports an error for every query, with or without having fetched.
type thrower struct{ client }

func (l thrower) Ask(ctx context.Context, request spec.Request) ([]spec.Answer, error) {
	answers, err := l.client.Ask(ctx, request)
	for i := range answers {
		answers[i] = spec.Answer{Error: "cannot read " + request.Queries[i].URL}
	}
	return answers, err
}

func TestErrorIsAFaultUnlessTheServerWithheldTheFile(t *testing.T) {
	selected := only(t, Cases(), "fetch/redirect/301", "fetch/network/dropped")
	assert.Equal(t, results.Summary{Open: 1, Fault: 2}, examine(t, thrower{}, spec.RFC9309, selected, 0).Summary)
	assert.Equal(t, results.Summary{Fault: 3}, examine(t, thrower{client{neverAsks: true}}, spec.RFC9309, selected, 0).Summary)
}

// crasher dies at every request.
type crasher struct {
	thrower
	asked int
}

func (l *crasher) Ask(ctx context.Context, request spec.Request) ([]spec.Answer, error) {
	l.asked++
	return l.thrower.Ask(ctx, request)
}

func (l *crasher) Crashes() int { return l.asked }

func TestCrashIsAlwaysAFault(t *testing.T) {
	assert.Equal(t, results.Summary{Fault: 2}, examine(t, &crasher{}, spec.RFC9309, only(t, Cases(), "fetch/server-error/503"), 0).Summary)
}

func TestResultsHoldNoPort(t *testing.T) {
	var stored [2]bytes.Buffer
	for i := range stored {
		result := examine(t, thrower{}, spec.RFC9309, Cases(), time.Millisecond)
		result.Date = time.Time{}
		require.NoError(t, result.Write(&stored[i]))
	}
	assert.Contains(t, stored[0].String(), "127.0.0.1:PORT/private")
	assert.Equal(t, stored[0].String(), stored[1].String())
}

func TestEveryRequirementOnFetchingIsCitedOrUntested(t *testing.T) {
	crawled, err := CrawlCases("FooBot")
	require.NoError(t, err)
	cited := map[string]bool{}
	for _, c := range slices.Concat(Cases(), crawled) {
		for _, check := range c.Checks {
			for _, expected := range check.Expect {
				cited[expected.Requirement] = true
			}
		}
	}
	for _, r := range spec.Requirements() {
		if r.Feature == "Fetching" {
			assert.Equal(t, r.Untested == "", cited[r.ID], r.ID)
		}
	}
}
