package results

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/robotstest/robotstest/spec"
)

func TestTallyRanksCausesAndPicksTheirExamples(t *testing.T) {
	files := map[string][]byte{"tiny": []byte("1"), "small": []byte("12"), "medium": []byte("123"), "huge": make([]byte, maxExampleBytes+1)}
	wrong := func(id, cause string, grade spec.Grade, got, requirement string) Check {
		return Check{Key: Key{Case: id}, Cause: cause, Grade: grade, Got: got, Requirement: requirement}
	}
	checks := []Check{
		wrong("medium", "mild", spec.Warn, "allow", ""),
		wrong("small", "mild", spec.Warn, "allow", ""),
		wrong("huge", "mild", spec.Warn, "allow", ""),
		wrong("huge", "rare", spec.Fail, "disallow", ""),
		wrong("tiny", "grave", spec.Warn, "allow", "its own"),
		wrong("small", "grave", spec.Fail, "allow", "another"),
		wrong("medium", "grave", spec.Fail, "disallow", "its own"),
		wrong("tiny", "", spec.Fail, "allow", ""),
		wrong("tiny", "", spec.Fault, "", ""),
		wrong("tiny", "", spec.Open, "allow", ""),
	}
	result := New(spec.RFC9309, spec.Subject{})
	result.Add(checks...)
	result.Tally(map[string]Cause{"grave": {Summary: "Is grave.", Requirement: "its own"}}, files)

	assert.Equal(t, []Cause{
		{Quirk: "grave", Checks: 3, Summary: "Is grave.", Grade: spec.Fail, Requirement: "its own", Direction: BothWays, Example: Example{checks[6], files["medium"]}},
		{Quirk: "rare", Checks: 1, Grade: spec.Fail, Direction: SkipsPermitted, Example: Example{Check: checks[3]}},
		{Quirk: "mild", Checks: 3, Grade: spec.Warn, Direction: CrawlsForbidden, Example: Example{checks[1], files["small"]}},
	}, result.Causes)
	assert.Equal(t, 1, result.Unexplained)
	assert.Equal(t, Summary{Warn: 4, Fail: 4, Open: 1, Fault: 1}, result.Summary)
}
