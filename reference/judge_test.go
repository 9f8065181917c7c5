package reference

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/robotstest/robotstest/spec"
)

func pick[T any](random *rand.Rand, from ...T) T { return from[random.IntN(len(from))] }

// randomInput is small and dense in open points.
func randomInput(random *rand.Rand) ([]byte, spec.Query) {
	path := func(atoms ...string) string {
		atoms = append(atoms, "a", "a", "b", "/", "?", "=", "%3D", "é", "%c3%a9", "%61", "|", "$", "%24", ":", "%2F", ".")
		var s string
		for range random.IntN(4) {
			s += pick(random, atoms...)
		}
		return s
	}
	robots := pick(random, "", "", "", bom, "\xEF") + "User-agent: *\n"
	for range 1 + random.IntN(5) {
		if random.IntN(5) == 0 {
			robots += pick(random, "User-agent: FooBot", "User-agent: *", "User-agent: FooBot/1", "User-agent: 1", "", "Disallow", "Crawl-delay: 1") + "\n"
			continue
		}
		robots += pick(random, "Allow: ", "Allow: ", "Disallow: ", "Disallow: ", "Disallow: ", "Disalow: ", "Disallow ") +
			pick(random, "/", "/", "/", "/*", "*", "") + path("*", "*", " ", "\xff") + "\n"
	}
	return []byte(robots), spec.Query{Agent: "FooBot", URL: "https://example.com/" + path("*", "#")}
}

// alternatives lists, for each axis that has any, the quirks no stricter than a level.
func alternatives(levels ...spec.Level) [][]*Quirk {
	var all [][]*Quirk
	for _, a := range axes {
		if quirks := slices.DeleteFunc(slices.Clone(a.quirks), func(q *Quirk) bool { return !slices.Contains(levels, q.level) }); len(quirks) > 0 {
			all = append(all, quirks)
		}
	}
	return all
}

func eachCombination(m *Model, choices [][]*Quirk, visit func(*Model)) {
	if len(choices) == 0 {
		visit(m)
		return
	}
	eachCombination(m, choices[1:], visit)
	for _, q := range choices[0] {
		changed, _ := m.With(q.ID)
		eachCombination(changed, choices[1:], visit)
	}
}

func TestJudgeIsSureOnlyWhereTheFullProductAgrees(t *testing.T) {
	random, base := rand.New(rand.NewPCG(1, 9309)), mustProfile(t, spec.RFC9309)
	mayVary := map[spec.Level][][]*Quirk{
		spec.LevelWarn: alternatives(spec.LevelOpen),
		spec.LevelFail: alternatives(spec.LevelOpen, spec.LevelWarn),
	}
	levels := map[spec.Level]int{}
	for range 100 {
		robots, query := randomInput(random)
		expect := base.Judge(robots).Expect(query)
		levels[expect.Level]++
		choices := mayVary[expect.Level]
		if choices == nil {
			continue
		}
		random.Shuffle(len(choices), func(i, j int) { choices[i], choices[j] = choices[j], choices[i] })
		eachCombination(base, choices[:8], func(m *Model) {
			if string(m.Parse(robots).Decide(query).Verdict) != expect.Want {
				require.Failf(t, "the judge was sure", "%+v, but %v differs on %q, %s", expect, m.QuirkIDs(), robots, query.URL)
			}
		})
	}
	assert.Greater(t, levels[spec.LevelFail], 30, "a judge that always says open would pass the rest")
}

func TestJudgeLetsEachBadLineBeRepairedOnItsOwn(t *testing.T) {
	// Repairing both lines, or neither, allows; repairing only the first does not.
	judge := mustProfile(t, spec.RFC9309).Judge([]byte("User-agent: *\nDisallow /a\nAllow /a/b\n"))
	assert.Equal(t, spec.Expectation{Want: "allow", Level: spec.LevelOpen, Requirement: "rfc9309/2.2/malformed-key"},
		judge.Expect(spec.Query{Agent: "FooBot", URL: "https://example.com/a/b"}))
}

func TestJudgeSaysOpenWhenThereAreTooManyReadings(t *testing.T) {
	judge := mustProfile(t, spec.RFC9309).Judge([]byte("User-agent: *\n" + strings.Repeat("Disallow /a\n", 200)))
	assert.Equal(t, spec.LevelOpen, judge.Expect(spec.Query{Agent: "FooBot", URL: "https://example.com/b"}).Level)
}

func FuzzEveryQuirkAnswers(f *testing.F) {
	for i, q := range Quirks() {
		if len(q.Witness.Robots) < 1000 {
			f.Add(q.Witness.Robots, q.Witness.Query.Agent, q.Witness.Query.URL, uint64(i))
		}
	}
	f.Fuzz(func(t *testing.T, robots []byte, agent, url string, seed uint64) {
		random, query := rand.New(rand.NewPCG(seed, 0)), spec.Query{Agent: agent, URL: url}
		var ids []string
		for range random.IntN(40) {
			ids = append(ids, pick(random, catalogue...).ID)
		}
		file := mustProfile(t, pick(random, spec.Profiles()...), ids...).Parse(robots)
		require.Contains(t, []spec.Verdict{spec.Allow, spec.Disallow}, file.Decide(query).Verdict)
		require.LessOrEqual(t, len(*file.Records(query).CleanURL), len(url))
		_, cited := spec.FindRequirement(mustProfile(t, spec.RFC9309).Judge(robots).Expect(query).Requirement)
		require.True(t, cited)
	})
}

func TestJudgeLeavesOpenWhatAParserMayRepairOrRefuse(t *testing.T) {
	for _, w := range []Witness{
		onRules("Disalow / a", "/%20a"),
		onRules("Disallow /wiki/Special:Search", "/wiki/Special:Search"),
		onFile("User agent FooBot\nDisallow: /\n", "/"),
		onRules("Disalllow: /", "/"),
		onRules("Dsiallow: /", "/"),
		onRules("Disallow: /\nAllov: /a", "/a"),
		onRules("Di\u017fallow: /", "/"),
		onRules(":Disallow:/", "/"),
		onFile("User-agent: BarBot\n:User-agent:*\nDisallow: /\n", "/"),
		onFile("User-agent: *\u2028Disallow:/\n", "/"),
		onRules("Allow: /a Disallow: /b", "/b"),
		onRules("Disallow: /*/\nAllow: /*?", "/?%2F"),
		onRules("Disallow: /*%2F/\nAllow: /*%2F", "/?%2F/"),
		onRules("Disallow: /*/%2F", "/?%2F%2F"),
		onRules("Disallow: /\nAllow: *$", "/"),
		onRules("Disallow: /a", "/a|b"),
		onRules("Disallow: /a", "/a%zz"),
		onRules("Disallow: /a", "/a#b#c"),
	} {
		got := mustProfile(t, spec.RFC9309).Judge(w.Robots).Expect(w.Query)
		assert.Equal(t, spec.LevelOpen, got.Level, "%q on %s", w.Robots, w.Query.URL)
	}
}
