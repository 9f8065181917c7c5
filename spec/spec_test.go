package spec

import (
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestGradeFollowsTheLevel(t *testing.T) {
	for level, want := range map[Level][2]Grade{LevelFail: {Pass, Fail}, LevelWarn: {Pass, Warn}, LevelOpen: {Open, Open}} {
		expected := Expectation{Want: "allow", Level: level}
		assert.Equal(t, want, [2]Grade{expected.Grade("allow"), expected.Grade("disallow")}, level)
	}
}

func TestValueIgnoresDifferencesThatMeanNothing(t *testing.T) {
	for _, test := range []struct {
		asks   Capability
		answer Answer
		want   string
	}{
		{CanMatch, Answer{Verdict: Disallow}, "disallow"},
		{CanStatus, Answer{Verdict: Allow}, "allow"},
		{CanSitemaps, Answer{Sitemaps: []string{"b", "a", "b"}}, "a\nb"},
		{CanSitemaps, Answer{Sitemaps: []string{}}, None},
		{CanHost, Answer{Host: new("example.com")}, "example.com"},
		{CanHost, Answer{Host: new("")}, None},
		{CanCleanURL, Answer{}, None},
		{CanCrawlDelay, Answer{}, None},
		{CanCrawlDelay, Answer{CrawlDelay: new(0.0)}, "0"},
		{CanCrawlDelay, Answer{CrawlDelay: new(100.0)}, "100"},
		{CanCrawlDelay, Answer{CrawlDelay: new(float64(float32(0.6)))}, "0.6"},
	} {
		assert.Equal(t, test.want, test.answer.Value(test.asks), "%s of %+v", test.asks, test.answer)
	}
}

func TestEachCapabilityHasItsOperation(t *testing.T) {
	for capability, op := range map[Capability]Op{
		CanMatch: OpMatch, CanStatus: OpStatus, CanFetch: OpFetch,
		CanSitemaps: OpRecords, CanHost: OpRecords, CanCrawlDelay: OpRecords, CanCleanURL: OpRecords,
	} {
		assert.Equal(t, op, capability.Op())
	}
}

func TestVisibleShowsWhatWouldHide(t *testing.T) {
	for text, want := range map[string]string{
		"/é/日本 x":          "/é/日本 x",
		"a\tb\r\n":         `a\tb\r\n`,
		"\x1b[31m\x00":     `\x1b[31m\x00`,
		"\xef\xbb":         `\xef\xbb`,
		"\ufeff\u00a0":     `\ufeff\u00a0`,
		"\u202e\u3164":     `\u202e\u3164`,
		"\u0085\ufe0f\x7f": `\u0085\ufe0f\x7f`,
	} {
		assert.Equal(t, want, Visible(text))
	}
}

func FuzzVisible(f *testing.F) {
	f.Add("Disallow: /\xff\x1b\u2028")
	f.Fuzz(func(t *testing.T, text string) {
		shown := Visible(text)
		require.True(t, utf8.ValidString(shown) && !strings.ContainsFunc(shown, unicode.IsControl), "%q", shown)
		require.Equal(t, shown, Visible(shown), "text that passes through twice must not be escaped twice")
	})
}

func TestRequirementsAreCompleteAndFoundByID(t *testing.T) {
	require.NotEmpty(t, Requirements())
	for _, requirement := range Requirements() {
		found, _ := FindRequirement(requirement.ID)
		assert.Equal(t, requirement, found, "two requirements share an id")
		assert.False(t, slices.Contains([]string{requirement.Feature, requirement.Evidence, requirement.Summary}, ""), requirement.ID)
		assert.Contains(t, []Level{LevelFail, LevelWarn, LevelOpen}, requirement.Level, requirement.ID)
		assert.Regexp(t, "^https?://", requirement.Source, requirement.ID)
	}
	_, known := FindRequirement("rfc9309/no-such-thing")
	assert.False(t, known)
}
