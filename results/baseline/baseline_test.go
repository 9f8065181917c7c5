package baseline

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/results/diff"
	"github.com/robotstest/robotstest/spec"
)

func check(id, url string, grade spec.Grade, got string) results.Check {
	return results.Check{Key: results.Key{Case: id, Asks: spec.CanMatch, Agent: "FooBot", URL: url}, Grade: grade, Got: got}
}

func run(checks ...results.Check) *results.Result {
	result := results.New(spec.RFC9309, spec.Subject{Name: "parser"})
	result.Add(checks...)
	return result
}

func filtered(checks ...results.Check) *results.Result {
	result := run(checks...)
	result.Filtered = true
	return result
}

// file is a baseline on disk, loaded afresh for each step as a command would.
type file struct {
	*testing.T
	path string
}

func newFile(t *testing.T) file { return file{t, filepath.Join(t.TempDir(), "robots.baseline")} }

func (f file) update(result *results.Result) file {
	f.Helper()
	b, err := LoadOrNew(f.path, spec.RFC9309)
	require.NoError(f, err)
	changes, err := b.Accept(result)
	require.NoError(f, err)
	require.Zero(f, changes.Gating())
	require.NoError(f, b.Save())
	return f
}

func (f file) compare(result *results.Result) diff.Changes {
	f.Helper()
	b, err := Load(f.path, spec.RFC9309)
	require.NoError(f, err)
	changes, err := b.Compare(result)
	require.NoError(f, err)
	return changes
}

func (f file) text() string {
	data, err := os.ReadFile(f.path)
	require.NoError(f, err)
	return string(data)
}

func (f file) write(text string) { require.NoError(f, os.WriteFile(f.path, []byte(text), 0o600)) }

func (f file) edit(from, to string) {
	f.Helper()
	require.Contains(f, f.text(), from)
	f.write(strings.Replace(f.text(), from, to, 1))
}

var (
	passing = check("a/one", "/pass", spec.Pass, "allow")
	failing = check("a/one", "/fail", spec.Fail, "allow")
	other   = check("b/two", "/fail", spec.Fail, "disallow")
)

const failingLine = "fail a/one match FooBot /fail got allow cause unexplained"

func TestEveryChangeGates(t *testing.T) {
	for _, row := range []struct {
		before, after string
		want          diff.Kind
	}{
		{"pass allow", "fail disallow", diff.Regressed},
		{"pass allow", "warn disallow", diff.Regressed},
		{"pass allow", "fault ", diff.Regressed},
		{"open allow", "fault ", diff.Regressed},
		{"fail allow", "fault ", diff.Regressed},
		{"fault ", "fail allow", diff.Changed},
		{"fail 1", "fail 2", diff.Changed},
		{"open allow", "open disallow", diff.Changed},
		{"fail allow", "pass disallow", diff.Fixed},
		{"warn allow", "pass disallow", diff.Fixed},
		{"fault ", "pass allow", diff.Fixed},
		{"pass allow", "unsupported ", diff.Lost},
		{"fail allow", "unsupported ", diff.Lost},
		{"unsupported ", "pass allow", diff.Gained},
		{"open allow", "fail allow", diff.Regraded},
		{"fail allow", "pass allow", diff.Regraded},
	} {
		t.Run(row.before+" to "+row.after, func(t *testing.T) {
			answering := func(answer string) *results.Result {
				grade, got, _ := strings.Cut(answer, " ")
				return run(check("a", "/", spec.Grade(grade), got))
			}
			f := newFile(t).update(answering(row.before))
			assert.Empty(t, f.compare(answering(row.before)))
			changes := f.compare(answering(row.after))
			require.Len(t, changes, 1)
			assert.Equal(t, row.want, changes[0].Kind)
			assert.True(t, changes[0].Gates)
			assert.Empty(t, f.update(answering(row.after)).compare(answering(row.after)))
		})
	}
}

func TestNewChecksWaitUntilAccepted(t *testing.T) {
	newer := run(passing, failing, other, check("a/one", "/new", spec.Pass, "allow"))
	f := newFile(t).update(run(passing))
	changes := f.compare(newer)
	assert.Len(t, changes.Of(diff.Added), 3, "in an old case or a new one")
	assert.Zero(t, changes.Gating())

	broken := run(passing, failing, other, check("a/one", "/new", spec.Fail, "disallow"))
	assert.Zero(t, f.compare(broken).Gating())
	assert.Equal(t, 1, f.update(newer).compare(broken).Gating())
}

func TestDeletingAnEntryDemandsAFix(t *testing.T) {
	f := newFile(t).update(run(passing, failing))
	f.edit(failingLine, "")
	assert.Equal(t, 1, f.compare(run(passing, failing)).Of(diff.Regressed).Gating())
}

func TestStaleEntryGatesWithItsLine(t *testing.T) {
	f := newFile(t).update(run(passing, failing, other, check("c", "/", spec.Unsupported, "")))
	changes := f.compare(run(other))
	require.Len(t, changes, 1, "a passing or unsupported check that is gone is no loss")
	assert.Equal(t, diff.Removed, changes[0].Kind)
	assert.True(t, changes[0].Gates)
	assert.Equal(t, failingLine, strings.Split(f.text(), "\n")[changes[0].Line-1])
}

