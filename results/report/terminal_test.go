package report

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/spec"
)

// resultWith returns a run with the given checks, each in a case of its own.
func resultWith(name string, checks ...results.Check) *results.Result {
	result := results.New(spec.RFC9309, spec.Subject{Name: name, Version: "1.0"})
	for i, check := range checks {
		check.Case = fmt.Sprint("case/", i)
		result.Add(check)
	}
	result.Tally(nil, nil)
	return result
}

func alike(n int, grade spec.Grade, cause string) (checks []results.Check) {
	for range n {
		checks = append(checks, results.Check{Grade: grade, Cause: cause, Got: "allow", Want: "disallow"})
	}
	return checks
}

func shownRun(t *testing.T, terminal Terminal, result *results.Result) string {
	var out strings.Builder
	require.NoError(t, terminal.Run(&out, result))
	return out.String()
}

func TestRunLeadsWithItsVerdict(t *testing.T) {
	for want, groups := range map[string][][]results.Check{
		"No failures": {alike(2, spec.Pass, "")},
		"No failures; 1 warning, 1 cause, 0 unexplained": {alike(1, spec.Warn, "a")},
		"41 failures, 2 causes, 3 unexplained; 1 fault":  {alike(30, spec.Fail, "a"), alike(8, spec.Fail, "b"), alike(3, spec.Fail, ""), alike(1, spec.Fault, "")},
		"Nothing was scored: 1 open, 2 unsupported":      {alike(1, spec.Open, ""), alike(2, spec.Unsupported, "")},
	} {
		assert.Equal(t, want, firstLine(shownRun(t, Terminal{}, resultWith("x", slices.Concat(groups...)...))))
	}
}

func TestLongRunIsSummarisedUnlessVerbose(t *testing.T) {
	checks := alike(500, spec.Fail, "")
	for i := range 30 {
		checks = append(checks, alike(20, spec.Fail, fmt.Sprint("cause-", i))...)
	}
	result := resultWith("x", checks...)
	brief := shownRun(t, Terminal{}, result)
	assert.Equal(t, 30, strings.Count(brief, "\nFAIL cause-"), "every cause is named")
	assert.Equal(t, shownCauses+1, strings.Count(brief, "\n  case "))
	assert.Equal(t, len(checks), strings.Count(shownRun(t, Terminal{Verbose: true}, result), "\n  case "))
}

func TestForeignTextCannotDriveTheTerminal(t *testing.T) {
	const hostile = "a\x1b[2J\r\u202e\xff"
	key := results.Key{Agent: hostile, URL: hostile}
	result := resultWith(hostile,
		results.Check{Key: key, Grade: spec.Fail, Cause: hostile, Got: hostile, Requirement: hostile},
		results.Check{Key: key, Grade: spec.Fault, Error: hostile + "\n" + hostile})
	result.Subject = spec.Subject{Name: hostile, Version: hostile, Runtime: hostile, Language: hostile}
	result.Notes = []string{hostile}
	absent := resultWith(hostile)
	absent.NotRun = hostile
	terminal := Terminal{
		Files: map[string][]byte{"case/0": []byte(hostile)}, Reasons: map[string]string{"case/0": hostile},
		Rerun: func(string) string { return hostile },
	}
	var compared strings.Builder
	require.NoError(t, terminal.Compare(&compared, []*results.Result{result, absent}))
	for _, shown := range []string{shownRun(t, terminal, result), compared.String()} {
		assert.Contains(t, shown, `a\x1b[2J`)
		for line := range strings.SplitSeq(shown, "\n") {
			assert.Equal(t, spec.Visible(line), line)
		}
	}
	terminal.Colour = true
	assert.Contains(t, shownRun(t, terminal, result), "\x1b[1;31m1 failure")
}

