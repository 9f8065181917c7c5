// Package diagnose names the causes of a parser's wrong answers. It stands apart
// from package runner, whose grades must owe nothing to the reference.
package diagnose

import (
	"context"

	"github.com/robotstest/robotstest/reference"
	"github.com/robotstest/robotstest/reference/explain"
	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/runner"
	"github.com/robotstest/robotstest/spec"
)

// Attribute fits quirks to all of the parser's answers, and gives each wrong one
// in the result its cause. It takes the file of each case, by id.
func Attribute(ctx context.Context, parser runner.Parser, result *results.Result, files map[string][]byte) error {
	if result.Summary.Fail+result.Summary.Warn == 0 {
		return nil
	}
	base, err := reference.Profile(result.Profile)
	if err != nil {
		return err
	}
	observations := askProbes(ctx, parser)
	if err := ctx.Err(); err != nil {
		return err
	}
	observe := func(check results.Check) explain.Observation {
		return explain.Observation{Robots: files[check.Case], Query: spec.Query{Agent: check.Agent, URL: check.URL}, Asks: check.Asks, Got: check.Got}
	}
	var wrong []explain.Observation
	for _, check := range result.Checks {
		if observations = append(observations, observe(check)); check.Wrong() {
			wrong = append(wrong, observe(check))
		}
	}
	causes := explain.Fit(base, observations).Causes(wrong)
	quirks := map[string]results.Cause{}
	for i := range result.Checks {
		if check := &result.Checks[i]; check.Wrong() {
			check.Cause, causes = causes[0], causes[1:]
			quirk, _ := explain.Describe(check.Cause)
			quirks[check.Cause] = results.Cause{Summary: quirk.Summary, Requirement: quirk.Requirement}
		}
	}
	result.Tally(quirks, files)
	return nil
}

// askProbes returns the answers that it can get. The grades do not depend on
// them, so a parser that breaks down here is only less well explained.
func askProbes(ctx context.Context, parser runner.Parser) (answered []explain.Observation) {
	for _, probe := range explain.Probes() {
		if !parser.Subject().Can(probe.Asks) || !runner.Carries(parser, probe.Query) {
			continue
		}
		answers, err := parser.Ask(ctx, spec.Request{Op: probe.Asks.Op(), Robots: probe.Robots, Queries: []spec.Query{probe.Query}})
		if err != nil {
			break
		}
		if answers[0].Error == "" {
			probe.Got = answers[0].Value(probe.Asks)
			answered = append(answered, probe)
		}
	}
	return answered
}
