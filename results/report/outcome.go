package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/results/diff"
	"github.com/robotstest/robotstest/spec"
)

// Outcome is a run and what it was held to. The exit code and every format
// derive from it, so they cannot disagree.
type Outcome struct {
	Result *results.Result
	// Strict makes warnings gate.
	Strict bool
	// Baseline is the path of the baseline, and Earlier the run, that Changes
	// are from. With neither, the grades alone decide.
	Baseline string
	Earlier  *results.Result
	Changes  diff.Changes
	// Updated is set if the run has been written to the baseline.
	Updated bool
}

// Failed reports whether the gate trips.
func (o Outcome) Failed() bool {
	if o.compared() {
		return o.Changes.Gating() > 0
	}
	return slices.ContainsFunc(o.Result.Checks, o.gradeGates)
}

func (o Outcome) compared() bool { return o.Baseline != "" || o.Earlier != nil }

func (o Outcome) gradeGates(check results.Check) bool {
	return !o.compared() && (check.Grade == spec.Fail || check.Grade == spec.Fault || o.Strict && check.Grade == spec.Warn)
}

func (o Outcome) title() string {
	name := func(r *results.Result) string {
		return strings.TrimSpace(Abridge(r.Subject.Name) + " " + Abridge(r.Subject.Version))
	}
	title := name(o.Result) + " under " + Abridge(o.Result.Profile)
	if o.Earlier != nil {
		return name(o.Earlier) + " to " + title
	}
	return title
}

// conclusion sums the outcome up in a phrase.
func (o Outcome) conclusion() string {
	s := o.Result.Summary
	grades := strings.Join([]string{plural(s.Fail, "failure"), plural(s.Fault, "fault"), plural(s.Warn, "warning")}, ", ")
	switch {
	case o.Result.NotRun != "":
		return "not run"
	case o.Earlier != nil:
		regressed, fixed := o.Changes.Gating(), len(o.Changes.Of(diff.Fixed))
		return fmt.Sprintf("%d regressed, %d fixed, %d changed", regressed, fixed, len(o.Changes.Of(diff.Changed)))
	case o.Baseline == "":
		return fmt.Sprintf("%s in %s", grades, plural(len(o.Result.Checks), "check"))
	case o.Updated:
		return "baseline written, with " + grades
	case o.Failed():
		return plural(o.Changes.Gating(), "difference") + " from the baseline"
	case len(o.Changes) > 0:
		return fmt.Sprintf("matches the baseline but for %s, with %s", plural(len(o.Changes), "new check"), grades)
	default:
		return "matches the baseline, with " + grades
	}
}

// notes say what the reader should know or do next.
func (o Outcome) notes() (notes []string) {
	if o.Earlier != nil && o.Earlier.Corpus != o.Result.Corpus {
		notes = append(notes, fmt.Sprintf("The corpora differ (%s and %s), so only the checks that both have are compared.",
			cmp.Or(Abridge(o.Earlier.Corpus), "unknown"), cmp.Or(Abridge(o.Result.Corpus), "unknown")))
	}
	if o.Baseline != "" && o.Result.Filtered {
		notes = append(notes, "Only some checks were selected; the baseline's other entries were left alone.")
	}
	if o.Baseline != "" && !o.Updated && len(o.Changes) > 0 {
		notes = append(notes, fmt.Sprintf("To accept these changes, run again with --update and commit %s.", o.Baseline))
	}
	return notes
}

// changeHeadings name each kind of change, from an earlier run and from a baseline.
var changeHeadings = map[diff.Kind]struct{ earlier, baseline string }{
	diff.Regressed: {"Regressed", "New failures"},
	diff.Lost:      {"Lost capabilities", "Lost capabilities"},
	diff.Changed:   {"Changed", "Changed answers"},
	diff.Fixed:     {"Fixed", "Known failures that now pass"},
	diff.Gained:    {"Gained capabilities", "Gained capabilities"},
	diff.Regraded:  {"Regraded by the corpus", "Regraded by the corpus"},
	diff.Removed:   {"Only in the old run", "Stale entries"},
	diff.Added:     {"Only in the new run", "New checks, not gating until accepted"},
}

func (o Outcome) heading(kind diff.Kind) string {
	if o.Earlier != nil {
		return changeHeadings[kind].earlier
	}
	return changeHeadings[kind].baseline
}

// blamed returns the side of a change that has the cause worth naming.
func blamed(change diff.Change) results.Check {
	if change.Kind == diff.Fixed || change.Kind == diff.Removed {
		return change.Old
	}
	return change.New
}

// causeOf labels the group that a check is shown in: its cause and direction
// if it is wrong, and otherwise its grade.
func causeOf(check results.Check) string {
	switch {
	case check.Grade == spec.Unsupported:
		return Abridge(string(check.Asks)) + " unsupported"
	case !check.Wrong():
		return string(check.Grade)
	}
	label := fmt.Sprintf("%s %s", check.Grade, cmp.Or(Abridge(check.Cause), results.CauseUnexplained))
	if direction := check.Direction(); direction != "" {
		label += "; " + string(direction)
	}
	return label
}

func questionOf(key results.Key) string {
	return fmt.Sprintf("%s %q %q", Abridge(string(key.Asks)), Abridge(key.Agent), Abridge(key.URL))
}

func answerOf(check results.Check) string {
	switch {
	case check.Error != "":
		return fmt.Sprintf("%s (%s)", check.Grade, Abridge(strings.TrimSpace(check.Error)))
	case check.Got == "":
		return string(check.Grade)
	case check.Wrong() && check.Want != "":
		return fmt.Sprintf("%s (got %s, want %s)", check.Grade, Abridge(check.Got), Abridge(check.Want))
	default:
		return fmt.Sprintf("%s (got %s)", check.Grade, Abridge(check.Got))
	}
}

func transitionOf(change diff.Change) string {
	switch change.Kind {
	case diff.Added:
		return answerOf(change.New)
	case diff.Removed:
		return "was " + answerOf(change.Old) + ", now not among the checks"
	default:
		return "was " + answerOf(change.Old) + ", now " + answerOf(change.New)
	}
}
