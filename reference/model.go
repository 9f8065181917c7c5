// Package reference is a robots.txt matcher whose every doubtful step is a
// named option, called a quirk. Sets of quirks make the engine profiles, span
// the readings that RFC 9309 permits, and describe other people's parsers.
package reference

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/robotstest/robotstest/spec"
)

// Model is one behaviour: the default reading, changed by a set of quirks.
// It is immutable, and safe for concurrent use.
type Model struct {
	profile *profile
	reading reading
}

// Profile returns the model of the named profile.
func Profile(name string) (*Model, error) {
	p, ok := profiles[name]
	if !ok {
		return nil, fmt.Errorf("unknown profile %q; choose one of %s", name, strings.Join(spec.Profiles(), ", "))
	}
	m := &Model{profile: p, reading: reading{quirks: make([]*Quirk, len(axes))}}
	for _, q := range p.quirks {
		m.reading.quirks[q.axis.index] = q
	}
	return m, nil
}

// With returns m with more quirks. Each replaces whatever m has on its axis.
func (m *Model) With(ids ...string) (*Model, error) {
	quirks := slices.Clone(m.reading.quirks)
	for _, id := range ids {
		q := quirkByID[id]
		if q == nil {
			return nil, fmt.Errorf("unknown quirk %q", id)
		}
		quirks[q.axis.index] = q
	}
	return &Model{m.profile, reading{quirks: quirks}}, nil
}

// Without returns m with the default reading in place of the given quirk.
func (m *Model) Without(id string) *Model {
	quirks := slices.Clone(m.reading.quirks)
	if q := quirkByID[id]; q != nil && quirks[q.axis.index] == q {
		quirks[q.axis.index] = nil
	}
	return &Model{m.profile, reading{quirks: quirks}}
}

// QuirkIDs lists the quirks that m has.
func (m *Model) QuirkIDs() []string {
	var ids []string
	for _, q := range m.reading.quirks {
		if q != nil {
			ids = append(ids, q.ID)
		}
	}
	return ids
}

// Subject describes the model as a parser under test.
func (m *Model) Subject() spec.Subject {
	return spec.Subject{
		Name: m.profile.name, Version: "reference", Language: "Go", Input: "bytes",
		Capabilities: slices.Clone(m.profile.capabilities),
	}
}

// Ask answers a match or records request.
func (m *Model) Ask(ctx context.Context, request spec.Request) ([]spec.Answer, error) {
	file := m.Parse(request.Robots)
	answers := make([]spec.Answer, len(request.Queries))
	for i, query := range request.Queries {
		switch request.Op {
		case spec.OpMatch:
			answers[i].Verdict = file.Decide(query).Verdict
		case spec.OpRecords:
			answers[i] = file.Records(query)
		default:
			answers[i].Error = fmt.Sprintf("unknown operation %q", request.Op)
		}
	}
	return answers, ctx.Err()
}

// Close does nothing; with it a Model is a runner.Parser.
func (m *Model) Close() error { return nil }
