package results

import (
	"slices"

	"github.com/robotstest/robotstest/spec"
)

// CampaignFormat is the version of the stored campaign.
const CampaignFormat = 1

// CampaignKind names the command that made a campaign.
type CampaignKind string

// The kinds of campaign.
const (
	KindFuzz   CampaignKind = "fuzz"   // generated files
	KindReplay CampaignKind = "replay" // a folder of real files
)

// Campaign is the stored result of comparing subjects on many files.
type Campaign struct {
	Format  int          `json:"format"`
	Kind    CampaignKind `json:"kind"`
	Profile string       `json:"profile"`
	// Tool is the version of robotstest that made the campaign.
	Tool string `json:"tool,omitempty"`
	Seed int64  `json:"seed"`
	Mode string `json:"mode,omitempty"`
	// Shards lists the parts, counted from 1, of a campaign split ShardCount ways.
	Shards      []int `json:"shards,omitempty"`
	ShardCount  int   `json:"shard_count,omitempty"`
	Interrupted bool  `json:"interrupted,omitempty"`
	// Count is the files read and the questions asked, however many subjects answered.
	Count
	Subjects []Standing `json:"subjects"`
	// Pairs has one entry for each two subjects, in the order of Subjects.
	Pairs    []Pair    `json:"pairs"`
	Findings []Finding `json:"findings"`
	// Summaries says in a line what each quirk among the causes does.
	Summaries map[string]string `json:"summaries,omitempty"`
}

// Count is a number of checks, and of the files that they are about.
type Count struct {
	Files  int `json:"files"`
	Checks int `json:"checks"`
}

// Standing is how one subject fared in a campaign.
type Standing struct {
	// Label is unique in the campaign; pairs and findings refer to it.
	Label   string       `json:"label"`
	Subject spec.Subject `json:"subject"`
	// Quirks are those of the model that was fitted to the subject.
	Quirks []string `json:"quirks"`
	Asked  Count    `json:"asked"`
	// Disagreed counts answers other than the profile's own, faults aside.
	Disagreed Count `json:"disagreed"`
	// Causes divides the disagreements and faults, the most files first.
	Causes []CauseCount `json:"causes"`
	// Unpredicted counts the other answers that an oracle did not expect.
	Unpredicted int `json:"unpredicted,omitempty"`
	// Unconfirmed counts examples that a fresh process did not repeat.
	Unconfirmed int `json:"unconfirmed,omitempty"`
	// Stopped is why the subject left the campaign early.
	Stopped string `json:"stopped,omitempty"`
}

// The causes that are not quirks.
const (
	CauseUnexplained = "unexplained"
	CauseFault       = "fault"
)

// CauseCount is how often one cause showed in one subject.
type CauseCount struct {
	Cause string `json:"cause"`
	Count
	// Grades divides the checks among fail, warn, open and fault.
	Grades map[spec.Grade]int `json:"grades"`
}

// Pair is how two subjects' verdicts compare.
type Pair struct {
	A string `json:"a"`
	B string `json:"b"`
	// Compared is where both gave a verdict, and Differed where it was not the same.
	Compared Count `json:"compared"`
	Differed Count `json:"differed"`
	// Causes gives the files on which each cause, in either subject, parted them.
	Causes map[string]int `json:"causes,omitempty"`
}

// Cause returns the count for one cause, which is zero if it never showed.
func (s Standing) Cause(cause string) CauseCount {
	if i := slices.IndexFunc(s.Causes, func(c CauseCount) bool { return c.Cause == cause }); i >= 0 {
		return s.Causes[i]
	}
	return CauseCount{Cause: cause}
}

// Attributed is the number of disagreements that a named quirk explains.
func (s Standing) Attributed() int {
	return s.Disagreed.Checks - s.Cause(CauseUnexplained).Checks
}

// Graded is the number of answers with the grade, whatever their cause.
func (s Standing) Graded(grade spec.Grade) (checks int) {
	for _, cause := range s.Causes {
		checks += cause.Grades[grade]
	}
	return checks
}

// Pair returns the comparison of two subjects, given by label in either order.
func (c *Campaign) Pair(a, b string) Pair {
	for _, pair := range c.Pairs {
		if pair.A == a && pair.B == b || pair.A == b && pair.B == a {
			return pair
		}
	}
	return Pair{A: a, B: b}
}
