package process

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"time"
	"unicode/utf8"

	"github.com/robotstest/robotstest/spec"
	"github.com/robotstest/robotstest/spec/wire"
)

// exitGrace is how long an adapter has to exit once its input or output has ended.
const exitGrace = 2 * time.Second

// Start starts a program that speaks the adapter protocol, and reads its
// handshake. A zero timeout means [DefaultTimeout], adapted to the subject's pace.
func Start(ctx context.Context, argv []string, timeout time.Duration) (*Parser, error) {
	if len(argv) == 0 {
		return nil, errors.New("the command is empty")
	}
	patience := newPatience(timeout)
	adapter := &adapter{argv: argv, startup: patience.startup()}
	parser := &Parser{transport: adapter, patience: patience}
	if err := parser.ready(ctx); err != nil {
		return nil, err
	}
	parser.subject = adapter.subject
	return parser, nil
}

// adapter is the transport to one long-lived process, replaced when it breaks.
type adapter struct {
	argv    []string
	startup time.Duration
	subject spec.Subject
	lastID  int
	errors  *tail

	running *group // nil between a breakage and the next request
	in, out *os.File
	replies *wire.Reader
}

func (a *adapter) batches() bool { return true }

func (a *adapter) stderr() *tail { return a.errors }

func (a *adapter) carries(query spec.Query) bool {
	return utf8.ValidString(query.Agent) && utf8.ValidString(query.URL)
}

func (a *adapter) ready(ctx context.Context) (started bool, err error) {
	if a.running != nil {
		return false, nil
	}
	if err := a.spawn(); err != nil {
		return false, fmt.Errorf("cannot start: %w", err)
	}
	silence := fmt.Errorf("no handshake in %v; an adapter speaks first and flushes each line, and --timeout gives it longer", a.startup)
	ctx, cancel := context.WithTimeoutCause(ctx, a.startup, silence)
	defer cancel()
	err = a.converse(ctx, nil, func(line []byte) (err error) {
		a.subject, err = wire.DecodeHello(line)
		return err
	})
	if err != nil {
		return false, fmt.Errorf("cannot start: %w%s", err, a.errors.quote("standard error"))
	}
	return true, nil
}

// spawn makes its own pipes, because Wait closes those of exec.Cmd and would
// lose the last reply of an adapter that exits.
func (a *adapter) spawn() error {
	theirIn, in, err := os.Pipe()
	if err != nil {
		return err
	}
	defer theirIn.Close()
	out, theirOut, err := os.Pipe()
	if err != nil {
		return errors.Join(err, in.Close())
	}
	defer theirOut.Close()
	a.in, a.out, a.replies, a.errors = in, out, wire.NewReader(out), &tail{}
	cmd := exec.Command(a.argv[0], a.argv[1:]...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = theirIn, theirOut, a.errors
	if a.running, err = startGroup(cmd); err != nil {
		return errors.Join(err, in.Close(), out.Close())
	}
	return nil
}

func (a *adapter) exchange(ctx context.Context, request spec.Request) (answers []spec.Answer, err error) {
	if request.Robots == nil {
		request.Robots = []byte{} // nil would be sent as null
	}
	if request.Queries == nil {
		request.Queries = []spec.Query{}
	}
	a.lastID++
	message := wire.Request{ID: a.lastID, Request: request}
	encoded, err := json.Marshal(message)
	if err != nil {
		return nil, err
	}
	err = a.converse(ctx, append(encoded, '\n'), func(line []byte) (err error) {
		answers, err = wire.DecodeReply(line, message)
		return err
	})
	return answers, err
}

// converse sends a line, if there is one, and decodes the next line back. After
// any error the two sides may be out of step, so the process is ended.
func (a *adapter) converse(ctx context.Context, send []byte, decode func(line []byte) error) error {
	// Closing the pipes unblocks a write to a process that is not reading, too.
	in, out := a.in, a.out
	disarm := context.AfterFunc(ctx, func() { _, _ = in.Close(), out.Close() })
	if send != nil {
		_, _ = in.Write(send) // fails when the process is gone, which the read explains better
	}
	line, err := a.replies.Next()
	switch {
	case !disarm():
		err = context.Cause(ctx)
	case errors.Is(err, io.EOF):
		err = a.explainSilence()
	case err == nil:
		err = decode(line)
	}
	if err != nil {
		a.stop(0)
	}
	return err
}

func (a *adapter) explainSilence() error {
	switch {
	case !a.running.killAfter(exitGrace):
		return errors.New("it closed its standard output without answering")
	case a.running.err != nil:
		return fmt.Errorf("it crashed (%w)", a.running.err)
	default:
		return errors.New("it exited without answering")
	}
}

func (a *adapter) stop(grace time.Duration) {
	// The pipes may be closed already, and hold nothing of value.
	if grace > 0 {
		_ = a.in.Close()
	}
	a.running.killAfter(grace)
	_, _ = a.in.Close(), a.out.Close()
	a.running = nil
}

func (a *adapter) close() error {
	if a.running != nil {
		a.stop(exitGrace)
	}
	return nil
}
