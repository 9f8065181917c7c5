package lint

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/robotstest/robotstest/results/review"
	"github.com/robotstest/robotstest/spec"
)

func initials(page review.Page) (letters string) {
	for _, answer := range page.Answers {
		letters += fmt.Sprintf("%.1s", answer.Verdict)
	}
	return letters
}

func TestEachProfileAnswersForItsOwnCrawler(t *testing.T) {
	const robots = star + "Disallow: /a ; User-agent: Googlebot ; Disallow: /a/b ; User-agent: Yandex ; Disallow: /a/c"
	r := reviewOf(robots, Options{URLs: []string{"/a/b", "https://example.org/a/c"}})
	assert.Equal(t, "ddda", initials(r.Pages[0]))
	assert.Equal(t, "daad", initials(r.Pages[1]))
	assert.Equal(t, review.Answer{Reader: "googlebot", Agent: "Googlebot", Verdict: spec.Disallow, Line: 4, Why: "line 4: Disallow: /a/b"}, r.Pages[0].Answers[2])

	r = reviewOf(robots, Options{URLs: []string{"/a"}, Agents: []string{"Googlebot-Image"}})
	assert.Equal(t, "ddad", initials(r.Pages[0]))
}

func TestCleanParamCountsInAnyGroup(t *testing.T) {
	r := reviewOf("User-agent: Googlebot ; Clean-param: parm1&parm2&parm3 /news.html", Options{URLs: []string{"/news.html?&parm1=1&parm2=2", "/a?parm1=1"}})
	assert.Equal(t, "/news.html", r.Pages[0].CleanURL)
	assert.Empty(t, r.Pages[1].CleanURL)
}

func TestDifferences(t *testing.T) {
	for robots, want := range map[string]string{
		star + "Disallow: /files/ ; Allow: /files/public/ ; Disallow: /*.pdf$":       "",
		star + "Disallow: /robots.txt":                                               "",
		"User-agent: YandexBot/3.0 ; Disallow: / ; User-agent: AdsBot-Google":        "",
		star + "Allow: /page ; Disallow: /*.htm":                                     "yandex * /page.htm length-literal",
		star + "Disallow: / ; Disallow:":                                             "yandex * /some-page empty-disallow-allows-root",
		star + "Disallow: /café":                                                     "yandex * /caf%C3%A9 rule-non-ascii-raw",
		star + "Disalow: /a ; Disalow: /b":                                           "googlebot * /a typos-accepted",
		star + "Disallow: /d/ ; Allow: /d/index.html":                                "googlebot * /d/ index-page-opens-directory",
		"User-agent: MJ12bot ; Disallow: /":                                          "googlebot MJ12bot /some-page token-cut-at-non-letter",
		"User-agent: Yandex ; Crawl-delay: 1 ;  ; User-agent: FooBot ; Disallow: /a": "yandex Yandex /a crawl-delay-ends-agent-run",
	} {
		var got []string
		for _, d := range reviewOf(robots, Options{}).Differences {
			got = append(got, fmt.Sprint(d.Engine.Reader, " ", d.Engine.Agent, " ", d.URL, " ", d.Cause))
		}
		assert.Equal(t, want, strings.Join(got, ", "), robots)
	}
}

func TestAICrawlersByPurpose(t *testing.T) {
	r := reviewOf(star+"Disallow: /cart ; User-agent: gptbot ; Disallow: / ; User-agent: Googlebot ; Disallow: /news ; User-agent: CCBot ; Disallow: /cart", Options{})
	assert.Equal(t, []review.AICrawler{
		{Agent: "GPTBot", Purpose: review.Training, Access: review.Blocked, Line: 4},
		{Agent: "Googlebot", Purpose: review.Search, Access: review.PartlyBlocked, Line: 6},
		{Agent: "Applebot", Purpose: review.Search, Access: review.PartlyBlocked, Line: 6},
	}, filter(r.AICrawlers, func(c review.AICrawler) bool { return c.Access != review.Open }))
}

func expectationsIn(t *testing.T, text string) ([]review.Expectation, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "expect.txt")
	require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
	return LoadExpectations(path)
}

func TestExpectationsAsPeopleSaveThem(t *testing.T) {
	want := []review.Expectation{{Line: 2, Agent: "Googlebot", URL: "/a,b;c#d", Want: spec.Disallow}}
	for _, text := range []string{
		"\nGooglebot /a,b;c#d disallow",
		"\ufeff# the shop\r\n  Googlebot\t/a,b;c#d \t DISALLOWED # private\r\n\r\n",
		"\rGooglebot/2.1 /a,b;c#d blocked\r",
		"Agent,URL,Verdict\n\"Googlebot\",\"/a,b;c#d\",\"Disallow\",\n,,\n",
		"agent;url;verdict\nGooglebot;/a,b;c#d;block\n",
	} {
		got, err := expectationsIn(t, text)
		require.NoError(t, err, "%q", text)
		assert.Equal(t, want, got, "%q", text)
	}
}

func TestBadExpectationsNameTheirLine(t *testing.T) {
	for text, want := range map[string]string{
		"# none\n":                                   "nothing in it",
		"\nGooglebot /a":                             "expect.txt:2: \"Googlebot /a\" is not an agent, a URL and a verdict",
		"Googlebot /a yes":                           "expect.txt:1: the line ends with \"yes\"",
		"Googlebot example.com/a allow":              "start it with / or https://",
		"/a Googlebot allow":                         "not a crawler's short name",
		"* /a allow * /b allow":                      "more than one",
		strings.Repeat("* / allow\n", 50_001):        "limit of 50000",
		"* /" + strings.Repeat("a", 8192) + " allow": "longer than 8192",
	} {
		_, err := expectationsIn(t, text)
		assert.ErrorContains(t, err, want)
	}
}

func TestExpectationsAreJudgedByEachCrawlersEngine(t *testing.T) {
	const robots = star + "Disallow: /a ; User-agent: Yandex ; Disallow: /b"
	expectations, err := expectationsIn(t, "YandexBot /b disallow\nAdsBot-Google /a allow\n* /a disallow\nYandexDirect /b allow")
	require.NoError(t, err)
	assert.Zero(t, reviewOf(robots, Options{Expectations: expectations}).Summary.Missed)
	assert.Equal(t, 2, reviewOf(robots, Options{Expectations: expectations, Profile: spec.RFC9309}).Summary.Missed)
}
