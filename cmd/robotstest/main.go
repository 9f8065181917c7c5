// Command robotstest is a conformance suite and differential fuzzer for robots.txt parsers.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/robotstest/robotstest/spec"
)

const (
	exitClean       = 0
	exitFailed      = 1
	exitCouldNotRun = 2
	exitInterrupted = 130
)

// errFailed is what a command returns once it has reported a failure: exit
// code 1, and no further message. Any other error means that it could not run.
var errFailed = errors.New("failed")

func main() {
	// A closed pipe must be a write error, not sudden death, so that subjects are cleaned up.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	endings := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		endings = append(endings, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(context.Background(), endings...)
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends the program at once
	os.Exit(execute(ctx, os.Args[1:], os.Stdout, os.Stderr))
}

func execute(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	root := newRootCommand()
	root.SetArgs(args)
	root.SetOut(stdout)
	root.SetErr(stderr)
	switch err := root.ExecuteContext(ctx); {
	case err == nil:
		return exitClean
	case errors.Is(err, errFailed):
		return exitFailed
	case ctx.Err() != nil:
		fmt.Fprintln(stderr, "robotstest: interrupted")
		return exitInterrupted
	case errors.Is(err, syscall.EPIPE): // the reader, such as head, has seen enough
		return exitCouldNotRun
	default:
		printError(stderr, err)
		return exitCouldNotRun
	}
}

// printError keeps the lines of a message, which may quote a file or a subject.
func printError(w io.Writer, err error) {
	lines := strings.Split(strings.TrimSpace(strings.ReplaceAll(err.Error(), "\t", "  ")), "\n")
	for i, line := range lines {
		lines[i] = spec.Visible(line)
	}
	fmt.Fprintln(w, "robotstest:", strings.Join(lines, "\n"))
}
