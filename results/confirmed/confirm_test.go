package confirmed

import (
	"io"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/robotstest/robotstest/adapters"
	"github.com/robotstest/robotstest/adapters/process"
	"github.com/robotstest/robotstest/cases"
	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/runner"
	"github.com/robotstest/robotstest/spec"
)

// mistake is a check that a parser got wrong through its adapter.
type mistake struct {
	results.Check
	profile string
	robots  []byte
}

// confirmation holds the mistakes that one library made again when called directly.
type confirmation struct {
	parser   spec.Subject
	mistakes []mistake
}

// pinnedReleases has urllib twice, as the published results do.
func pinnedReleases(t *testing.T) (all []adapters.Adapter) {
	for _, a := range adapters.All() {
		versions := []string{a.Version}
		if a.Package == "" {
			versions = []string{"3.11", "3.15"}
		}
		for _, version := range versions {
			release, err := adapters.Find(a.Name + "@" + version)
			require.NoError(t, err)
			all = append(all, release)
		}
	}
	return all
}

func TestEveryWrongVerdictIsTheLibrarysOwn(t *testing.T) {
	if os.Getenv("ROBOTSTEST_CONFIRM") == "" {
		t.Skip("set ROBOTSTEST_CONFIRM=1 to call every library directly")
	}
	scratch, releases := t.TempDir(), pinnedReleases(t)
	confirmed := make([]confirmation, len(releases))
	passed := t.Run("parser", func(t *testing.T) {
		for i, a := range releases {
			t.Run(a.String(), func(t *testing.T) {
				direct := newDirectCall(t, a, scratch)
				t.Parallel()
				parser, mistakes := mistakesThroughAdapter(t, a)
				require.NotEmpty(t, mistakes)
				for _, m := range mistakes {
					confirm(t, direct, m)
				}
				t.Logf("%d compared", len(mistakes))
				confirmed[i] = confirmation{parser, mistakes}
			})
		}
	})
	if passed && os.Getenv("ROBOTSTEST_UPDATE") != "" {
		require.False(t, slices.ContainsFunc(confirmed, func(c confirmation) bool { return c.mistakes == nil }), "the table needs every parser")
		writeTable(t, confirmed)
	}
}

// confirm asks again after another verdict, since one of robotspy's depends on the process's hash seed.
func confirm(t *testing.T, direct directCall, m mistake) {
	const tries = 20
	var answer spec.Answer
	for range tries {
		answer = direct.ask(t, m.robots, spec.Query{Agent: m.Agent, URL: m.URL})
		if answer.Error != "" || string(answer.Verdict) == m.Got {
			break
		}
	}
	assert.Equal(t, m.Got, string(answer.Verdict), "%.200s: %.400s", m.Key, answer.Error)
	assert.Contains(t, answer.Error, message(m.Error), "%.200s", m.Key)
}

// message drops the name of an error's class, which a loop and a runtime print in different places.
func message(text string) string {
	line, _, _ := strings.Cut(text, "\n")
	if _, rest, found := strings.Cut(line, ": "); found {
		return rest
	}
	return line
}

// mistakesThroughAdapter turns to the google profile only if the RFC's gives too few for the table.
func mistakesThroughAdapter(t *testing.T, a adapters.Adapter) (spec.Subject, []mistake) {
	argv, err := a.Install(t.Context(), io.Discard)
	require.NoError(t, err)
	parser, err := process.Start(t.Context(), argv, 0)
	require.NoError(t, err)
	defer parser.Close()
	mistakes := wrongVerdicts(t, parser, spec.RFC9309)
	if len(examples(mistakes)) < examplesEach {
		mistakes = append(mistakes, wrongVerdicts(t, parser, spec.Google)...)
	}
	return parser.Subject(), mistakes
}

// wrongVerdicts leaves out time-outs, which depend on the machine.
func wrongVerdicts(t *testing.T, parser runner.Parser, profile string) (mistakes []mistake) {
	for _, c := range cases.BuiltIn() {
		c.Checks = slices.DeleteFunc(slices.Clone(c.Checks), func(check cases.Check) bool { return check.Asks != spec.CanMatch })
		result, err := runner.Run(t.Context(), parser, profile, []cases.Case{c}, nil)
		require.NoError(t, err)
		for _, check := range result.Checks {
			if check.Wrong() || check.Grade == spec.Fault && !strings.Contains(check.Error, "timed out") {
				mistakes = append(mistakes, mistake{check, profile, c.Robots})
			}
		}
	}
	return mistakes
}
