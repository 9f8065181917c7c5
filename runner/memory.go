package runner

import (
	"context"
	"crypto/sha256"

	"github.com/robotstest/robotstest/spec"
)

// Remember returns a parser that puts each question to the given one once,
// however many profiles grade the answer. That matters most for one that hangs it.
func Remember(parser Parser) Parser { return &memory{parser, map[question]spec.Answer{}} }

type memory struct {
	Parser
	answers map[question]spec.Answer
}

type question struct {
	op     spec.Op
	robots [sha256.Size]byte
	query  spec.Query
}

// Ask passes on the queries that are new, and all that involve HTTP.
func (m *memory) Ask(ctx context.Context, request spec.Request) ([]spec.Answer, error) {
	if request.Op != spec.OpMatch && request.Op != spec.OpRecords {
		return m.Parser.Ask(ctx, request)
	}
	robots := sha256.Sum256(request.Robots)
	unknown := spec.Request{Op: request.Op, Robots: request.Robots}
	for _, query := range request.Queries {
		if _, known := m.answers[question{request.Op, robots, query}]; !known {
			unknown.Queries = append(unknown.Queries, query)
		}
	}
	if len(unknown.Queries) > 0 {
		learnt, err := ask(ctx, m.Parser, unknown)
		if err != nil {
			return nil, err
		}
		for i, query := range unknown.Queries {
			m.answers[question{request.Op, robots, query}] = learnt[i]
		}
	}
	answers := make([]spec.Answer, len(request.Queries))
	for i, query := range request.Queries {
		answers[i] = m.answers[question{request.Op, robots, query}]
	}
	return answers, nil
}

// Carries keeps the limits of the parser's transport in sight.
func (m *memory) Carries(query spec.Query) bool { return Carries(m.Parser, query) }

// Notes keeps the notes of the parser's transport in sight.
func (m *memory) Notes() []string { return notes(m.Parser) }
