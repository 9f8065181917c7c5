package fuzz

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"sync/atomic"
	"time"
	"unicode/utf8"

	"github.com/robotstest/robotstest/reference"
	"github.com/robotstest/robotstest/reference/explain"
	"github.com/robotstest/robotstest/runner"
	"github.com/robotstest/robotstest/runner/fuzz/gen"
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
	leads   leads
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
	answers, err := ask(ctx, parser, request)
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

const (
	// The sample is the same whatever the seed and the shard, so that a cause keeps its name.
	sampleSeed  = -1
	sampleFiles = 150
	// maxFitTime cuts the questions short for a subject that takes a process for each.
	maxFitTime = 20 * time.Second
)

// fitRequests returns the questions that a behaviour is fitted to, the most telling first.
func fitRequests(profile string) []spec.Request {
	var requests []spec.Request
	for _, probe := range explain.Probes() {
		requests = append(requests, spec.Request{Op: probe.Asks.Op(), Robots: probe.Robots, Queries: []spec.Query{probe.Query}})
	}
	for _, c := range tameCases() {
		for _, op := range []spec.Op{spec.OpMatch, spec.OpRecords} {
			request := spec.Request{Op: op, Robots: c.Robots}
			for _, check := range c.Checks {
				if check.Asks.Op() == op && utf8.ValidString(check.Agent+" "+check.URL) {
					request.Queries = append(request.Queries, check.Query)
				}
			}
			requests = append(requests, request)
		}
	}
	generator, _ := gen.New(gen.Options{Seed: sampleSeed, Profile: profile}) // only a mode can be wrong
	for i := range sampleFiles {
		if in := generator.Input(i); gen.Tame(in.Robots) {
			requests = append(requests, requestsFor(input{Input: in})...)
		}
	}
	return requests
}

// fit fits a behaviour to whatever the subject answers before it or ctx gives out.
func (s *subject) fit(ctx context.Context, base *reference.Model, requests []spec.Request) {
	var observations []explain.Observation
	began := time.Now()
	for _, request := range requests {
		capabilities := s.answers(request.Op)
		if len(capabilities) == 0 || len(request.Queries) == 0 {
			continue
		}
		answers, err := s.ask(ctx, request)
		if err != nil || time.Since(began) > maxFitTime {
			break // the first file of the campaign meets the same error, and reports it
		}
		for i, answer := range answers {
			for _, asks := range capabilities {
				if answer.Error == "" {
					observations = append(observations, explain.Observation{Robots: request.Robots, Query: request.Queries[i], Asks: asks, Got: answer.Value(asks)})
				}
			}
		}
	}
	s.behaviour = explain.Fit(base, observations)
	s.fitted = s.behaviour.Model()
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
