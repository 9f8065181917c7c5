// Package fetch tests how a library or a whole crawler obtains robots.txt, by
// playing cases on real HTTP servers on loopback.
package fetch

import (
	"slices"

	"github.com/robotstest/robotstest/cases"
	"github.com/robotstest/robotstest/runner/fetch/internal/scenario"
	"github.com/robotstest/robotstest/spec"
)

// libraryAgent is the crawler for which a library is asked.
const libraryAgent = "FooBot"

// Cases returns the fetch cases for libraries. Each URL is checked under the
// capability fetch and, where a status and a body say it all, under status too.
// In place of a file, Robots has a transcript of what the server does.
func Cases() (all []cases.Case) {
	for _, s := range scenario.Fetching().Cases {
		asks := []spec.Capability{spec.CanFetch}
		if _, bare := s.Bare(); bare {
			asks = []spec.Capability{spec.CanStatus, spec.CanFetch}
		}
		all = append(all, asCase(s, libraryAgent, asks...))
	}
	return all
}

// Owns reports whether a case is one that this package plays, and not a file to be parsed.
func Owns(c cases.Case) bool {
	return slices.ContainsFunc(c.Checks, func(check cases.Check) bool {
		return check.Asks == spec.CanStatus || check.Asks == spec.CanFetch || check.Asks == CanCrawl
	})
}

func asCase(s scenario.Scenario, agent string, asks ...spec.Capability) cases.Case {
	c := cases.Case{ID: s.ID, Why: s.Why, Links: s.Links, Robots: s.Transcript(), BuiltIn: true}
	for _, capability := range asks {
		for _, check := range s.Checks {
			query := spec.Query{Agent: agent, URL: check.URL}
			c.Checks = append(c.Checks, cases.Check{Query: query, Asks: capability, Expect: s.Expectations(check)})
		}
	}
	return c
}

func scenarios() []scenario.Scenario {
	return slices.Concat(scenario.Fetching().Cases, scenario.Matching().Cases)
}

// scenarioOf returns what the server does in a case that this package returned.
func scenarioOf(c cases.Case) scenario.Scenario {
	all := scenarios()
	return all[slices.IndexFunc(all, func(s scenario.Scenario) bool { return s.ID == c.ID })]
}
