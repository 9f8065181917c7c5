package conform

import (
	"fmt"
	"slices"
	"strconv"
	"testing"

	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/results/diff"
	"github.com/robotstest/robotstest/spec"
)

func reportGrades(t *testing.T, checks []results.Check, strict bool) {
	t.Helper()
	for _, check := range checks {
		if check.Grade == spec.Fail || check.Grade == spec.Fault || strict && check.Grade == spec.Warn {
			t.Errorf("%s: %s", question(check), outcome(check))
		} else if check.Grade == spec.Warn {
			t.Logf("%s: %s", question(check), outcome(check))
		}
	}
}

func reportChanges(t *testing.T, changes diff.Changes) {
	t.Helper()
	for _, change := range changes {
		if change.Gates {
			t.Errorf("%s: %s: was %s, now %s", change.Kind, question(change.New), outcome(change.Old), outcome(change.New))
		} else {
			t.Logf("new check, not gating until accepted: %s: %s", question(change.New), outcome(change.New))
		}
	}
}

// skipIfUnanswered keeps a case that the parser could not be asked from showing as a pass.
func skipIfUnanswered(t *testing.T, checks []results.Check) {
	t.Helper()
	if !t.Failed() && !slices.ContainsFunc(checks, func(c results.Check) bool { return c.Grade != spec.Unsupported }) {
		t.Skipf("Options.Provides does not list %s", checks[0].Asks)
	}
}

func question(check results.Check) string {
	return spec.Visible(fmt.Sprintf("%s %s %s", check.Asks, excerpt(check.Agent), excerpt(check.URL)))
}

func outcome(check results.Check) string {
	text := string(check.Grade)
	switch {
	case check.Error != "":
		text += ", " + excerpt(check.Error)
	case check.Wrong() && check.Want != "":
		text += fmt.Sprintf(", got %s, want %s by %s", excerpt(check.Got), excerpt(check.Want), spec.Visible(check.Requirement))
	case check.Got != "":
		text += ", got " + excerpt(check.Got)
	}
	return text
}

// excerpt quotes text as Go does, ready to be pasted into a test.
func excerpt(text string) string {
	const shown = 1000
	if len(text) <= shown {
		return strconv.Quote(text)
	}
	return fmt.Sprintf("%q and %d more bytes", text[:shown], len(text)-shown)
}
