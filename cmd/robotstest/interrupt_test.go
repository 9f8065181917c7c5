package main

import (
	"context"
	"io"
	"testing"

	"github.com/stretchr/testify/assert"
)

// silentTerminal is input at which the user types nothing but Ctrl-C.
type silentTerminal struct {
	ctrlC  func()
	closed <-chan struct{}
}

func (s silentTerminal) Read([]byte) (int, error) {
	s.ctrlC()
	<-s.closed
	return 0, io.EOF
}

func TestCtrlCEndsAWaitForInput(t *testing.T) {
	for _, args := range [][]string{{"check", "-"}, {"serve"}} {
		ctx, ctrlC := context.WithCancel(t.Context())
		root := newRootCommand()
		root.SetArgs(args)
		root.SetIn(silentTerminal{ctrlC, t.Context().Done()})
		root.SetOut(io.Discard)
		assert.ErrorIs(t, root.ExecuteContext(ctx), context.Canceled, args)
	}
}
