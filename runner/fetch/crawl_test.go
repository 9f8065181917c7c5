package fetch

import (
	"context"
	"maps"
	"net/http"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/robotstest/robotstest/cases"
	"github.com/robotstest/robotstest/reference"
	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/runner/fetch/internal/scenario"
	"github.com/robotstest/robotstest/runner/fetch/internal/site"
	"github.com/robotstest/robotstest/spec"
)

func crawlCases(t *testing.T, token string, ids ...string) []cases.Case {
	all, err := CrawlCases(token)
	require.NoError(t, err)
	return only(t, all, ids...)
}

func crawl(t *testing.T, c Crawler, selected []cases.Case) *results.Result {
	c.Stall, c.Jobs = time.Millisecond, 16
	result, err := c.Run(t.Context(), spec.RFC9309, selected)
	require.NoError(t, err)
	return result
}

func TestCrawlerHabits(t *testing.T) {
	all := map[string]habit{
		"asks with HEAD":                {client: client{headOnly: true}},
		"crawls in parallel":            {client: client{parallel: true}},
		"stays on its own site":         {client: client{staysHome: true}},
		"always fetches the start page": {client: client{skipsStartCheck: true}},
		"never asks for robots.txt":     {client{neverAsks: true}, graded{notFetched: spec.Fail}},
		"asks and ignores it":           {client{ignoresRules: true, opensOnNetworkError: true}, graded{rulesIgnored: spec.Fail}},
		"ignores it, with HEAD":         {client{neverAsks: true, headOnly: true}, graded{notFetched: spec.Fail}},
		"does not wait for it":          {client{racesAhead: true, staysHome: true}, graded{rulesIgnored: spec.Fail}},
		"joins URLs as text":            {client: client{doublesSlashes: true}},
		"takes the first match":         {client{quirks: []string{"first-match"}}, graded{"precedence-allows": spec.Fail, "precedence-disallows": spec.Warn}},
	}
	maps.Copy(all, habits)
	for name, h := range all {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			assert.Equal(t, h.causes, causesOf(t, crawl(t, Crawler{Crawl: h.client.crawl}, crawlCases(t, "FooBot"))))
		})
	}
}

func TestCorrectCrawlerLeavesNothingUnproven(t *testing.T) {
	for _, check := range crawl(t, Crawler{Crawl: client{trustsAnyone: true}.crawl}, crawlCases(t, "FooBot")).Checks {
		assert.Contains(t, []string{"allow", "disallow"}, check.Got, check.Key)
	}
}

func TestCrawlerStoppedWhileRetryingIsNeitherAccusedNorPassed(t *testing.T) {
	result := crawl(t, Crawler{Crawl: client{retriesForEver: true}.crawl, Timeout: 2 * time.Second}, crawlCases(t, "", "fetch/server-error/503"))
	assert.Equal(t, results.Summary{Open: 1}, result.Summary)
	assert.Equal(t, unproven, result.Checks[0].Got)
}

// afterControl crawls the control case properly, and every other as told.
func afterControl(then func(ctx context.Context, start string)) Crawler {
	var started atomic.Bool
	return Crawler{Crawl: func(ctx context.Context, start string) (string, error) {
		if !started.Swap(true) {
			return client{}.crawl(ctx, start)
		}
		then(ctx, start)
		return "", nil
	}}
}

func TestCrawlerThatDiesOnAFileOnlyWarns(t *testing.T) {
	dies := afterControl(func(ctx context.Context, start string) { client{}.check(ctx, map[string]string{}, start) })
	assert.Equal(t, results.Summary{Warn: 1, Open: 1}, crawl(t, dies, crawlCases(t, "", "crawl/bom")).Summary)
}

func TestFollowingAPageRedirectBlindlyWarns(t *testing.T) {
	blind := afterControl(func(ctx context.Context, start string) {
		_, _ = client{}.crawl(ctx, start)
		_, _, _ = client{}.get(ctx, http.MethodGet, start+"old", 1)
	})
	assert.Equal(t, graded{"page-redirect-allows": spec.Warn}, causesOf(t, crawl(t, blind, crawlCases(t, "", "crawl/page-redirect"))))
}

func TestWhatDoesNotCrawlIsNotGraded(t *testing.T) {
	startOnly := func(ctx context.Context, start string) (string, error) {
		_, _, err := client{}.get(ctx, http.MethodGet, start, 0)
		return "depth is 0", err
	}
	for want, c := range map[string]Crawler{
		"(?s)missed a control page.*depth is 0":    {Crawl: startOnly},
		"asked nothing of the site in fetch/succe": {Crawl: func(context.Context, string) (string, error) { return "", nil }},
		"asked nothing of the site in crawl/bom":   afterControl(func(context.Context, string) {}),
	} {
		_, err := c.Run(t.Context(), spec.RFC9309, crawlCases(t, "", "crawl/bom"))
		assert.Regexp(t, want, err)
	}
}

func TestTokenDecidesTheNamedCases(t *testing.T) {
	for _, c := range crawlCases(t, "") {
		assert.NotRegexp(t, `(?i)\{agen|own-group`, c.ID+string(c.Robots))
	}
	for _, c := range crawlCases(t, "MJ12bot", "crawl/own-group") {
		assert.Contains(t, string(c.Robots), "User-agent: MJ12bot\n")
		assert.Equal(t, spec.LevelOpen, c.Checks[1].Expect[spec.RFC9309].Level, "the RFC has no digits in a token")
	}
	_, err := CrawlCases("FooBot/1.0")
	assert.ErrorContains(t, err, "not a product token")
}

func TestMatchingCasesAgreeWithTheJudge(t *testing.T) {
	first, last := site.Controls(scenario.Home)
	for _, s := range scenario.Matching().Cases {
		s = s.For("FooBot")
		robots := []byte(s.Serve[scenario.RobotsURL(scenario.Home)].Body)
		checks := append([]scenario.Check{{URL: site.StartPage, Want: "allow"}, {URL: first, Want: "allow"}, {URL: last, Want: "allow"}}, s.Checks...)
		for _, check := range checks {
			for profile, written := range s.Expectations(check) {
				model, err := reference.Profile(profile)
				require.NoError(t, err)
				judged := model.Judge(robots).Expect(spec.Query{Agent: "FooBot", URL: check.URL})
				if written.Level != spec.LevelOpen {
					assert.Equal(t, judged.Want, written.Want, "%s %s under %s", s.ID, check.URL, profile)
				}
				if written.Level == spec.LevelFail && written.Want == "disallow" {
					assert.Equal(t, spec.LevelFail, judged.Level, "%s %s under %s", s.ID, check.URL, profile)
				}
			}
		}
	}
}
