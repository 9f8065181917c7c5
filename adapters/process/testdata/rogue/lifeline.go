package rogue

import (
	"errors"
	"net"
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// Watch follows the grandchildren that rogues start during a test.
type Watch struct {
	t        *testing.T
	listener *net.TCPListener
}

// NewWatch sets the [Lifeline] for the rest of the test.
func NewWatch(t *testing.T) Watch {
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	require.NoError(t, err)
	t.Cleanup(func() { listener.Close() })
	t.Setenv(Lifeline, listener.Addr().String())
	return Watch{t, listener}
}

// Born waits for a grandchild, and returns a function that requires it to die.
func (w Watch) Born() (requireDeath func()) {
	const patience = 30 * time.Second
	require.NoError(w.t, w.listener.SetDeadline(time.Now().Add(patience)))
	line, err := w.listener.Accept()
	require.NoError(w.t, err, "no grandchild was started")
	w.t.Cleanup(func() { line.Close() })
	return func() {
		require.NoError(w.t, line.SetDeadline(time.Now().Add(patience)))
		_, err := line.Read(make([]byte, 1))
		require.False(w.t, errors.Is(err, os.ErrDeadlineExceeded), "a grandchild was left behind")
	}
}
