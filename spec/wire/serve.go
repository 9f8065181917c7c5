package wire

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/robotstest/robotstest/spec"
)

// Handler answers requests. Every runner.Parser is one.
type Handler interface {
	Subject() spec.Subject
	Ask(ctx context.Context, request spec.Request) ([]spec.Answer, error)
}

// Serve speaks the protocol on the handler's behalf until the input ends.
func Serve(ctx context.Context, in io.Reader, out io.Writer, handler Handler) error {
	replies := json.NewEncoder(out)
	if err := replies.Encode(Hello{Protocol, handler.Subject()}); err != nil {
		return err
	}
	requests := NewReader(in)
	for {
		line, err := requests.Next()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		var request Request
		if err := json.Unmarshal(line, &request); err != nil {
			return fmt.Errorf("%s is not a request: %w", excerpt(line), err)
		}
		if err := replies.Encode(Reply{ID: request.ID, Answers: answer(ctx, handler, request.Request)}); err != nil {
			return err
		}
	}
}

// answer turns an error or a panic into a fault on each query.
func answer(ctx context.Context, handler Handler, request spec.Request) (answers []spec.Answer) {
	faults := func(reason string) []spec.Answer {
		return slices.Repeat([]spec.Answer{{Error: reason}}, len(request.Queries))
	}
	defer func() {
		if reason := recover(); reason != nil {
			answers = faults(fmt.Sprint("panic: ", reason))
		}
	}()
	if !slices.ContainsFunc(handler.Subject().Capabilities, func(c spec.Capability) bool { return c.Op() == request.Op }) {
		return faults(fmt.Sprintf("the operation %q is not supported", request.Op))
	}
	answers, err := handler.Ask(ctx, request)
	if err != nil {
		return faults(err.Error())
	}
	return answers
}
