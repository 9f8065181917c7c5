package fuzz

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"sync/atomic"
	"time"

	"github.com/robotstest/robotstest/reference"
	"github.com/robotstest/robotstest/reference/explain"
	"github.com/robotstest/robotstest/runner"
	"github.com/robotstest/robotstest/spec"
)

// subject is one parser under test: its processes, and the behaviour fitted to it.
type subject struct {
	spec.Subject
	open      runner.Opener
	idle      chan runner.Parser
	behaviour *explain.Behaviour
	fitted    *reference.Model
	// stopped is why the subject is asked about no more files.
	stopped atomic.Pointer[error]
	// These add up the time of the requests that had a fault, and of the others.
	faultTime, answerTime atomic.Int64
	leads                 leads
}

func (s *subject) start(ctx context.Context) error {
	for range cap(s.idle) {
		parser, err := s.open(ctx)
		if err != nil {
			return err
		}
		s.Subject = parser.Subject()
		s.idle <- parser
	}
	return nil
}

func (s *subject) close() {
	for len(s.idle) > 0 {
		_ = (<-s.idle).Close() // every answer is in, so a messy exit changes nothing
	}
}

// ask puts a request to the next process that is free.
func (s *subject) ask(ctx context.Context, request spec.Request) ([]spec.Answer, error) {
	parser := <-s.idle
	began := time.Now()
	answers, err := ask(ctx, parser, request)
	spent := &s.answerTime
	if slices.ContainsFunc(answers, func(a spec.Answer) bool { return a.Error != "" }) {
		spent = &s.faultTime
	}
	spent.Add(int64(time.Since(began)))
	s.idle <- parser
	runtime.Gosched() // the next request goes out before these answers are graded
	return answers, err
}

// ask returns no answers to a request that cannot reach the parser unchanged.
func ask(ctx context.Context, parser runner.Parser, request spec.Request) ([]spec.Answer, error) {
	if slices.ContainsFunc(request.Queries, func(q spec.Query) bool { return !runner.Carries(parser, q) }) {
		return nil, nil
	}
	answers, err := parser.Ask(ctx, request)
	if err == nil && len(answers) != len(request.Queries) {
		err = fmt.Errorf("%d answers to %d queries", len(answers), len(request.Queries))
	}
	return answers, err
}

// answers lists what the subject can tell in reply to an operation.
func (s *subject) answers(op spec.Op) []spec.Capability {
	known := []spec.Capability{spec.CanMatch, spec.CanSitemaps, spec.CanHost, spec.CanCrawlDelay, spec.CanCleanURL}
	return slices.DeleteFunc(known, func(c spec.Capability) bool { return c.Op() != op || !s.Can(c) })
}

type asker func(context.Context, spec.Request) ([]spec.Answer, error)

// askAll returns the answers to each request, and none to one that the subject cannot take.
func (s *subject) askAll(ctx context.Context, ask asker, requests []spec.Request) ([][]spec.Answer, error) {
	answers := make([][]spec.Answer, len(requests))
	for i, request := range requests {
		if len(s.answers(request.Op)) == 0 {
			continue
		}
		var err error
		if answers[i], err = ask(ctx, request); err != nil {
			return nil, err
		}
	}
	return answers, nil
}

// A subject that hangs on one file in a hundred would make a campaign last for
// hours. It is stopped once faults have taken this long, and most of its time.
const maxFaultTime = 30 * time.Second

var errMostlyFaults = errors.New("its crashes and hangs were taking most of the time")

func (s *subject) askUnlessStopped(ctx context.Context, requests []spec.Request) [][]spec.Answer {
	if s.stopped.Load() != nil {
		return nil
	}
	answers, err := s.askAll(ctx, s.ask, requests)
	if err == nil && s.faultTime.Load() > max(int64(maxFaultTime), 3*s.answerTime.Load()) {
		err = errMostlyFaults
	}
	if err != nil && ctx.Err() == nil {
		s.stopped.CompareAndSwap(nil, &err)
	}
	return answers
}
