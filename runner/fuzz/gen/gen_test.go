package gen

import (
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/robotstest/robotstest/reference"
	"github.com/robotstest/robotstest/runner/fuzz/internal/scan"
	"github.com/robotstest/robotstest/spec"
)

func generator(t *testing.T, options Options) *Generator {
	g, err := New(options)
	require.NoError(t, err)
	return g
}

func TestAnInputFollowsFromItsSeedAndIndexAlone(t *testing.T) {
	inOrder, other := generator(t, Options{Seed: 5}), generator(t, Options{Seed: 6})
	for i := range 200 {
		in := inOrder.Input(i)
		require.Equal(t, in, generator(t, Options{Seed: 5}).Input(i))
		require.NotEqual(t, in, other.Input(i))
	}
}

func TestOnlyDamagedFilesBreakTheGrammar(t *testing.T) {
	settled := regexp.MustCompile(`(?i)^[ \t]*(user-agent[ \t]*:[ \t]*(\*|[a-z_-]+)|(dis)?allow[ \t]*:[ \t]*([/*][^ \t$]*\$?)?|` +
		`(sitemap|host|crawl-delay|clean-param|noindex|request-rate|visit-time|content-signal|x|x-note|x-disallow)[ \t]*:.*)?$`)
	unsettled := func(mode Mode) (lines []string) {
		g := generator(t, Options{Mode: mode})
		for i := range 1000 {
			for _, line := range scan.Split(strings.TrimPrefix(string(g.Input(i).Robots), scan.BOM)) {
				if !settled.MatchString(line.Head + line.Value) {
					lines = append(lines, line.Head+line.Value)
				}
			}
		}
		return lines
	}
	assert.Empty(t, unsettled(Clean))
	assert.Greater(t, len(unsettled(Damaged)), 1000)
}

func TestQuestionsFallOnBothSides(t *testing.T) {
	base, err := reference.Profile(spec.RFC9309)
	require.NoError(t, err)
	g, verdicts := generator(t, Options{}), map[spec.Verdict]float64{}
	for i := range 500 {
		in := g.Input(i)
		for _, query := range in.Queries {
			verdicts[base.Parse(in.Robots).Decide(query).Verdict]++
		}
	}
	assert.InDelta(t, 0.5, verdicts[spec.Allow]/(verdicts[spec.Allow]+verdicts[spec.Disallow]), 0.15)
}

func TestChangesKeepEveryVerdict(t *testing.T) {
	base, err := reference.Profile(spec.RFC9309)
	require.NoError(t, err)
	g := generator(t, Options{Mode: Clean})
	for n, change := range Changes() {
		changed := 0
		for i := range 200 {
			in := g.Input(i)
			variant := change(in.Robots)
			if string(variant) != string(in.Robots) {
				changed++
			}
			for _, query := range in.Queries {
				require.Equal(t, base.Parse(in.Robots).Decide(query).Verdict, base.Parse(variant).Decide(query).Verdict, "%q and %q", in.Robots, variant)
			}
		}
		assert.Greater(t, changed, 50, "change %d", n)
	}
}

func TestProbeAimsAtAFilesOwnRules(t *testing.T) {
	in := Probe([]byte("User-agent: FooBot/2.1\nDisallow: /*.é$\nSitemap: /s.xml\n"))
	assert.True(t, in.HasRecords)
	assert.Equal(t, []spec.Query{
		{Agent: stranger, URL: origin + "/"},
		{Agent: "FooBot", URL: origin + "/x.%C3%A9"},
		{Agent: "FooBot", URL: origin + "/x.%C3%A9page"},
	}, in.Queries)
}

// JSON has no invalid UTF-8, and a command line no NUL.
func FuzzQuestionsCanBeSent(f *testing.F) {
	for _, seed := range []string{"", "User-agent: \xFF\nDisallow: /\x00%\xE3\x83", "user-agent: -x\nallow:$\n", strings.Repeat("Allow: /*é\n", 999)} {
		f.Add([]byte(seed), int64(1))
	}
	f.Fuzz(func(t *testing.T, sample []byte, seed int64) {
		g := generator(t, Options{Seed: seed, Samples: [][]byte{sample}})
		queries := Probe(sample).Queries
		for i := range 100 {
			queries = append(queries, g.Input(i).Queries...)
		}
		for _, q := range queries {
			require.True(t, utf8.ValidString(q.Agent+" "+q.URL) && !strings.Contains(q.Agent+q.URL, "\x00") && q.Agent[0] != '-', "%q", q)
		}
	})
}
