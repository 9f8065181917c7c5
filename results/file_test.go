package results

import (
	"bytes"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"github.com/robotstest/robotstest/spec"
)

func sampleResult() *Result {
	result := New(spec.RFC9309, spec.Subject{Name: "pärser", Version: "1"})
	result.Files = map[string][]byte{"own": []byte("Disallow: /\xff\r")}
	result.Add(
		Check{Key: Key{"own", spec.CanMatch, "FooBot", "https://example.com/é"}, Grade: spec.Fail, Got: "allow", Want: "disallow", Cause: "first-match"},
		Check{Key: Key{"own", spec.CanHost, "FooBot", "https://example.com/"}, Grade: spec.Unsupported},
	)
	result.Tally(nil, result.Files)
	return result
}

func written(t testing.TB, result *Result) string {
	var out strings.Builder
	require.NoError(t, result.Write(&out))
	return out.String()
}

func TestSavedResultLoadsUnchanged(t *testing.T) {
	for _, result := range []*Result{sampleResult(), New(spec.Google, spec.Subject{Name: "no checks"})} {
		path := filepath.Join(t.TempDir(), "result.json")
		require.NoError(t, result.Save(path))
		loaded, err := Load(path)
		require.NoError(t, err)
		assert.Equal(t, result, loaded)
	}
}

func TestResultSavedOnWindowsLoads(t *testing.T) {
	result := sampleResult()
	for _, saver := range []encoding.Encoding{unicode.UTF8, unicode.UTF8BOM, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)} {
		saved, err := saver.NewEncoder().String(strings.ReplaceAll(written(t, result), "\n", "\r\n"))
		require.NoError(t, err)
		loaded, err := Read(strings.NewReader(saved))
		require.NoError(t, err, saver)
		assert.Equal(t, result, loaded, saver)
	}
}

func TestBadResultSaysWhy(t *testing.T) {
	good := written(t, sampleResult())
	for reason, text := range map[string]string{
		"the file is empty":                   "\r\n",
		"compare --out":                       "[" + good + "]",
		"format 2 is newer":                   `{"checks":{},"format":2}`,
		"it needs a format":                   `{"format":1,"checks":[]}`,
		"line 1: not a result":                "41 failures, 2 causes\n",
		"line 3: not a result":                strings.Replace(good, `"rfc9309",`, `"rfc9309";`, 1),
		"profile cannot be a JSON number":     strings.Replace(good, `"rfc9309"`, `9309`, 1),
		"unexpected end":                      good[:len(good)/2],
		"illegal base64":                      strings.Replace(good, `"own": "`, `"own": "!`, 1),
		`check 2 has the grade "skip"`:        strings.Replace(good, `"grade":"unsupported"`, `"grade":"skip"`, 1),
		"but the checks add up to":            strings.Replace(good, `"fail": 1`, `"fail": 0`, 1),
		"more than the limit of 500000 check": `{"format":1,"checks":[` + strings.Repeat("{},", maxChecks) + `{}]}`,
	} {
		_, err := Read(strings.NewReader(text))
		assert.ErrorContains(t, err, reason)
	}
}

func FuzzRead(f *testing.F) {
	f.Add([]byte(written(f, sampleResult())))
	f.Add([]byte("\xff\xfe{\x00}\x00"))
	f.Add([]byte(`{"format":1,"profile":"p","subject":{"name":"x"},"checks":[]}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		result, err := Read(bytes.NewReader(data))
		if err != nil {
			return
		}
		again, err := Read(strings.NewReader(written(t, result)))
		require.NoError(t, err)
		require.Equal(t, result.Checks, again.Checks)
	})
}
