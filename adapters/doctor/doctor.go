// Package doctor checks that an adapter is wired up rightly, so that its
// mistakes are not taken for its parser's.
package doctor

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/robotstest/robotstest/runner"
	"github.com/robotstest/robotstest/spec"
)

// Finding is the outcome of one check.
type Finding struct {
	Check string `json:"check"`
	// Grade is fail for a mistake in the adapter, and warn for what may be the parser's own doing.
	Grade spec.Grade `json:"grade"`
	Saw   string     `json:"saw,omitempty"`
	Fix   string     `json:"fix,omitempty"`
}

// Examine runs the checks, as far as they make sense after a failure. It fails
// when the subject cannot start, or ctx has ended.
func Examine(ctx context.Context, open runner.Opener) ([]Finding, error) {
	parser, err := open(ctx)
	if err != nil {
		return nil, err
	}
	p := patient{parser, open}
	findings := []Finding{handshake(parser.Subject())}
	if parser.Subject().Can(spec.CanMatch) {
		findings = append(findings, p.verdicts(ctx))
	}
	if findings[len(findings)-1].Grade != spec.Fail {
		findings = append(findings, p.particulars(ctx)...)
	}
	return findings, errors.Join(ctx.Err(), parser.Close())
}

// patient is the subject, and the way to get a fresh instance of it.
type patient struct {
	runner.Parser
	open runner.Opener
}

func (p patient) particulars(ctx context.Context) (findings []Finding) {
	if p.Subject().Can(spec.CanMatch) {
		findings = append(findings, p.order(ctx), p.state(ctx))
		for _, input := range awkwardInputs() {
			findings = append(findings, p.awkward(ctx, input))
		}
	}
	for _, op := range []spec.Op{spec.OpRecords, spec.OpStatus} {
		if slices.ContainsFunc(p.Subject().Capabilities, func(c spec.Capability) bool { return c.Op() == op && known(c) }) {
			findings = append(findings, p.operation(ctx, op))
		}
	}
	return findings
}

var capabilities = []spec.Capability{
	spec.CanMatch, spec.CanSitemaps, spec.CanHost, spec.CanCrawlDelay, spec.CanCleanURL, spec.CanStatus, spec.CanFetch,
}

func known(c spec.Capability) bool { return slices.Contains(capabilities, c) }

func handshake(about spec.Subject) Finding {
	const check = "handshake"
	if i := slices.IndexFunc(about.Capabilities, func(c spec.Capability) bool { return !known(c) }); i >= 0 {
		grade := spec.Warn
		if !slices.ContainsFunc(about.Capabilities, known) {
			grade = spec.Fail
		}
		return Finding{check, grade, fmt.Sprintf("the capability %q is unknown", about.Capabilities[i]), fmt.Sprintf("choose from %q", capabilities)}
	}
	if about.Version == "" {
		return Finding{check, spec.Warn, "there is no version", `send the library's "version", so that results can be told apart`}
	}
	return Finding{Check: check, Grade: spec.Pass, Saw: about.Name + " " + about.Version}
}

// reply is what came of one request.
type reply struct {
	answers []spec.Answer
	fault   string // the first error, if any
	broke   bool   // the process crashed, hung or wrote nonsense
}

func ask(ctx context.Context, parser runner.Parser, request spec.Request) reply {
	before := breakages(parser)
	answers, err := parser.Ask(ctx, request)
	if err != nil {
		return reply{fault: err.Error(), broke: true}
	}
	r := reply{answers: answers, broke: breakages(parser) > before}
	if i := slices.IndexFunc(answers, func(a spec.Answer) bool { return a.Error != "" }); i >= 0 {
		r.fault = answers[i].Error
	} else if r.broke {
		r.fault = "it crashed, hung or sent a bad reply, and answered only when restarted and asked one query at a time"
	}
	return r
}

func breakages(parser runner.Parser) int {
	if process, ok := parser.(interface{ Breakages() int }); ok {
		return process.Breakages()
	}
	return 0
}

func (r reply) verdicts() (verdicts []spec.Verdict) {
	for _, answer := range r.answers {
		verdicts = append(verdicts, answer.Verdict)
	}
	return verdicts
}

func (r reply) is(want ...spec.Verdict) bool { return slices.Equal(r.verdicts(), want) }
