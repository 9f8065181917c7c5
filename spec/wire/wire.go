// Package wire holds the messages of the adapter protocol, which
// spec/protocol.md describes, and a server loop for adapters written in Go.
package wire

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"

	"github.com/robotstest/robotstest/spec"
)

// Protocol is the version of the protocol that this build speaks.
const Protocol = 1

// maxLineBytes limits one message in either direction.
const maxLineBytes = 32 << 20

// Hello is the first line that an adapter writes.
type Hello struct {
	Protocol int `json:"protocol"`
	spec.Subject
}

// Request is one line to an adapter.
type Request struct {
	ID int `json:"id"`
	spec.Request
}

// Reply is an adapter's line in return.
type Reply struct {
	ID      int           `json:"id"`
	Answers []spec.Answer `json:"answers"`
	// Error says why the request as a whole was not answered.
	Error string `json:"error,omitempty"`
}

// Reader reads messages, a line each.
type Reader struct {
	in   *bufio.Reader
	line []byte
}

// NewReader returns a reader of the messages in r.
func NewReader(r io.Reader) *Reader { return &Reader{in: bufio.NewReaderSize(r, 64<<10)} }

// Next returns the next line that is not blank, or io.EOF. The line is valid
// until the next call.
func (r *Reader) Next() ([]byte, error) {
	r.line = r.line[:0]
	for {
		// A bufio.Scanner would search a long line from its start after every read.
		piece, err := r.in.ReadSlice('\n')
		if r.line = append(r.line, piece...); len(r.line) > maxLineBytes {
			return nil, fmt.Errorf("a line is longer than %d MiB, the limit for a message", maxLineBytes>>20)
		}
		if errors.Is(err, bufio.ErrBufferFull) {
			continue
		}
		// .NET and PowerShell begin their UTF-8 with a byte order mark.
		if line := bytes.TrimSpace(bytes.TrimPrefix(r.line, []byte("\uFEFF"))); len(line) > 0 {
			return line, nil
		}
		if err != nil {
			return nil, err
		}
		r.line = r.line[:0]
	}
}
