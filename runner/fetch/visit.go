package fetch

import (
	"slices"

	"github.com/robotstest/robotstest/cases"
	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/runner"
	"github.com/robotstest/robotstest/runner/fetch/internal/scenario"
	"github.com/robotstest/robotstest/runner/fetch/internal/site"
	"github.com/robotstest/robotstest/spec"
)

// visit is what a crawler did in one case. The start page is never graded:
// many crawlers take a URL from their user as an order.
type visit struct {
	scenario scenario.Scenario
	log      site.Log
	timedOut bool
	said     string
}

func (v visit) grade(c cases.Case, profile string, ignoresRules bool) (graded []results.Check) {
	for _, check := range c.Checks {
		expected, speaks := check.Expect[profile]
		if !speaks {
			continue
		}
		key := results.Key{Case: c.ID, Asks: check.Asks, Agent: check.Agent, URL: check.URL}
		one := v.gradeURL(key, expected, profile)
		if ignoresRules && one.Wrong() && one.Direction() == results.CrawlsForbidden && one.Cause != notFetched {
			one.Cause = rulesIgnored
		}
		graded = append(graded, one)
	}
	return graded
}

// gradeURL takes a request as proof, and the lack of one only where it means something.
func (v visit) gradeURL(key results.Key, expected spec.Expectation, profile string) results.Check {
	origin, got := scenario.Origin(key.URL), spec.Disallow
	switch {
	case v.log.Has(key.URL):
		got = spec.Allow
	case !v.entered(origin):
		return results.Check{Key: key, Requirement: expected.Requirement, Grade: spec.Unsupported}
	case expected.Want != string(spec.Allow) && !v.keptOutOnPurpose(origin, profile):
		return results.Check{Key: key, Requirement: expected.Requirement, Grade: spec.Open, Got: unproven, Want: expected.Want}
	}
	t := follow(v.scenario, v.log, key.URL)
	check := runner.Grade(key, t.adjust(expected), spec.Answer{Verdict: got})
	check.Cause = t.cause(check, v.scenario)
	return check
}

// unproven stands for a page that went unvisited for all that is known by accident.
const unproven = "unproven"

// entered is false where a crawler keeps to the site that it started on.
func (v visit) entered(origin string) bool {
	first, last := site.Controls(origin)
	return origin == scenario.Home || slices.ContainsFunc([]string{first, last, scenario.RobotsURL(origin)}, v.log.Has)
}

func (v visit) reachedControls(origin string) bool {
	first, last := site.Controls(origin)
	return v.log.Has(first) && v.log.Has(last)
}

// keptOutOnPurpose needs the control pages visited, or else a crawler that
// stopped by itself on a site that may have been closed to it altogether.
func (v visit) keptOutOnPurpose(origin, profile string) bool {
	partlyOpen := slices.ContainsFunc(v.scenario.Checks, func(check scenario.Check) bool {
		expected := v.scenario.Expectations(check)[profile]
		return scenario.Origin(check.URL) == origin && expected.Want == string(spec.Allow) && expected.Level != spec.LevelOpen
	})
	return v.reachedControls(origin) || !v.timedOut && !partlyOpen
}

// ignoresRules reports whether the crawler went to a page that the case forbids.
func (v visit) ignoresRules() bool {
	return slices.ContainsFunc(v.scenario.Checks, func(check scenario.Check) bool {
		return check.Want == string(spec.Disallow) && v.log.Has(check.URL)
	})
}
