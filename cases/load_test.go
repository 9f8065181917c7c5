package cases

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/robotstest/robotstest/spec"
)

const sample = `# Our own cases.
- id: shop/sale
  why: Für alle.
  robots: |
    User-agent: *
    Disallow: /é
  checks:
    - {agent: BarBot, url: "/é", want: disallow}
`

func save(t *testing.T, dir, name, text string) string {
	t.Helper()
	path := filepath.Join(dir, name)
	require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o755))
	require.NoError(t, os.WriteFile(path, []byte(text), 0o644))
	return path
}

func decode(t *testing.T, text string) []Case {
	t.Helper()
	all, err := newDecoder().file([]byte(text))
	require.NoError(t, err)
	return all
}

func TestLoadReadsACase(t *testing.T) {
	path := save(t, t.TempDir(), "shop.yaml", sample)
	loaded, err := Load(path)
	require.NoError(t, err)
	fail := spec.Expectation{Want: "disallow", Level: spec.LevelFail}
	assert.Equal(t, []Case{{
		ID: "shop/sale", Why: "Für alle.", Robots: []byte("User-agent: *\nDisallow: /é\n"), File: path, Line: 2,
		Checks: []Check{{
			Query: spec.Query{Agent: "BarBot", URL: "https://example.com/é"}, Asks: spec.CanMatch,
			Expect: map[string]spec.Expectation{spec.RFC9309: fail, spec.Google: fail, spec.Googlebot: fail, spec.Yandex: fail},
		}},
	}}, loaded)
}

func TestLoadTakesAFileAsPeopleSaveIt(t *testing.T) {
	crlf := strings.ReplaceAll(sample, "\n", "\r\n")
	utf16 := func(order unicode.Endianness) string {
		text, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(crlf)
		require.NoError(t, err)
		return text
	}
	for name, text := range map[string]string{
		"bom.yaml":       "\uFEFF" + sample,
		"crlf.yaml":      crlf,
		"cr.yaml":        strings.ReplaceAll(sample, "\n", "\r"),
		"utf16le.yaml":   utf16(unicode.LittleEndian),
		"utf16be.yaml":   utf16(unicode.BigEndian),
		"UPPER.YML":      strings.Replace(sample, "want: disallow", "want: Disallow", 1),
		"unended.yaml":   strings.TrimSuffix(sample, "\n"),
		"documents.yaml": "\n---\n---\n" + sample + "\n\n---\n",
		"versioned.yaml": "format: 1\ncases:\n" + sample,
		"notepad.txt":    sample,
	} {
		loaded, err := Load(save(t, t.TempDir(), name, text))
		require.NoError(t, err, name)
		assert.Equal(t, Digest(decode(t, sample)), Digest(loaded), name)
	}
}

func TestLoadWalksFoldersAndReadsAFileOnce(t *testing.T) {
	dir := t.TempDir()
	first := save(t, dir, "a.yaml", sample)
	save(t, dir, "deep/er/b.yml", strings.Replace(sample, "shop/sale", "other", 1))
	for _, skipped := range []string{"notes.txt", ".#a.yaml", ".git/c.yaml"} {
		save(t, dir, skipped, "not cases")
	}
	loaded, err := Load(dir, first)
	require.NoError(t, err)
	require.Len(t, loaded, 2)
	assert.Equal(t, "other", loaded[1].ID)
}

func TestLoadRefusesWhatHoldsNoCaseFile(t *testing.T) {
	dir := t.TempDir()
	_, err := Load(dir)
	require.ErrorContains(t, err, "no file in this folder ends in .yaml, .yml")
	_, err = Load(save(t, dir, "empty.yaml", "# nothing yet\n"))
	require.ErrorContains(t, err, "empty.yaml: holds no case")
	_, err = Load(filepath.Join(dir, "missing.yaml"))
	require.ErrorIs(t, err, os.ErrNotExist)
}

func TestLoadNamesBothUsesOfAnID(t *testing.T) {
	dir := t.TempDir()
	first := save(t, dir, "a.yaml", sample)
	second := save(t, dir, "b.yaml", "- {id: new, former_ids: shop/sale, robots: '', checks: {allow: /}}")
	_, err := Load(dir)
	assert.EqualError(t, err, fmt.Sprintf(`%s:1: the id "shop/sale" is already used at %s:2`, second, first))
}

