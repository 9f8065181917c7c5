package fuzz

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/robotstest/robotstest/reference"
	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/runner"
	"github.com/robotstest/robotstest/spec"
)

// campaign is a comparison under way. Files are examined in any order: counts
// add up and the smallest leads win, so the result does not depend on it.
type campaign struct {
	Comparison
	base     *reference.Model
	subjects []*subject

	mu     sync.Mutex // guards result, and each subject's leads
	result *results.Campaign
}

func (c Comparison) run(ctx context.Context, inputs iter.Seq2[input, error]) (*results.Campaign, error) {
	base, err := reference.Profile(c.Profile)
	if err != nil {
		return nil, err
	}
	if len(c.Subjects) == 0 {
		return nil, errors.New("no subjects to compare")
	}
	c.Jobs = max(c.Jobs, 1)
	run := &campaign{Comparison: c, base: base, result: &results.Campaign{}}
	for _, open := range c.Subjects {
		s := &subject{open: open, idle: make(chan runner.Parser, c.Jobs), leads: leads{}}
		defer s.close()
		if err := s.start(ctx); err != nil {
			return nil, err
		}
		run.subjects = append(run.subjects, s)
	}
	run.report("fitting", 0)
	requests := fitRequests(c.Profile)
	run.eachSubject(func(_ int, s *subject) { s.fit(ctx, base, requests) })
	run.result = run.blankResult()
	if err := run.compare(ctx, inputs); err != nil {
		return nil, err
	}
	run.result.Interrupted = ctx.Err() != nil
	run.report("shrinking", 0)
	run.conclude(ctx)
	return run.result, nil
}

// eachSubject runs a long job for every subject, as many at once as there are processors.
func (c *campaign) eachSubject(job func(int, *subject)) {
	var jobs errgroup.Group
	jobs.SetLimit(runtime.GOMAXPROCS(0))
	for i, s := range c.subjects {
		jobs.Go(func() error { job(i, s); return nil })
	}
	_ = jobs.Wait() // no job returns an error
}

func (c *campaign) blankResult() *results.Campaign {
	result := &results.Campaign{Format: results.CampaignFormat, Profile: c.Profile, Pairs: []results.Pair{}, Findings: []results.Finding{}}
	labels := c.labels()
	for i, s := range c.subjects {
		quirks := append([]string{}, s.fitted.QuirkIDs()...)
		result.Subjects = append(result.Subjects, results.Standing{Label: labels[i], Subject: s.Subject, Quirks: quirks, Causes: []results.CauseCount{}})
		for _, other := range labels[i+1:] {
			result.Pairs = append(result.Pairs, results.Pair{A: labels[i], B: other})
		}
	}
	return result
}

// labels gives each subject its name, with as much more as it takes to tell it apart.
func (c *campaign) labels() []string {
	var labels []string
	for i, s := range c.subjects {
		label := s.Name
		if slices.ContainsFunc(c.subjects, func(other *subject) bool { return other.Name == s.Name && other.Version != s.Version }) {
			label += "@" + s.Version
		}
		for slices.Contains(labels, label) {
			label = fmt.Sprintf("%s#%d", label, i+1)
		}
		labels = append(labels, label)
	}
	return labels
}

func (c *campaign) report(stage string, done float64) {
	if c.Progress == nil {
		return
	}
	progress := Progress{Stage: stage, Count: c.result.Count, Done: done}
	for _, s := range c.result.Subjects {
		progress.Causes += len(s.Causes)
	}
	c.Progress(progress)
}

// spareWorkers grade while the others ask, so that no process waits for work.
const spareWorkers = 3

func (c *campaign) compare(ctx context.Context, inputs iter.Seq2[input, error]) error {
	queue := make(chan input, spareWorkers)
	var workers sync.WaitGroup
	defer workers.Wait()
	defer close(queue)
	for range c.Jobs + spareWorkers {
		workers.Go(func() {
			for in := range queue {
				c.examine(ctx, in)
			}
		})
	}
	for in, err := range inputs {
		if err != nil || ctx.Err() != nil || !slices.ContainsFunc(c.subjects, func(s *subject) bool { return s.stopped.Load() == nil }) {
			return err
		}
		queue <- in
	}
	return nil
}

// examine puts one file to every subject, and counts what comes of it.
func (c *campaign) examine(ctx context.Context, in input) {
	requests := requestsFor(in)
	answers := make([][][]spec.Answer, len(c.subjects))
	var others sync.WaitGroup
	for i, s := range c.subjects[1:] {
		others.Go(func() { answers[i+1] = s.askUnlessStopped(ctx, requests) })
	}
	answers[0] = c.subjects[0].askUnlessStopped(ctx, requests)
	others.Wait()

	exam := newExam(c.base, in, requests)
	marks := make([][]mark, len(c.subjects))
	for i, s := range c.subjects {
		marks[i] = exam.mark(s, answers[i])
	}
	part := tally(marks)
	c.mu.Lock()
	defer c.mu.Unlock()
	c.result.Add(part)
	for i, s := range c.subjects {
		s.leads.note(c.base, in, marks[i])
	}
	c.report("comparing", in.done)
}
