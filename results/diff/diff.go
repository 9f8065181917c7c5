// Package diff says how the checks of a run differ from those of an earlier one.
package diff

import (
	"cmp"
	"slices"

	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/spec"
)

// Kind is one way in which a check can differ.
type Kind string

// The kinds of change.
const (
	Regressed Kind = "regressed" // the answer is worse than it was
	Lost      Kind = "lost"      // the subject no longer answers
	Changed   Kind = "changed"   // another choice on an open point, or another wrong answer
	Fixed     Kind = "fixed"     // the answer is no longer wrong
	Gained    Kind = "gained"    // the subject did not answer before
	Regraded  Kind = "regraded"  // the same answer, which the corpus now grades otherwise
	Removed   Kind = "removed"   // only the earlier run has the check
	Added     Kind = "added"     // only the later run has the check
)

// Kinds lists the kinds in the order that reports show them.
func Kinds() []Kind { return []Kind{Regressed, Lost, Changed, Fixed, Gained, Regraded, Removed, Added} }

// Change is one check before and after. Old is zero if the check was added,
// and New if it was removed.
type Change struct {
	Kind Kind          `json:"kind"`
	Old  results.Check `json:"old,omitzero"`
	New  results.Check `json:"new,omitzero"`
	// Gates is set if the change makes the comparison fail.
	Gates bool `json:"gates"`
	// Line is that of the baseline's entry, if there is one.
	Line int `json:"-"`
}

// Key names the check, as the later run does if it has it.
func (c Change) Key() results.Key { return cmp.Or(c.New.Key, c.Old.Key) }

// Changes are the differences between two runs.
type Changes []Change

// Gating returns how many of the changes make the comparison fail.
func (all Changes) Gating() (count int) {
	for _, change := range all {
		if change.Gates {
			count++
		}
	}
	return count
}

// Of returns the changes of one kind.
func (all Changes) Of(kind Kind) Changes {
	return slices.DeleteFunc(slices.Clone(all), func(c Change) bool { return c.Kind != kind })
}

var gravity = map[spec.Grade]int{spec.Warn: 1, spec.Fail: 2, spec.Fault: 3}

// Classify compares two gradings of one check, and returns "" if they agree.
// It ignores the text of an error, which often holds an address or a time, and
// the cause, which depends on the other checks that ran.
func Classify(old, now results.Check) Kind {
	switch {
	case old.Grade == now.Grade && (old.Got == now.Got || now.Grade == spec.Pass):
		return ""
	case now.Grade == spec.Unsupported:
		return Lost
	case old.Grade == spec.Unsupported:
		return Gained
	case old.Got == now.Got && now.Got != "":
		return Regraded
	case gravity[now.Grade] > gravity[old.Grade]:
		return Regressed
	case gravity[old.Grade] > 0 && gravity[now.Grade] == 0:
		return Fixed
	default:
		return Changed
	}
}

// Distinct returns one check for each key: the gravest, where a case asks the
// same question twice.
func Distinct(checks []results.Check) (distinct []results.Check) {
	position := make(map[results.Key]int, len(checks))
	for _, check := range checks {
		if i, repeated := position[check.Key]; !repeated {
			position[check.Key], distinct = len(distinct), append(distinct, check)
		} else if gravity[check.Grade] > gravity[distinct[i].Grade] {
			distinct[i] = check
		}
	}
	return distinct
}
