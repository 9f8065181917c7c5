package diff

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/spec"
)

func check(id string, grade spec.Grade, got string) results.Check {
	return results.Check{Key: results.Key{Case: id, Asks: spec.CanMatch, Agent: "FooBot", URL: "/"}, Grade: grade, Got: got}
}

func run(checks ...results.Check) *results.Result {
	result := results.New(spec.RFC9309, spec.Subject{Name: "parser"})
	result.Add(checks...)
	return result
}

// between returns the kind of each change by case, and the cases that gate.
func between(t *testing.T, old, now *results.Result) (kinds map[string]Kind, gating []string) {
	t.Helper()
	found, err := Between(old, now)
	require.NoError(t, err)
	kinds = map[string]Kind{}
	for _, change := range found.Changes {
		if kinds[change.Key().Case] = change.Kind; change.Gates {
			gating = append(gating, change.Key().Case)
		}
	}
	return kinds, gating
}

func TestOnlyAWorseParserGates(t *testing.T) {
	kinds, gating := between(t, run(
		check("same", spec.Fail, "allow"), check("worse", spec.Pass, "allow"), check("mute", spec.Pass, "allow"),
		check("better", spec.Fail, "allow"), check("choice", spec.Open, "allow"), check("stricter", spec.Pass, "allow"),
		check("vocal", spec.Unsupported, ""), check("gone", spec.Fail, "allow"),
	), run(
		check("same", spec.Fail, "allow"), check("worse", spec.Fail, "disallow"), check("mute", spec.Unsupported, ""),
		check("better", spec.Pass, "disallow"), check("choice", spec.Open, "disallow"), check("stricter", spec.Fail, "allow"),
		check("vocal", spec.Fail, "allow"), check("new", spec.Fail, "allow"),
	))
	assert.Equal(t, map[string]Kind{
		"worse": Regressed, "mute": Lost, "better": Fixed, "choice": Changed, "stricter": Regraded, "vocal": Gained, "gone": Removed, "new": Added,
	}, kinds)
	assert.Equal(t, []string{"worse", "mute"}, gating)
}

func TestRenameIsFollowedInBothDirections(t *testing.T) {
	older, newer := run(check("before", spec.Pass, "allow")), run(check("after", spec.Fail, "disallow"))
	newer.Renamed = map[string]string{"before": "after"}
	kinds, _ := between(t, older, newer)
	assert.Equal(t, map[string]Kind{"after": Regressed}, kinds)
	kinds, _ = between(t, newer, older)
	assert.Equal(t, map[string]Kind{"before": Fixed}, kinds)
}

func TestEditedFileIsNotBlamedOnTheParser(t *testing.T) {
	same := check("same", spec.Pass, "allow")
	old, now := run(same, check("edited", spec.Pass, "allow")), run(same, check("edited", spec.Fail, "disallow"))
	old.Files, now.Files = map[string][]byte{"edited": {}}, map[string][]byte{"edited": []byte("Disallow: /")}
	_, gating := between(t, old, now)
	assert.Empty(t, gating)
}

func TestRepeatedQuestionCountsByItsWorstAnswer(t *testing.T) {
	right := check("a", spec.Pass, "allow")
	_, gating := between(t, run(right, right), run(right, check("a", spec.Fault, "")))
	assert.Equal(t, []string{"a"}, gating)
}

func TestRunsThatCannotBeCompared(t *testing.T) {
	good := run(check("a", spec.Pass, "allow"))
	google, absent := run(good.Checks...), run()
	google.Profile, absent.NotRun = spec.Google, "no python3"
	for want, other := range map[string]*results.Result{
		"the profiles differ": google, "was not run: no python3": absent, "no check in common": run(check("b", spec.Pass, "allow")),
	} {
		_, err := Between(good, other)
		require.ErrorContains(t, err, want)
		_, err = Between(other, good)
		require.ErrorContains(t, err, want)
	}
}
