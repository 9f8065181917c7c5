package published

import (
	"math/rand/v2"
	"strconv"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/spec"
)

// randomRun answers the same thirty checks as every other, at random.
func randomRun(random *rand.Rand, profile, name string) *results.Result {
	pick := func(texts ...string) string { return texts[random.IntN(len(texts))] }
	result := results.New(profile, spec.Subject{Name: name, Version: "1.0+Build/2"})
	for i := range 30 {
		result.Add(results.Check{
			Key:         results.Key{Case: "case/" + strconv.Itoa(i%7), Asks: spec.CanMatch, URL: "/" + strconv.Itoa(i)},
			Requirement: pick("r", "r", "s"), Grade: spec.Grades()[random.IntN(len(spec.Grades()))],
			Got: pick("", "allow"), Want: pick("", "disallow"), Error: pick("", "", "two\nlines"), Cause: pick("", "", "quirk"),
		})
	}
	result.Tally(nil, nil)
	return result
}

func sampleSet(seed uint64) (set Set) {
	random := rand.New(rand.NewPCG(seed, 0))
	for _, profile := range []string{spec.RFC9309, spec.Google} {
		absent := results.New(profile, spec.Subject{Name: "absent"})
		absent.NotRun = "no runtime"
		set.Results = append(set.Results, absent)
		for _, name := range []string{spec.RFC9309, spec.Google, "one_name", "one/name"} {
			set.Results = append(set.Results, randomRun(random, profile, name))
		}
	}
	return set
}

func stored(t testing.TB, set Set) fstest.MapFS {
	files, err := set.Files()
	require.NoError(t, err)
	folder := fstest.MapFS{}
	for name, data := range files {
		folder[name] = &fstest.MapFile{Data: data}
	}
	return folder
}

func TestStoringLosesNothing(t *testing.T) {
	for seed := range uint64(20) {
		set := sampleSet(seed)
		read, err := Read(stored(t, set))
		require.NoError(t, err)
		require.ElementsMatch(t, set.Results, read.Results, "seed %d", seed)
	}
}

func TestARunOfOtherChecksIsRefused(t *testing.T) {
	set := sampleSet(1)
	set.Results[len(set.Results)-1].Checks[3].URL = "/elsewhere"
	_, err := set.Files()
	require.ErrorContains(t, err, "one/name under google: the profile's own run is missing, or has other checks")
}

const runLine = `{"format":1,"run":{"profile":"google"}}` + "\n"

var damaged = map[string]string{
	`{"format":2,"run":7}`:                               "line 1: format 2 is newer",
	`{"run":{"profile":"bing"}}`:                         "line 1: it belongs to no run",
	`{"cause":{}}`:                                       "line 1: it belongs to no run",
	runLine + `{"departure":`:                            "line 2: unexpected end",
	runLine + `{"departure":{"checks":{"case/1":[99]}}}`: `line 2: the profile's run has no check 99 of the case "case/1"`,
}

func TestDamageIsNamed(t *testing.T) {
	for text, want := range damaged {
		folder := stored(t, sampleSet(1))
		folder["parsers/x.jsonl"] = &fstest.MapFile{Data: []byte(text)}
		_, err := Read(folder)
		assert.ErrorContains(t, err, "parsers/x.jsonl: "+want)
	}
}

func FuzzUnpack(f *testing.F) {
	for text := range damaged {
		f.Add([]byte(text))
	}
	f.Add([]byte(runLine + `{"departure":{"grade":"fail","checks":{"case/1":[0,2]}}}`))
	base := func() *results.Result { return randomRun(rand.New(rand.NewPCG(1, 0)), spec.Google, spec.Google) }
	f.Fuzz(func(t *testing.T, data []byte) {
		shared := base()
		_, _ = unpack(data, map[string]*results.Result{spec.Google: shared})
		assert.Equal(t, base().Checks, shared.Checks, "the profile's run was changed")
	})
}
