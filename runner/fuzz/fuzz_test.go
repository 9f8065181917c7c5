package fuzz_test

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/robotstest/robotstest/cases"
	"github.com/robotstest/robotstest/reference"
	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/runner"
	"github.com/robotstest/robotstest/runner/fuzz"
	"github.com/robotstest/robotstest/runner/fuzz/gen"
	"github.com/robotstest/robotstest/spec"
)

func model(t testing.TB, quirks ...string) *reference.Model {
	base, err := reference.Profile(spec.RFC9309)
	require.NoError(t, err)
	changed, err := base.With(quirks...)
	require.NoError(t, err)
	return changed
}

func opener(parser runner.Parser) runner.Opener {
	return func(context.Context) (runner.Parser, error) { return parser, nil }
}

func comparison(subjects ...runner.Opener) fuzz.Comparison {
	return fuzz.Comparison{Profile: spec.RFC9309, Subjects: subjects}
}

func campaign(t testing.TB, plan fuzz.Plan, subjects ...runner.Opener) *results.Campaign {
	c, err := comparison(subjects...).Fuzz(t.Context(), plan)
	require.NoError(t, err)
	return c
}

func findingsOf(c *results.Campaign, cause string) []results.Finding {
	return slices.DeleteFunc(slices.Clone(c.Findings), func(f results.Finding) bool { return f.Cause != cause })
}

// meddled is the reference, with a hand in each of its answers.
type meddled struct {
	*reference.Model
	meddle func(request spec.Request, answer *spec.Answer) error
}

func (m meddled) Ask(ctx context.Context, request spec.Request) ([]spec.Answer, error) {
	answers, err := m.Model.Ask(ctx, request)
	for i := range answers {
		err = errors.Join(err, m.meddle(request, &answers[i]))
	}
	return answers, err
}

func TestAQuirkIsReportedOnceWithItsSmallestExample(t *testing.T) {
	t.Parallel()
	c := campaign(t, fuzz.Plan{Count: 300}, opener(model(t, "first-match")), opener(model(t)))
	require.Len(t, c.Findings, 1)
	f := c.Findings[0]
	assert.Equal(t, "User-agent: *\nDisallow: /\nAllow: /a\n", string(f.Robots))
	assert.Equal(t, []any{"first-match", spec.Fail, "disallow", "allow"}, []any{f.Cause, f.Grade, f.Got, f.Want})
	assert.Equal(t, "rfc9309/2.2.2/most-specific", f.Expect.Requirement)
	assert.Equal(t, c.Subjects[0].Disagreed.Checks, c.Subjects[0].Attributed())
	assert.Equal(t, map[string]int{"first-match": c.Pairs[0].Differed.Files}, c.Pairs[0].Causes)
	assert.Empty(t, c.Subjects[1].Causes)
}

func TestAnExampleShowsItsCauseAndNoOther(t *testing.T) {
	t.Parallel()
	quirks := []string{"unicode-line-ends", "agent-by-prefix", "typos-accepted", "colon-optional"}
	c := campaign(t, fuzz.Plan{Count: 1000}, opener(model(t, quirks...)))
	for _, quirk := range quirks {
		found := findingsOf(c, quirk)
		require.Len(t, found, 1, quirk)
		in := gen.Input{Robots: found[0].Robots, Queries: []spec.Query{found[0].Query}}
		assert.Equal(t, []string{found[0].Got}, values(t, model(t, quirk), in, found[0].Asks), "%s on %q", quirk, in.Robots)
	}
}

func TestACommonQuirkDoesNotDrownANewBug(t *testing.T) {
	t.Parallel()
	bug := meddled{model(t, "first-match"), func(request spec.Request, answer *spec.Answer) error {
		if bytes.Contains(request.Robots, []byte("*%2F")) {
			answer.Verdict = spec.Disallow
		}
		return nil
	}}
	c := campaign(t, fuzz.Plan{Count: 1000}, opener(bug))
	assert.Len(t, findingsOf(c, "first-match"), 1)
	require.NotEmpty(t, findingsOf(c, results.CauseUnexplained))
	assert.Equal(t, "*%2F\n", string(findingsOf(c, results.CauseUnexplained)[0].Robots))
}

func TestResultsDoNotDependOnJobsOrShards(t *testing.T) {
	t.Parallel()
	c := comparison(opener(model(t, "first-match")), flaws["the fifth rule of a group is lost"].open)
	run := func(jobs, shard, shards int) *results.Campaign {
		c.Jobs = jobs
		result, err := c.Fuzz(t.Context(), fuzz.Plan{Seed: 7, Count: 400, Mode: gen.Clean, Shard: shard, Shards: shards})
		require.NoError(t, err)
		return result
	}
	whole := run(1, 0, 0)
	require.NotEmpty(t, findingsOf(whole, results.CauseUnexplained))
	assert.Equal(t, whole, run(5, 0, 0))

	merged, err := results.MergeCampaigns([]*results.Campaign{run(1, 3, 3), run(2, 1, 3), run(1, 2, 3)})
	require.NoError(t, err)
	assert.Equal(t, whole.Count, merged.Count)
	assert.Equal(t, whole.Subjects, merged.Subjects)
	assert.Equal(t, whole.Pairs, merged.Pairs)
	causes := func(c *results.Campaign) map[string]bool {
		found := map[string]bool{}
		for _, f := range c.Findings {
			found[f.Subject+" "+f.Cause] = true
		}
		return found
	}
	assert.Equal(t, causes(whole), causes(merged))
}

