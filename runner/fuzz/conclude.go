package fuzz

import (
	"context"
	"slices"
	"time"

	"github.com/robotstest/robotstest/reference/explain"
	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/runner/fuzz/gen"
	"github.com/robotstest/robotstest/runner/fuzz/shrink"
	"github.com/robotstest/robotstest/spec"
)

const (
	// leadsPerGrade is how many leads with no name are followed for one subject.
	leadsPerGrade = 12
	// These limits are met only by a subject that hangs, or starts a process for
	// each check. What is left is then reported as it was found.
	shrinkTimePerLead    = 10 * time.Second
	shrinkTimePerSubject = 45 * time.Second
	// shrinkTimeInterrupted is what all subjects share after Ctrl-C.
	shrinkTimeInterrupted = 2 * time.Second
)

// conclude turns leads into findings. It does so even if interrupt has ended, only in haste.
func (c *campaign) conclude(interrupt context.Context) {
	ctx := context.WithoutCancel(interrupt)
	patience, runOut := context.WithCancel(ctx)
	defer runOut()
	defer context.AfterFunc(interrupt, func() { time.AfterFunc(shrinkTimeInterrupted, runOut) })()

	found := make([][]results.Finding, len(c.subjects))
	c.eachSubject(func(i int, s *subject) {
		if !c.CountOnly {
			found[i] = c.follow(patience, s, &c.result.Subjects[i])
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

// follow shrinks and confirms one subject's leads. The end of patience stops only the shrinking.
func (c *campaign) follow(patience context.Context, s *subject, standing *results.Standing) []results.Finding {
	ctx := context.WithoutCancel(patience)
	patience, cancel := context.WithTimeout(patience, shrinkTimePerSubject)
	defer cancel()
	var found []results.Finding
	followed := map[spec.Grade]int{}
	for _, l := range s.leads.inOrder() {
		reported := slices.ContainsFunc(found, func(f results.Finding) bool { return f.Cause == l.Cause && (l.Named() || f.Grade == l.Grade) })
		if reported && (l.Named() || patience.Err() != nil) || !l.Named() && followed[l.Grade] >= leadsPerGrade {
			continue
		}
		small, slow := c.shrink(patience, s, l)
		if !l.Named() {
			followed[l.Grade]++
		}
		if slices.ContainsFunc(found, func(f results.Finding) bool { return exampleOf(f) == small }) {
			continue
		}
		// A time-out or a parser's memory may have misled the shrinker.
		finding, confirmed := c.confirm(ctx, s, l, small)
		if !confirmed && small != exampleOf(l.Finding) {
			finding, confirmed = c.confirm(ctx, s, l, exampleOf(l.Finding))
		}
		if !confirmed {
			standing.Unconfirmed++
			continue
		}
		if slow && !l.Named() {
			followed[l.Grade] = leadsPerGrade
		}
		finding.Subject, finding.Origin = standing.Label, l.Origin
		found = append(found, finding)
	}
	return found
}

func exampleOf(f results.Finding) shrink.Example {
	return shrink.Example{Robots: string(f.Robots), Query: f.Query}
}

// shrink also reports whether it ran out of time.
func (c *campaign) shrink(patience context.Context, s *subject, l lead) (small shrink.Example, slow bool) {
	ctx := context.WithoutCancel(patience)
	patience, cancel := context.WithTimeout(patience, shrinkTimePerLead)
	defer cancel()
	small = shrink.Minimize(patience, exampleOf(l.Finding), func(e shrink.Example) bool {
		_, same := c.retry(ctx, s, s.ask, l, e)
		return same
	})
	return small, patience.Err() != nil
}

// confirm repeats a lead in a process that has been asked nothing else.
func (c *campaign) confirm(ctx context.Context, s *subject, l lead, e shrink.Example) (results.Finding, bool) {
	fresh, err := s.open(ctx)
	if err != nil {
		return results.Finding{}, false
	}
	defer fresh.Close()
	finding, same := c.retry(ctx, s, func(ctx context.Context, r spec.Request) ([]spec.Answer, error) { return ask(ctx, fresh, r) }, l, e)
	if same {
		finding.Expect = newSheet(c.base, spec.Request{Robots: finding.Robots}).expect(e.Query, l.Asks)
	}
	return finding, same
}

// retry asks about an example, and reports whether it shows the lead's symptom.
func (c *campaign) retry(ctx context.Context, s *subject, ask asker, l lead, e shrink.Example) (results.Finding, bool) {
	in := input{Input: gen.Input{Robots: []byte(e.Robots), Queries: []spec.Query{e.Query}}, change: l.change}
	requests := requestsFor(in)
	requests[0].Op = l.Asks.Op()
	answers, err := s.askAll(ctx, ask, requests)
	if err != nil {
		return results.Finding{}, false
	}
	for _, m := range newExam(c.base, in, requests).mark(s, answers) {
		if symptomOf(m.Finding) == symptomOf(l.Finding) {
			return m.Finding, true
		}
	}
	return results.Finding{}, false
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