// withCheck and withBody put their argument on line 4 and line 2.
func withCheck(check string) string { return "- id: a\n  robots: ''\n  checks:\n    - " + check + "\n" }
func withBody(body string) string   { return "- id: a\n  robots: " + body + "\n  checks: {allow: /}\n" }

var mistakes = []struct {
	text  string
	line  int
	cause string
}{
	{"format: 2\nnovelty: 1\n", 1, "this is format 2, and this robotstest reads format 1"},
	{"cases: []\n", 1, "format is missing"},
	{"User-agent: *\n", 1, "not valid YAML"},
	{"just words\n", 1, "expected a case file"},
	{"- id: a\n\trobots: ''\n", 2, "not valid YAML"},
	{"- id: a\n  why: caf\xe9\n", 2, "not UTF-8"},
	{"- id: a\n  why: \x1b[31m\n", 2, "control character"},
	{"- id: a\n  robot: ''\n", 2, `a case has no field "robot"`},
	{"- id: a\n  id: b\n", 2, "id is given twice"},
	{"- id: a\n  checks: {allow: /}\n", 1, "robots is missing"},
	{"- {id: a, robots: '', checks: []}\n", 1, "no checks"},
	{`- {id: "a\e", robots: '', checks: {allow: /}}`, 1, "an id is one line of visible text"},
	{withBody(""), 2, "a value is missing"},
	{withBody("[a, b]"), 2, "expected text"},
	{withBody("!!binary YQ=="), 2, "the tag !!binary has no meaning"},
	{withBody(`{escaped: '\d'}`), 2, `bad escape at "\d"`},
	{withBody("{escaped: {text: a}}"), 2, "either repeat or until"},
	{withBody("{escaped: {text: '', until: 9}}"), 2, "a text that is not empty"},
	{withBody("{escaped: {text: a, repeat: -1}}"), 2, "expected a whole number"},
	{withBody("{escaped: [abc, {text: a, until: 2}]}"), 2, "already take 3 bytes"},
	{withBody("{escaped: {text: a, repeat: 2000000000}}"), 2, "longer than 64 MiB"},
	{withBody("{escaped: {text: '{n}', until: 2000000000}}"), 2, "longer than 64 MiB"},
	{withBody("&loop {escaped: *loop}"), 2, `a part has no field "escaped"`},
	{withCheck("{url: /, want: maybe}"), 4, `"maybe" is not one of allow, disallow, open`},
	{withCheck("{want: allow}"), 4, "url is missing"},
	{withCheck("{url: /}"), 4, "asks nothing"},
	{withCheck("{url: /, allow: /a}"), 4, "write want: allow"},
	{withCheck("{allow: /, requires: rfc9309/nothing}"), 4, "no requirement has the id"},
	{withCheck("{allow: /, level: fatal}"), 4, "not one of fail, warn, open"},
	{withCheck("{allow: /, profiles: [bing]}"), 4, `"bing" is not one of`},
	{withCheck("{allow: /, profiles: []}"), 4, "one or more profiles"},
	{withCheck("{allow: /, google: {wants: allow}}"), 4, `an override has no field "wants"`},
	{withCheck("{crawl_delay: '0,5'}"), 4, "a delay is a number of seconds"},
	{withCheck("{clean_url: /a}"), 4, "url is missing"},
}

func TestAMistakeGetsFileLineAndCause(t *testing.T) {
	for _, mistake := range mistakes {
		path := save(t, t.TempDir(), "mine.yaml", mistake.text)
		_, err := Load(path)
		require.ErrorContains(t, err, mistake.cause, mistake.text)
		assert.True(t, strings.HasPrefix(err.Error(), fmt.Sprintf("%s:%d: ", path, mistake.line)), "%q gives %v", mistake.text, err)
	}
}

func TestAliasesAndRepeatsSpendOneBudget(t *testing.T) {
	many := func(item string) string { return strings.Repeat(item+", ", 200) }
	for _, text := range []string{
		"- &c {id: a, robots: {escaped: {text: abc, repeat: 5000}}, checks: {allow: /}}\n" + strings.Repeat("- *c\n", 200),
		withCheck("&c {allow: [&u /a, "+many("*u")+"]}") + strings.Repeat("    - *c\n", 200),
		withCheck("{agent: {escaped: {text: a, repeat: 50000}}, allow: [" + many("/") + "]}"),
		withBody("{escaped: [&p {text: a, repeat: 50000}, " + many("*p") + "]}"),
	} {
		_, err := (&decoder{budget: 1 << 20}).file([]byte(text))
		assert.ErrorContains(t, err, "with repeats and aliases expanded", "%.80s", text)
	}
}