func TestCompareOfManySubjectsFitsTheTerminal(t *testing.T) {
	var all []*results.Result
	for i := range 24 {
		var checks []results.Check
		for j, requirement := range spec.Requirements() {
			checks = append(checks, results.Check{Grade: spec.Fail, Requirement: requirement.ID, Cause: fmt.Sprint("a-rather-long-name-of-quirk-", j%9)})
		}
		result := resultWith(fmt.Sprintf("p%02d-robots-txt-parser", i), append(checks, alike(2000, spec.Pass, "")...)...)
		result.Subject.Version, result.Subject.Language = "v0.0.0-20220203142856-a1b2c3d4e5f6", "JavaScript"
		if i < len(spec.Profiles()) {
			result.Subject = spec.Subject{Name: spec.Profiles()[i], Version: "reference"}
		}
		all = append(all, result)
	}
	all[0].Causes = nil
	all[0].Summary = results.Summary{Pass: 2000}
	for _, width := range []int{80, 100} {
		var out strings.Builder
		require.NoError(t, Terminal{Width: width}.Compare(&out, all))
		for line := range strings.SplitSeq(out.String(), "\n") {
			assert.LessOrEqual(t, utf8.RuneCountInString(line), width, line)
		}
		assert.Equal(t, 3, strings.Count(out.String(), "p23"), "in the standings, by feature and by cause")
	}
}

func TestCompareRanksByFailuresAndRoundsDown(t *testing.T) {
	var out strings.Builder
	require.NoError(t, Terminal{}.Compare(&out, []*results.Result{
		resultWith("nearly", append(alike(9999, spec.Pass, ""), alike(1, spec.Fail, "typo")...)...),
		resultWith("clean", append(alike(9998, spec.Pass, ""), alike(2, spec.Unsupported, "")...)...),
	}))
	assert.Equal(t, `Profile rfc9309: 10000 checks
┌────────────┬──────┬──────┬──────┬──────┬─────┬───────┬────────┐
│ parser     │ pass │ warn │ fail │ open │ n/a │ fault │  score │
├────────────┼──────┼──────┼──────┼──────┼─────┼───────┼────────┤
│ clean 1.0  │ 9998 │    0 │    0 │    0 │   2 │     0 │ 100.0% │
│ nearly 1.0 │ 9999 │    0 │    1 │    0 │   0 │     0 │  99.9% │
└────────────┴──────┴──────┴──────┴──────┴─────┴───────┴────────┘
n/a is unsupported. The score is the share of passes among pass, warn, fail and fault.

By feature, under rfc9309
parser Other
clean      .
nearly     1
A figure counts failures and faults; w is warnings only, . is clean, and - is not scored.

Main causes, with their checks; `+"`robotstest run`"+` on a subject shows them all
nearly  typo (1)
`, out.String())
}

func TestTerminalReportsAFailedWrite(t *testing.T) {
	full := errors.New("disk full")
	reader, w := io.Pipe()
	reader.CloseWithError(full)
	result := resultWith("x", alike(1, spec.Pass, "")...)
	assert.ErrorIs(t, Terminal{}.Run(w, result), full)
	assert.ErrorIs(t, Terminal{}.Compare(w, []*results.Result{result}), full)
	assert.ErrorIs(t, Table(w, []string{"a"}, nil), full)
}

func TestListingShowsEveryByte(t *testing.T) {
	assert.Equal(t, []string{`1 | \ufeffa\r\n`, `2 | b\r`, `3 | c\t\x20`, `4 |`, `5 | \xff`, `  | (no final line end)`},
		Listing([]byte("\ufeffa\r\nb\rc\t \n\n\xff"), false))
	assert.Equal(t, []string{"(an empty file)"}, Listing(nil, false))

	long := []byte(strings.Repeat("line\n", 99) + "last\n")
	assert.Len(t, Listing(long, true), 100)
	listing := Listing(long, false)
	assert.Equal(t, "    | ... 76 more lines; the file has 500 bytes", listing[listedLines/2])
	assert.Equal(t, "100 | last", listing[listedLines])
}

func TestAbridgeKeepsCharactersWhole(t *testing.T) {
	assert.Equal(t, strings.Repeat("é", 26)+"[... 294 more bytes ...]"+strings.Repeat("é", 27), Abridge(strings.Repeat("é", 200)))
}
