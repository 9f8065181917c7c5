package conform_test

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/robotstest/robotstest/reference"
	"github.com/robotstest/robotstest/runner/conform"
	"github.com/robotstest/robotstest/spec"
)

// parser returns the two functions of a library that has the quirks.
func parser(t *testing.T, profile string, quirks ...string) (conform.Allowed, func([]byte, string, string) (spec.Answer, error)) {
	model, err := reference.Profile(profile)
	require.NoError(t, err)
	model, err = model.With(quirks...)
	require.NoError(t, err)
	ask := func(op spec.Op, robots []byte, agent, url string) (spec.Answer, error) {
		answers, err := model.Ask(context.Background(), spec.Request{Op: op, Robots: robots, Queries: []spec.Query{{Agent: agent, URL: url}}})
		clear(robots) // must not reach the next check
		return answers[0], err
	}
	allowed := func(robots []byte, agent, url string) (bool, error) {
		answer, err := ask(spec.OpMatch, robots, agent, url)
		return answer.Verdict == spec.Allow, err
	}
	return allowed, func(robots []byte, agent, url string) (spec.Answer, error) {
		return ask(spec.OpRecords, robots, agent, url)
	}
}

func TestCorrectParserPassesTheCorpus(t *testing.T) {
	allowed, records := parser(t, spec.Yandex)
	conform.Run(t, allowed, conform.Options{
		Profile: spec.Yandex, Strict: true, Records: records,
		Provides: []spec.Capability{spec.CanSitemaps, spec.CanHost, spec.CanCrawlDelay, spec.CanCleanURL},
	})
}

// TestMain lets the tests below run a library's test, which may fail, in a process of its own.
func TestMain(m *testing.M) {
	if os.Getenv("LIBRARY") != "" {
		testing.Main(regexp.MatchString, []testing.InternalTest{{Name: "TestLibrary", F: testLibrary}}, nil, nil)
	}
	m.Run()
}

func testLibrary(t *testing.T) {
	options := conform.Options{
		Cases: []string{filepath.Join("testdata", "cases.yaml")}, Profile: os.Getenv("PROFILE"),
		Baseline: os.Getenv("BASELINE"), Strict: os.Getenv("STRICT") != "",
	}
	allowed, _ := parser(t, spec.RFC9309)
	switch library := os.Getenv("LIBRARY"); library {
	case "correct":
	case "panics":
		allowed = func([]byte, string, string) (bool, error) { panic("out of range") }
	case "errs":
		allowed = func([]byte, string, string) (bool, error) { return true, errors.New("bad line") }
	case "exits":
		allowed = func([]byte, string, string) (bool, error) { runtime.Goexit(); return true, nil }
	case "hangs":
		allowed, options.Timeout = func([]byte, string, string) (bool, error) { select {} }, time.Millisecond
	default:
		allowed, _ = parser(t, spec.RFC9309, library)
	}
	conform.Run(t, allowed, options)
}

// goTest takes flags and VARIABLE=value pairs, and returns what the library's test prints.
func goTest(t *testing.T, wantCode int, words ...string) string {
	t.Helper()
	cmd := exec.Command(os.Args[0], "-test.v")
	cmd.Env = []string{"GORACE=atexit_sleep_ms=0"}
	for _, word := range words {
		if strings.HasPrefix(word, "-") {
			cmd.Args = append(cmd.Args, word)
		} else {
			cmd.Env = append(cmd.Env, word)
		}
	}
	output, err := cmd.CombinedOutput()
	require.Equal(t, wantCode, cmd.ProcessState.ExitCode(), "%v\n%s", err, output)
	return string(output)
}

func TestFailureNamesItsCaseFileAndCause(t *testing.T) {
	output := goTest(t, 1, "LIBRARY=first-match")
	for _, want := range []string{
		"--- FAIL: TestLibrary/own/longest", "--- PASS: TestLibrary/own/plain", "--- SKIP: TestLibrary/own/sitemap",
		`match "FooBot" "https://example.com/shop/sale": fail, got "disallow", want "allow"`,
		`robots.txt: "User-agent: *\nDisallow: /shop\nAllow: /shop/sale\n"`, "fail first-match (2)",
	} {
		assert.Contains(t, output, want)
	}
}

func TestWarningFailsOnlyWhenStrict(t *testing.T) {
	assert.Contains(t, goTest(t, 0, "LIBRARY=first-match", "-test.run=/own/tie"), "warn, got")
	goTest(t, 1, "LIBRARY=first-match", "-test.run=/own/tie", "STRICT=1")
}

func TestBrokenParserFaultsAndTheRunGoesOn(t *testing.T) {
	for library, want := range map[string]string{"panics": "panic: out of range", "errs": "bad line", "exits": "did not return", "hangs": "no answer in 1ms"} {
		output := goTest(t, 1, "LIBRARY="+library)
		assert.Contains(t, output, want)
		assert.Equal(t, 3, strings.Count(output, "--- FAIL: TestLibrary/"), output)
	}
}

func TestMistypedProfileFails(t *testing.T) {
	assert.Contains(t, goTest(t, 1, "LIBRARY=correct", "PROFILE=gogle"), `no check speaks to the profile "gogle"`)
}

func TestLifeOfABaseline(t *testing.T) {
	path := filepath.Join(t.TempDir(), "testdata", "robots.baseline")
	baseline, update := "BASELINE="+path, "ROBOTSTEST_UPDATE=1"
	text := func() string {
		data, err := os.ReadFile(path)
		require.NoError(t, err)
		return string(data)
	}
	assert.Contains(t, goTest(t, 1, "LIBRARY=first-match", baseline), "run with "+update)
	goTest(t, 0, "LIBRARY=first-match", baseline, update)
	written := text()
	assert.Contains(t, written, "fail own/longest match FooBot https://example.com/shop/sale got disallow cause first-match\n")
	goTest(t, 0, "LIBRARY=first-match", baseline)
	assert.Contains(t, goTest(t, 1, "LIBRARY=correct", baseline), "fixed: ")

	goTest(t, 0, "LIBRARY=correct", baseline, "-test.run=/own/plain")
	goTest(t, 0, "LIBRARY=correct", baseline, update, "-test.run=/own/plain")
	assert.Equal(t, written, text())

	require.NoError(t, os.WriteFile(path, []byte(written+"fault own/gone match FooBot /\n"), 0o600))
	assert.Contains(t, goTest(t, 1, "LIBRARY=first-match", baseline), "stale entry")

	goTest(t, 0, "LIBRARY=correct", baseline, update)
	assert.Contains(t, goTest(t, 1, "LIBRARY=first-match", baseline), "regressed: ")
}
