package doctor_test

import (
	"context"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/robotstest/robotstest/adapters/doctor"
	"github.com/robotstest/robotstest/reference"
	"github.com/robotstest/robotstest/runner"
	"github.com/robotstest/robotstest/spec"
)

// miswired is the reference behind an adapter with one mistake.
type miswired struct {
	runner.Parser
	before    func(m *miswired, request *spec.Request)
	after     func(m *miswired, request spec.Request, answers []spec.Answer)
	offers    []spec.Capability
	kept      string
	breakages int
}

func (m *miswired) Subject() spec.Subject {
	about := spec.Subject{Name: "x", Version: "1", Capabilities: m.offers}
	if m.offers == nil {
		about.Capabilities = []spec.Capability{spec.CanMatch, spec.CanSitemaps}
	}
	return about
}

func (m *miswired) Breakages() int { return m.breakages }

func (m *miswired) Ask(ctx context.Context, request spec.Request) ([]spec.Answer, error) {
	if m.before != nil {
		m.before(m, &request)
	}
	answers, err := m.Parser.Ask(ctx, request)
	if m.after != nil {
		m.after(m, request, answers)
	}
	return answers, err
}

func TestEachMistakeIsNamed(t *testing.T) {
	strictDecoding := func(crashes int) func(*miswired, spec.Request, []spec.Answer) {
		return func(m *miswired, request spec.Request, answers []spec.Answer) {
			if !utf8.Valid(request.Robots) {
				answers[0], m.breakages = spec.Answer{Error: "bad byte"}, m.breakages+crashes
			}
		}
	}
	for name, test := range map[string]struct {
		adapter    miswired
		first, fix string
	}{
		"none":               {},
		"unknown capability": {miswired{offers: []spec.Capability{"matches"}}, "fail handshake", `"match"`},
		"file not passed on": {miswired{before: func(_ *miswired, r *spec.Request) { r.Robots = nil }}, "fail both verdicts", "base64"},
		"verdicts swapped": {miswired{after: func(_ *miswired, _ spec.Request, a []spec.Answer) {
			a[0].Verdict = map[spec.Verdict]spec.Verdict{spec.Allow: spec.Disallow, spec.Disallow: spec.Allow}[a[0].Verdict]
		}}, "fail both verdicts", "swap"},
		"answers reversed": {miswired{after: func(_ *miswired, _ spec.Request, a []spec.Answer) { slices.Reverse(a) }}, "fail several queries", "order"},
		"rules pile up": {miswired{before: func(m *miswired, r *spec.Request) {
			m.kept += string(r.Robots)
			r.Robots = []byte(m.kept)
		}}, "fail state between requests", "new parser"},
		"first agent kept": {miswired{before: func(m *miswired, r *spec.Request) {
			if m.kept == "" {
				m.kept = r.Queries[0].Agent
			}
			r.Queries = slices.Clone(r.Queries)
			r.Queries[0].Agent = m.kept
		}}, "fail state between requests", "agent"},
		"crash on a bad byte": {miswired{after: strictDecoding(1)}, "fail invalid UTF-8", "replacement"},
		"error on a bad byte": {miswired{after: strictDecoding(0)}, "warn invalid UTF-8", "parser's own"},
		"C string": {miswired{before: func(_ *miswired, r *spec.Request) {
			r.Robots = []byte(strings.Split(string(r.Robots), "\x00")[0])
		}}, "warn NUL byte", "length"},
		"records ignored": {miswired{before: func(_ *miswired, r *spec.Request) { r.Op = spec.OpMatch }}, "warn operation records", "protocol.md"},
	} {
		t.Run(name, func(t *testing.T) {
			findings, err := doctor.Examine(t.Context(), func(context.Context) (_ runner.Parser, err error) {
				fresh := test.adapter
				fresh.Parser, err = reference.Profile(spec.RFC9309)
				return &fresh, err
			})
			require.NoError(t, err)
			findings = slices.DeleteFunc(findings, func(f doctor.Finding) bool { return f.Grade == spec.Pass })
			if test.first == "" {
				assert.Empty(t, findings)
				return
			}
			require.NotEmpty(t, findings)
			assert.Equal(t, test.first, string(findings[0].Grade)+" "+findings[0].Check)
			assert.Contains(t, findings[0].Fix, test.fix)
		})
	}
}
