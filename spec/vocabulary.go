// Package spec holds the words that the rest of robotstest shares: queries,
// answers, grades, and the requirements that cases cite.
package spec

// Verdict says whether a crawler may fetch a URL.
type Verdict string

// The two verdicts.
const (
	Allow    Verdict = "allow"
	Disallow Verdict = "disallow"
)

// Query asks about one URL on behalf of one crawler.
type Query struct {
	Agent string `json:"agent"`
	URL   string `json:"url"`
}

// The profiles that a parser can be graded against.
const (
	RFC9309   = "rfc9309"
	Google    = "google"
	Googlebot = "googlebot"
	Yandex    = "yandex"
)

// Profiles lists the profile names, the default first.
func Profiles() []string { return []string{RFC9309, Google, Googlebot, Yandex} }

// Grade is the outcome of one check.
type Grade string

// The grades.
const (
	Pass        Grade = "pass"
	Warn        Grade = "warn"
	Fail        Grade = "fail"
	Open        Grade = "open"        // the source does not decide; the choice is recorded
	Unsupported Grade = "unsupported" // the subject lacks the capability
	Fault       Grade = "fault"       // a crash, an exception, a time-out or a bad reply
)

// Grades lists the grades in the order that tables show them.
func Grades() []Grade { return []Grade{Pass, Warn, Fail, Open, Unsupported, Fault} }

// Level says what an unwanted answer costs.
type Level string

// The levels, strictest first.
const (
	LevelFail Level = "fail"
	LevelWarn Level = "warn"
	LevelOpen Level = "open"
)

// Expectation is what one profile wants of one check.
type Expectation struct {
	// Want is in the form that [Answer.Value] gives. At LevelOpen it is only
	// the default reading, and may be empty.
	Want        string `json:"want"`
	Level       Level  `json:"level"`
	Requirement string `json:"requirement"`
}

// Grade grades a value that a subject returned.
func (e Expectation) Grade(got string) Grade {
	switch {
	case e.Level == LevelOpen:
		return Open
	case got == e.Want:
		return Pass
	case e.Level == LevelWarn:
		return Warn
	default:
		return Fail
	}
}
