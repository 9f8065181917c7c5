package site

import (
	"bytes"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/net/html"

	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/runner/fetch"
	"github.com/robotstest/robotstest/spec"
)

// reads returns a page's words, with single spaces between them.
func reads(t *testing.T, page []byte) string {
	require.NotEmpty(t, page)
	document, err := html.Parse(bytes.NewReader(page))
	require.NoError(t, err)
	var words strings.Builder
	for node := range document.Descendants() {
		if node.Type == html.TextNode {
			words.WriteString(node.Data)
		} else if node.Data == "td" || node.Data == "dd" || node.Data == "th" {
			words.WriteString(" ")
		}
	}
	return strings.Join(strings.Fields(words.String()), " ")
}

func TestNeitherAlwaysAllowingNorDecliningScores(t *testing.T) {
	var ranking []string
	for _, c := range arrange(sample(t)).Tabs[0].Sheets[0].Columns {
		ranking = append(ranking, fmt.Sprintf("%s: %s; %s", c.Release.Label, c.Score, inWords(c.Score.Summary)))
	}
	assert.Equal(t, []string{
		"mended 1.10: 3/3; 3 pass",
		"mended 1.9: 2/3; 2 pass, 1 fail",
		"mute 1: 0/3; 3 unsupported",
		"lax 1: 0/3; 1 warn, 2 fail",
		"crashes 1: 0/3; 3 fault",
	}, ranking)
}

func TestAScoreDoesNotDependOnWhoElseIsShown(t *testing.T) {
	in := sample(t)
	for _, c := range arrange(in).columns() {
		alone := arrange(Input{Results: []*results.Result{c.Result}, Corpus: in.Corpus}).columns()[0]
		assert.Equal(t, c.Score, alone.Score, c.Release.Label)
	}
}

func TestPagesSay(t *testing.T) {
	out := built(t, sample(t))
	for page, phrases := range map[string][]string{
		"index.html":          {"mended 1.10 · Python 3/3", "2024-05-06", "Could not run", "absent 3 not run", "perl is not installed"},
		"profile/google.html": {"mended 1.9 · Python 2/3"},
		"parser/mended.html": {
			"Version 1.10 1.9", "RFC 9309 3/3 2/3", "the releases differ on 1 requirement", longestWins + " ✓ pass ✕ fail",
			"first-match 1 check · skips what is permitted", "The first rule wins.", "Allow: /a/b", "Wanted allow, got disallow.",
			"Changes a verdict in 12% of real files (25 of 200).",
		},
		"parser/crashes.html":                            {"boom"},
		"parser/lax.html":                                {"Unexplained"},
		"parser/absent.html":                             {"Not run under rfc9309", "perl is not installed"},
		"case/lines--cr.html":                            {`Disallow: /a \r`, "disallow ✓ pass ✓ pass mended 1.10 mended 1.9", "allow ✕ fail ✕ fail lax", "RFC 9309 §2.2"},
		"case/old--longest.html":                         {"It is now precedence/longest"},
		"requirement/rfc9309--2.2.2--most-specific.html": {"✕ fail 2 mended 1.9 lax", "The longer rule comes last."},
		"open.html":                                      {"inner-dollar", "/a$b? disallow 2 mended 1.10 mended 1.9 allow 1 lax"},
		"disagreements.html":                             {"Real files 200 files", "lax 12 mended 1.9 12"},
		"badge/rfc9309/mended.svg":                       {"3/3 met, none failing", "RFC 9309"},
		"badge/rfc9309/lax.svg":                          {"0/3 met, 2 failing"},
		"badge/rfc9309/mute.svg":                         {"0/3 met, 3 unsupported"},
		"badge/rfc9309/absent.svg":                       {"not run"},
		"data/short.md":                                  {"| mended | 1.10 | Python | 3/3 | 3/3 |", "| absent | 3 | Perl | not run | not run |"},
		"data/headline.md":                               {"| mended | 1.9 | Python | 2/3 | 4 | 0 | 1 | 2 | 0 | 0 | 2024-05-06 |"},
		"data/bugs.md":                                   {"| first-match | first-match | `Allow: /first-match\\n` | A | /b | allow | mended 1.9 |"},
		"data/causes.md":                                 {"| mended 1.9 | 1 | 100.0% | | |", "| lax 1 | 3 | 0.0% | | |", "| first-match | open | 12 | mended 1.9: 12 |"},
		"data/scores.csv":                                {",mended,1.9,,Python,2024-05-06,2,3,4,0,1,2,0,0,", ",,,,,,,,,perl is not installed"},
		"data/requirements.csv":                          {",mended,1.9,,Python,2024-05-06,Precedence," + longestWins + ",fail,1,0,1,0,0,0"},
		"data/tables.json":                               {`"format": 1`, `"` + longestWins + `": "fail"`, `"total": 3`},
	} {
		text := reads(t, out[page])
		for _, phrase := range phrases {
			assert.Contains(t, text, phrase, page)
		}
	}
	assert.NotContains(t, string(out["data/bugs.md"]), "permitted")
	assert.Equal(t, "User-agent: *\rDisallow: /a \r", string(out["case/lines--cr.txt"]))
}

func TestPageOfBugsAbridgesLongLinesAndEndsWithTheUnexplained(t *testing.T) {
	in := sample(t)
	campaign := in.Campaigns[0]
	long := campaign.Findings[0]
	long.Cause, long.Robots = results.CauseUnexplained, []byte("User-agent:"+strings.Repeat(" ", 20_000)+"*\nDisallow: /\n")
	campaign.Findings = append(campaign.Findings, long)
	page := built(t, in)["data/bugs.md"]
	assert.Less(t, len(page), 2_000)
	assert.Regexp(t, `first-match.*No named quirk.*User-agent: \[\.\.\. \d+ more bytes \.\.\.\] \*\\nDisallow: /`, reads(t, page))
}

