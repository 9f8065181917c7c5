package cases

import (
	"bytes"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v3"
)

func compileSchema(t *testing.T, fragment string) *jsonschema.Schema {
	t.Helper()
	schema, err := jsonschema.NewCompiler().Compile("../spec/cases.schema.json" + fragment)
	require.NoError(t, err)
	return schema
}

func validate(schema *jsonschema.Schema, text []byte) error {
	var value any
	if err := yaml.Unmarshal(text, &value); err != nil {
		return err
	}
	return schema.Validate(value)
}

func TestCorpusFitsTheSchemaAsKeptAndAsWritten(t *testing.T) {
	schema := compileSchema(t, "")
	files, err := filepath.Glob("corpus/*.yaml")
	require.NoError(t, err)
	require.NotEmpty(t, files)
	for _, file := range files {
		text, err := os.ReadFile(file)
		require.NoError(t, err)
		assert.NoError(t, validate(schema, text), file)
	}
	var written bytes.Buffer
	small := slices.DeleteFunc(BuiltIn(), func(c Case) bool { return len(c.Robots) > 1000 })
	require.NoError(t, Write(&written, small))
	assert.NoError(t, validate(schema, written.Bytes()))
}

func TestSchemaHasTheLoadersFields(t *testing.T) {
	for name, keys := range map[string][]string{"case": caseKeys, "check": checkKeys} {
		schema := compileSchema(t, "#/$defs/"+name)
		assert.ElementsMatch(t, keys, slices.AppendSeq(slices.Collect(maps.Keys(schema.Properties)), maps.Keys(schema.Ref.Properties)))
	}
}

func TestSchemaRefusesMistakesOfShape(t *testing.T) {
	beyondASchema := regexp.MustCompile(`visible text|tag|bad escape|already take|no requirement`)
	schema := compileSchema(t, "")
	for _, mistake := range mistakes {
		if !beyondASchema.MatchString(mistake.cause) {
			assert.Error(t, validate(schema, []byte(mistake.text)), mistake.text)
		}
	}
}

func TestExamplesOfTheManualLoad(t *testing.T) {
	page, err := os.ReadFile("../spec/cases.md")
	require.NoError(t, err)
	examples := regexp.MustCompile("(?s)```yaml\n(.*?)```").FindAllSubmatch(page, -1)
	require.NotEmpty(t, examples)
	for _, example := range examples {
		assert.Len(t, decode(t, string(example[1])), 1)
		assert.NoError(t, validate(compileSchema(t, ""), example[1]))
	}
}
