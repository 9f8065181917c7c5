// Package review holds what `robotstest check` learns about one site's
// robots.txt, in the form that it prints as JSON.
package review

import (
	"slices"

	"github.com/robotstest/robotstest/spec"
)

// Format is the version of the JSON form.
const Format = 1

// Review is the outcome of checking one file.
type Review struct {
	Format int    `json:"format"`
	Source string `json:"source"`
	// Served says how the file came, when it came from a server.
	Served string `json:"served,omitempty"`
	// Findings are the gravest first, then in file order.
	Findings []Finding `json:"findings"`
	// Summary also counts the findings that are too many of one kind to list.
	Summary Summary `json:"summary"`
	// Sampled is set when the file was too large to try a URL for every rule.
	Sampled      bool          `json:"sampled,omitempty"`
	Pages        []Page        `json:"urls"`
	Differences  []Difference  `json:"differences"`
	AICrawlers   []AICrawler   `json:"ai_crawlers"`
	Expectations []Expectation `json:"expectations"`
}

// Summary counts findings by level, and the expectations that were missed.
type Summary struct {
	Errors   int `json:"errors"`
	Warnings int `json:"warnings"`
	Notes    int `json:"notes"`
	Missed   int `json:"missed"`
}

// Failed reports whether the review should stop a deploy.
func (s Summary) Failed() bool { return s.Errors+s.Missed > 0 }

// Level says how sure it is that a finding is a mistake.
type Level string

// The levels.
const (
	Error   Level = "error"   // cannot be what the owner meant
	Warning Level = "warning" // probably is not
	Note    Level = "note"    // is worth a look
)

// Rank orders the levels, the gravest first.
func (l Level) Rank() int { return slices.Index([]Level{Error, Warning, Note}, l) }

// Finding is one mistake.
type Finding struct {
	ID    string `json:"id"`
	Level Level  `json:"level"`
	// Line is 0, and Text empty, when it concerns the whole file.
	Line   int    `json:"line"`
	Text   string `json:"text,omitempty"`
	Reason string `json:"reason"`
	Fix    string `json:"fix"`
}

// Page is one URL that the owner asked about.
type Page struct {
	URL     string   `json:"url"`
	Answers []Answer `json:"answers"`
	// CleanURL is set when Clean-param changes the URL.
	CleanURL string `json:"clean_url,omitempty"`
}

// Answer is what one profile or adapter says to one crawler.
type Answer struct {
	Reader string `json:"reader"`
	// Agent is * for a crawler that the file does not name.
	Agent string `json:"agent"`
	// Verdict is empty when there is none to give, and Why then has the reason.
	Verdict spec.Verdict `json:"verdict,omitempty"`
	// Line holds the deciding rule. It is 0 when none decided, and for an adapter.
	Line int    `json:"line"`
	Why  string `json:"why,omitempty"`
}

// Difference is a URL on which an engine departs from the standard's reading of the file.
type Difference struct {
	URL      string `json:"url"`
	Standard Answer `json:"standard"`
	Engine   Answer `json:"engine"`
	// Cause is a quirk of the engine that brings it about.
	Cause  string `json:"cause"`
	Reason string `json:"reason"`
}

// Purpose is what an AI crawler fetches pages for.
type Purpose string

// The purposes.
const (
	Training Purpose = "training"
	Search   Purpose = "search"
	OnDemand Purpose = "user-request"
)

// Access is how much of the site a crawler may fetch.
type Access string

// The degrees of access.
const (
	Blocked       Access = "blocked"
	PartlyBlocked Access = "partly-blocked" // by rules addressed to it, or with the home page alone open
	Open          Access = "open"           // as far as to any other crawler
)

// AICrawler is where one AI crawler stands.
type AICrawler struct {
	Agent   string  `json:"agent"`
	Purpose Purpose `json:"purpose"`
	Access  Access  `json:"access"`
	Line    int     `json:"line"`
}

// Expectation is one line of an --expect file, and the answer that it got.
type Expectation struct {
	Line  int          `json:"line"`
	Agent string       `json:"agent"`
	URL   string       `json:"url"`
	Want  spec.Verdict `json:"want"`
	Got   Answer       `json:"got"`
}

// Met reports whether the answer is the expected one.
func (e Expectation) Met() bool { return e.Got.Verdict == e.Want }
