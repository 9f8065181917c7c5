package lint

import (
	"iter"
	"path"
	"slices"
	"strings"

	"github.com/robotstest/robotstest/reference"
	"github.com/robotstest/robotstest/reference/explain"
	"github.com/robotstest/robotstest/results/review"
	"github.com/robotstest/robotstest/spec"
)

// explainedDifferences bounds the search for causes, each of which costs a probe for every quirk.
const explainedDifferences = 200

// variant is a profile with its quirks removed in order, as far as the one named.
type variant struct{ profile, quirk string }

// findDifferences keeps one example for each engine and cause.
func (c *checker) findDifferences() {
	type place struct {
		profile          string
		standard, engine reference.Decision
	}
	if len(c.robots) > engineLimit {
		return // the size explains more than all else, and is a finding
	}
	tried, shown, parsed := map[place]bool{}, map[variant]bool{}, map[variant]*reference.File{}
	for agent, url := range c.probes() {
		if !c.affords(url) || len(tried) >= explainedDifferences {
			return
		}
		probe := query(agent, url)
		standard := c.files[spec.RFC9309].Decide(probe)
		for _, profile := range rivalsFor(agent) {
			engine := c.files[profile].Decide(probe)
			if engine.Verdict == standard.Verdict || url == robotsPath || tried[place{profile, standard, engine}] {
				continue
			}
			tried[place{profile, standard, engine}] = true
			if cause := c.firstToAgree(profile, probe, standard.Verdict, parsed); !shown[cause] {
				shown[cause] = true
				quirk, _ := explain.Describe(cause.quirk)
				if agent != anyAgent && engineOf(agent) != profile {
					quirk.Summary += " This matters only if the crawler uses Google's library."
				}
				c.review.Differences = append(c.review.Differences, review.Difference{
					URL: encode(url), Cause: cause.quirk, Reason: quirk.Summary,
					Standard: c.describe(spec.RFC9309, agent, standard), Engine: c.describe(profile, agent, engine),
				})
			}
		}
	}
}

// firstToAgree removes quirk after quirk, since two may each be enough for the
// difference. With none left the profile is the standard, so it must come to agree.
func (c *checker) firstToAgree(profile string, probe spec.Query, verdict spec.Verdict, parsed map[variant]*reference.File) (v variant) {
	model := models()[profile]
	for _, quirk := range model.QuirkIDs() {
		model, v = model.Without(quirk), variant{profile, quirk}
		if parsed[v] == nil {
			parsed[v] = model.Parse(c.robots)
		}
		if parsed[v].Decide(probe).Verdict == verdict {
			break
		}
	}
	return v
}

// rivalsFor returns the engines whose reading can matter to a crawler. Google's
// matters beyond Google, as many crawlers use its library.
func rivalsFor(agent string) []string {
	switch {
	case agent == anyAgent:
		return []string{spec.Googlebot, spec.Yandex}
	case engineOf(agent) == spec.Yandex:
		return []string{spec.Yandex}
	default:
		return []string{spec.Googlebot}
	}
}

// probes yields agents and paths, the likeliest to show a difference first, in case the budget runs out.
func (c *checker) probes() iter.Seq2[string, string] {
	return func(yield func(string, string) bool) {
		for _, g := range c.groups {
			closed := bans(g.rules)
			for _, l := range g.agents {
				if isAskable(l.agent()) && (!yield(l.agent(), anyPage) || len(closed) > 0 && !yield(l.agent(), sample(closed[0].value))) {
					return
				}
			}
		}
		for _, paths := range []func(*group) iter.Seq[string]{rulePaths, contestedPaths} {
			for _, g := range c.groups {
				for _, agent := range g.audience() {
					for path := range paths(g) {
						if !yield(agent, path) {
							return
						}
					}
				}
			}
		}
	}
}

// isAskable reports whether a crawler could have the name.
func isAskable(agent string) bool {
	return agent == anyAgent || agent != "" && !strings.ContainsFunc(agent, func(c rune) bool { return c > '~' || !isWordByte(byte(c)) && c != '-' && c != '_' })
}

// audience returns one of the group's agents for each set of rivals.
func (g *group) audience() (agents []string) {
	for _, l := range g.agents {
		same := func(agent string) bool { return slices.Equal(rivalsFor(agent), rivalsFor(l.agent())) }
		if isAskable(l.agent()) && !slices.ContainsFunc(agents, same) {
			agents = append(agents, l.agent())
		}
	}
	return agents
}

// rulePaths yields a path for each rule, and the folder of an index page, which Google opens with it.
func rulePaths(g *group) iter.Seq[string] {
	return func(yield func(string) bool) {
		for _, rule := range filter(g.rules, (*line).isPathRule) {
			own := sample(rule.value)
			if folder, name := path.Split(own); !yield(own) || strings.HasPrefix(name, "index.htm") && !yield(folder) {
				return
			}
		}
	}
}

// contestedPaths yields paths that both an Allow and a Disallow match, where it
// matters whether * and $ count towards a rule's length.
func contestedPaths(g *group) iter.Seq[string] {
	return func(yield func(string) bool) {
		const paired = 300
		closed, opened := bans(g.rules), filter(g.rules, func(l *line) bool { return l.key == allowKey && l.isPathRule() })
		literal := func(l *line) int { return len(strings.TrimSuffix(l.value, "$")) - strings.Count(l.value, "*") }
		for _, allow := range opened[:min(len(opened), paired)] {
			allowLiteral := literal(allow)
			for _, ban := range closed[:min(len(closed), paired)] {
				if (len(allow.value) >= len(ban.value)) == (allowLiteral >= literal(ban)) {
					continue
				}
				for _, pair := range [][2]string{{allow.value, ban.value}, {ban.value, allow.value}} {
					if _, tail, wild := strings.Cut(pair[1], "*"); wild && !yield(sample(strings.TrimRight(pair[0], "*$")+tail)) {
						return
					}
				}
			}
		}
	}
}
