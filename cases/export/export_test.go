package export

import (
	"bytes"
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/robotstest/robotstest/cases"
	"github.com/robotstest/robotstest/spec"
)

func validate(t *testing.T, exported string) error {
	t.Helper()
	compiler := jsonschema.NewCompiler()
	compiler.AssertContent()
	source, err := jsonschema.UnmarshalJSON(strings.NewReader(Schema))
	require.NoError(t, err)
	require.NoError(t, compiler.AddResource("export.schema.json", source))
	schema, err := compiler.Compile("export.schema.json")
	require.NoError(t, err)
	value, err := jsonschema.UnmarshalJSON(strings.NewReader(exported))
	require.NoError(t, err)
	return schema.Validate(value)
}

func TestExportHoldsTheWholeCorpusAndFitsItsSchema(t *testing.T) {
	var exported bytes.Buffer
	_, err := Write(&exported, cases.BuiltIn())
	require.NoError(t, err)
	require.NoError(t, validate(t, exported.String()))

	var doc document
	require.NoError(t, json.Unmarshal(exported.Bytes(), &doc))
	listed := map[string]bool{}
	for _, requirement := range doc.Requirements {
		listed[requirement.ID] = true
	}
	var read []cases.Case
	for _, c := range doc.Cases {
		var checks []cases.Check
		for _, check := range c.Checks {
			checks = append(checks, cases.Check{Query: check.Query, Asks: check.Asks, Expect: check.Expect})
			for _, expectation := range check.Expect {
				assert.True(t, listed[expectation.Requirement], "%s cites %q", c.ID, expectation.Requirement)
			}
		}
		read = append(read, cases.Case{ID: c.ID, Robots: c.Robots, Checks: checks})
	}
	assert.Equal(t, cases.Digest(cases.BuiltIn()), cases.Digest(read))
}

func TestEmptyFileIsKeptAndUnwritableCheckIsLeftOut(t *testing.T) {
	asking := func(url string) cases.Check {
		expect := map[string]spec.Expectation{spec.RFC9309: {Want: "allow", Level: spec.LevelFail}}
		return cases.Check{Query: spec.Query{Agent: "FooBot", URL: url}, Asks: spec.CanMatch, Expect: expect}
	}
	var exported strings.Builder
	checks, err := Write(&exported, []cases.Case{{ID: "empty", Checks: []cases.Check{asking("/a"), asking("/\xff")}}})
	require.NoError(t, err)
	assert.Equal(t, 1, checks)
	require.NoError(t, validate(t, exported.String()))
	require.Error(t, validate(t, strings.Replace(exported.String(), `"robots": ""`, `"robots": "not base64"`, 1)))
}

// Tests in other languages are written against format 1, so the schema must go on accepting it.
func TestFormat1StillFitsTheSchema(t *testing.T) {
	stored, err := os.ReadFile("testdata/format-1.json")
	require.NoError(t, err)
	require.NoError(t, validate(t, string(stored)))
}
