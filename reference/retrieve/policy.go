package retrieve

import (
	"net/http"

	"github.com/robotstest/robotstest/spec"
)

// Access is what a crawler may do on a site once it has asked for robots.txt.
type Access string

// The kinds of access.
const (
	ByRules     Access = "rules" // the body decides
	AllowAll    Access = "allow-all"
	DisallowAll Access = "disallow-all"
)

// policy is one profile's treatment of a response, on a first visit: with no
// cached copy, and before an outage has lasted.
type policy struct {
	// redirects is how many are followed. Past them the file counts as missing.
	redirects    int
	networkError Access
	// A status is looked up by itself, and then by its hundreds. One that is in
	// neither is an invalid reply, and counts as a network error.
	statuses, classes map[int]Access
}

var rfcClasses = map[int]Access{2: ByRules, 3: AllowAll, 4: AllowAll, 5: DisallowAll}

var googlePolicy = policy{
	redirects: 5, networkError: DisallowAll,
	statuses: map[int]Access{http.StatusTooManyRequests: DisallowAll}, classes: rfcClasses,
}

var policies = map[string]policy{
	spec.RFC9309:   {redirects: 5, networkError: DisallowAll, classes: rfcClasses},
	spec.Google:    googlePolicy,
	spec.Googlebot: googlePolicy,
	// Yandex documents no limit on redirects, and opens the site on anything but 200.
	spec.Yandex: {redirects: MaxRedirects, networkError: AllowAll, statuses: map[int]Access{http.StatusOK: ByRules}},
}

// Access returns what the response means under one of [spec.Profiles]. Google's
// library fetches nothing, so its profile borrows the crawler's rules.
func (r Response) Access(profile string) Access {
	p := policies[profile]
	if len(r.Redirects) > p.redirects {
		return AllowAll
	}
	if access, listed := p.statuses[r.Status]; listed && r.Err == nil {
		return access
	}
	if access, listed := p.classes[r.Status/100]; listed && r.Err == nil {
		return access
	}
	return p.networkError
}
