package adapters

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/robotstest/robotstest/adapters/doctor"
	"github.com/robotstest/robotstest/adapters/process"
	"github.com/robotstest/robotstest/runner"
	"github.com/robotstest/robotstest/spec"
)

var inCI = os.Getenv("CI") != ""

func opener(argv []string) runner.Opener {
	return func(ctx context.Context) (runner.Parser, error) { return process.Start(ctx, argv, 0) }
}

// atHand installs the adapter in CI. Elsewhere it takes only one that needs no download.
func atHand(t *testing.T, a Adapter) runner.Opener {
	if !inCI && !a.Ready(t.Context()) {
		t.Skipf("run `robotstest adapters install %s`, or set CI, to test it", a)
	}
	argv, err := a.Install(t.Context(), io.Discard)
	require.NoError(t, err)
	return opener(argv)
}

func start(t *testing.T, open runner.Opener) runner.Parser {
	parser, err := open(t.Context())
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, parser.Close()) })
	return parser
}

func TestEveryAdapter(t *testing.T) {
	for _, a := range All() {
		t.Run(a.Name, func(t *testing.T) {
			t.Parallel()
			open := atHand(t, a)
			parser := start(t, open)
			about := parser.Subject()
			assert.Equal(t, a.Name, about.Name)
			assert.ElementsMatch(t, a.Capabilities, about.Capabilities)
			if a.Package != "" {
				assert.Equal(t, a.Version, about.Version)
			}

			findings, err := doctor.Examine(t.Context(), open)
			require.NoError(t, err)
			for _, finding := range findings {
				assert.NotEqual(t, spec.Fail, finding.Grade, "%+v", finding)
			}
			if about.Can(spec.CanFetch) {
				checkFetchKeepsNoState(t, parser)
			}
		})
	}
}

func checkFetchKeepsNoState(t *testing.T, parser runner.Parser) {
	closed := make(chan string, 1)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		assert.Equal(t, "/robots.txt", r.URL.Path)
		path := <-closed
		closed <- path
		fmt.Fprintf(w, "User-agent: *\nDisallow: %s\n", path)
	}))
	defer server.Close()
	request := spec.Request{Op: spec.OpFetch, Queries: []spec.Query{{Agent: "FooBot", URL: server.URL + "/a"}}}
	for path, want := range map[string]spec.Verdict{"/a": spec.Disallow, "/b": spec.Allow} {
		closed <- path
		answers, err := parser.Ask(t.Context(), request)
		require.NoError(t, err)
		assert.Equal(t, []spec.Answer{{Verdict: want}}, answers, "with %s closed", path)
		<-closed
	}
}

func TestEveryTemplateWorksAsItStands(t *testing.T) {
	for _, l := range languages {
		t.Run(l.name, func(t *testing.T) {
			t.Parallel()
			draft, err := Scaffold(l.name, filepath.Join(t.TempDir(), "my adapter"))
			require.NoError(t, err)
			assert.NotEmpty(t, draft.Edit)
			downloads := l.name == "Rust" || l.name == "Java"
			if !inCI && (downloads || draft.Build == nil && !onPath(draft.Run[0])) {
				t.Skipf("set CI to test it; it needs %s or a download", l.name)
			}
			for _, command := range draft.Build {
				output, err := exec.Command(command[0], command[1:]...).CombinedOutput()
				require.NoError(t, err, "%s", output)
			}
			findings, err := doctor.Examine(t.Context(), opener(draft.Run))
			require.NoError(t, err)
			for _, finding := range findings {
				assert.Equal(t, spec.Pass, finding.Grade, "%+v", finding)
			}
			checkPathsArriveUnchanged(t, start(t, opener(draft.Run)))
		})
	}
}

// The stand-in parser disallows a path that the file spells out, which shows what path the loop gave it.
func checkPathsArriveUnchanged(t *testing.T, parser runner.Parser) {
	for url, path := range map[string]string{
		"https://example.com/a/../%zz%2f//é?": "/a/../%zz%2f//é?",
		"https://example.com:8080?a=/b#c":     "/?a=/b",
		"https://example.com//a$1":            "//a$1",
		"/a?to=https://example.com/b":         "/a?to=https://example.com/b",
	} {
		request := spec.Request{Op: spec.OpMatch, Queries: []spec.Query{{Agent: "FooBot", URL: url}}}
		for written, want := range map[string]spec.Verdict{path: spec.Disallow, path[:len(path)-1]: spec.Allow} {
			request.Robots = []byte("User-agent: *\nDisallow: " + written + "\n")
			answers, err := parser.Ask(t.Context(), request)
			require.NoError(t, err)
			assert.Equal(t, []spec.Answer{{Verdict: want}}, answers, "%s under %s", url, written)
		}
	}
}

func TestScaffoldReplacesNothing(t *testing.T) {
	dir := t.TempDir()
	mine := filepath.Join(dir, "robotstest_loop.py")
	require.NoError(t, os.WriteFile(mine, []byte("mine"), 0o600))
	_, err := Scaffold("Python", dir)
	require.ErrorContains(t, err, "exists already")
	text, err := os.ReadFile(mine)
	require.NoError(t, err)
	assert.Equal(t, "mine", string(text))
	assert.NoFileExists(t, filepath.Join(dir, "adapter.py"))
}