func TestDifferentCorporaAreKeptApart(t *testing.T) {
	for name, change := range map[string]func(*results.Result){
		"another digest":             func(r *results.Result) { r.Corpus = "sha256:0" },
		"the same digest, yet fewer": func(r *results.Result) { r.Checks = r.Checks[1:] },
	} {
		in := sample(t)
		other := standIn{about: named("other", "1", "Go")}.run(t, spec.RFC9309, in.Corpus)
		change(other)
		in.Results = append([]*results.Result{other}, in.Results...)
		sheets := arrange(in).Tabs[0].Sheets
		require.Len(t, sheets, 2, name)
		assert.Len(t, sheets[0].Columns, 5, name)
		assert.Contains(t, reads(t, built(t, in)["index.html"]), "2 different corpora", name)
		warnings, err := Write(t.Context(), t.TempDir(), in)
		require.NoError(t, err)
		assert.Len(t, warnings, 1, name)
	}
}

func TestOneIDForTwoFilesShowsBoth(t *testing.T) {
	in := sample(t)
	own := smallCorpus()[:1]
	own[0].BuiltIn, own[0].Robots = false, []byte("# my own\n")
	in.Results = append(in.Results, standIn{about: named("other", "1", "Go")}.run(t, spec.RFC9309, own))
	text := reads(t, built(t, in)["case/precedence--longest.html"])
	for _, phrase := range []string{"2 different files", "Allow: /a/b", "# my own"} {
		assert.Contains(t, text, phrase)
	}
}

func TestTwoRunsOfOneVersionBothShowAndTheLaterLeads(t *testing.T) {
	about, corpus := named("mine", "dev", "Go"), smallCorpus()
	before := standIn{about: about, quirks: []string{"first-match"}}.run(t, spec.RFC9309, corpus)
	after := standIn{about: about}.run(t, spec.RFC9309, corpus)
	after.Date = after.Date.AddDate(0, 0, 1)
	out := built(t, Input{Results: []*results.Result{before, after}, Corpus: corpus})
	assert.Contains(t, reads(t, out["parser/mine.html"]), "Version dev dev (run 2)")
	assert.Contains(t, string(out["badge/rfc9309/mine.svg"]), "3/3 met")
}

func TestCrawlersShareATableOfTheirOwn(t *testing.T) {
	in := sample(t)
	for _, token := range []string{"mended", "spider"} {
		all, err := fetch.CrawlCases(token)
		require.NoError(t, err)
		about := spec.Subject{Name: token, Capabilities: []spec.Capability{fetch.CanCrawl}}
		in.Results = append(in.Results, standIn{about: about, always: &spec.Answer{Verdict: spec.Allow}}.run(t, spec.RFC9309, all))
	}
	s := arrange(in)
	require.Len(t, s.Tabs[2].Sheets, 1)
	assert.Len(t, s.Tabs[2].Sheets[0].Columns, 2)
	out := built(t, in)
	assert.Contains(t, out, "parser/crawler--mended.html")
	assert.NotContains(t, reads(t, out["index.html"])+string(out["data/short.md"]), "spider")
}

func TestACheckHeldToAnotherRequirementStaysInItsTable(t *testing.T) {
	in := sample(t)
	other := standIn{about: named("other", "1", "Go")}.run(t, spec.RFC9309, in.Corpus)
	other.Checks[0].Requirement, other.Checks[0].Grade = "rfc9309/2.1/group", spec.Open
	in.Results = append(in.Results, other)
	assert.Len(t, arrange(in).Tabs[0].Sheets, 1)
	assert.Contains(t, reads(t, built(t, in)["case/precedence--longest.html"]), "allow ○ open other")
}

func TestTheSameResultsGiveTheSameBytes(t *testing.T) {
	in := hostile(t)
	assert.Equal(t, built(t, in), built(t, in))
}

func TestVersionsSortAsPeopleReadThem(t *testing.T) {
	ascending := []string{"0.1.16", "0.7.0", "v1.2", "1.2.1", "1.10-rc1", "1.10", "10"}
	for i := range ascending[1:] {
		assert.Negative(t, compareVersions(ascending[i], ascending[i+1]), ascending[i])
	}
}

func TestPercentHidesNoDifference(t *testing.T) {
	for part, want := range map[int]string{0: "0", 1: "<0.1", 52: "0.5", 996: "10", 9999: ">99", 10000: "100"} {
		assert.Equal(t, want, percent(part, 10000))
	}
}

func FuzzSlug(f *testing.F) {
	for _, pair := range [][2]string{
		{"a/b", "a--b"}, {"a/b", "a-b"}, {"Protego", "protego"}, {"con", "nul.txt"}, {"..", "."}, {"", "/"}, {"é", "è"},
		{nasty, nasty + " "}, {strings.Repeat("a", 300), strings.Repeat("a", 301)}, {"a.", "a"},
	} {
		f.Add(pair[0], pair[1])
	}
	safe := regexp.MustCompile(`^[a-z0-9~][a-z0-9._~-]{0,199}$`)
	f.Fuzz(func(t *testing.T, a, b string) {
		for _, id := range []string{a, b} {
			assert.Regexp(t, safe, slug(id))
			assert.NotRegexp(t, windowsDevice, slug(id))
		}
		assert.Equal(t, a == b, slug(a) == slug(b))
	})
}
