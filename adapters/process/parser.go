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
	maxFaultStreak = 12
	maxFaultTime   = 3 * time.Second
)

// transport carries requests to a subject.
type transport interface {
	// ready starts the subject unless it is running, and says whether it had to. Its error is final.
	ready(ctx context.Context) (started bool, err error)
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
	subject        spec.Subject
	transport      transport
	patience       patience
	answered       bool // ever
	crashes, hangs int
	// faults and faultTime count from the last answer.
	faults    int
	faultTime time.Duration
	// passingFaults counts the breakages that did not recur; passingFault is the first.
	passingFaults int
	passingFault  string
}

// Subject describes the parser.
func (p *Parser) Subject() spec.Subject { return p.subject }

// Carries reports whether the query can reach the parser unchanged: JSON has
// no invalid UTF-8, and a command line has no NUL and a limited length.
func (p *Parser) Carries(query spec.Query) bool { return p.transport.carries(query) }

// Notes tells of misbehaviour for which no query could be blamed.
func (p *Parser) Notes() []string {
	if p.passingFaults == 0 {
		return nil
	}
	return []string{fmt.Sprintf("%d of its requests went wrong, but not when they were repeated. On the first, %s", p.passingFaults, p.passingFault)}
}

// Breakages counts the exchanges that ended in a crash, a time-out or an
// unusable reply. An answer that reports an error is not one of them.
func (p *Parser) Breakages() int { return p.crashes + p.hangs }

// Crashes counts the breakages other than time-outs.
func (p *Parser) Crashes() int { return p.crashes }

// Close ends the parser's processes.
func (p *Parser) Close() error { return p.transport.close() }

// outcome is what came of one exchange.
type outcome struct {
	answers  []spec.Answer
	breakage error // why there was no reply; every answer is then this fault
}

func isFault(answer spec.Answer) bool { return answer.Error != "" }

// faulted reports whether no query was answered.
func (o outcome) faulted() bool {
	return len(o.answers) > 0 && !slices.ContainsFunc(o.answers, func(a spec.Answer) bool { return !isFault(a) })
}

func (o outcome) hung() bool { return errors.Is(o.breakage, errTimeout) }

// try makes one exchange. It fails when ctx has ended or the subject cannot start.
func (p *Parser) try(ctx context.Context, request spec.Request, kind attempt) (outcome, error) {
	if ctx.Err() != nil {
		return outcome{}, ctx.Err()
	}
	began := time.Now()
	if err := p.ready(ctx); err != nil {
		return outcome{}, err
	}
	limited, cancel := context.WithTimeoutCause(ctx, p.patience.limit(request, kind), errTimeout)
	defer cancel()
	asked := time.Now()
	answers, breakage := p.transport.exchange(limited, request)
	result := outcome{answers, breakage}
	switch {
	case ctx.Err() != nil:
		return outcome{}, ctx.Err()
	case breakage != nil:
		fault := spec.Answer{Error: breakage.Error() + p.transport.stderr().quote("standard error")}
		result.answers = slices.Repeat([]spec.Answer{fault}, len(request.Queries))
	default:
		p.patience.noteReply(request, time.Since(asked))
	}
	if result.hung() && kind == deciding {
		p.patience.noteHang(request)
	}
	p.count(result, time.Since(began))
	return result, nil
}

func (p *Parser) count(result outcome, took time.Duration) {
	if result.hung() {
		p.hangs++
	} else if result.breakage != nil {
		p.crashes++
	}
	if result.faulted() {
		p.faults, p.faultTime = p.faults+1, p.faultTime+took
	} else {
		p.answered, p.faults, p.faultTime = true, 0, 0
	}
}

func (p *Parser) ready(ctx context.Context) error {
	began := time.Now()
	started, err := p.transport.ready(ctx)
	if started {
		p.patience.latestStart = time.Since(began)
	}
	return err
}

// proveAlive tells a subject that is broken outright from one that has met a
// stretch of hard cases.
func (p *Parser) proveAlive(ctx context.Context, op spec.Op) error {
	if p.faults < maxFaultStreak && p.faultTime < maxFaultTime {
		return nil
	}
	request, kind := probe(openPath), deciding
	if !p.subject.Can(spec.CanMatch) {
		request.Op, request.Status = op, 200
	}
	if p.answered {
		kind = vital
	}
	outcome, err := p.try(ctx, request, kind)
	if err != nil || !outcome.faulted() {
		return err
	}
	reason := outcome.answers[0].Error
	if outcome.breakage == nil {
		_ = p.transport.close() // so that all of its standard error has arrived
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