func TestAFaultIsShrunkLikeAnyFinding(t *testing.T) {
	t.Parallel()
	c := campaign(t, fuzz.Plan{Count: 300}, opener(meddled{model(t), func(request spec.Request, answer *spec.Answer) error {
		if bytes.Contains(request.Robots, []byte("*$")) {
			*answer = spec.Answer{Error: "index out of range"}
		}
		return nil
	}}))
	require.NotEmpty(t, c.Findings)
	f := c.Findings[0]
	assert.Equal(t, []any{spec.Fault, "*$\n", "index out of range"}, []any{f.Grade, string(f.Robots), f.Got})
}

func TestRecordsAreCompared(t *testing.T) {
	t.Parallel()
	c := campaign(t, fuzz.Plan{Count: 300}, opener(meddled{model(t), func(_ spec.Request, answer *spec.Answer) error {
		answer.Sitemaps = answer.Sitemaps[:min(len(answer.Sitemaps), 1)]
		return nil
	}}))
	require.NotEmpty(t, c.Findings)
	f := c.Findings[0]
	assert.Equal(t, []any{spec.CanSitemaps, spec.Open, 2}, []any{f.Asks, f.Grade, strings.Count(string(f.Robots), "Sitemap")})
}

func TestWhatAFreshProcessDoesNotRepeatIsNoFindingButStopsTheGate(t *testing.T) {
	t.Parallel()
	tiring := func(context.Context) (runner.Parser, error) {
		var asked atomic.Int64
		return meddled{model(t), func(_ spec.Request, answer *spec.Answer) error {
			if asked.Add(1) > 10_000 {
				answer.Verdict = spec.Allow
			}
			return nil
		}}, nil
	}
	c := campaign(t, fuzz.Plan{Count: 1000, Mode: gen.Clean}, tiring)
	assert.Empty(t, c.Findings)
	assert.Positive(t, c.Subjects[0].Unconfirmed)
	require.Len(t, results.Gate{}.Refuses(c), 1)
	assert.Equal(t, "unrepeated", results.Gate{}.Refuses(c)[0].Name)
}

func TestASubjectThatDiesDoesNotStopTheOthers(t *testing.T) {
	t.Parallel()
	dead := meddled{model(t), func(spec.Request, *spec.Answer) error { return errors.New("gone") }}
	c := campaign(t, fuzz.Plan{Count: 50}, opener(dead), opener(model(t)))
	assert.Contains(t, c.Subjects[0].Stopped, "gone")
	assert.Equal(t, 50, c.Subjects[1].Asked.Files)
	assert.Len(t, results.Gate{}.Refuses(c), 1)
}

func TestAnInterruptKeepsWhatWasFound(t *testing.T) {
	t.Parallel()
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	endless := comparison(opener(model(t, "first-match")))
	endless.Progress = func(p fuzz.Progress) {
		if p.Files >= 200 {
			interrupt()
		}
	}
	c, err := endless.Fuzz(ctx, fuzz.Plan{})
	require.NoError(t, err)
	assert.True(t, c.Interrupted)
	assert.Len(t, findingsOf(c, "first-match"), 1)
}

func TestATimeLimitEndsAnEndlessCampaign(t *testing.T) {
	t.Parallel()
	c := campaign(t, fuzz.Plan{For: time.Millisecond}, opener(model(t)))
	assert.Positive(t, c.Files)
	assert.False(t, c.Interrupted)
}

func TestTheUsersFilesAreMutated(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "robots.txt")
	require.NoError(t, os.WriteFile(path, []byte("User-agent: *\nDisallow: /only-here\n"), 0o600))
	var seen atomic.Int64
	spy := meddled{model(t), func(request spec.Request, _ *spec.Answer) error {
		if strings.Contains(request.Queries[0].URL, "/only-here") {
			seen.Add(1)
		}
		return nil
	}}
	campaign(t, fuzz.Plan{Count: 50, Mode: gen.Mutated, From: []string{path}}, opener(spy))
	assert.Positive(t, seen.Load())
}

func TestSavedFindingsReplayWithTheirGrades(t *testing.T) {
	t.Parallel()
	for subject, profile := range map[string]string{spec.Yandex: spec.RFC9309, spec.Google: spec.Yandex} {
		parser, err := reference.Profile(subject)
		require.NoError(t, err)
		c, err := fuzz.Comparison{Profile: profile, Subjects: []runner.Opener{opener(parser)}}.Fuzz(t.Context(), fuzz.Plan{Count: 300})
		require.NoError(t, err)
		require.Greater(t, len(c.Findings), 10)
		dir := t.TempDir()
		require.NoError(t, fuzz.Save(dir, c))
		for _, f := range c.Findings {
			saved, err := cases.Load(fuzz.CasePath(dir, c, f))
			require.NoError(t, err)
			result, err := runner.Run(t.Context(), parser, profile, saved, nil)
			require.NoError(t, err)
			assert.Equal(t, []any{f.Grade, f.Got}, []any{result.Checks[0].Grade, result.Checks[0].Got}, "%q", f.Robots)
		}
		stored, err := results.LoadCampaign(filepath.Join(dir, "fuzz.json"))
		require.NoError(t, err)
		assert.Equal(t, c, stored)
	}
}
