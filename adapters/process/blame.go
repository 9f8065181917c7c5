package process

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/robotstest/robotstest/spec"
)

const (
	// maxRestarts caps the restarts in a row that one file may cost.
	maxRestarts = 32
	// maxRobotsMiB leaves a message room for base64 and for the queries.
	maxRobotsMiB = 16
)

// Ask returns an answer for each query. When the request as a whole goes
// wrong, each query is asked again alone, so that only the guilty ones fault.
// It fails when ctx has ended, or when the subject cannot answer anything.
func (p *Parser) Ask(ctx context.Context, request spec.Request) ([]spec.Answer, error) {
	if len(request.Robots) > maxRobotsMiB<<20 {
		return nil, fmt.Errorf("the robots.txt is larger than %d MiB, the most that a parser is sent", maxRobotsMiB)
	}
	if !p.transport.batches() {
		return p.askEach(ctx, request)
	}
	if request.Op == spec.OpFetch { // never repeated, because the server counts its visits
		only, err := p.try(ctx, request, deciding)
		return only.answers, err
	}
	whole, err := p.try(ctx, request, first)
	if err != nil || !whole.faulted() {
		return whole.answers, err
	}
	answers, err := p.askEach(ctx, request)
	// Many queries may together be too slow, which is no fault.
	if err != nil || whole.hung() || slices.ContainsFunc(answers, isFault) {
		return answers, err
	}
	// No query is guilty alone: either they are together, or it was chance.
	if len(request.Queries) > 1 {
		if again, err := p.try(ctx, request, first); err != nil || again.faulted() && !again.hung() {
			return again.answers, err
		}
	}
	p.passingFaults, p.passingFault = p.passingFaults+1, cmp.Or(p.passingFault, whole.answers[0].Error)
	return answers, nil
}

func (p *Parser) askEach(ctx context.Context, request spec.Request) ([]spec.Answer, error) {
	var answers []spec.Answer
	restarts, fileCleared := 0, false
	for _, query := range request.Queries {
		alone, err := p.askAlone(ctx, request, query)
		if err != nil {
			return nil, err
		}
		answers = append(answers, alone.answers...)
		left := len(request.Queries) - len(answers)
		if restarts++; alone.breakage == nil {
			restarts = 0
		}
		if restarts == maxRestarts {
			skipped := spec.Answer{Error: fmt.Sprintf("not asked: the file broke the parser %d times in a row", restarts)}
			return append(answers, slices.Repeat([]spec.Answer{skipped}, left)...), nil
		}
		// A file that hangs the parser on a plain query too is not worth a time-out for each query.
		if alone.hung() && left > 1 && !fileCleared {
			plain, err := p.askAlone(ctx, request, probe(openPath).Queries[0])
			if err != nil {
				return nil, err
			}
			if fileCleared = !plain.hung(); !fileCleared {
				return append(answers, slices.Repeat(plain.answers, left)...), nil
			}
		}
	}
	return answers, nil
}

func (p *Parser) askAlone(ctx context.Context, request spec.Request, query spec.Query) (alone outcome, err error) {
	request.Queries = []spec.Query{query}
	if !p.transport.batches() { // the first attempt, which others have had as a batch
		alone, err = p.try(ctx, request, first)
	}
	if p.transport.batches() || alone.hung() {
		alone, err = p.try(ctx, request, deciding)
	}
	if err == nil {
		err = p.proveAlive(ctx, request.Op)
	}
	return alone, err
}
