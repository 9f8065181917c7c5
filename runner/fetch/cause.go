package fetch

import (
	"strings"

	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/runner/fetch/internal/scenario"
	"github.com/robotstest/robotstest/runner/fetch/internal/site"
	"github.com/robotstest/robotstest/spec"
)

// trail is how far a subject got towards the robots.txt for one URL.
type trail int

const (
	neverAsked    trail = iota
	borrowedRules       // asked only another origin for its file
	stoppedAtRedirect
	refusedCertificate
	gotNoFile
	gotFile
)

// follow reads the trail from the server's log.
func follow(s scenario.Scenario, log site.Log, page string) trail {
	route := s.Route(page)
	for i, url := range route {
		switch {
		case log.Has(url):
		case log.RefusedCertificate() && strings.HasPrefix(url, "https:"):
			return refusedCertificate
		case i > 0:
			return stoppedAtRedirect
		case log.Has(scenario.RobotsURL(scenario.Home)):
			return borrowedRules
		default:
			return neverAsked
		}
	}
	return ending(s.Serve[route[len(route)-1]])
}

func ending(last scenario.Reply) trail {
	if last.Ordinary() {
		return gotFile
	}
	return gotNoFile
}

const (
	followFive   = "rfc9309/2.3.1.2/follow-five"
	networkError = "rfc9309/2.3.1.4/network-error"
)

// adjust holds a subject to the requirement that fits what it met. The RFC only
// advises following redirects, so it cannot fail one for what lay behind them.
func (t trail) adjust(expected spec.Expectation) spec.Expectation {
	if expected.Level == spec.LevelOpen || !strings.HasPrefix(expected.Requirement, spec.RFC9309+"/") {
		return expected
	}
	switch t {
	case stoppedAtRedirect:
		expected.Level, expected.Requirement = spec.LevelWarn, followFive
	case refusedCertificate:
		expected.Requirement = networkError
	}
	return expected
}

// The causes that the log shows. Any other is a case's situation with the verdict given in it.
const (
	notFetched   = "robots-txt-not-fetched"
	notFollowed  = "redirect-not-followed"
	rulesIgnored = "rules-ignored"
)

// cause names the behaviour behind a wrong answer.
func (t trail) cause(check results.Check, s scenario.Scenario) string {
	switch {
	case !check.Wrong():
		return ""
	case t == neverAsked:
		return notFetched
	case t == stoppedAtRedirect:
		return notFollowed
	case t == refusedCertificate:
		return causeID("network-error", spec.Verdict(check.Got))
	default:
		return causeID(s.Situation, spec.Verdict(check.Got))
	}
}

func causeID(situation string, got spec.Verdict) string { return situation + "-" + string(got) + "s" }

// tally counts the result's causes again, with this package's among them.
func tally(result *results.Result, files map[string][]byte) {
	known := map[string]results.Cause{
		notFetched:   {Summary: "Does not ask for robots.txt."},
		notFollowed:  {Summary: "Does not follow the redirects from robots.txt as far as the fifth."},
		rulesIgnored: {Summary: "Asks for robots.txt, and then crawls even what its plainest rule forbids."},
	}
	for _, file := range []scenario.File{scenario.Fetching(), scenario.Matching()} {
		for situation, when := range file.Situations {
			known[causeID(situation, spec.Allow)] = results.Cause{Summary: "Allows what is forbidden when " + when + "."}
			known[causeID(situation, spec.Disallow)] = results.Cause{Summary: "Refuses what is permitted when " + when + "."}
		}
	}
	for _, cause := range result.Causes {
		known[cause.Quirk] = cause
	}
	result.Tally(known, files)
}
