package cases

import (
	"bytes"
	"encoding/json"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/robotstest/robotstest/spec"
)

func TestCorpusLoadsFromItsFolderToo(t *testing.T) {
	loaded, err := Load("corpus")
	require.NoError(t, err)
	require.Equal(t, Digest(loaded), Digest(BuiltIn()))
}

func TestEveryCaseSaysWhyAndAsksNothingTwice(t *testing.T) {
	id := regexp.MustCompile(`^[a-z-]+/[a-z0-9-]+$`)
	for _, c := range BuiltIn() {
		assert.Regexp(t, id, c.ID)
		assert.True(t, strings.HasSuffix(c.Why, "."), "%s needs a sentence under why", c.ID)
		for i, check := range c.Checks {
			same := func(other Check) bool { return other.Query == check.Query && other.Asks == check.Asks }
			assert.False(t, slices.ContainsFunc(c.Checks[:i], same), "%s asks %v twice", c.ID, check.Query)
		}
	}
}

func TestEveryExpectationRestsOnItsRequirement(t *testing.T) {
	strictness := []spec.Level{spec.LevelOpen, spec.LevelWarn, spec.LevelFail}
	for _, c := range BuiltIn() {
		for _, check := range c.Checks {
			rfc := check.Expect[spec.RFC9309]
			for profile, e := range check.Expect {
				r, found := spec.FindRequirement(e.Requirement)
				require.True(t, found, "%s cites no requirement under %s", c.ID, profile)
				source, _, _ := strings.Cut(r.ID, "/")
				switch {
				case e.Level == spec.LevelOpen, strings.HasPrefix(profile, source) && profile != spec.RFC9309:
				case profile == spec.RFC9309:
					assert.LessOrEqual(t, slices.Index(strictness, e.Level), slices.Index(strictness, r.Level), "%s is stricter than %s", c.ID, r.ID)
				default:
					assert.True(t, r.Level != spec.LevelOpen && e.Want == rfc.Want,
						"%s: %s does not give %s its answer for %.60q; cite the engine", c.ID, r.ID, profile, check.URL)
				}
			}
		}
	}
}

func TestRecordsNeverFailUnderTheRFC(t *testing.T) {
	for _, c := range BuiltIn() {
		for _, check := range c.Checks {
			if check.Asks != spec.CanMatch {
				assert.NotEqual(t, spec.LevelFail, check.Expect[spec.RFC9309].Level, c.ID)
			}
		}
	}
}

func TestFilesAtTheSizeLimitAreExact(t *testing.T) {
	sizes := map[string]int{}
	for _, c := range BuiltIn() {
		sizes[c.ID] = len(c.Robots)
	}
	assert.Equal(t, 512_000, sizes["limits/full-size"])
	assert.Equal(t, 512_000, sizes["limits/last-byte"])
}

// knownInput is a row of the files of reported bugs and of known disagreements.
type knownInput struct {
	spec.Query
	Robots  []byte
	Text    string `json:"robots_text"`
	Kind    string
	Source  string `json:"source_url"`
	RFC     string `json:"rfc9309"`
	Google  string
	Answers struct{ Google string }
}

func knownInputs(t *testing.T, name string) []knownInput {
	t.Helper()
	data, err := os.ReadFile("../../shared/data/" + name)
	if err != nil && (os.Getenv("CI") == "" || os.Getenv("ROBOTSTEST_NO_SHARED") != "") {
		t.Skip(err)
	}
	require.NoError(t, err)
	var rows []knownInput
	for stream := json.NewDecoder(bytes.NewReader(data)); stream.More(); {
		var row knownInput
		require.NoError(t, stream.Decode(&row))
		row.Robots = append(row.Robots, row.Text...)
		rows = append(rows, row)
	}
	require.NotEmpty(t, rows)
	return rows
}

func findCheck(t *testing.T, row knownInput, fits func(Case) bool) map[string]spec.Expectation {
	t.Helper()
	for _, c := range BuiltIn() {
		for _, check := range c.Checks {
			if check.Query == row.Query && check.Asks == spec.CanMatch && fits(c) {
				return check.Expect
			}
		}
	}
	require.Failf(t, "no case", "%v on %.200q", row.Query, row.Robots)
	return nil
}

func TestEveryReportedBugHasALinkedCase(t *testing.T) {
	const padded = 4096 // a longer file is mostly padding, which a case may spell otherwise
	for _, row := range knownInputs(t, "bug-reports.jsonl") {
		if strings.HasPrefix(row.Kind, "http") {
			continue
		}
		expect := findCheck(t, row, func(c Case) bool {
			return slices.Contains(c.Links, row.Source) && (bytes.Equal(c.Robots, row.Robots) || min(len(c.Robots), len(row.Robots)) > padded)
		})
		for profile, want := range map[string]string{spec.RFC9309: row.RFC, spec.Google: row.Google} {
			assert.Contains(t, []spec.Grade{spec.Pass, spec.Open}, expect[profile].Grade(want), "%s under %s", row.Source, profile)
		}
	}
}

func TestEveryKnownDisagreementHasACase(t *testing.T) {
	for _, row := range knownInputs(t, "known-disagreements.jsonl") {
		expect := findCheck(t, row, func(c Case) bool { return bytes.Equal(c.Robots, row.Robots) })
		assert.Equal(t, row.Answers.Google, expect[spec.Google].Want, "%q", row.Robots)
	}
}
