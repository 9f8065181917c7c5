package adapters

import (
	"io"
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/robotstest/robotstest/cases"
	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/runner"
	"github.com/robotstest/robotstest/spec"
)

// fixedBug is a bug in a published release. Its case is the smallest input of
// its report, so that no other difference between the releases can stand in for it.
type fixedBug struct {
	adapter, buggy, fixed, caseID string
	// symptom is the buggy release's wrong answer, or part of its error.
	symptom string
}

var fixedBugs = []fixedBug{
	{"robots-parser", "1.0.0", "1.0.1", "reports/line-starts-with-colon", "TypeError"},
	{"robots-parser", "1.0.2", "2.1.0", "reports/comment-joins-pattern", "allow"},
	{"robots-parser", "2.1.1", "2.2.0", "reports/earlier-line-wins-tie", "disallow"},
	{"robots-parser", "2.1.1", "2.2.0", "reports/wildcard-beats-longer-rule", "disallow"},
	{"protego", "0.1.16", "0.2.0", "reports/empty-path", "allow"},
	{"protego", "0.1.16", "0.2.0", "reports/sitemap-above-groups", spec.None},
	{"protego", "0.2.1", "0.3.0", "reports/slash-put-before-star", "allow"},
	{"protego", "0.3.1", "0.4.0", "reports/rule-read-as-a-url", "disallow"},
	{"robotspy", "0.9.0", "0.10.0", "reports/question-mark-as-glob", "disallow"},
	{"crawler-commons", "0.2", "0.3", "reports/sitemap-lowered", "https://example.com/map.xml"},
	{"crawler-commons", "0.3", "0.4", "reports/no-wildcards", "allow"},
	{"crawler-commons", "0.5", "0.6", "reports/path-lowered", "disallow"},
	{"crawler-commons", "1.3", "1.4", "reports/escaped-slash-decoded", "disallow"},
	{"crawler-commons", "1.3", "1.4", "reports/raw-rule-in-another-charset", "allow"},
	{"crawler-commons", "1.3", "1.4", "reports/delay-ends-group", "allow"},
	{"crawler-commons", "1.3", "1.4", "reports/groups-not-merged", "allow"},
	{"robotstxt", "0.2.0", "0.3.0", "reports/line-of-one-space", "panic"},
	{"urllib", "3.13.0", "3.15.1", "reports/first-match", "disallow"},
	{"urllib", "3.13.0", "3.15.1", "reports/final-question-mark-dropped", "disallow"},
	{"urllib", "3.13.0", "3.15.1", "reports/escaped-question-mark", "disallow"},
	{"urllib", "3.13.0", "3.15.1", "reports/superscript-delay", "ValueError"},
	{"colly", "1.2.0", "2.0.0", "reports/query-ignored", "allow"},
}

func TestEveryFixedBugNamesAReleaseAndACase(t *testing.T) {
	for _, bug := range fixedBugs {
		_, err := Find(bug.adapter + "@" + bug.buggy)
		require.NoError(t, err)
		assert.Negative(t, compareReleases(bug.buggy, bug.fixed), bug.caseID)
		assert.NotEmpty(t, builtInCase(t, bug.caseID).Links, "%s does not link to a report", bug.caseID)
	}
}

func TestCorpusTellsBuggyReleasesFromFixed(t *testing.T) {
	if os.Getenv("ROBOTSTEST_RELEASES") == "" {
		t.Skip("set ROBOTSTEST_RELEASES=1 to download the old releases and test them")
	}
	for _, bug := range fixedBugs {
		t.Run(bug.adapter+"@"+bug.buggy+"/"+bug.caseID, func(t *testing.T) {
			c := builtInCase(t, bug.caseID)
			before, after := gradeRelease(t, bug.adapter, bug.buggy, c), gradeRelease(t, bug.adapter, bug.fixed, c)
			i := slices.IndexFunc(before, func(check results.Check) bool { return check.Wrong() || check.Grade == spec.Fault })
			require.NotEqual(t, -1, i, "the buggy release is not caught: %+v", before)
			if before[i].Grade == spec.Fault {
				assert.Contains(t, before[i].Error, bug.symptom)
			} else {
				assert.Equal(t, bug.symptom, before[i].Got)
			}
			assert.Equal(t, spec.Pass, after[i].Grade, "the fixed release: %+v", after[i])
			t.Logf("%s, then %s", before[i].Grade, after[i].Grade)
		})
	}
}

func builtInCase(t *testing.T, id string) cases.Case {
	corpus := cases.BuiltIn()
	i := slices.IndexFunc(corpus, func(c cases.Case) bool { return c.ID == id })
	require.NotEqual(t, -1, i, "there is no case %s", id)
	return corpus[i]
}

func gradeRelease(t *testing.T, name, version string, c cases.Case) []results.Check {
	a, err := Find(name + "@" + version)
	require.NoError(t, err)
	argv, err := a.Install(t.Context(), io.Discard)
	require.NoError(t, err)
	parser := start(t, opener(argv))
	require.Equal(t, version, parser.Subject().Version)
	result, err := runner.Run(t.Context(), parser, spec.RFC9309, []cases.Case{c}, nil)
	require.NoError(t, err)
	return result.Checks
}
