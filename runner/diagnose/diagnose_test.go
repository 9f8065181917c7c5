package diagnose

import (
	"context"
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/robotstest/robotstest/cases"
	"github.com/robotstest/robotstest/reference"
	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/runner"
	"github.com/robotstest/robotstest/spec"
)

// gone is a parser that broke down after the run.
type gone struct{ runner.Parser }

func (gone) Ask(context.Context, spec.Request) ([]spec.Answer, error) { return nil, errors.New("gone") }

func TestAttributeNamesTheQuirksThatAParserHas(t *testing.T) {
	model, err := reference.Profile(spec.RFC9309)
	require.NoError(t, err)
	model, err = model.With("first-match", "blank-ends-group")
	require.NoError(t, err)
	files := map[string][]byte{}
	for _, c := range cases.BuiltIn() {
		files[c.ID] = c.Robots
	}
	for name, probed := range map[string]runner.Parser{"with probes": model, "without": gone{model}} {
		result, err := runner.Run(t.Context(), model, spec.RFC9309, cases.BuiltIn(), nil)
		require.NoError(t, err)
		require.NoError(t, Attribute(t.Context(), probed, result, files))

		require.Len(t, result.Causes, 2, name)
		first, second := result.Causes[0], result.Causes[1]
		assert.Equal(t, []string{"first-match", "blank-ends-group"}, []string{first.Quirk, second.Quirk}, name)
		assert.Equal(t, result.Summary.Fail+result.Summary.Warn, first.Checks+second.Checks, name)
		assert.Zero(t, result.Unexplained, name)
		assert.Equal(t, results.BothWays, first.Direction, name)
		assert.Equal(t, files[first.Example.Case], first.Example.Robots, name)
	}
}
