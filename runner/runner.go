// Package runner puts cases to a parser and grades its answers.
package runner

import (
	"context"
	"fmt"

	"github.com/robotstest/robotstest/cases"
	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/spec"
)

// Parser is a subject under test. It is asked one request at a time.
type Parser interface {
	Subject() spec.Subject
	// Ask returns one answer for each query, in order, with any fault in the
	// answer's Error. It fails only when the subject is unusable or ctx has ended.
	Ask(ctx context.Context, request spec.Request) ([]spec.Answer, error)
	Close() error
}

// Opener starts a fresh instance of one subject each time that it is called.
type Opener func(ctx context.Context) (Parser, error)

// Run grades the parser on every check that speaks to the profile. It calls
// done, unless that is nil, after each case.
func Run(ctx context.Context, parser Parser, profile string, corpus []cases.Case, done func()) (*results.Result, error) {
	result := results.New(profile, parser.Subject())
	result.Files, result.Renamed = map[string][]byte{}, map[string]string{}
	for _, c := range corpus {
		checks, err := runCase(ctx, parser, profile, c)
		if err != nil {
			return nil, fmt.Errorf("at the case %s: %w", c.ID, err)
		}
		result.Add(checks...)
		if len(checks) > 0 && !c.BuiltIn {
			result.Files[c.ID] = append([]byte{}, c.Robots...) // nil would be stored as null
		}
		for _, former := range c.FormerIDs {
			result.Renamed[former] = c.ID
		}
		if done != nil {
			done()
		}
	}
	result.Notes = notes(parser)
	return result, nil
}

// runCase sends the case's file once for each operation that its checks need.
func runCase(ctx context.Context, parser Parser, profile string, c cases.Case) ([]results.Check, error) {
	queries := map[spec.Op][]spec.Query{}
	for _, check := range c.Checks {
		if _, speaks := check.Expect[profile]; speaks && supports(parser, check) {
			queries[check.Asks.Op()] = append(queries[check.Asks.Op()], check.Query)
		}
	}
	answers := map[spec.Op][]spec.Answer{}
	var graded []results.Check
	for _, check := range c.Checks {
		expected, speaks := check.Expect[profile]
		if !speaks {
			continue
		}
		key := results.Key{Case: c.ID, Asks: check.Asks, Agent: check.Agent, URL: check.URL}
		unsupported := results.Check{Key: key, Requirement: expected.Requirement, Grade: spec.Unsupported}
		if !supports(parser, check) {
			graded = append(graded, unsupported)
			continue
		}
		op := check.Asks.Op()
		if answers[op] == nil {
			var err error
			if answers[op], err = ask(ctx, parser, spec.Request{Op: op, Robots: c.Robots, Queries: queries[op]}); err != nil {
				return nil, err
			}
		}
		answer := answers[op][0]
		answers[op] = answers[op][1:]
		if answer.Error != "" && spec.MayRefuse(profile, check.Query) {
			graded = append(graded, unsupported)
		} else {
			graded = append(graded, Grade(key, expected, answer))
		}
	}
	return graded, nil
}

func supports(parser Parser, check cases.Check) bool {
	return parser.Subject().Can(check.Asks) && Carries(parser, check.Query)
}

// Carries reports whether a query can reach the parser unchanged, so that none
// is blamed for its transport. A parser with such limits has a Carries method.
func Carries(parser Parser, query spec.Query) bool {
	transport, limited := parser.(interface{ Carries(query spec.Query) bool })
	return !limited || transport.Carries(query)
}

// notes returns what a parser's transport saw that belongs to no check, such as
// a crash that did not recur. A parser that keeps such notes has a Notes method.
func notes(parser Parser) []string {
	if transport, keeps := parser.(interface{ Notes() []string }); keeps {
		return transport.Notes()
	}
	return nil
}

func ask(ctx context.Context, parser Parser, request spec.Request) ([]spec.Answer, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	answers, err := parser.Ask(ctx, request)
	if err == nil && len(answers) != len(request.Queries) {
		err = fmt.Errorf("%s gave %d answers to %d queries", parser.Subject().Name, len(answers), len(request.Queries))
	}
	return answers, err
}

// Grade grades one answer. An error is a fault whatever verdict comes with it.
func Grade(key results.Key, expected spec.Expectation, answer spec.Answer) results.Check {
	check := results.Check{Key: key, Requirement: expected.Requirement, Grade: spec.Fault, Error: answer.Error}
	if answer.Error == "" {
		check.Got = answer.Value(key.Asks)
		check.Grade = expected.Grade(check.Got)
	}
	if check.Got != expected.Want {
		check.Want = expected.Want
	}
	return check
}
