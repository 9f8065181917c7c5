package fuzz

import (
	"context"
	"time"
	"unicode/utf8"

	"github.com/robotstest/robotstest/reference"
	"github.com/robotstest/robotstest/reference/explain"
	"github.com/robotstest/robotstest/runner/fuzz/gen"
	"github.com/robotstest/robotstest/spec"
)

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