func TestFilteredRunLeavesTheRestAlone(t *testing.T) {
	explained := failing
	explained.Cause = "first-match"
	f := newFile(t).update(run(passing, explained, other))
	before := f.text()
	assert.Empty(t, f.compare(filtered(passing)))
	assert.Equal(t, before, f.update(filtered(failing)).text(), "fewer answers explain less")

	fixed := check("a/one", "/fail", spec.Pass, "disallow")
	assert.Equal(t, newFile(t).update(run(passing, fixed, other)).text(), f.update(filtered(fixed)).text())
}

func TestErrorTextAndCauseDoNotFlap(t *testing.T) {
	crashing := func(message, cause string) *results.Result {
		fault, wrong := check("a", "/", spec.Fault, ""), failing
		fault.Error, wrong.Cause = message, cause
		return run(fault, wrong)
	}
	f := newFile(t).update(crashing("segfault at 0x1", "x"))
	before := f.text()
	assert.Empty(t, f.compare(crashing("timed out", "y")))
	assert.Equal(t, before, f.update(crashing("segfault at 0x2", "x")).text())
}

func TestRenamedCaseKeepsEntriesPassesAndComments(t *testing.T) {
	f := newFile(t).update(run(passing, failing))
	f.edit(failingLine, failingLine+" # bug 7")
	renamed := func(grade spec.Grade) *results.Result {
		result := run(check("z/new", "/pass", grade, "allow"), check("z/new", "/fail", spec.Fail, "allow"))
		result.Renamed = map[string]string{"a/one": "z/new"}
		return result
	}
	assert.Empty(t, f.compare(renamed(spec.Pass)))
	assert.Equal(t, 1, f.compare(renamed(spec.Fail)).Gating())
	text := f.update(renamed(spec.Pass)).text()
	assert.Contains(t, text, "fail z/new match FooBot /fail got allow cause unexplained # bug 7\n")
	assert.NotContains(t, text, "a/one")
}

func TestBaselineOfOtherCasesIsRefused(t *testing.T) {
	// What a crawler answers, a library that does not fetch leaves unsupported.
	library, crawler := run(failing, check("fetch", "/", spec.Unsupported, "")), run(check("fetch", "/", spec.Pass, "allow"))
	for _, pair := range [][2]*results.Result{{run(passing), run(other)}, {library, crawler}, {crawler, library}} {
		b, err := Load(newFile(t).update(pair[0]).path, spec.RFC9309)
		require.NoError(t, err)
		_, err = b.Compare(pair[1])
		require.ErrorContains(t, err, "none of these checks")
		_, err = b.Accept(pair[1])
		require.ErrorContains(t, err, "none of these checks")
	}
}

func TestCommentsSurviveUpdates(t *testing.T) {
	f := newFile(t).update(run(passing, failing, other))
	f.edit(failingLine, "# above\n\n"+failingLine+"   # beside")
	f.edit("seen b/two", "# on seen\nseen b/two")
	f.write("# top\n" + f.text() + "# bottom")

	text := f.update(run(passing, check("a/one", "/fail", spec.Fault, ""), other)).text()
	assert.Contains(t, text, "# above\nfault a/one match FooBot /fail # beside\n", "they follow their entry")
	assert.Contains(t, text, "# on seen\nseen b/two")
	assert.True(t, strings.HasPrefix(text, "# top\n"))

	text = f.update(run(passing, other)).text()
	assert.True(t, strings.HasSuffix(text, "end\n\n# bottom\n# above\n# removed: fault a/one match FooBot /fail # beside\n"), text)
	assert.Equal(t, text, f.update(run(passing, other)).text())
}

func TestCausesOfFuzzingSurviveARun(t *testing.T) {
	f, explained := newFile(t), failing
	explained.Cause = "first-match"
	b, err := LoadOrNew(f.path, spec.RFC9309)
	require.NoError(t, err)
	b.AcceptCauses("no-wildcards")
	require.NoError(t, b.Save())

	b, err = Load(f.update(run(explained, other)).path, spec.RFC9309)
	require.NoError(t, err)
	assert.Equal(t, []string{"first-match", "no-wildcards"}, b.Causes())
}

func TestLongAnswersStayApart(t *testing.T) {
	long := strings.Repeat("é", 5000)
	f := newFile(t).update(run(check("a", long+"1", spec.Fail, long+"x"), check("a", long+"2", spec.Fail, long+"x")))
	assert.Less(t, len(f.text()), 2000)
	changes := f.compare(run(check("a", long+"1", spec.Fail, long+"x"), check("a", long+"2", spec.Fail, long+"y")))
	require.Len(t, changes, 1)
	assert.Equal(t, long+"2", changes[0].Key().URL)
}

func TestAnyRunMatchesItsOwnBaselineInAnyOrder(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pieces := []string{"", "a", " ", "#", `"`, `\`, "\n", "\r", "\x00", "\xff", "é", "\ufeff", "got", "end", "<<<<<<<", "'", "`"}
	text := func() string { return pieces[random.IntN(len(pieces))] + pieces[random.IntN(len(pieces))] }
	var checks []results.Check
	for i := range 1000 {
		c := check(text(), fmt.Sprint(text(), i), spec.Grades()[random.IntN(len(spec.Grades()))], "")
		if c.Agent = text(); answered(c.Grade) {
			c.Got = text()
		}
		if c.Wrong() {
			c.Cause = text()
		}
		checks = append(checks, c)
	}
	f := newFile(t).update(run(checks...))
	assert.Empty(t, f.compare(run(checks...)))
	assert.Regexp(t, `^[ -~\n]+$`, f.text())
	slices.Reverse(checks)
	assert.Equal(t, f.text(), newFile(t).update(run(checks...)).text())
}
