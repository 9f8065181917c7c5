package process

import (
	"cmp"
	"context"
	"errors"
	"os"
	"os/exec"
	"strings"
	"sync"
	"time"
)

// pipeGrace is how long output may go on after a process has exited, which
// happens when it handed its pipes to a child.
const pipeGrace = 500 * time.Millisecond

// Run runs cmd, made by [exec.Command], until it exits or ctx ends, and then
// ends every process that it started. It returns the cause if ctx ended first,
// and otherwise what [exec.Cmd.Wait] does.
func Run(ctx context.Context, cmd *exec.Cmd) error {
	g, err := startGroup(cmd)
	if err != nil {
		return err
	}
	select {
	case <-g.exited:
		return g.err
	case <-ctx.Done():
		g.kill()
		return context.Cause(ctx)
	}
}

// group is a process together with its descendants.
type group struct {
	signal func()
	exited chan struct{}
	err    error // from Wait; set once exited is closed
}

func startGroup(cmd *exec.Cmd) (*group, error) {
	cmd.WaitDelay, cmd.Env = pipeGrace, loopbackUnproxied(cmd.Environ())
	signal, err := startIsolated(cmd)
	if err != nil {
		return nil, err
	}
	// Once only: afterwards the id may belong to a stranger.
	g := &group{signal: sync.OnceFunc(signal), exited: make(chan struct{})}
	go func() {
		if err := cmd.Wait(); !errors.Is(err, exec.ErrWaitDelay) {
			g.err = err
		}
		g.signal()
		close(g.exited)
	}()
	return g, nil
}

// loopbackUnproxied keeps the test sites from any proxy, which would look for
// them on its own machine and get a correct fetcher accused.
func loopbackUnproxied(env []string) []string {
	list := cmp.Or(os.Getenv("no_proxy"), os.Getenv("NO_PROXY"))
	if list != "*" {
		list = strings.TrimSuffix("127.0.0.1,localhost,"+list, ",")
	}
	return append(env, "no_proxy="+list, "NO_PROXY="+list)
}

func (g *group) kill() {
	g.signal()
	<-g.exited
}

// killAfter gives the process some time to exit by itself, and reports whether it did.
func (g *group) killAfter(grace time.Duration) bool {
	select {
	case <-g.exited:
		return true
	case <-time.After(grace):
		g.kill()
		return false
	}
}
