package main

import (
	"context"
	"crypto/sha256"

	"github.com/robotstest/robotstest/runner"
	"github.com/robotstest/robotstest/spec"
)

// memory puts each question to a parser once, however many profiles grade the
// answer. That matters most for a question that hangs it.
type memory struct {
	runner.Parser
	answers map[question]spec.Answer
}

type question struct {
	op     spec.Op
	robots [sha256.Size]byte
	query  spec.Query
}

func remember(parser runner.Parser) *memory { return &memory{parser, map[question]spec.Answer{}} }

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
		learnt, err := m.Parser.Ask(ctx, unknown)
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
func (m *memory) Carries(query spec.Query) bool { return runner.Carries(m.Parser, query) }
