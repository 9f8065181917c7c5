package reference

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/robotstest/robotstest/cases"
	"github.com/robotstest/robotstest/spec"
)

// complaint is a check of the corpus that a model fails or is warned on.
type complaint struct {
	spec.Expectation
	where string
}

func describe(c cases.Case, check cases.Check) string {
	return fmt.Sprintf("%s: %s %s %.100q", c.ID, check.Asks, check.Agent, check.URL)
}

func complaints(m *Model) []complaint {
	var all []complaint
	for _, c := range cases.BuiltIn() {
		file := m.Parse(c.Robots)
		for _, check := range c.Checks {
			expect, speaks := check.Expect[m.profile.name]
			if speaks && expect.Level != spec.LevelOpen && valueOf(file, check.Query, check.Asks) != expect.Want {
				all = append(all, complaint{expect, describe(c, check)})
			}
		}
	}
	return all
}

func TestEachProfilePassesTheCorpus(t *testing.T) {
	for _, name := range spec.Profiles() {
		for _, c := range complaints(mustProfile(t, name)) {
			assert.Fail(t, "profile and corpus differ", "%s: %s wants %.100q", name, c.where, c.Want)
		}
	}
}

func TestCorpusIsNeverStricterThanTheJudge(t *testing.T) {
	strictness := []spec.Level{spec.LevelOpen, spec.LevelWarn, spec.LevelFail}
	for _, c := range cases.BuiltIn() {
		judge := mustProfile(t, spec.RFC9309).Judge(c.Robots)
		for _, check := range c.Checks {
			if written, speaks := check.Expect[spec.RFC9309]; speaks && check.Asks == spec.CanMatch {
				judged := judge.Expect(check.Query)
				assert.LessOrEqual(t, slices.Index(strictness, written.Level), slices.Index(strictness, judged.Level),
					"%s is %s, but the judge says %s by %s", describe(c, check), written.Level, judged.Level, judged.Requirement)
			}
		}
	}
}

func TestCorpusGradesEachQuirkAtItsLevel(t *testing.T) {
	for _, q := range catalogue {
		t.Run(q.ID, func(t *testing.T) {
			t.Parallel()
			caught := false
			for _, c := range complaints(mustProfile(t, spec.RFC9309, q.ID)) {
				caught = caught || c.Requirement == q.Requirement && c.Level == q.level
				assert.False(t, q.Permitted || q.level == spec.LevelWarn && c.Level == spec.LevelFail,
					"%s is only %s, but %s is %s", q.ID, q.level, c.where, c.Level)
			}
			assert.True(t, q.Permitted || caught, "no check that cites %s catches %s", q.Requirement, q.ID)
		})
	}
}

func TestCorpusAccusesNoCombinationOfReadings(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 9309))
	for round := range 60 {
		levels := []spec.Level{spec.LevelOpen, spec.LevelWarn}[:1+round%2]
		var ids []string
		for _, quirks := range alternatives(levels...) {
			if random.IntN(2) == 0 {
				ids = append(ids, pick(random, quirks...).ID)
			}
		}
		for _, c := range complaints(mustProfile(t, spec.RFC9309, ids...)) {
			assert.Contains(t, levels, c.Level, "%s accuses %v", c.where, ids)
		}
	}
}
