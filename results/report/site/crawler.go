package site

import (
	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/runner/fetch"
	"github.com/robotstest/robotstest/spec"
)

const crawlersTab = "crawlers"

// tabName keeps whole crawlers apart, because they take other cases than parsers do.
func tabName(r *results.Result) string {
	switch {
	case !r.Subject.Can(fetch.CanCrawl):
		return r.Profile
	case r.Profile == spec.RFC9309:
		return crawlersTab
	default:
		return crawlersTab + "/" + r.Profile
	}
}

// parserID tells a crawler from the library of the same name.
func parserID(about spec.Subject) string {
	if about.Can(fetch.CanCrawl) {
		return "crawler/" + about.Name
	}
	return about.Name
}
