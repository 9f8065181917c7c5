package main

import (
	"context"
	"errors"

	"github.com/robotstest/robotstest/cases"
	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/runner"
	"github.com/robotstest/robotstest/runner/diagnose"
	"github.com/robotstest/robotstest/runner/fetch"
)

// grade starts the subject and returns its result under each selected profile.
// It reports the share of the work that is done, from 0 to 1, as it goes.
func grade(ctx context.Context, s subject, chosen selection, advance func(share float64)) (graded []*results.Result, err error) {
	started, err := s.open(ctx)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, started.Close()) }()
	parser := runner.Remember(started)
	parsed, served := splitServed(chosen.cases)
	for i, profile := range chosen.profiles {
		corpus, done := runner.ForProfiles(parsed, profile), 0
		result, err := runner.Run(ctx, parser, profile, corpus, func() {
			done++
			advance((float64(i) + float64(done)/float64(len(corpus))) / float64(len(chosen.profiles)))
		})
		if err != nil {
			return nil, err
		}
		if err := diagnose.Attribute(ctx, parser, result, filesByID(corpus)); err != nil {
			return nil, err
		}
		graded = append(graded, result)
	}
	// Fetching comes last, because it is the slowest way to learn that a subject is broken.
	fetched, err := fetch.Ask(ctx, started, served, chosen.stall)
	if err != nil {
		return nil, err
	}
	for _, result := range graded {
		fetched.AddTo(result, served, filesByID(chosen.cases))
		result.Tool, result.Corpus, result.Filtered = toolVersion(), cases.Digest(runner.ForProfiles(chosen.cases, result.Profile)), chosen.filtered
	}
	return graded, nil
}
