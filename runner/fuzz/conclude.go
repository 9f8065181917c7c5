package fuzz

import (
	"context"
	"slices"
	"time"

	"github.com/robotstest/robotstest/reference/explain"
	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/spec"
)

// shrinkTimeInterrupted is what all subjects share after Ctrl-C.
const shrinkTimeInterrupted = 2 * time.Second

// conclude turns leads into findings. It does so even if interrupt has ended, only in haste.
func (c *campaign) conclude(interrupt context.Context) {
	ctx := context.WithoutCancel(interrupt)
	patience, runOut := context.WithCancel(ctx)
	defer runOut()
	defer context.AfterFunc(interrupt, func() { time.AfterFunc(shrinkTimeInterrupted, runOut) })()

	found := make([][]results.Finding, len(c.subjects))
	c.eachSubject(func(i int, s *subject) {
		if !c.CountOnly {
			found[i] = (&inquiry{subject: s, base: c.base, standing: &c.result.Subjects[i]}).follow(patience)
		}
		if err := s.stopped.Load(); err != nil {
			c.result.Subjects[i].Stopped = (*err).Error()
		}
	})
	c.result.Findings = append(c.result.Findings, slices.Concat(found...)...)
	c.result.Tidy()
	for i := range c.result.Findings {
		c.result.Findings[i].Alike = c.alike(patience, c.result.Findings[i])
	}
	c.result.Summaries = summaries(c.result.Subjects)
}

func summaries(subjects []results.Standing) map[string]string {
	byCause := map[string]string{}
	for _, s := range subjects {
		for _, count := range s.Causes {
			if quirk, named := explain.Describe(count.Cause); named {
				byCause[count.Cause] = quirk.Summary
			}
		}
	}
	return byCause
}

// alike lists the other subjects that give the finding's answer.
func (c *campaign) alike(ctx context.Context, f results.Finding) []string {
	var labels []string
	for i, s := range c.subjects {
		label := c.result.Subjects[i].Label
		if label == f.Subject || f.Grade == spec.Fault || !s.Can(f.Asks) || s.stopped.Load() != nil {
			continue
		}
		answers, err := s.ask(ctx, spec.Request{Op: f.Asks.Op(), Robots: f.Robots, Queries: []spec.Query{f.Query}})
		if err == nil && len(answers) > 0 && answers[0].Error == "" && answers[0].Value(f.Asks) == f.Got {
			labels = append(labels, label)
		}
	}
	return labels
}
