package process

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/robotstest/robotstest/spec"
)

// Convention says how a command gives its verdict: by what it prints when the
// patterns are set, and otherwise by its exit code.
type Convention struct {
	AllowedCode, DisallowedCode       int
	AllowedPattern, DisallowedPattern *regexp.Regexp
}

// uncaughtCode is the exit code of an uncaught exception in Python, Node, Ruby and Java.
const uncaughtCode = 1

// stackTrace matches what runtimes print as they die with that code.
var stackTrace = regexp.MustCompile("(?m)" + strings.Join([]string{
	`^Traceback \(`,                      // Python
	`^Exception in thread`,               // Java
	`^\s+at .+:\d+\)?\r?$|^Node\.js v\d`, // Node
	`^\S+:\d+:in .+\(\S+\)\r?$`,          // Ruby
	`^panic: |^fatal error: |^signal: `,  // Go, under `go run`
	`^stack traceback:`,                  // Lua
	`^SUMMARY: \w+Sanitizer`,             // C and C++
}, "|"))

// interpreter reads verdicts from executions, and tells them from crashes.
type interpreter struct {
	Convention
	// usual holds, for each verdict, the execution that gave it in calibration.
	usual map[spec.Verdict]execution
	// chatty is set once the command has written to standard error and surely lived.
	chatty bool
}

func (in *interpreter) learn(run execution, url string, want spec.Verdict) error {
	if in.usual == nil {
		in.usual = map[spec.Verdict]execution{}
	}
	in.usual[want] = run
	in.chatty = in.chatty || run.stderr.String() != ""
	got, err := in.verdict(run, url)
	if err == nil && got != want {
		err = fmt.Errorf("it must %s, but its answer (exit code %d) reads as %s; check the order of its arguments, "+
			"and give --allowed-pattern and --disallowed-pattern if it prints its verdict", want, run.code, got)
	}
	return err
}

func (in *interpreter) verdict(run execution, url string) (spec.Verdict, error) {
	if in.AllowedPattern != nil {
		return in.printedVerdict(run, url)
	}
	var verdict spec.Verdict
	switch run.code {
	case in.AllowedCode:
		verdict = spec.Allow
	case in.DisallowedCode:
		verdict = spec.Disallow
	default:
		return "", fmt.Errorf("exit code %d is neither %d (allowed) nor %d (disallowed)", run.code, in.AllowedCode, in.DisallowedCode)
	}
	if run.code != uncaughtCode {
		in.chatty = in.chatty || run.stderr.String() != ""
	} else if in.died(run, in.usual[verdict]) {
		return "", fmt.Errorf("it crashed (exit code 1 with an error; if that was a verdict, choose another --%sed-code)", verdict)
	}
	return verdict, nil
}

// died tells the two meanings of exit code 1 apart by what else the command did.
func (in *interpreter) died(run, usual execution) bool {
	complaint := run.stderr.String()
	lostItsVoice := run.stdout.String() == "" && usual.stdout != nil && usual.stdout.String() != ""
	unusual := complaint != "" && (lostItsVoice || !in.chatty && !strings.Contains(strings.ToLower(complaint), "warn"))
	return unusual || stackTrace.MatchString(complaint)
}

func (in *interpreter) printedVerdict(run execution, url string) (spec.Verdict, error) {
	output := run.stdout.String()
	allowed, disallowed := in.matches(output)
	if allowed && disallowed { // it may have echoed a URL that holds one of the words
		allowed, disallowed = in.matches(strings.ReplaceAll(output, url, ""))
	}
	if allowed == disallowed {
		return "", fmt.Errorf("its output %.120q must match exactly one of the two patterns (exit code %d)", output, run.code)
	}
	verdict := spec.Disallow
	if allowed {
		verdict = spec.Allow
	}
	if run.code != 0 && (run.code != in.usual[verdict].code || stackTrace.MatchString(run.stderr.String())) {
		return "", fmt.Errorf("it crashed after printing its verdict (exit code %d)", run.code)
	}
	return verdict, nil
}

// matches ignores a match that lies inside one of the other pattern, as ALLOWED does in DISALLOWED.
func (in *interpreter) matches(output string) (allowed, disallowed bool) {
	allows, disallows := in.AllowedPattern.FindAllStringIndex(output, -1), in.DisallowedPattern.FindAllStringIndex(output, -1)
	return anyOutside(allows, disallows), anyOutside(disallows, allows)
}

func anyOutside(spans, others [][]int) bool {
	return slices.ContainsFunc(spans, func(span []int) bool {
		return !slices.ContainsFunc(others, func(other []int) bool { return other[0] <= span[0] && span[1] <= other[1] })
	})
}
