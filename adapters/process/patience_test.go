package process

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/robotstest/robotstest/spec"
)

// These tests run on synctest's clock, so their times are exact and cost nothing.

const forever = 1000 * time.Hour

// simulated is a subject that always allows, after the time that cost says.
type simulated struct {
	start   time.Duration
	cost    func(request spec.Request, fresh bool) time.Duration
	alone   bool // as a command is
	running bool
	fresh   bool
}

func (s *simulated) batches() bool           { return !s.alone }
func (s *simulated) carries(spec.Query) bool { return true }
func (s *simulated) stderr() *tail           { return &tail{} }
func (s *simulated) close() error            { return nil }

func (s *simulated) ready(context.Context) (bool, error) {
	if s.running {
		return false, nil
	}
	time.Sleep(s.start)
	s.running, s.fresh = true, true
	return true, nil
}

func (s *simulated) exchange(ctx context.Context, request spec.Request) ([]spec.Answer, error) {
	select {
	case <-time.After(s.cost(request, s.fresh)):
		s.fresh = false
		return slices.Repeat([]spec.Answer{allowed}, len(request.Queries)), nil
	case <-ctx.Done():
		s.running = false
		return nil, context.Cause(ctx)
	}
}

// simulatedCorpus has 400 cases of four checks. Ten have two URLs that defeat
// a backtracking matcher, and ten others are large.
func simulatedCorpus() (corpus []spec.Request) {
	for i := range 400 {
		request := about("/a", "/b", "/c", fmt.Sprint("/case-", i))
		switch {
		case i >= 100 && i < 110:
			request = about("/a", "/hard", "/hard/too", "/b")
		case i >= 200 && i < 210:
			request.Robots = make([]byte, 512_000)
		}
		corpus = append(corpus, request)
	}
	return corpus
}

func count(request spec.Request, path string) (n time.Duration) {
	for _, query := range request.Queries {
		if strings.Contains(query.URL, path) {
			n++
		}
	}
	return n
}

func isLarge(request spec.Request) bool { return len(request.Robots) > 100_000 }

func when(condition bool, cost time.Duration) time.Duration {
	if condition {
		return cost
	}
	return time.Millisecond
}

func simulate(t *testing.T, subject simulated, timeout time.Duration) (faults int, took time.Duration, err error) {
	synctest.Test(t, func(t *testing.T) {
		parser := &Parser{subject: spec.Subject{Capabilities: []spec.Capability{spec.CanMatch}}, transport: &subject, patience: newPatience(timeout)}
		began := time.Now()
		defer func() { took = time.Since(began) }()
		for _, request := range simulatedCorpus() {
			var answers []spec.Answer
			if answers, err = parser.Ask(t.Context(), request); err != nil {
				return
			}
			require.Len(t, answers, len(request.Queries))
			faults += len(slices.DeleteFunc(answers, func(a spec.Answer) bool { return !isFault(a) }))
		}
	})
	return faults, took, err
}

func TestSlowParserIsNotAccused(t *testing.T) {
	stalls := 0
	for name, cost := range map[string]func(spec.Request, bool) time.Duration{
		"slow on every query":   func(r spec.Request, _ bool) time.Duration { return count(r, "/") * 5 * time.Second },
		"slow to warm up":       func(_ spec.Request, fresh bool) time.Duration { return when(fresh, 5*time.Second) },
		"slow on hard patterns": func(r spec.Request, _ bool) time.Duration { return count(r, "/hard") * 5 * time.Second },
		"slow on large files":   func(r spec.Request, _ bool) time.Duration { return count(r, "/") * when(isLarge(r), 25*time.Second) },
		"frozen now and then": func(spec.Request, bool) time.Duration {
			stalls++
			return when(stalls%50 == 0, time.Minute)
		},
	} {
		for _, alone := range []bool{false, true} {
			faults, _, err := simulate(t, simulated{start: 100 * time.Millisecond, cost: cost, alone: alone}, 0)
			require.NoError(t, err, name)
			assert.Zero(t, faults, name)
		}
	}
}

func TestHangsCostLittleAndFaultOnlyTheGuilty(t *testing.T) {
	onHard := func(r spec.Request, _ bool) time.Duration { return count(r, "/hard") * forever }
	for name, test := range map[string]struct {
		subject simulated
		faults  int
		within  time.Duration
	}{
		"on hard patterns":            {simulated{cost: onHard}, 20, 30 * time.Second},
		"on hard patterns, a command": {simulated{cost: onHard, alone: true}, 20, 40 * time.Second},
		"on hard patterns, after near misses": {simulated{cost: func(r spec.Request, fresh bool) time.Duration {
			return onHard(r, fresh) + count(r, "/case-99")*5*time.Second
		}}, 20, 40 * time.Second},
		"on hard patterns, and slow on large files": {simulated{cost: func(r spec.Request, fresh bool) time.Duration {
			return onHard(r, fresh) + when(isLarge(r), 8*time.Second)
		}}, 20, 110 * time.Second},
		"on large files": {simulated{cost: func(r spec.Request, _ bool) time.Duration { return when(isLarge(r), forever) }}, 40, 2 * time.Minute},
	} {
		test.subject.start = 100 * time.Millisecond
		faults, took, err := simulate(t, test.subject, 0)
		require.NoError(t, err, name)
		assert.Equal(t, test.faults, faults, name)
		assert.Less(t, took, test.within, name)
	}
}

func TestBusyMachineKeepsTheLimitsLong(t *testing.T) {
	cost := func(r spec.Request, fresh bool) time.Duration {
		return count(r, "/hard")*forever + when(fresh, 2*time.Second)
	}
	faults, _, err := simulate(t, simulated{start: 2 * time.Second, cost: cost}, 0)
	require.NoError(t, err)
	assert.Equal(t, 20, faults)
}

func TestHangingOnEverythingEndsInSeconds(t *testing.T) {
	_, took, err := simulate(t, simulated{start: 100 * time.Millisecond, cost: func(spec.Request, bool) time.Duration { return forever }}, 0)
	assert.ErrorContains(t, err, "gave up")
	assert.ErrorContains(t, err, "--timeout")
	assert.Less(t, took, 10*time.Second)
}

func TestChosenTimeoutIsNeverShortened(t *testing.T) {
	cost := func(r spec.Request, _ bool) time.Duration {
		return count(r, "/hard")*forever + count(r, "/case-3")*29*time.Second
	}
	faults, _, err := simulate(t, simulated{cost: cost}, 30*time.Second)
	require.NoError(t, err)
	assert.Equal(t, 20, faults)
}

func TestFetchIsAskedOnceAndItsHangsGrowCheaper(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		asked, began := 0, time.Now()
		hanging := &simulated{cost: func(spec.Request, bool) time.Duration { asked++; return forever }}
		parser := &Parser{transport: hanging, patience: newPatience(0)}
		for range 20 {
			answers, err := parser.Ask(t.Context(), spec.Request{Op: spec.OpFetch, Queries: make([]spec.Query, 2)})
			require.NoError(t, err)
			assert.Equal(t, slices.Repeat([]spec.Answer{{Error: errTimeout.Error()}}, 2), answers)
		}
		assert.Equal(t, 20, asked)
		assert.Less(t, time.Since(began), 90*time.Second)
	})
}
