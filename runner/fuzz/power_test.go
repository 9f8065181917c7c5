package fuzz_test

import (
	"context"
	"maps"
	"math/rand/v2"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/robotstest/robotstest/reference"
	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/runner"
	"github.com/robotstest/robotstest/runner/fuzz"
	"github.com/robotstest/robotstest/runner/fuzz/gen"
	"github.com/robotstest/robotstest/spec"
)

// filesAllowed is how many files it may take to expose a bug.
const filesAllowed = 20_000

// firstExposures returns, for each name, the index of the first file that shows it.
func firstExposures(t *testing.T, names []string, shows func(name string, in gen.Input) bool) map[string]int {
	samples, err := fuzz.Samples(t.Context(), nil)
	require.NoError(t, err)
	generator, err := gen.New(gen.Options{Seed: 1, Samples: samples})
	require.NoError(t, err)
	first := map[string]int{}
	for i := 0; i < filesAllowed && len(names) > 0; i++ {
		in := generator.Input(i)
		names = slices.DeleteFunc(names, func(name string) bool {
			first[name] = i
			return shows(name, in)
		})
	}
	require.Empty(t, names, "not exposed in %d files", filesAllowed)
	indexes := slices.Sorted(maps.Values(first))
	t.Logf("files to expose each of %d: median %d, most %d", len(indexes), indexes[len(indexes)/2]+1, slices.Max(indexes)+1)
	return first
}

func values(t *testing.T, parser runner.Parser, in gen.Input, asks spec.Capability) (got []string) {
	answers, err := parser.Ask(t.Context(), spec.Request{Op: asks.Op(), Robots: in.Robots, Queries: in.Queries})
	require.NoError(t, err)
	for _, answer := range answers {
		got = append(got, answer.Value(asks))
	}
	return got
}

func TestGeneratorExposesEveryQuirk(t *testing.T) {
	t.Parallel()
	base, asks, models := model(t), map[string]spec.Capability{}, map[string]*reference.Model{}
	for _, quirk := range reference.Quirks() {
		if ofSize := len(quirk.Witness.Robots) > 8<<10; !ofSize {
			asks[quirk.ID], models[quirk.ID] = quirk.Witness.Asks, model(t, quirk.ID)
		}
	}
	firstExposures(t, slices.Sorted(maps.Keys(models)), func(id string, in gen.Input) bool {
		return (asks[id] == spec.CanMatch || in.HasRecords) && !slices.Equal(values(t, base, in, asks[id]), values(t, models[id], in, asks[id]))
	})
}

// Each flaw is shrunk from the first file that shows it, where a campaign would have a choice of many.
func TestRareBugsAreFoundAndShrunk(t *testing.T) {
	t.Parallel()
	base := model(t)
	first := firstExposures(t, slices.Sorted(maps.Keys(flaws)), func(name string, in gen.Input) bool {
		sound := values(t, flawed{}, in, spec.CanMatch)
		for i, got := range values(t, flaws[name], in, spec.CanMatch) {
			if got != sound[i] && isWrong(base.Judge(in.Robots).Expect(in.Queries[i]).Grade(got)) {
				return true
			}
		}
		return false
	})
	for name, index := range first {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			thatFileAlone := fuzz.Plan{Seed: 1, Count: index + 1, Shard: index + 1, Shards: index + 1}
			found := findingsOf(campaign(t, thatFileAlone, flaws[name].open), results.CauseUnexplained)
			require.NotEmpty(t, found, "a quirk has taken the blame for file %d", index)
			f := found[0]
			assert.True(t, isWrong(f.Grade), "the grade is %s", f.Grade)
			assert.LessOrEqual(t, len(splitLines(string(f.Robots))), 7, "%q", f.Robots)
			in := gen.Input{Robots: f.Robots, Queries: []spec.Query{f.Query}}
			assert.Equal(t, []string{f.Want}, values(t, flawed{}, in, spec.CanMatch), "%q is not about the flaw", f.Robots)
		})
	}
}

func isWrong(grade spec.Grade) bool { return grade == spec.Fail || grade == spec.Warn }

func TestAnIndependentParserIsNotAccused(t *testing.T) {
	t.Parallel()
	assert.Empty(t, results.Gate{}.Refuses(campaign(t, fuzz.Plan{Seed: 2, Count: 5000}, flawed{}.open)))
}

func TestNoPermittedReadingIsAccused(t *testing.T) {
	t.Parallel()
	permitted := slices.DeleteFunc(reference.Quirks(), func(q reference.Quirk) bool { return !q.Permitted })
	rand.New(rand.NewPCG(1, 2)).Shuffle(len(permitted), func(i, j int) { permitted[i], permitted[j] = permitted[j], permitted[i] })
	var readings []runner.Opener
	for some := range slices.Chunk(permitted, 10) {
		var ids []string
		for _, quirk := range some {
			ids = append(ids, quirk.ID)
		}
		readings = append(readings, opener(model(t, ids...)))
	}
	c := campaign(t, fuzz.Plan{Seed: 3, Count: 1000}, readings...)
	assert.Empty(t, results.Gate{Strict: true}.Refuses(c))
	for _, s := range c.Subjects {
		assert.Positive(t, s.Graded(spec.Open), s.Quirks)
		assert.Zero(t, s.Graded(spec.Fail)+s.Graded(spec.Warn), s.Quirks)
	}
}

// strict refuses what net/url does, and any agent with a digit.
type strict struct{ runner.Parser }

func (s strict) Ask(ctx context.Context, request spec.Request) ([]spec.Answer, error) {
	answers, err := s.Parser.Ask(ctx, request)
	for i, query := range request.Queries {
		if _, refusal := url.Parse(query.URL); refusal != nil || strings.ContainsAny(query.Agent, "0123456789") {
			answers[i] = spec.Answer{Error: "refused"}
		}
	}
	return answers, err
}

func TestRefusingWhatIsOutsideTheGrammarIsNoFault(t *testing.T) {
	t.Parallel()
	c := campaign(t, fuzz.Plan{Seed: 4, Count: 2000}, opener(strict{model(t)}), opener(model(t)))
	assert.Empty(t, c.Findings)
	assert.Less(t, c.Pairs[0].Compared.Checks, campaign(t, fuzz.Plan{Seed: 4, Count: 2000}, opener(model(t)), opener(model(t))).Pairs[0].Compared.Checks)
}
