package process

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/robotstest/robotstest/spec"
)

// StartCommand prepares a program that is run once for each check, with
// %robots%, %url% and %user-agent% replaced in its arguments. It tries the
// program on one allowed and one disallowed URL, and fails unless both are right.
func StartCommand(ctx context.Context, argv []string, convention Convention, timeout time.Duration) (*Parser, error) {
	if !strings.Contains(strings.Join(argv, " "), "%robots%") {
		return nil, errors.New("the command has no %robots%; write it like 'parser %robots% %url% %user-agent%'")
	}
	dir, err := os.MkdirTemp("", "robotstest-")
	if err != nil {
		return nil, err
	}
	command := &command{argv: argv, dir: dir, interpreter: interpreter{Convention: convention}}
	parser := &Parser{
		subject:   spec.Subject{Name: programName(argv), Version: "unknown", Capabilities: []spec.Capability{spec.CanMatch}, Input: "bytes"},
		transport: command,
		patience:  newPatience(timeout),
	}
	if err := command.calibrate(ctx, &parser.patience); err != nil {
		return nil, errors.Join(fmt.Errorf("cannot start: %w", err), command.close())
	}
	return parser, nil
}

// programName picks "check.py" out of `python3 -u check.py %robots%`.
func programName(argv []string) string {
	for _, word := range argv[1:] {
		if file, err := os.Stat(word); err == nil && file.Mode().IsRegular() {
			return filepath.Base(word)
		}
	}
	return filepath.Base(argv[0])
}

// command is the transport that starts a process for each query.
type command struct {
	argv        []string
	dir         string
	interpreter interpreter
	last        execution
}

// execution is what one process left.
type execution struct {
	code           int
	stdout, stderr *tail
}

func (c *command) ready(context.Context) (started bool, err error) { return false, nil }

func (c *command) batches() bool { return false }

func (c *command) stderr() *tail { return c.last.stderr }

func (c *command) close() error { return os.RemoveAll(c.dir) }

func (c *command) carries(query spec.Query) bool {
	longest := 128_000
	if runtime.GOOS == "windows" {
		longest = 30_000
	}
	words := query.Agent + query.URL
	return len(words) <= longest && !strings.Contains(words, "\x00")
}

func (c *command) exchange(ctx context.Context, request spec.Request) ([]spec.Answer, error) {
	if err := c.execute(ctx, request); err != nil {
		return nil, err
	}
	verdict, err := c.interpreter.verdict(c.last, request.Queries[0].URL)
	return []spec.Answer{{Verdict: verdict}}, err
}

func (c *command) execute(ctx context.Context, request spec.Request) error {
	c.last = execution{stdout: &tail{}, stderr: &tail{}}
	path, query := filepath.Join(c.dir, "robots.txt"), request.Queries[0]
	if err := os.WriteFile(path, request.Robots, 0o600); err != nil {
		return err
	}
	placeholders := strings.NewReplacer("%robots%", path, "%url%", query.URL, "%user-agent%", query.Agent)
	argv := slices.Clone(c.argv)
	for i, word := range argv {
		argv[i] = placeholders.Replace(word)
	}
	cmd := exec.Command(argv[0], argv[1:]...)
	cmd.Stdout, cmd.Stderr = c.last.stdout, c.last.stderr
	err := Run(ctx, cmd)
	exit, exited := errors.AsType[*exec.ExitError](err)
	switch {
	case !exited:
		return err
	case !exit.Exited():
		return fmt.Errorf("it crashed (%w)", err)
	}
	c.last.code = exit.ExitCode()
	return nil
}

// calibrate proves that the command is wired up rightly, and learns how long it
// takes and what it prints when all is well.
func (c *command) calibrate(ctx context.Context, patience *patience) error {
	try := func(request spec.Request, want spec.Verdict) error {
		ctx, cancel := context.WithTimeoutCause(ctx, patience.startup(), errTimeout)
		defer cancel()
		began := time.Now()
		if err := c.execute(ctx, request); err != nil {
			return err
		}
		patience.noteReply(request, time.Since(began))
		return c.interpreter.learn(c.last, request.Queries[0].URL, want)
	}
	for _, test := range []struct {
		path string
		want spec.Verdict
	}{{openPath, spec.Allow}, {closedPath, spec.Disallow}} {
		if err := try(probe(test.path), test.want); err != nil {
			return fmt.Errorf("asked about %s under `Disallow: %s`: %w%s%s", test.path, closedPath, err,
				c.last.stdout.quote("standard output"), c.last.stderr.quote("standard error"))
		}
	}
	// A messy file shows whether the parser complains on standard error. Its verdict does not matter.
	messy := probe(openPath)
	messy.Robots = []byte("Disallow: /early\nUser-agent: *\nno colon\nUnknown: \xff\nCrawl-delay: x\nDisallow: relative\n")
	limited, cancel := context.WithTimeout(ctx, patience.limit(messy, first))
	defer cancel()
	_, _ = c.exchange(limited, messy)
	return ctx.Err()
}
