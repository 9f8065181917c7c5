package results

import (
	"cmp"
	"slices"

	"github.com/robotstest/robotstest/spec"
)

// Cause is one behaviour of the subject, and the wrong answers that it explains.
type Cause struct {
	Quirk   string `json:"quirk"`
	Checks  int    `json:"checks"`
	Summary string `json:"summary,omitempty"`
	// Grade is fail if any of its checks fails, and otherwise warn.
	Grade       spec.Grade `json:"grade,omitempty"`
	Requirement string     `json:"requirement,omitempty"`
	Direction   Direction  `json:"direction,omitempty"`
	Example     Example    `json:"example,omitzero"`
}

// Example is the check with the smallest file among those of a cause's grade.
type Example struct {
	Check
	// Robots is left out when it is too large to read as an example.
	Robots []byte `json:"robots,omitempty"`
}

const maxExampleBytes = 4096

// Direction says whom a wrong verdict harms. A wrong record has none.
type Direction string

// The directions.
const (
	CrawlsForbidden Direction = "crawls what is forbidden"
	SkipsPermitted  Direction = "skips what is permitted"
	BothWays        Direction = "crawls what is forbidden and skips what is permitted"
)

// Direction returns the direction of a wrong answer.
func (c Check) Direction() Direction {
	switch spec.Verdict(c.Got) {
	case spec.Allow:
		return CrawlsForbidden
	case spec.Disallow:
		return SkipsPermitted
	default:
		return ""
	}
}

// Tally derives Causes and Unexplained from the Cause of each check. It takes
// the Summary and Requirement of each quirk, and the file of each case, by id.
func (r *Result) Tally(quirks map[string]Cause, files map[string][]byte) {
	byQuirk := map[string][]Check{}
	for _, check := range r.Checks {
		if check.Wrong() {
			byQuirk[check.Cause] = append(byQuirk[check.Cause], check)
		}
	}
	r.Unexplained = len(byQuirk[""])
	delete(byQuirk, "")
	r.Causes = []Cause{}
	for quirk, checks := range byQuirk {
		example := smallest(checks, quirks[quirk].Requirement, files)
		r.Causes = append(r.Causes, Cause{
			Quirk: quirk, Checks: len(checks), Summary: quirks[quirk].Summary, Direction: direction(checks),
			Grade: example.Grade, Requirement: example.Requirement, Example: example,
		})
	}
	slices.SortFunc(r.Causes, func(a, b Cause) int {
		return cmp.Or(failuresFirst(a.Grade, b.Grade), b.Checks-a.Checks, cmp.Compare(a.Quirk, b.Quirk))
	})
}

// smallest prefers a check on the quirk's own requirement, because one that the
// quirk trips in passing would send its reader to the wrong section.
func smallest(checks []Check, requirement string, files map[string][]byte) Example {
	offTopic := func(c Check) int {
		if c.Requirement == requirement {
			return 0
		}
		return 1
	}
	size := func(c Check) int { return len(files[c.Case]) + len(c.URL) }
	example := Example{Check: slices.MinFunc(checks, func(a, b Check) int {
		return cmp.Or(failuresFirst(a.Grade, b.Grade), offTopic(a)-offTopic(b), size(a)-size(b))
	})}
	if robots := files[example.Case]; len(robots) <= maxExampleBytes {
		example.Robots = robots
	}
	return example
}

func failuresFirst(a, b spec.Grade) int {
	return slices.Index(spec.Grades(), b) - slices.Index(spec.Grades(), a)
}

func direction(checks []Check) Direction {
	var all Direction
	for _, check := range checks {
		one := check.Direction()
		if one != "" && all != "" && one != all {
			return BothWays
		}
		all = cmp.Or(all, one)
	}
	return all
}
