package report_test

import (
	"encoding/xml"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/results/diff"
	"github.com/robotstest/robotstest/results/report"
	"github.com/robotstest/robotstest/spec"
)

func rendered(t *testing.T, write func(io.Writer) error) string {
	t.Helper()
	var text strings.Builder
	require.NoError(t, write(&text))
	return text.String()
}

type readJUnit struct {
	Tests    int `xml:"tests,attr"`
	Failures int `xml:"failures,attr"`
	Errors   int `xml:"errors,attr"`
	Cases    []struct {
		Class   string  `xml:"classname,attr"`
		Name    string  `xml:"name,attr"`
		Failure *string `xml:"failure"`
		Error   *string `xml:"error"`
	} `xml:"testsuite>testcase"`
}

func junitOf(t *testing.T, suites report.Suites) (read readJUnit) {
	t.Helper()
	require.NoError(t, xml.Unmarshal([]byte(rendered(t, suites.JUnit)), &read))
	return read
}

func runWithGrades(grades ...spec.Grade) *results.Result {
	result := results.New(spec.RFC9309, spec.Subject{Name: "parser", Version: "1"})
	for _, grade := range grades {
		result.Add(results.Check{Key: results.Key{Case: string(grade), Asks: spec.CanMatch}, Grade: grade})
	}
	return result
}

func TestCIFormatsFailExactlyWhenTheGateDoes(t *testing.T) {
	mild, all := runWithGrades(spec.Pass, spec.Warn, spec.Open, spec.Unsupported), runWithGrades(spec.Grades()...)
	gone := results.Check{Key: results.Key{Case: "gone"}, Grade: spec.Fail}
	for name, row := range map[string]struct {
		outcome report.Outcome
		gating  []string
	}{
		"warnings":  {report.Outcome{Result: mild}, nil},
		"strict":    {report.Outcome{Result: mild, Strict: true}, []string{"warn"}},
		"failures":  {report.Outcome{Result: all}, []string{"fail", "fault"}},
		"known":     {report.Outcome{Result: all, Strict: true, Baseline: "b"}, nil},
		"new check": {report.Outcome{Result: all, Baseline: "b", Changes: diff.Changes{{Kind: diff.Added, New: all.Checks[2]}}}, nil},
		"fixed":     {report.Outcome{Result: all, Baseline: "b", Changes: diff.Changes{{Kind: diff.Fixed, New: all.Checks[0], Gates: true}}}, []string{"pass"}},
		"stale":     {report.Outcome{Result: all, Baseline: "b", Changes: diff.Changes{{Kind: diff.Removed, Old: gone, Gates: true}}}, []string{"gone"}},
	} {
		t.Run(name, func(t *testing.T) {
			suites := report.Suites{row.outcome.Suite(nil)}
			read := junitOf(t, suites)
			var gating []string
			for _, c := range read.Cases {
				if c.Failure != nil || c.Error != nil {
					gating = append(gating, c.Class)
				}
			}
			assert.Equal(t, row.gating, gating)
			assert.Equal(t, len(gating) > 0, row.outcome.Failed())
			assert.Equal(t, len(gating), read.Failures+read.Errors)
			assert.Len(t, read.Cases, read.Tests)
			assert.Equal(t, len(gating), strings.Count(rendered(t, suites.GitHub), "::error "))
		})
	}
}

func TestCIFormatsKeepHostileTextAsText(t *testing.T) {
	const hostile = "]]><b>\x00\x1b\xff\uffff\r\n::stop-commands::x\n````\n%0A,|"
	const shown = `]]><b>\x00\x1b\xff\uffff\r\n::stop-commands::x\n` + "````" + `\n%0A,|`
	test := report.Test{
		Class: hostile, Name: hostile, Status: report.Failed, Heading: hostile, Cause: hostile, Message: hostile, Detail: []string{hostile}, File: hostile,
	}
	suites := report.Suites{{Name: hostile, Conclusion: hostile, Notes: []string{hostile}, Summary: &results.Summary{}, Tests: []report.Test{test, test}}}

	read := junitOf(t, suites)
	assert.Equal(t, shown, read.Cases[0].Name)
	assert.Equal(t, shown+" (2)", read.Cases[1].Name)
	assert.Contains(t, *read.Cases[0].Failure, "\n"+shown+"\n")

	commands := strings.Split(strings.TrimSpace(rendered(t, suites.GitHub)), "\n")
	require.Len(t, commands, 2)
	assert.Regexp(t, `^::notice title=[^:,]+::[ -~]+$`, commands[0])
	assert.Regexp(t, `^::error title=[^:,]+,file=[^:,]+,line=1::[ -~]+%250A,\|$`, commands[1])

	markdown := rendered(t, suites.Markdown)
	assert.Regexp(t, `^[ -~\n]+$`, markdown)
	outside, _, fenced := strings.Cut(markdown, "\n`````text\n")
	require.True(t, fenced, markdown)
	for i, part := range strings.Split(outside, "`````") {
		if i%2 == 0 {
			assert.NotContains(t, part, "<b>", "outside code")
		}
	}
}

func TestMarkdownCellsCannotBeMarkup(t *testing.T) {
	for cell, want := range map[string]string{
		"robots_parser 3.0 (C#) 99.5%": "robots_parser 3.0 (C#) 99.5%",
		"a|b":                          `a\|b`,
		`a\|b`:                         "`a\\`\\|b",
		"<img src=x> &amp;":            "`<img` `src=x>` `&amp;`",
		"![x](y) *z* _z_ ~z~ $z$":      "`![x](y)` `*z*` `_z_` `~z~` `$z$`",
		"@team #12 WWW.x.y http://x":   "`@team` `#12` `WWW.x.y` `http://x`",
		"`x` a\nb":                     "`` `x` `` `a\\nb`",
	} {
		table := rendered(t, func(w io.Writer) error { return report.MarkdownTable(w, []string{"h"}, [][]string{{cell}}) })
		assert.Equal(t, "| "+want+" |", strings.Split(table, "\n")[2])
	}
}

func TestJobSummaryStaysUnderGitHubsLimit(t *testing.T) {
	suite := report.Suite{Name: "parser"}
	for i := range 2000 {
		suite.Tests = append(suite.Tests, report.Test{Status: report.Failed, Heading: "Failures", Cause: fmt.Sprint(i), Message: strings.Repeat("x", 600)})
	}
	markdown := rendered(t, report.Suites{suite}.Markdown)
	assert.Less(t, len(markdown), 1<<20)
	assert.Contains(t, markdown, "```\n\nThe rest is left out")
}

func TestCIFormatsReportAFailedWrite(t *testing.T) {
	closed, err := os.Create(filepath.Join(t.TempDir(), "closed"))
	require.NoError(t, err)
	require.NoError(t, closed.Close())
	suites := report.Suites{report.Outcome{Result: runWithGrades(spec.Fail)}.Suite(nil)}
	for _, write := range []func(io.Writer) error{suites.JUnit, suites.Markdown, suites.GitHub} {
		require.ErrorIs(t, write(closed), os.ErrClosed)
	}
}
