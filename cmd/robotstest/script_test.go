package main

import (
	"errors"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

var refreshScripts = flag.Bool("refresh", false, "rewrite the files that scripts compare output with")

// programs are on the PATH of every script. A test file adds its own from init.
var programs = map[string]func(){"robotstest": main}

func TestMain(m *testing.M) { testscript.Main(m, programs) }

// TestScripts runs the transcripts. Each has a cache of its own, which starts empty.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:                 filepath.Join("testdata", "script"),
		RequireExplicitExec: true,
		UpdateScripts:       *refreshScripts,
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits":   exits,
			"notepad": notepad,
		},
		Setup: func(env *testscript.Env) error {
			for _, name := range []string{"HOME", "XDG_CACHE_HOME", "LocalAppData"} {
				env.Setenv(name, filepath.Join(env.WorkDir, ".home"))
			}
			// The race detector would otherwise hold every process for a second as it exits.
			env.Setenv("GORACE", "atexit_sleep_ms=0")
			return nil
		},
	})
}

// exits is exec with an exact exit code: `exits 2 robotstest run`.
func exits(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) < 2 {
		ts.Fatalf("usage: exits CODE PROGRAM [ARG...]")
	}
	code, err := 0, ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		code = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(code) != args[0] {
		ts.Fatalf("exit code %d, want %s", code, args[0])
	}
}

// notepad saves a file again as Windows tools do, with CRLF and a byte order mark.
func notepad(ts *testscript.TestScript, negated bool, args []string) {
	encodings := map[string]encoding.Encoding{"utf-8": unicode.UTF8BOM, "utf-16": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)}
	if negated || len(args) != 2 || encodings[args[0]] == nil {
		ts.Fatalf("usage: notepad utf-8|utf-16 FILE")
	}
	saved, err := encodings[args[0]].NewEncoder().String(strings.ReplaceAll(ts.ReadFile(args[1]), "\n", "\r\n"))
	ts.Check(err)
	ts.Check(os.WriteFile(ts.MkAbs(args[1]), []byte(saved), 0o600))
}
