package fuzz

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/robotstest/robotstest/reference"
	"github.com/robotstest/robotstest/reference/explain"
	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/runner/fuzz/gen"
	"github.com/robotstest/robotstest/runner/fuzz/internal/shrink"
	"github.com/robotstest/robotstest/spec"
)

const (
	// leadsPerGrade is how many leads with no name are followed for one subject.
	leadsPerGrade  = 12
	witnessesAhead = 2
	// These limits are met only by a subject that hangs, or starts a process for
	// each check. What is left is then reported as it was found.
	shrinkTimePerLead    = 20 * time.Second
	shrinkTimePerSubject = 60 * time.Second
)

// inquiry turns one subject's leads into findings.
type inquiry struct {
	*subject
	base      *reference.Model
	standing  *results.Standing
	found     []results.Finding
	witnesses witnesses
}

// follow shrinks and confirms the leads. The end of patience stops only the shrinking.
func (q *inquiry) follow(patience context.Context) []results.Finding {
	patience, cancel := context.WithTimeout(patience, shrinkTimePerSubject)
	defer cancel()
	q.witnesses.open = q.open
	defer q.witnesses.close()
	followed := map[spec.Grade]int{}
	for _, l := range q.leads.inOrder() {
		reported := slices.ContainsFunc(q.found, func(f results.Finding) bool { return f.Cause == l.Cause && (l.Named() || f.Grade == l.Grade) })
		if reported && (l.Named() || patience.Err() != nil) || !l.Named() && followed[l.Grade] >= leadsPerGrade {
			continue
		}
		q.witnesses.summon(context.WithoutCancel(patience), witnessesAhead)
		small, slow := q.shrink(patience, l)
		if !l.Named() {
			followed[l.Grade]++
			if slow {
				followed[l.Grade] = leadsPerGrade
			}
		}
		repeat := slices.ContainsFunc(q.found, func(f results.Finding) bool { return exampleOf(f) == exampleOf(small.Finding) })
		if repeat || reported && slow {
			continue
		}
		// A time-out or a parser's memory may have misled the shrinker.
		if !q.confirm(patience, small) && !q.confirm(patience, l) {
			q.standing.Unconfirmed++
		}
	}
	return q.found
}

func exampleOf(f results.Finding) shrink.Example {
	return shrink.Example{Robots: string(f.Robots), Query: f.Query}
}

// shrink also reports whether it ran out of time.
func (q *inquiry) shrink(patience context.Context, l lead) (small lead, slow bool) {
	ctx := context.WithoutCancel(patience)
	patience, cancel := context.WithTimeout(patience, shrinkTimePerLead)
	defer cancel()
	shrink.Minimize(patience, exampleOf(l.Finding), func(e shrink.Example) bool {
		f, kept := q.retry(ctx, q.ask, l, e)
		alone := kept && showsAlone(q.base, f)
		if !kept || l.alone && !alone {
			return false
		}
		l.Finding, l.alone = f, alone
		return true
	})
	return l, patience.Err() != nil
}

// confirm repeats a lead in a fresh process, and keeps it if it holds. Once
// patience has ended, the remaining leads share one process.
func (q *inquiry) confirm(patience context.Context, l lead) bool {
	ctx := context.WithoutCancel(patience)
	if patience.Err() == nil || q.witnesses.current == nil {
		q.witnesses.renew(ctx)
	}
	witness := q.witnesses.current
	if witness == nil {
		return false
	}
	askFresh := func(ctx context.Context, r spec.Request) ([]spec.Answer, error) { return ask(ctx, witness, r) }
	f, holds := q.retry(ctx, askFresh, l, exampleOf(l.Finding))
	if !holds {
		return false
	}
	f.Subject, f.Expect = q.standing.Label, newSheet(q.base, spec.Request{Robots: f.Robots}).expect(f, fullEffort)
	if f.Oracle == results.OracleProfile && f.Grade != spec.Fault {
		f.Grade = f.Expect.Grade(f.Got)
	}
	f.Expect.Requirement = basisOf(f)
	q.found = append(q.found, f)
	return true
}

// basisOf prefers the requirement that the quirk breaks to the judge's, which
// for a failure tells only whether a rule matched.
func basisOf(f results.Finding) string {
	quirk, _ := explain.Describe(f.Cause)
	broken, _ := spec.FindRequirement(quirk.Requirement)
	if f.Grade == spec.Fail && broken.Level == spec.LevelFail && strings.HasPrefix(f.Expect.Requirement, spec.RFC9309+"/") {
		return broken.ID
	}
	return f.Expect.Requirement
}

// retry asks about an example as the lead was asked, and reports whether it
// shows the same cause, at least as gravely. A bug also shows on inputs that are
// doubtful for another reason; as the doubt is shrunk away, its leads converge.
func (q *inquiry) retry(ctx context.Context, ask asker, l lead, e shrink.Example) (results.Finding, bool) {
	in := input{Input: gen.Input{Robots: []byte(e.Robots), Queries: []spec.Query{e.Query}}, change: l.change}
	requests := requestsFor(in)
	requests[0].Op = l.Asks.Op()
	answers, err := q.askAll(ctx, ask, requests)
	if err != nil {
		return results.Finding{}, false
	}
	for _, m := range newExam(q.base, in, requests).mark(q.subject, answers) {
		if string(m.Robots) == e.Robots && m.Cause == l.Cause && m.Asks == l.Asks && m.CompareGravity(l.Finding) <= 0 {
			m.Origin = l.Origin
			return m.Finding, true
		}
	}
	return results.Finding{}, false
}
