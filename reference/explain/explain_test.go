package explain

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/robotstest/robotstest/reference"
	"github.com/robotstest/robotstest/spec"
)

func model(t *testing.T, profile string, quirks ...string) *reference.Model {
	t.Helper()
	m, err := reference.Profile(profile)
	require.NoError(t, err)
	m, err = m.With(quirks...)
	require.NoError(t, err)
	return m
}

func observe(subject *reference.Model, questions ...Observation) []Observation {
	for i, o := range questions {
		questions[i].Got = o.answer(subject.Parse(o.Robots))
	}
	return questions
}

func question(rules, path string) Observation {
	return Observation{
		Robots: []byte("User-agent: *\n" + strings.ReplaceAll(rules, ";", "\n")),
		Query:  spec.Query{Agent: "FooBot", URL: "https://example.com" + path}, Asks: spec.CanMatch,
	}
}

func TestFitRecoversSeveralQuirksAndBlamesTheRightOne(t *testing.T) {
	quirks := []string{"first-match", "no-wildcards", "blank-ends-group", "bom-kept"}
	subject := model(t, spec.RFC9309, quirks...)
	wrong := observe(subject, question("Disallow: /x;Allow: /x/y", "/x/y"), question("Disallow: /*.gif", "/a.gif"))
	behaviour := Fit(model(t, spec.RFC9309), append(observe(subject, Probes()...), wrong...))

	assert.ElementsMatch(t, quirks, behaviour.Model().QuirkIDs())
	assert.Equal(t, "first-match", behaviour.Causes([]Observation{wrong[0]})[0])
	assert.Equal(t, "no-wildcards", behaviour.Causes([]Observation{wrong[1]})[0])
}

func TestAnUnknownBugStaysUnexplained(t *testing.T) {
	base := model(t, spec.RFC9309)
	// Alone, this answer fits no-wildcards; but the parser handles that quirk's witness.
	bug := question("Disallow: /*a*b*c", "/abc")
	bug.Got = "allow"
	assert.Empty(t, Fit(base, append(observe(base, Probes()...), bug)).Causes([]Observation{bug})[0])
}

func TestLackingAnEnginesQuirkIsACause(t *testing.T) {
	subject := model(t, spec.Google).Without("colon-optional")
	wrong := observe(subject, question("Disallow /x", "/x"))
	cause := Fit(model(t, spec.Google), append(observe(subject, Probes()...), wrong...)).Causes([]Observation{wrong[0]})[0]

	require.Equal(t, "lacks-colon-optional", cause)
	quirk, found := Describe(cause)
	require.True(t, found)
	assert.Equal(t, "Differs from the engine, which accepts a line of two words with no colon.", quirk.Summary)
}
