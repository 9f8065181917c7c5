package process

import (
	"regexp"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/robotstest/robotstest/adapters/process/testdata/rogue"
	"github.com/robotstest/robotstest/spec"
)

var (
	byExitCode = Convention{DisallowedCode: 1}
	byPrinting = Convention{AllowedPattern: regexp.MustCompile("ALLOWED"), DisallowedPattern: regexp.MustCompile("DISALLOWED")}
)

func rogueCommand(vice, trigger string) []string {
	return []string{"rogue", vice, trigger, "%robots%", "%url%", "%user-agent%"}
}

func startRogueCommand(t *testing.T, vice string, convention Convention, timeout time.Duration) *Parser {
	parser, err := StartCommand(t.Context(), rogueCommand(vice, "/bad"), convention, timeout)
	require.NoError(t, err)
	t.Cleanup(func() {
		assert.NoError(t, parser.Close())
		assert.NoDirExists(t, parser.transport.(*command).dir)
	})
	return parser
}

func TestBothConventionsGiveVerdicts(t *testing.T) {
	request := about(openPath, closedPath, "/DISALLOWED", closedPath+"/ALLOWED", "/bad", closedPath+"/bad", "/%user-agent% $(x) 'y")
	want := []spec.Answer{allowed, disallowed, allowed, disallowed, allowed, disallowed, allowed}
	for name, parser := range map[string]*Parser{
		"exit code":               startRogueCommand(t, "none", byExitCode, ample),
		"exit code with warnings": startRogueCommand(t, "warn", byExitCode, ample),
		"printing":                startRogueCommand(t, "print-only", byPrinting, ample),
		"printing and exit code":  startRogueCommand(t, "none", byPrinting, ample),
	} {
		answers, err := parser.Ask(t.Context(), request)
		require.NoError(t, err, name)
		assert.Equal(t, want, answers, name)
	}
}

func TestCrashOfACommandIsNeverAVerdict(t *testing.T) {
	t.Parallel()
	run, wait := together(t)
	defer wait()
	for name, convention := range map[string]Convention{"exit code": byExitCode, "printing": byPrinting} {
		for _, vice := range []string{"crash", "traceback", "complain", "killed", "crash-after", "hang"} {
			run(name+" "+vice, func(t *testing.T) {
				timeout, reason := ample, rogue.LastWords
				switch vice {
				case "hang":
					timeout, reason = brief, "timed out"
				case "killed":
					reason = "crashed|exit code"
				}
				requireOnlyGuiltyFaults(t, startRogueCommand(t, vice, convention, timeout), reason)
			})
		}
	}
}

func TestMiswiredCommandIsRefused(t *testing.T) {
	for reason, argv := range map[string][]string{
		"has no %robots%":                {"rogue", "%url%"},
		"it must disallow":               rogueCommand("always-allow", "always"),
		"give --allowed-pattern":         rogueCommand("print-only", "always"),
		"ValueError: " + rogue.LastWords: rogueCommand("traceback", "always"),
		"exit code 2 is neither 0":       {"rogue", "none", "always", "%url%", "%robots%", "%user-agent%"},
	} {
		_, err := StartCommand(t.Context(), argv, byExitCode, ample)
		assert.ErrorContains(t, err, reason)
	}
}

func TestCommandLeavesNoGrandchild(t *testing.T) {
	watch := rogue.NewWatch(t)
	answers, err := startRogueCommand(t, "spawn", byExitCode, ample).Ask(t.Context(), about("/bad"))
	require.NoError(t, err)
	assert.Equal(t, []spec.Answer{allowed}, answers)
	watch.Born()()
}

func TestExitCodeOneIsToldFromACrashEvenWhenTheCommandLogs(t *testing.T) {
	exitOne := func(stderr string) execution {
		return execution{code: 1, stdout: &tail{}, stderr: &tail{kept: []byte(stderr)}}
	}
	in := interpreter{Convention: byExitCode}
	require.NoError(t, in.learn(exitOne("parsed 2 lines"), "", spec.Disallow))
	for stderr, crashed := range map[string]bool{
		"":                      false,
		"skipped line 3 at 1:2": false,
		"Traceback (most recent call last):\n  File \"p.py\", line 1\nKeyError: 1":    true,
		"TypeError: x\n    at parse (/p.js:3:9)\n    at main (/p.js:9:1)":             true,
		"/p.js:1\nthrow 'x'\n^\nx\n\nNode.js v22.1.0":                                 true,
		"Exception in thread \"main\" java.lang.Error\r\n\tat P.main(P.java:3)":       true,
		"p.rb:3:in `parse': undefined method `x' for nil (NoMethodError)":             true,
		"panic: runtime error: index out of range\nexit status 2":                     true,
		"lua: p.lua:1: no\nstack traceback:\n\t[C]: in ?":                             true,
		"SUMMARY: AddressSanitizer: heap-buffer-overflow p.cc:3 in Parse\n==1==ABORT": true,
	} {
		_, err := in.verdict(exitOne(stderr), "")
		assert.Equal(t, crashed, err != nil, stderr)
	}
}
