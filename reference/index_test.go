package reference

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/robotstest/robotstest/spec"
)

func TestIndexChangesNoDecision(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 9309))
	var robots []byte
	var queries []spec.Query
	for range 500 {
		part, query := randomInput(random)
		robots, queries = append(robots, part...), append(queries, query, spec.Query{Agent: "BarBot", URL: query.URL})
	}
	for _, name := range spec.Profiles() {
		indexed := mustProfile(t, name).Parse(robots)
		require.NotNil(t, indexed.index)
		scanned := *indexed
		scanned.index = nil
		for _, query := range queries {
			require.Equal(t, scanned.Decide(query), indexed.Decide(query), "%s: %v", name, query)
		}
	}
}
