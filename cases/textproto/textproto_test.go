package textproto

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/robotstest/robotstest/cases"
	"github.com/robotstest/robotstest/reference"
	"github.com/robotstest/robotstest/spec"
)

const sample = `# a comment
tests: [{
  robotstxt: "\357\273\277user-agent: *\r"
      "disallow: /é\xff"
  test_expectations: [
    {testurl: "http://example.com/a" useragent: "FooBot" expected_outcome: ALLOWED additional_explanation: "One\nreason."},
    {testurl: "" useragent: "" expected_outcome: DISALLOWED test_type: GOOGLE_SPECIFIC}
  ]
}]
`

func TestReadKeepsBytesAndSpeaksToGoogleAlone(t *testing.T) {
	read, err := parseFile("file", []byte(sample))
	require.NoError(t, err)
	wants := func(verdict string) map[string]spec.Expectation {
		return map[string]spec.Expectation{spec.Google: {Want: verdict, Level: spec.LevelFail}}
	}
	assert.Equal(t, []cases.Case{{
		ID: "file/1", Why: "One reason.", Robots: []byte("\xef\xbb\xbfuser-agent: *\rdisallow: /é\xff"),
		Checks: []cases.Check{
			{Query: spec.Query{Agent: "FooBot", URL: "http://example.com/a"}, Asks: spec.CanMatch, Expect: wants("allow")},
			{Asks: spec.CanMatch, Expect: wants("disallow")},
		},
	}}, read)
}

func TestLoadTakesAFileAsEditorsSaveIt(t *testing.T) {
	file := filepath.Join(t.TempDir(), "x.textproto")
	load := func(text string) []cases.Case {
		require.NoError(t, os.WriteFile(file, []byte(text), 0o644))
		loaded, err := Load(file)
		require.NoError(t, err)
		return loaded
	}
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(sample)
	require.NoError(t, err)
	for _, saved := range []string{"\uFEFF" + sample, strings.ReplaceAll(sample, "\n", "\r\n"), utf16} {
		assert.Equal(t, load(sample), load(saved))
	}
}

func TestReadNamesTheMistake(t *testing.T) {
	for text, cause := range map[string]string{
		"tests {\n robots: \"\" }":                                "(line 2:2): unknown field: robots",
		"tests { test_expectations { expected_outcome: MAYBE } }": "MAYBE",
		"tests { test_expectations { expected_outcome: 7 } }":     "test 1: expectation 1 needs an expected_outcome",
		`tests { test_expectations { testurl: "/" } }`:            "test 1: expectation 1 needs an expected_outcome",
		`tests { robotstxt: "" }`:                                 "test 1: it has no test_expectations",
		"# a comment\rtests {}":                                   "holds no test",
		"tests {":                                                 "unexpected EOF",
	} {
		_, err := parseFile("file", []byte(text))
		assert.ErrorContains(t, err, cause, text)
	}
}

func TestLoadTellsApartFilesOfOneNameInNestedFolders(t *testing.T) {
	root := t.TempDir()
	for _, name := range []string{"a/x.textproto", "b/c/x.textproto"} {
		require.NoError(t, os.MkdirAll(filepath.Dir(filepath.Join(root, name)), 0o755))
		require.NoError(t, os.WriteFile(filepath.Join(root, name), []byte(sample), 0o644))
	}
	loaded, err := Load(root)
	require.NoError(t, err)
	require.Len(t, loaded, 2)
	assert.Equal(t, []string{"a/x/1", "b/c/x/1"}, []string{loaded[0].ID, loaded[1].ID})
}

func assertProfilePasses(t *testing.T, profile string, all []cases.Case) (checks int) {
	t.Helper()
	model, err := reference.Profile(profile)
	require.NoError(t, err)
	for _, c := range all {
		file := model.Parse(c.Robots)
		for _, check := range c.Checks {
			assert.EqualValues(t, check.Expect[spec.Google].Want, file.Decide(check.Query).Verdict, "%s: %.100q", c.ID, check.URL)
			checks++
		}
	}
	return checks
}

func TestGoogleProfilePassesGooglesSuite(t *testing.T) {
	const suite = "../../../shared/data/google-spec-test"
	if _, err := os.Stat(suite); err != nil && (os.Getenv("CI") == "" || os.Getenv("ROBOTSTEST_NO_SHARED") != "") {
		t.Skip("Google's suite is not at " + suite)
	}
	loaded, err := Load(suite)
	require.NoError(t, err)
	assert.Equal(t, 146, assertProfilePasses(t, spec.Google, loaded))
}

func TestWrittenCorpusReadsBackWithItsVerdicts(t *testing.T) {
	var written bytes.Buffer
	checks, err := Write(&written, cases.BuiltIn(), spec.RFC9309)
	require.NoError(t, err)
	assert.NotContains(t, written.String(), "GOOGLE_SPECIFIC")
	read, err := parseFile("corpus", written.Bytes())
	require.NoError(t, err)
	require.NotEmpty(t, read)
	assert.Equal(t, checks, assertProfilePasses(t, spec.RFC9309, read))
}

func FuzzRead(f *testing.F) {
	f.Add([]byte(sample))
	f.Add([]byte(`tests { robotstxt: "\"\\\0001" test_expectations < expected_outcome: 2 > }`))
	f.Fuzz(func(t *testing.T, data []byte) {
		read, err := parseFile("file", data)
		if err != nil {
			return
		}
		var written bytes.Buffer
		_, err = Write(&written, read, spec.Google)
		require.NoError(t, err)
		again, err := parseFile("file", written.Bytes())
		require.NoError(t, err)
		assert.Equal(t, cases.Digest(read), cases.Digest(again))
	})
}
