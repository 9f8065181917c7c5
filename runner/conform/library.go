package conform

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/robotstest/robotstest/spec"
)

const defaultTimeout = 10 * time.Second

// library is a runner.Parser made of functions in this process.
type library struct {
	allowed Allowed
	options Options
}

func newLibrary(allowed Allowed, options Options) (*library, error) {
	switch {
	case allowed == nil:
		return nil, errors.New("conform.Run needs a function to test")
	case options.Timeout < 0:
		return nil, errors.New("conform.Options has a negative Timeout")
	case (options.Records == nil) != (len(options.Provides) == 0):
		return nil, errors.New("conform.Options needs both Records and Provides, or neither")
	}
	options.Timeout = cmp.Or(options.Timeout, defaultTimeout)
	return &library{allowed, options}, nil
}

func (l *library) Subject() spec.Subject {
	return spec.Subject{Name: "library", Input: "bytes", Capabilities: append([]spec.Capability{spec.CanMatch}, l.options.Provides...)}
}

func (l *library) Close() error { return nil }

func (l *library) Ask(_ context.Context, request spec.Request) ([]spec.Answer, error) {
	answers := make([]spec.Answer, len(request.Queries))
	hung := false
	for i, query := range request.Queries {
		if hung { // each further call would leave another goroutine spinning
			answers[i].Error = "not asked: the parser has hung on this file"
			continue
		}
		reply := make(chan spec.Answer, 1)
		// The corpus is shared, and a parser may write to the bytes that it is given.
		go l.call(request.Op, bytes.Clone(request.Robots), query, reply)
		select {
		case answers[i] = <-reply:
		case <-time.After(l.options.Timeout):
			answers[i].Error, hung = fmt.Sprintf("no answer in %v; Options.Timeout sets the limit", l.options.Timeout), true
		}
	}
	return answers, nil
}

// call sends one answer, even if the parser panics or ends its goroutine.
func (l *library) call(op spec.Op, robots []byte, query spec.Query, reply chan<- spec.Answer) {
	answer := spec.Answer{Error: "the function did not return; return an error in place of calling t.Fatal"}
	defer func() {
		if reason := recover(); reason != nil {
			answer = spec.Answer{Error: fmt.Sprint("panic: ", reason)}
		}
		reply <- answer
	}()
	answer, err := l.answer(op, robots, query)
	if err != nil {
		answer = spec.Answer{Error: "error: " + err.Error()}
	}
}

func (l *library) answer(op spec.Op, robots []byte, query spec.Query) (spec.Answer, error) {
	if op != spec.OpMatch {
		return l.options.Records(robots, query.Agent, query.URL)
	}
	allowed, err := l.allowed(robots, query.Agent, query.URL)
	if allowed {
		return spec.Answer{Verdict: spec.Allow}, err
	}
	return spec.Answer{Verdict: spec.Disallow}, err
}