func TestEscapedTextGivesExactBytes(t *testing.T) {
	for body, want := range map[string]string{
		`{escaped: '\xef\xbb\xbfa\r\n\t\\\u00e9é"'}`:    "\xef\xbb\xbfa\r\n\t\\éé\"",
		`{escaped: [a, {text: 'b\n', repeat: 2}, c]}`:   "ab\nb\nc",
		`{escaped: [ab, {text: xyz, until: 7}]}`:        "abxyzxy",
		`{escaped: {text: '{n}{a} ', repeat: 10}}`:      "1b 2c 3d 4e 5f 6g 7h 8i 9j 10ba ",
		`{escaped: ['{n}', {text: unseen, repeat: 0}]}`: "{n}",
		`'\n'`: `\n`,
	} {
		assert.Equal(t, want, string(decode(t, withBody(body))[0].Robots), body)
	}
}

func TestExpectationsInheritAndOverride(t *testing.T) {
	const tie, token = "rfc9309/2.2.2/tie", "google/agents/token"
	checks := decode(t, `
- id: a
  requires: `+tie+`
  google: {requires: `+token+`}
  robots: ''
  checks:
    - {allow: /, google: disallow, yandex: open}
    - {allow: /, level: open, googlebot: {level: warn}, profiles: [rfc9309, googlebot]}
`)[0].Checks
	assert.Equal(t, map[string]spec.Expectation{
		spec.RFC9309:   {Want: "allow", Level: spec.LevelWarn, Requirement: tie},
		spec.Google:    {Want: "disallow", Level: spec.LevelFail, Requirement: token},
		spec.Googlebot: {Want: "disallow", Level: spec.LevelFail, Requirement: token},
		spec.Yandex:    {Level: spec.LevelOpen, Requirement: tie},
	}, checks[0].Expect)
	assert.Equal(t, map[string]spec.Expectation{
		spec.RFC9309:   {Want: "allow", Level: spec.LevelOpen, Requirement: tie},
		spec.Googlebot: {Want: "allow", Level: spec.LevelWarn, Requirement: token},
	}, checks[1].Expect)
}

func TestRecordsAreWantedAsParsersReportThem(t *testing.T) {
	var wants []string
	for _, check := range decode(t, withCheck(`{url: "/p?a", sitemaps: [b, a, b], host: None, crawl_delay: 0.50, clean_url: /p}`))[0].Checks {
		wants = append(wants, check.Expect[spec.Yandex].Want)
	}
	assert.Equal(t, []string{"a\nb", spec.None, "0.5", "https://example.com/p"}, wants)
}

func requireRoundTrip(t *testing.T, all []Case) {
	t.Helper()
	var written bytes.Buffer
	require.NoError(t, Write(&written, all))
	read := decode(t, written.String())
	require.Len(t, read, len(all))
	for i, c := range all {
		c.BuiltIn, c.File, c.Line = false, "", read[i].Line
		require.Equal(t, c, read[i])
	}
}

func TestWrittenCorpusReadsBackUnchanged(t *testing.T) { requireRoundTrip(t, BuiltIn()) }

func FuzzLoad(f *testing.F) {
	f.Add(sample)
	f.Add(withCheck(`{url: "/p?a", sitemaps: [b, a], host: none, crawl_delay: 0.5, clean_url: /p, google: {level: warn}}`))
	for _, mistake := range mistakes {
		f.Add(mistake.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if all, err := (&decoder{budget: 1 << 20}).file([]byte(text)); err == nil {
			requireRoundTrip(t, all)
		}
	})
}

func FuzzWrite(f *testing.F) {
	for _, text := range []string{"", "\n", " a\n", "a \n", "a\n\n", "# a\n", "\uFEFFa\n", "a\u0085b\n", "\xff\x00\r", "/a", "'\"\\", "{n}", "---\n", "null"} {
		f.Add(text, text)
	}
	f.Fuzz(func(t *testing.T, body, url string) {
		expect := map[string]spec.Expectation{spec.Yandex: {Want: "allow", Level: spec.LevelWarn}}
		check := Check{Query: spec.Query{Agent: url, URL: url}, Asks: spec.CanMatch, Expect: expect}
		requireRoundTrip(t, []Case{{ID: "a", Robots: []byte(body), Checks: []Check{check}}})
	})
}
