package baseline

import (
	"io/fs"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/robotstest/robotstest/spec"
)

const (
	head = "robotstest-baseline 1\nprofile rfc9309\n"
	tail = "\nend\n"
)

var damaged = map[string]struct{ text, want string }{
	"another file":     {"module example.com/x\n", ":1: not a baseline"},
	"a result":         {"{\"format\": 1,\n", ":1: not a baseline"},
	"binary":           {"\"\x00\xff", ":1: not a baseline"},
	"only comments":    {"# Notes\n# more\n", ":2: not a baseline"},
	"newer":            {"robotstest-baseline 2 what ever\n", ":1: format 2 is newer"},
	"no version":       {"robotstest-baseline x\n", ":1: not a baseline"},
	"no profile":       {"robotstest-baseline 1" + tail, "no `profile` line"},
	"two profiles":     {head + "profile google" + tail, ":3: cannot read"},
	"another profile":  {"robotstest-baseline 1\nprofile google" + tail, "for the profile google, and this run is under rfc9309"},
	"cut short":        {head + failingLine + "\n", ":3: the file is cut short"},
	"conflict":         {head + "<<<<<<< HEAD\n" + failingLine + "\n=======\n>>>>>>> main" + tail, ":3: an unresolved merge conflict"},
	"conflict on top":  {"<<<<<<< HEAD\n" + head + tail, ":1: an unresolved merge conflict"},
	"unknown line":     {head + "\nflaky a match b c" + tail, `:4: cannot read this "flaky" line`},
	"short entry":      {head + "fail a match" + tail, ":3: expected `fail CASE"},
	"no answer":        {head + "open a match b c" + tail, ":3: expected `open CASE"},
	"words left over":  {head + failingLine + " see bug 7" + tail, ":3: expected"},
	"open quote":       {head + `fault a match "b c` + tail, ":3: a quoted word"},
	"bad fingerprint":  {head + "seen a 1234" + tail, `:3: "1234" is not a fingerprint`},
	"opposite answers": {head + failingLine + "\nfault a/one match FooBot /fail" + tail, ":4: line 3 gives this check another answer"},
}

func TestDamageIsNamedAndNeverOverwritten(t *testing.T) {
	for name, row := range damaged {
		t.Run(name, func(t *testing.T) {
			f := newFile(t)
			f.write(row.text)
			_, err := Load(f.path, spec.RFC9309)
			require.ErrorContains(t, err, row.want)
			require.ErrorContains(t, err, f.path)
			_, err = LoadOrNew(f.path, spec.RFC9309)
			require.ErrorContains(t, err, row.want)
		})
	}
}

func TestMissingOrEmptyFileCannotGateButCanBeWritten(t *testing.T) {
	f := newFile(t)
	_, err := Load(f.path, spec.RFC9309)
	require.ErrorIs(t, err, fs.ErrNotExist)
	f.write("\n")
	_, err = Load(f.path, spec.RFC9309)
	require.ErrorContains(t, err, "empty")
	assert.Contains(t, f.update(run(failing)).text(), failingLine)
}

func TestNoTruncationLoads(t *testing.T) {
	text := strings.TrimSpace(newFile(t).update(run(passing, failing, other)).text())
	for size := range len(text) {
		_, err := parse("b", text[:size])
		require.Error(t, err, "%q", text[:size])
	}
}

func TestFileAsEditorsAndMergesLeaveIt(t *testing.T) {
	crlf := func(text string) string { return strings.ReplaceAll(text, "\n", "\r\n") }
	result := run(passing, failing, check("é", "/я", spec.Open, "allow"))
	for name, resave := range map[string]func(string) string{
		"CRLF": crlf,
		"CR":   func(text string) string { return strings.ReplaceAll(text, "\n", "\r") },
		"BOM":  func(text string) string { return "\ufeff" + crlf(text) },
		"UTF-16": func(text string) string {
			text, _ = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(crlf(text))
			return text
		},
		"Latin-1 comment":   func(text string) string { return "# caf\xe9\n" + text },
		"blanks":            strings.NewReplacer(" ", " \t", "\n", "  \n\n  ").Replace,
		"no final line end": strings.TrimSpace,
		"capitals":          strings.NewReplacer("\nfail", "\nFAIL", "rfc", "RFC").Replace,
		"both sides kept":   func(text string) string { return text + failingLine + "\n" },
	} {
		t.Run(name, func(t *testing.T) {
			f := newFile(t).update(result)
			f.write(resave(f.text()))
			assert.Empty(t, f.compare(result))
			assert.Empty(t, f.update(result).compare(result))
		})
	}
	f := newFile(t).update(result)
	saved := crlf(f.text())
	f.write(saved)
	assert.Equal(t, saved, f.update(result).text(), "an update must not change every line")
}

func TestLimitHoldsForReadingAndWriting(t *testing.T) {
	f := newFile(t).update(run(failing))
	before := f.text()
	b, err := Load(f.path, spec.RFC9309)
	require.NoError(t, err)
	b.comments.add(atEnd, comment{above: []string{strings.Repeat("#", maxFileMiB<<20)}})
	require.ErrorContains(t, b.Save(), "32 MiB")
	assert.Equal(t, before, f.text())

	require.NoError(t, os.Truncate(f.path, maxFileMiB<<20+1))
	_, err = LoadOrNew(f.path, spec.RFC9309)
	require.ErrorContains(t, err, "32 MiB")
}

// Whatever loads must be written in a form that loads, means the same and stays as it is.
func FuzzParse(f *testing.F) {
	f.Add("# a\n" + head + "# b\n" + failingLine + " # c\ncause x\nseen \"a b\" 0123abcd" + tail + "# d\r\n")
	for _, row := range damaged {
		f.Add(row.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		b, err := parse("b", text)
		if err != nil {
			require.Regexp(t, `^b:\d+: `, err.Error())
			return
		}
		again, err := parse("b", b.text())
		require.NoError(t, err, b.text())
		require.Equal(t, b.text(), again.text())
		require.Equal(t, b.seen, again.seen)
		require.Len(t, again.entries, len(b.entries))
	})
}
