package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/spec"
)

// causes groups the findings that are one story: a quirk, whoever has it, or
// else one example. The gravest come first, and within a grade the unexplained.
func (c Campaign) causes() [][]results.Finding {
	ordered := slices.SortedStableFunc(slices.Values(c.Findings), results.Finding.Compare)
	groups := groupBy(ordered, func(f results.Finding) string {
		if f.Named() {
			return fmt.Sprint(f.Cause, c.known(f))
		}
		return fmt.Sprintf("%q %q %q %q %t", f.Robots, f.Query, f.Asks, f.Got, c.known(f))
	})
	rank := func(f results.Finding) int {
		if f.Named() {
			return 2*slices.Index(findingGrades, f.Grade) + 1
		}
		return 2 * slices.Index(findingGrades, f.Grade)
	}
	slices.SortStableFunc(groups, func(a, b []results.Finding) int { return cmp.Compare(rank(a[0]), rank(b[0])) })
	return groups
}

// shownUnexplained is how many examples with no name a grade shows unless the report is verbose.
const shownUnexplained = 5

func (c Campaign) findings(page canvas) {
	hidden, unexplained := 0, map[spec.Grade]int{}
	for _, alike := range c.causes() {
		f := alike[0]
		if !f.Named() && !c.known(f) {
			unexplained[f.Grade]++
		}
		if !c.Verbose && (c.known(f) || f.Named() && f.Grade == spec.Open || !f.Named() && unexplained[f.Grade] > shownUnexplained) {
			hidden++
			continue
		}
		var subjects []string
		for _, other := range alike {
			subjects = append(subjects, other.Subject)
		}
		page.heading(f.Grade, fmt.Sprintf("%s %s: %s", strings.ToUpper(string(f.Grade)), f.Cause, claim(f)))
		if summary := c.Summaries[f.Cause]; summary != "" {
			page.paragraph("  ", summary)
		}
		page.paragraph("  ", "Seen in "+strings.Join(subjects, ", ")+".")
		page.block(c.reproducer(f))
	}
	if hidden > 0 {
		page.heading("", fmt.Sprintf("%s not shown; --verbose shows all", plural(hidden, "more finding")))
	}
}

// claim says "violates" only where the judge is sure.
func claim(f results.Finding) string {
	direction := ""
	if d := (results.Check{Got: f.Got}).Direction(); d != "" && f.Asks == spec.CanMatch {
		direction = "; " + string(d)
	}
	switch {
	case f.Grade == spec.Fault:
		return "a crash, an exception, a time-out or a bad reply"
	case f.Grade == spec.Fail:
		return "violates the profile" + direction
	case f.Grade == spec.Warn:
		return "differs from what is advised" + direction
	case f.Oracle == results.OracleVariant:
		return "differs from its own answer for a file that means the same"
	case f.Oracle == results.OracleModel:
		return "differs from what its quirks predict"
	default:
		return "differs from the default reading"
	}
}

// reproducer lays a finding out as lines with their labels.
func (c Campaign) reproducer(f results.Finding) (lines []string) {
	add := func(label string, texts ...string) {
		for _, text := range texts {
			lines, label = append(lines, fmt.Sprintf("%-6s %s", label, strings.TrimRight(text, "\r\n"))), ""
		}
	}
	add("file", Listing(f.Robots, false)...)
	add("agent", cmp.Or(Abridge(f.Agent), `""`))
	add("url", cmp.Or(Abridge(f.URL), `""`))
	asks := ""
	if f.Asks != spec.CanMatch {
		asks = string(f.Asks) + " "
	}
	switch {
	case f.Grade == spec.Fault:
		add("error", slices.Collect(strings.Lines(f.Got))...)
	case f.Oracle == results.OracleVariant:
		add("got", fmt.Sprintf("%s from %s, but %s for", f.Got, f.Subject, f.Want))
		add("", Listing(f.Variant, false)...)
	default:
		add("want", fmt.Sprintf("%s%s, got %s from %s", asks, Abridge(f.Want), Abridge(f.Got), f.Subject))
	}
	if requirement, known := spec.FindRequirement(f.Expect.Requirement); known && f.Grade != spec.Fault && f.Oracle == results.OracleProfile {
		add("basis", requirement.ID+", "+requirement.Source)
	}
	if len(f.Alike) > 0 && !f.Named() {
		add("alike", strings.Join(f.Alike, ", "))
	}
	if c.Kind == results.KindReplay {
		add("from", f.Origin)
	}
	if c.Rerun != nil {
		add("rerun", c.Rerun(f))
	}
	return lines
}
