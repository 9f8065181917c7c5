// Package scenario holds the fetch and crawl cases: what a server does, and
// what each profile then expects. Their URLs are nominal ones on example.com,
// which package site maps to loopback.
package scenario

import (
	"net/http"
	"slices"
	"strings"

	"github.com/robotstest/robotstest/spec"
)

// Home is the origin that a case starts from, and that of any URL written as a path.
const Home = "http://example.com"

// Scenario is one case.
type Scenario struct {
	ID    string
	Why   string
	Links []string
	// Situation names what is special about the case, and so the cause of a wrong answer.
	Situation string
	Requires  []string
	// Serve holds the replies by URL.
	Serve  map[string]Reply
	Checks []Check
}

// Reply is what the server does whenever it is asked for one URL.
type Reply struct {
	Status   int
	Location string
	// Hops stretches a redirect into a chain of this many.
	Hops int
	Type string // text/plain if empty
	Body string
	// Size is the length to which comment lines, in place of {padding}, bring the body.
	Size int
	// Gzip compresses the body for a client that offers to take it so.
	Gzip    bool
	Failure Failure
}

// Failure is a way for a connection to go wrong.
type Failure string

// The failures.
const (
	Drop  Failure = "drop"  // closed with no reply
	Stall Failure = "stall" // silent for a while, and then dropped
	Cut   Failure = "cut"   // closed before the body has its stated length
)

// Check is one URL and the verdict on it.
type Check struct {
	URL string
	// Via is linked in place of URL, and redirects to it.
	Via  string
	Want string
	// Googlebot and Yandex replace Want for those profiles.
	Googlebot, Yandex string
	// Requires replaces the case's.
	Requires []string
}

// Origin returns the scheme and authority of a nominal URL.
func Origin(url string) string { return strings.Join(strings.SplitN(url, "/", 4)[:3], "/") }

// RobotsURL returns the address of the robots.txt that governs a nominal URL.
func RobotsURL(url string) string { return Origin(url) + "/robots.txt" }

// Route lists the URLs that lead to the robots.txt for a page, up to the last
// reply or the first repeat.
func (s Scenario) Route(page string) (route []string) {
	for url := RobotsURL(page); url != "" && !slices.Contains(route, url); url = s.Serve[url].Target(url) {
		route = append(route, url)
	}
	return route
}

// Target returns the URL to which the reply redirects a request for from, if any.
func (r Reply) Target(from string) string {
	if strings.HasPrefix(r.Location, "/") {
		return Origin(from) + r.Location
	}
	return r.Location
}

// Content returns the body, padded.
func (r Reply) Content() string {
	before, after, padded := strings.Cut(r.Body, "{padding}")
	if !padded {
		return r.Body
	}
	const line = "# a comment that only takes up room\n"
	size := r.Size - len(before) - len(after)
	return before + strings.Repeat(line, size/len(line)+1)[:size] + after
}

// Ordinary reports whether the reply is a file that every crawler has to take.
func (r Reply) Ordinary() bool {
	const leastLimit = 512_000
	return r.Status == http.StatusOK && r.Failure == "" && r.Type == "" && r.Size <= leastLimit
}

// Bare returns the case's only reply, if its status and body are all that there is to it.
func (s Scenario) Bare() (Reply, bool) {
	reply := s.Serve[RobotsURL(Home)]
	needsHTTP := reply.Failure != "" || reply.Gzip || reply.Size > 0 || reply.Status/100 == 3 ||
		reply.Status == http.StatusOK && reply.Type != ""
	return reply, len(s.Serve) == 1 && !needsHTTP
}

// Stalls reports whether the server keeps a client waiting on purpose.
func (s Scenario) Stalls() bool { return s.Serve[RobotsURL(Home)].Failure == Stall }

// NamesAgent reports whether the case needs the crawler's token.
func (s Scenario) NamesAgent() bool {
	return strings.Contains(strings.ToLower(s.Serve[RobotsURL(Home)].Body), "{agen")
}

// For returns the case with a crawler's token in its files.
func (s Scenario) For(token string) Scenario {
	otherCase := strings.ToUpper(token)
	if otherCase == token {
		otherCase = strings.ToLower(token)
	}
	named := strings.NewReplacer("{agent}", token, "{AGENT}", otherCase, "{agen}", token[:len(token)-1])
	replies := map[string]Reply{}
	for url, reply := range s.Serve {
		reply.Body = named.Replace(reply.Body)
		replies[url] = reply
	}
	s.Serve = replies
	return s
}

// Expectations returns what each profile wants of a check. An engine for which
// the check cites no requirement is held to the RFC's.
func (s Scenario) Expectations(check Check) map[string]spec.Expectation {
	cited := s.Requires
	if check.Requires != nil {
		cited = check.Requires
	}
	expect := func(source, want string) spec.Expectation {
		own := slices.IndexFunc(cited, func(id string) bool { return strings.HasPrefix(id, source+"/") })
		requirement, _ := spec.FindRequirement(cited[max(own, 0)])
		switch want {
		case string(spec.LevelOpen):
			return spec.Expectation{Level: spec.LevelOpen, Requirement: requirement.ID}
		case "":
			want = check.Want
		}
		return spec.Expectation{Want: want, Level: requirement.Level, Requirement: requirement.ID}
	}
	return map[string]spec.Expectation{
		spec.RFC9309:   expect(spec.RFC9309, check.Want),
		spec.Googlebot: expect(spec.Google, check.Googlebot),
		spec.Yandex:    expect(spec.Yandex, check.Yandex),
	}
}
