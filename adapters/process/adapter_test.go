package process

import (
	"context"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/robotstest/robotstest/adapters/process/testdata/rogue"
	"github.com/robotstest/robotstest/spec"
)

func TestMain(m *testing.M) {
	// The race detector would otherwise hold every process for a second as it exits.
	os.Setenv("GORACE", "atexit_sleep_ms=0")
	testscript.Main(m, map[string]func(){"rogue": rogue.Main})
}

const (
	ample = time.Minute
	brief = 2 * time.Second // for the tests that wait a time-out out
)

// together runs subtests all at once, however few the cores, as they mostly wait.
func together(t *testing.T) (run func(string, func(*testing.T)), wait func()) {
	var all sync.WaitGroup
	return func(name string, test func(*testing.T)) { all.Go(func() { t.Run(name, test) }) }, all.Wait
}

func startRogue(t *testing.T, vice, trigger string, timeout time.Duration) *Parser {
	parser, err := Start(t.Context(), []string{"rogue", vice, trigger}, timeout)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, parser.Close()) })
	return parser
}

// about asks for paths, of a file that disallows /private.
func about(paths ...string) spec.Request {
	request := probe("")
	request.Queries = nil
	for _, path := range paths {
		request.Queries = append(request.Queries, probe(path).Queries[0])
	}
	return request
}

var (
	allowed    = spec.Answer{Verdict: spec.Allow}
	disallowed = spec.Answer{Verdict: spec.Disallow}
)

// requireOnlyGuiltyFaults asks about /bad among innocent paths, and then goes on.
func requireOnlyGuiltyFaults(t *testing.T, parser *Parser, reason string) {
	answers, err := parser.Ask(t.Context(), about(openPath, "/bad", closedPath))
	require.NoError(t, err)
	assert.Regexp(t, reason, answers[1].Error)
	assert.NotContains(t, answers[1].Error, "\x1b")
	assert.Equal(t, []spec.Answer{allowed, {Error: answers[1].Error}, disallowed}, answers)

	answers, err = parser.Ask(t.Context(), about(closedPath))
	require.NoError(t, err)
	assert.Equal(t, []spec.Answer{disallowed}, answers)
}

func TestOnlyTheGuiltyQueryFaults(t *testing.T) {
	t.Parallel()
	run, wait := together(t)
	defer wait()
	for vice, test := range map[string]struct {
		timeout time.Duration
		reason  string
	}{
		"crash":     {ample, `it crashed \(exit status 3\)\nits standard error:\n  ` + rogue.LastWords},
		"killed":    {ample, "it crashed"},
		"exit":      {ample, "it exited without answering"},
		"mute":      {ample, "it closed its standard output"},
		"exception": {ample, "^ValueError: no$"},
		"noise":     {ample, "it wrote `debug: .x1b.31mparsing` where a reply belongs"},
		"too-few":   {ample, "0 answers to 1 queries"},
		"too-many":  {ample, "2 answers to 1 queries"},
		"wrong-id":  {ample, "does not carry its request's id"},
		"maybe":     {ample, `the verdict is "maybe"`},
		"flood":     {ample, "longer than 32 MiB"},
		"blanks":    {brief, "timed out"},
		"hang":      {brief, "timed out.*--timeout"},
	} {
		run(vice, func(t *testing.T) {
			requireOnlyGuiltyFaults(t, startRogue(t, vice, "/bad", test.timeout), test.reason)
		})
	}
}

func TestHarmlessHabitsAreNoFault(t *testing.T) {
	t.Parallel()
	run, wait := together(t)
	defer wait()
	for _, habit := range [][2]string{{"slow", "start"}, {"shout", "always"}, {"shout", "start"}, {"linger", "always"}} {
		run(habit[0]+" "+habit[1], func(t *testing.T) {
			parser := startRogue(t, habit[0], habit[1], brief) // which the slow start outlasts
			answers, err := parser.Ask(t.Context(), about(openPath, closedPath))
			require.NoError(t, err)
			assert.Equal(t, []spec.Answer{allowed, disallowed}, answers)
			assert.Empty(t, parser.Notes())
		})
	}
}

func TestMiscountOfSeveralQueriesIsNotForgiven(t *testing.T) {
	answers, err := startRogue(t, "first-only", "always", ample).Ask(t.Context(), about(openPath, closedPath))
	require.NoError(t, err)
	fault := spec.Answer{Error: "1 answers to 2 queries; send one each, in order"}
	assert.Equal(t, []spec.Answer{fault, fault}, answers)
}

func TestCrashThatDoesNotRecurIsNoted(t *testing.T) {
	parser := startRogue(t, "second-request", "always", ample)
	for range 2 {
		answers, err := parser.Ask(t.Context(), about(closedPath))
		require.NoError(t, err)
		assert.Equal(t, []spec.Answer{disallowed}, answers)
	}
	require.Len(t, parser.Notes(), 1)
	assert.Contains(t, parser.Notes()[0], rogue.LastWords)
	assert.Equal(t, 1, parser.Crashes())
}

