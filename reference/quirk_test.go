package reference

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/robotstest/robotstest/spec"
)

func valueOf(file *File, query spec.Query, asks spec.Capability) string {
	if asks == spec.CanMatch {
		return string(file.Decide(query).Verdict)
	}
	return file.Records(query).Value(asks)
}

func TestEveryQuirkFlipsItsWitness(t *testing.T) {
	base, seen := mustProfile(t, spec.RFC9309), map[string]bool{}
	for _, q := range Quirks() {
		w := q.Witness
		assert.False(t, seen[q.ID], "%s is declared twice", q.ID)
		seen[q.ID] = true
		assert.NotEqual(t, valueOf(base.Parse(w.Robots), w.Query, w.Asks),
			valueOf(mustProfile(t, spec.RFC9309, q.ID).Parse(w.Robots), w.Query, w.Asks), q.ID)
	}
}

func TestJudgeGivesEachWitnessItsQuirksLevel(t *testing.T) {
	base := mustProfile(t, spec.RFC9309)
	for _, q := range Quirks() {
		if q.Witness.Asks == spec.CanMatch {
			got := base.Judge(q.Witness.Robots).Expect(q.Witness.Query)
			assert.Equal(t, q.level, got.Level, "%s: the judge cites %s", q.ID, got.Requirement)
		}
	}
}
