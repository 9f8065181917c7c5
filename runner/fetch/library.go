package fetch

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/robotstest/robotstest/cases"
	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/runner"
	"github.com/robotstest/robotstest/runner/fetch/internal/scenario"
	"github.com/robotstest/robotstest/runner/fetch/internal/site"
	"github.com/robotstest/robotstest/spec"
)

// DefaultLibraryStall is short, because every run waits it out.
const DefaultLibraryStall = 250 * time.Millisecond

// Answers is what a library said in each case, ready to be graded under any profile.
type Answers struct{ seen map[results.Key]observation }

// observation is one answer, with what the server saw of its making.
type observation struct {
	spec.Answer
	trail trail
	// crashed is set when the error is no report, but the end of the process.
	crashed bool
}

// Ask puts a selection of [Cases] to a parser, as far as its capabilities go.
// A stall of zero is the default.
func Ask(ctx context.Context, parser runner.Parser, selected []cases.Case, stall time.Duration) (Answers, error) {
	answers := Answers{map[results.Key]observation{}}
	servers := farm{pace: site.Pace{Stall: cmp.Or(stall, DefaultLibraryStall)}}
	defer servers.close()
	for _, c := range selected {
		for _, asks := range []spec.Capability{spec.CanStatus, spec.CanFetch} {
			if !parser.Subject().Can(asks) || !slices.ContainsFunc(c.Checks, func(check cases.Check) bool { return check.Asks == asks }) {
				continue
			}
			s := scenarioOf(c)
			var observed []observation
			var err error
			if asks == spec.CanStatus {
				observed, err = askStatus(ctx, parser, s)
			} else {
				observed, err = askFetch(ctx, parser, s, &servers)
			}
			if err != nil {
				return Answers{}, err
			}
			for i, o := range observed {
				answers.seen[results.Key{Case: c.ID, Asks: asks, Agent: libraryAgent, URL: s.Checks[i].URL}] = o
			}
		}
	}
	return answers, nil
}

func askStatus(ctx context.Context, parser runner.Parser, s scenario.Scenario) ([]observation, error) {
	reply, _ := s.Bare()
	request := spec.Request{Op: spec.OpStatus, Status: reply.Status, Robots: []byte(reply.Content())}
	observed, err := ask(ctx, parser, request, s, func(url string) string { return url })
	for i := range observed {
		observed[i].trail = ending(reply)
	}
	return observed, err
}

func askFetch(ctx context.Context, parser runner.Parser, s scenario.Scenario, servers *farm) ([]observation, error) {
	server, err := servers.start(s)
	if err != nil {
		return nil, err
	}
	observed, err := ask(ctx, parser, spec.Request{Op: spec.OpFetch, Robots: []byte{}}, s, server.Real)
	for i := range observed {
		observed[i].Error = server.Scrub(observed[i].Error)
		observed[i].trail = follow(s, server.Log(), s.Checks[i].URL)
	}
	return observed, err
}

// ask sends every URL of the case, selected or not: an early one may be there to fill a cache.
func ask(ctx context.Context, parser runner.Parser, request spec.Request, s scenario.Scenario, address func(string) string) ([]observation, error) {
	for _, check := range s.Checks {
		request.Queries = append(request.Queries, spec.Query{Agent: libraryAgent, URL: address(check.URL)})
	}
	before := crashes(parser)
	answers, err := parser.Ask(ctx, request)
	if err != nil {
		return nil, err
	}
	if len(answers) != len(request.Queries) {
		return nil, fmt.Errorf("%s gave %d answers to %d queries", parser.Subject().Name, len(answers), len(request.Queries))
	}
	observed := make([]observation, len(answers))
	for i, answer := range answers {
		observed[i] = observation{Answer: answer, crashed: crashes(parser) > before}
	}
	return observed, nil
}

func crashes(parser runner.Parser) int {
	if process, apart := parser.(interface{ Crashes() int }); apart {
		return process.Crashes()
	}
	return 0
}

// AddTo grades the answers to the selected cases under the result's profile,
// and adds the checks and their causes to it. It takes the file of every case
// in the result, by id.
func (a Answers) AddTo(result *results.Result, selected []cases.Case, files map[string][]byte) {
	for _, c := range selected {
		for _, check := range c.Checks {
			expected, speaks := check.Expect[result.Profile]
			if !speaks {
				continue
			}
			key := results.Key{Case: c.ID, Asks: check.Asks, Agent: check.Agent, URL: check.URL}
			graded := results.Check{Key: key, Requirement: expected.Requirement, Grade: spec.Unsupported}
			if o, asked := a.seen[key]; asked {
				graded = o.grade(key, expected, scenarioOf(c))
			}
			result.Add(graded)
		}
	}
	tally(result, files)
}

// leftToCaller stands for the answer of a library that reported an error instead of a verdict.
const leftToCaller = "error"

func (o observation) grade(key results.Key, expected spec.Expectation, s scenario.Scenario) results.Check {
	check := runner.Grade(key, o.trail.adjust(expected), o.Answer)
	// With no file to read, an error allows nothing: the verdict is the caller's to get right.
	if check.Grade == spec.Fault && !o.crashed && o.trail != gotFile && o.trail != neverAsked {
		check.Grade, check.Got = spec.Open, leftToCaller
	}
	check.Cause = o.trail.cause(check, s)
	return check
}
