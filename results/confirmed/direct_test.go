// Package confirmed tests that what is published as a parser's mistake is not its adapter's.
package confirmed

import (
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/robotstest/robotstest/adapters"
	"github.com/robotstest/robotstest/adapters/process"
	"github.com/robotstest/robotstest/spec"
)

// directLimit is far beyond a call that ends, even on a busy machine.
const directLimit = time.Minute

var scripts = map[string]string{
	"Python": "direct.py", "JavaScript": "direct.mjs", "Java": "Direct.java", "Perl": "direct.pl", "Ruby": "direct.rb",
}

// directCall runs a program from the folder direct on the copy of a library that its adapter uses.
type directCall struct {
	argv []string
	dir  string
}

// newDirectCall builds in scratch, which the crates share.
func newDirectCall(t *testing.T, a adapters.Adapter, scratch string) directCall {
	argv, err := a.Install(t.Context(), io.Discard)
	require.NoError(t, err)
	dir, err := a.Folder()
	require.NoError(t, err)
	sources, err := filepath.Abs("direct")
	require.NoError(t, err)
	switch a.Language {
	case "Go":
		argv = []string{filepath.Join(scratch, a.Name)}
		build(t, dir, "go", "build", "-o", argv[0], filepath.Join(sources, a.Name+".go"))
	case "Rust":
		crate := filepath.Join(scratch, "crate")
		if _, err := os.Stat(crate); err != nil {
			require.NoError(t, os.CopyFS(crate, os.DirFS(sources)))
		}
		target := cmp.Or(os.Getenv("CARGO_TARGET_DIR"), filepath.Join(crate, "target"))
		build(t, crate, "cargo", "build", "--quiet", "--target-dir", target)
		build(t, crate, "cargo", "pkgid", a.Package+"@"+a.Version) // fails if Cargo.toml has another release
		argv = []string{filepath.Join(target, "debug", "direct")}
	default:
		argv[len(argv)-1] = filepath.Join(sources, scripts[a.Language])
	}
	return directCall{append(argv, a.Name), dir}
}

func build(t *testing.T, dir string, argv ...string) {
	cmd := exec.CommandContext(t.Context(), argv[0], argv[1:]...)
	cmd.Dir = dir
	output, err := cmd.CombinedOutput()
	require.NoError(t, err, "%s", output)
}

// ask starts a process for one question. If it dies, the answer's Error is all that it printed.
func (d directCall) ask(t *testing.T, robots []byte, q spec.Query) spec.Answer {
	file := filepath.Join(t.TempDir(), "robots.txt")
	require.NoError(t, os.WriteFile(file, robots, 0o600))
	ctx, cancel := context.WithTimeout(t.Context(), directLimit)
	defer cancel()
	var stdout, stderr strings.Builder
	cmd := exec.Command(d.argv[0], slices.Concat(d.argv[1:], []string{file, q.Agent, q.URL})...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = d.dir, &stdout, &stderr
	err := process.Run(ctx, cmd)
	verdict, answered := map[string]spec.Verdict{"true\n": spec.Allow, "false\n": spec.Disallow}[stdout.String()]
	if err != nil || !answered {
		return spec.Answer{Error: errors.Join(err, errors.New(stdout.String()+stderr.String())).Error()}
	}
	return spec.Answer{Verdict: verdict}
}