func TestDeadlineCoversTheWrite(t *testing.T) {
	request := about(openPath)
	request.Robots = []byte(strings.Repeat("#", 200_000)) // more than a pipe holds
	parser := startRogue(t, "deaf", "always", 50*time.Millisecond)
	outcome, err := parser.try(t.Context(), request, deciding)
	require.NoError(t, err)
	assert.ErrorIs(t, outcome.breakage, errTimeout)
	assert.Equal(t, []int{1, 0}, []int{parser.Breakages(), parser.Crashes()})
}

func TestLargeAndEmptyRequestsArrive(t *testing.T) {
	parser, large := startRogue(t, "none", "always", ample), about(closedPath)
	large.Robots = append(large.Robots, strings.Repeat("# filler\n", 200_000)...)
	for want, request := range map[spec.Verdict]spec.Request{spec.Disallow: large, spec.Allow: {Op: spec.OpMatch, Queries: large.Queries}} {
		answers, err := parser.Ask(t.Context(), request)
		require.NoError(t, err)
		assert.Equal(t, []spec.Answer{{Verdict: want}}, answers)
	}
}

func TestOversizeFileIsRefusedNotFaulted(t *testing.T) {
	_, err := new(Parser).Ask(t.Context(), spec.Request{Robots: make([]byte, maxRobotsMiB<<20+1)})
	assert.ErrorContains(t, err, "larger than 16 MiB")
}

func TestFaultingOnEverythingEndsTheRun(t *testing.T) {
	for vice, reason := range map[string]string{"crash": rogue.LastWords, "exception": "ValueError", "wrong-id": "id"} {
		parser := startRogue(t, vice, "always", ample)
		var err error
		for asked := 0; err == nil && asked < maxFaultStreak; asked++ {
			_, err = parser.Ask(t.Context(), about(openPath))
		}
		assert.ErrorContains(t, err, "gave up", vice)
		assert.ErrorContains(t, err, reason, vice)
	}
}

func TestStartSaysWhatWentWrong(t *testing.T) {
	for reason, argv := range map[string][]string{
		"the command is empty":      nil,
		"not found":                 {"no-such-program"},
		rogue.LastWords:             {"rogue", "crash", "start"},
		"where a handshake belongs": {"rogue", "noise", "start"},
		"exited without answering":  {"rogue", "exit", "start"},
	} {
		_, err := Start(t.Context(), argv, 0)
		assert.ErrorContains(t, err, reason)
	}
	silent := &adapter{argv: []string{"rogue", "hang", "start"}, startup: 50 * time.Millisecond}
	_, err := silent.ready(t.Context())
	assert.ErrorContains(t, err, "no handshake in 50ms")
}

func TestNoGrandchildIsLeftBehind(t *testing.T) {
	t.Run("after Close", func(t *testing.T) {
		watch := rogue.NewWatch(t)
		parser := startRogue(t, "spawn", "start", ample)
		requireDeath := watch.Born()
		require.NoError(t, parser.Close())
		requireDeath()
	})
	for vice, timeout := range map[string]time.Duration{"abandon": ample, "stall": brief} {
		t.Run("after "+vice, func(t *testing.T) {
			watch := rogue.NewWatch(t)
			outcome, err := startRogue(t, vice, "always", timeout).try(t.Context(), about(openPath), deciding)
			require.NoError(t, err)
			assert.Equal(t, vice == "stall", outcome.hung(), outcome.breakage)
			watch.Born()()
		})
	}
	t.Run("after cancelling", func(t *testing.T) {
		watch, parser := rogue.NewWatch(t), startRogue(t, "stall", "always", ample)
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		failed := make(chan error, 1)
		go func() {
			_, err := parser.Ask(ctx, about(openPath))
			failed <- err
		}()
		requireDeath := watch.Born()
		cancel()
		assert.ErrorIs(t, <-failed, context.Canceled)
		requireDeath()
	})
}

func TestTransportsSayWhatTheyCannotCarry(t *testing.T) {
	for url, want := range map[string][2]bool{"/é": {true, true}, "/\xff": {false, true}, "/\x00": {true, false}, strings.Repeat("/", 200_000): {true, false}} {
		query := spec.Query{Agent: "FooBot", URL: url}
		assert.Equal(t, want, [2]bool{new(adapter).carries(query), new(command).carries(query)}, "%.20q", url)
	}
}

func TestLoopbackIsKeptFromProxies(t *testing.T) {
	for theirs, want := range map[string]string{"": "127.0.0.1,localhost", ".test": "127.0.0.1,localhost,.test", "*": "*"} {
		t.Setenv("no_proxy", "")
		t.Setenv("NO_PROXY", theirs)
		assert.Equal(t, []string{"A=1", "no_proxy=" + want, "NO_PROXY=" + want}, loopbackUnproxied([]string{"A=1"}))
	}
}
