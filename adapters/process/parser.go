// Package process runs parsers under test as processes of their own. It keeps
// a run going through crashes, hangs and bad replies, and leaves no process behind.
package process

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/robotstest/robotstest/spec"
)

const (
	// After this many faults in a row, or this long without an answer, a subject
	// has to show that it still works at all.
	maxFaultStreak = 24
	maxFaultTime   = 5 * time.Second
	// maxRestarts caps the restarts in a row that one file may cost.
	maxRestarts = 32
)

// transport carries requests to a subject.
type transport interface {
	// ready starts the subject if it is not running. Its error is final.
	ready(ctx context.Context) error
	// exchange fails when the subject crashes, talks nonsense or outlasts ctx.
	exchange(ctx context.Context, request spec.Request) ([]spec.Answer, error)
	// batches reports whether an exchange can take several queries.
	batches() bool
	carries(query spec.Query) bool
	stderr() *tail
	close() error
}

// Parser is a subject in another process. It is a runner.Parser.
type Parser struct {
	subject   spec.Subject
	transport transport
	patience  patience
	// faults and faultTime count from the last answer.
	faults    int
	faultTime time.Duration
}

// Subject describes the parser.
func (p *Parser) Subject() spec.Subject { return p.subject }

// Carries reports whether the query can reach the parser unchanged: JSON has
// no invalid UTF-8, and a command line has no NUL and a limited length.
func (p *Parser) Carries(query spec.Query) bool { return p.transport.carries(query) }

// Close ends the parser's processes.
func (p *Parser) Close() error { return p.transport.close() }

// Ask returns an answer for each query. When the request as a whole goes
// wrong, each query is asked again alone, so that only the guilty ones fault.
// It fails when ctx has ended, or when the subject cannot answer anything.
func (p *Parser) Ask(ctx context.Context, request spec.Request) ([]spec.Answer, error) {
	if p.transport.batches() {
		outcome, err := p.try(ctx, request)
		// A fetch is not repeated, because the server counts its visits.
		if err != nil || !outcome.faulted() || request.Op == spec.OpFetch {
			return outcome.answers, err
		}
	}
	answers := make([]spec.Answer, len(request.Queries))
	restarts := 0
	for i := range request.Queries {
		if restarts == maxRestarts {
			answers[i].Error = fmt.Sprintf("not asked: the file broke the parser %d times in a row", restarts)
			continue
		}
		alone := request
		alone.Queries = request.Queries[i : i+1]
		outcome, err := p.tryAlone(ctx, alone)
		if err != nil {
			return nil, err
		}
		answers[i] = outcome.answers[0]
		if restarts++; outcome.breakage == nil {
			restarts = 0
		}
	}
	return answers, nil
}

// outcome is what came of one exchange.
type outcome struct {
	answers  []spec.Answer
	breakage error // why there was no reply; every answer is then this fault
	pace     *pace
}

func (o outcome) faulted() bool {
	return len(o.answers) > 0 && !slices.ContainsFunc(o.answers, func(a spec.Answer) bool { return a.Error == "" })
}

func (o outcome) hung() bool { return errors.As(o.breakage, new(timeoutError)) }

func (p *Parser) tryAlone(ctx context.Context, request spec.Request) (outcome, error) {
	outcome, err := p.try(ctx, request)
	if outcome.hung() && !p.transport.batches() && outcome.pace.hangs < hangsBeforeHaste {
		outcome, err = p.try(ctx, request) // the second chance that a batch gives the others
	}
	if outcome.hung() {
		outcome.pace.hangs++
	}
	if err == nil && (p.faults >= maxFaultStreak || p.faultTime >= maxFaultTime) {
		err = p.proveAlive(ctx, request.Op)
	}
	return outcome, err
}

func (p *Parser) try(ctx context.Context, request spec.Request) (outcome, error) {
	if ctx.Err() != nil {
		return outcome{}, ctx.Err()
	}
	began := time.Now()
	if err := p.transport.ready(ctx); err != nil {
		return outcome{}, err
	}
	limit, pace := p.patience.limit(request)
	limited, cancel := context.WithTimeoutCause(ctx, limit, timeoutError{limit})
	defer cancel()
	asked := time.Now()
	answers, breakage := p.transport.exchange(limited, request)
	switch {
	case ctx.Err() != nil:
		return outcome{}, ctx.Err()
	case breakage != nil:
		fault := spec.Answer{Error: breakage.Error() + p.transport.stderr().quote("standard error")}
		answers = slices.Repeat([]spec.Answer{fault}, len(request.Queries))
	default:
		pace.slowest = max(pace.slowest, time.Since(asked))
	}
	result := outcome{answers, breakage, pace}
	if result.faulted() {
		p.faults, p.faultTime = p.faults+1, p.faultTime+time.Since(began)
	} else {
		p.faults, p.faultTime = 0, 0
	}
	return result, nil
}

// proveAlive tells a subject that is broken outright from one that has met a
// stretch of hard cases.
func (p *Parser) proveAlive(ctx context.Context, op spec.Op) error {
	request := probe(openPath)
	if !p.subject.Can(spec.CanMatch) {
		request.Op, request.Status = op, 200
	}
	outcome, err := p.try(ctx, request)
	if err != nil || !outcome.faulted() {
		return err
	}
	reason := outcome.answers[0].Error
	if outcome.breakage == nil {
		reason += p.transport.stderr().quote("standard error")
	}
	return fmt.Errorf("gave up, because it faults even on a two-line file: %s", reason)
}

const (
	openPath   = "/public"
	closedPath = "/private"
)

// probe is a question on which no parser and no profile differs.
func probe(path string) spec.Request {
	return spec.Request{
		Op:      spec.OpMatch,
		Robots:  []byte("User-agent: *\nDisallow: " + closedPath + "\n"),
		Queries: []spec.Query{{Agent: "FooBot", URL: "https://example.com" + path}},
	}
}
