package shrink

import (
	"context"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/robotstest/robotstest/reference"
	"github.com/robotstest/robotstest/spec"
)

var cluttered = Example{
	Robots: "\uFEFF# shop\r\nUSER-AGENT :  Other\r\nDisallow: /tmp\r\n\r\nuser-agent: Spider_X # ours\r\nAllow: /img/*.png$\r\n" +
		"Disallow:\t/shop/caf%C3%A9\r\nSitemap: https://example.com/s.xml\r\nAllow: /shop/café/menu",
	Query: spec.Query{Agent: "spider_x", URL: "http://a.example:8080/shop/caf%C3%A9/menu/today?x=1"},
}

func showsFirstMatch(t *testing.T) func(Example) bool {
	right, err := reference.Profile(spec.RFC9309)
	require.NoError(t, err)
	wrong, err := right.With("first-match")
	require.NoError(t, err)
	return func(e Example) bool {
		return right.Parse([]byte(e.Robots)).Decide(e.Query).Verdict != wrong.Parse([]byte(e.Robots)).Decide(e.Query).Verdict
	}
}

func TestFileAgentAndURLShrinkTogether(t *testing.T) {
	asked, shows := map[Example]bool{}, showsFirstMatch(t)
	small := Minimize(t.Context(), cluttered, func(e Example) bool {
		require.False(t, asked[e], "asked twice about %q", e)
		asked[e] = true
		return shows(e)
	})
	assert.Equal(t, Example{"User-agent: *\nDisallow: /\nAllow: /\n", spec.Query{Agent: "FooBot", URL: "https://example.com/"}}, small)
	assert.Equal(t, small, Minimize(t.Context(), small, shows))
}

func TestANameThatMattersShrinksOnBothSides(t *testing.T) {
	shows := showsFirstMatch(t)
	small := Minimize(t.Context(), cluttered, func(e Example) bool {
		return shows(e) && strings.Contains(e.Agent, "_") && !strings.Contains(e.Robots, "*")
	})
	assert.Equal(t, "_", small.Agent)
	assert.Equal(t, "User-agent: _\nDisallow: /\nAllow: /\n", small.Robots)
}

func TestWhatALenientParserForgivesIsSpeltPlainly(t *testing.T) {
	base, err := reference.Profile(spec.RFC9309)
	require.NoError(t, err)
	lenient, err := base.With("unicode-line-ends", "typos-accepted", "colon-optional")
	require.NoError(t, err)
	odd := Example{"useragent *#\u2028Disalow /?~", spec.Query{Agent: "FooBot", URL: "https://example.com?%7E"}}
	small := Minimize(t.Context(), odd, func(e Example) bool {
		return lenient.Parse([]byte(e.Robots)).Decide(e.Query).Verdict == spec.Disallow && strings.Contains(e.Robots, "?~")
	})
	assert.Equal(t, Example{"User-agent: *\nDisallow: /?~\n", spec.Query{Agent: "FooBot", URL: "https://example.com/?~"}}, small)
}

func TestALargeFileTakesFewQuestions(t *testing.T) {
	large, asked, shows := cluttered, 0, showsFirstMatch(t)
	large.Robots += strings.Repeat("\nDisallow: /elsewhere", 10_000)
	small := Minimize(t.Context(), large, func(e Example) bool { asked++; return shows(e) })
	assert.Equal(t, 3, strings.Count(small.Robots, "\n"))
	assert.Less(t, asked, 500)
}

func TestAFileThatHasToBeLargeIsSoonLeftAlone(t *testing.T) {
	large, asked := Example{Robots: strings.Repeat("Disallow: /elsewhere\n", 50_000)}, 0
	small := Minimize(t.Context(), large, func(e Example) bool { asked++; return len(e.Robots) > 512_000 })
	assert.Less(t, len(small.Robots), 600_000)
	assert.Less(t, asked, 100)
}

func TestTheBestSoFarIsKeptWhenTimeRunsOut(t *testing.T) {
	ctx, runOut := context.WithCancel(t.Context())
	defer runOut()
	var first Example
	shows := showsFirstMatch(t)
	small := Minimize(ctx, cluttered, func(e Example) bool {
		if shows(e) {
			first = e
			runOut()
		}
		return shows(e)
	})
	assert.Equal(t, first, small)
}

func FuzzMinimize(f *testing.F) {
	f.Add(cluttered.Robots, cluttered.Agent, cluttered.URL, "é")
	f.Add("useragent *\u2028Disalow %7", "a", "?%7E%", "%7")
	f.Fuzz(func(t *testing.T, robots, agent, url, needle string) {
		example := Example{robots, spec.Query{Agent: agent, URL: url}}
		shows := func(e Example) bool { return strings.Contains(e.Robots+e.Agent+e.URL, needle) }
		if len(robots+agent+url) > 1000 || !shows(example) {
			return
		}
		small := Minimize(t.Context(), example, shows)
		require.True(t, shows(small), "%q", small)
		require.False(t, costOf(example).below(costOf(small)), "%q", small)
	})
}
