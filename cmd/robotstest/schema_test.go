package main

import (
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/robotstest/robotstest/results"
)

func init() { programs["eavesdrop"] = eavesdrop }

// eavesdrop is `serve --profile yandex`, with both sides copied to the file that it is given.
func eavesdrop() {
	log, err := os.Create(os.Args[1])
	if err == nil {
		root := newRootCommand()
		root.SetArgs([]string{"serve", "--profile", "yandex"})
		root.SetIn(io.TeeReader(os.Stdin, log))
		root.SetOut(io.MultiWriter(log, os.Stdout))
		err = root.ExecuteContext(context.Background())
	}
	if err != nil {
		panic(err)
	}
}

func readSpec(t *testing.T, name string) string {
	text, err := os.ReadFile(filepath.Join("..", "..", "spec", name))
	require.NoError(t, err)
	return string(text)
}

// validator also refuses a field that the schema does not describe, so that
// neither can grow without the other.
func validator(t *testing.T, name string) func(document string) error {
	parse := func(text string) any {
		parsed, err := jsonschema.UnmarshalJSON(strings.NewReader(text))
		require.NoError(t, err)
		return parsed
	}
	schema := parse(readSpec(t, name)).(map[string]any)
	closed := []any{schema}
	for name, definition := range schema["$defs"].(map[string]any) {
		if name != "check" { // which a cause's example extends
			closed = append(closed, definition)
		}
	}
	for _, definition := range closed {
		definition.(map[string]any)["unevaluatedProperties"] = false
	}
	compiler := jsonschema.NewCompiler()
	compiler.AssertFormat()
	compiler.AssertContent()
	require.NoError(t, compiler.AddResource(name, schema))
	compiled, err := compiler.Compile(name)
	require.NoError(t, err)
	return func(document string) error { return compiled.Validate(parse(document)) }
}

func outputOf(t *testing.T, wantCode int, args ...string) string {
	var stdout, stderr strings.Builder
	require.Equal(t, wantCode, execute(t.Context(), args, &stdout, &stderr), stderr.String())
	return stdout.String()
}

func TestRealConversationFitsTheProtocolSchema(t *testing.T) {
	validate, log := validator(t, "protocol.schema.json"), filepath.Join(t.TempDir(), "log")
	outputOf(t, exitClean, "run", "--exec", shellLine("eavesdrop", log), "--profile", "yandex")
	conversation, err := os.ReadFile(log)
	require.NoError(t, err)
	for line := range strings.Lines(string(conversation)) {
		require.NoError(t, validate(line), "%.300s", line)
	}
	for _, op := range []string{"match", "records", "status", "fetch"} {
		assert.True(t, strings.Contains(string(conversation), `"op":"`+op+`"`), "no request for %s", op)
	}
	assert.Error(t, validate(`{"id":1,"answers":[{"verdict":"maybe"}]}`))
	assert.Error(t, validate(`{"id":1,"op":"status","robots":"","queries":[]}`))
}

func TestProtocolPageShowsWhatServeSays(t *testing.T) {
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, "User-agent: *\nDisallow: /a\n")
	}))
	defer site.Close()
	page := strings.ReplaceAll(readSpec(t, "protocol.md"), "http://127.0.0.1:8000", site.URL)
	validate, lines := validator(t, "protocol.schema.json"), map[string][]string{}
	for _, line := range regexp.MustCompile(`(?m)^([<>]) (\{.*)$`).FindAllStringSubmatch(page, -1) {
		require.NoError(t, validate(line[2]))
		lines[line[1]] = append(lines[line[1]], line[2])
	}
	var said strings.Builder
	root := newRootCommand()
	root.SetArgs([]string{"serve", "--profile", "yandex"})
	root.SetIn(strings.NewReader(strings.Join(lines[">"], "\n")))
	root.SetOut(&said)
	require.NoError(t, root.ExecuteContext(t.Context()))
	assert.JSONEq(t, "["+strings.Join(lines["<"], ",")+"]", "["+strings.ReplaceAll(strings.TrimSpace(said.String()), "\n", ",")+"]")
}

func TestRealResultsFitTheResultSchema(t *testing.T) {
	validate, folder := validator(t, "result.schema.json"), t.TempDir()
	own := filepath.Join(folder, "own.yaml")
	require.NoError(t, os.WriteFile(own, []byte(`
format: 1
cases:
- {id: one, requires: rfc9309/5.1/example, why: First., robots: "", checks: [{agent: FooBot, allow: /one}]}
- {id: two, requires: rfc9309/5.1/example, why: Second., robots: "", checks: [{agent: FooBot, allow: /two}]}
`), 0o600))
	outputOf(t, exitCouldNotRun, "compare", "--exec", "rogue crash start", "--case", "examples", "--out", folder)
	notRun, err := os.ReadFile(filepath.Join(folder, "rogue-crash-start.json"))
	require.NoError(t, err)

	for field, result := range map[string]string{
		`"direction"`: outputOf(t, exitFailed, "run", "yandex", "--format", "json"),
		`"files"`:     outputOf(t, exitFailed, "run", "--exec", "rogue exception /two", "--cases", own, "--format", "json"),
		`"notes"`:     outputOf(t, exitClean, "run", "--exec", "rogue second-request always", "--cases", own, "--format", "json"),
		`"not_run"`:   string(notRun),
		`"quirk"`:     regexp.MustCompile("(?s)```json\n(.*?)```").FindStringSubmatch(readSpec(t, "result.md"))[1],
	} {
		assert.True(t, strings.Contains(result, field), "no %s to validate", field)
		assert.NoError(t, validate(result), field)
		_, err := results.Read(strings.NewReader(result))
		assert.NoError(t, err, field)
	}
	assert.Error(t, validate(`{"format":1,"profile":"rfc9309"}`))
}
