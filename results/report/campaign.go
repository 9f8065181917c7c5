package report

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/spec"
)

// Campaign presents the result of fuzzing or replaying.
type Campaign struct {
	*results.Campaign
	// Verbose shows every finding, the points left open included.
	Verbose bool
	// Rerun, if set, returns the command that replays a finding.
	Rerun func(results.Finding) string
	// Known, if set, reports whether a baseline accepts a finding.
	Known func(results.Finding) bool
}

// canvas is a terminal or a Markdown page. Whatever it is given stays text.
type canvas interface {
	heading(grade spec.Grade, text string)
	paragraph(lead, text string)
	table(header []string, rows [][]string)
	// block shows lines as they are laid out.
	block(lines []string)
}

func (s *screen) block(lines []string) {
	s.linef("")
	for _, line := range lines {
		s.linef("  %s", line)
	}
}

// Terminal writes the findings, each cause once, and then the tables.
func (c Campaign) Terminal(w io.Writer, colour bool) error {
	s := &screen{Terminal: Terminal{Colour: colour}}
	c.headline(s)
	c.findings(s)
	c.tables(s)
	if len(c.Findings) > 0 {
		c.headline(s) // again, because the first has scrolled away
	}
	return s.flush(w)
}

func (c Campaign) known(f results.Finding) bool { return c.Known != nil && c.Known(f) }

func (c Campaign) headline(page canvas) {
	worst := spec.Pass
	var parts []string
	for _, grade := range findingGrades {
		var fresh, known int
		for _, alike := range c.causes() {
			switch {
			case alike[0].Grade != grade:
			case c.known(alike[0]):
				known++
			default:
				fresh++
			}
		}
		if fresh > 0 && worst == spec.Pass && grade != spec.Open {
			worst = grade
		}
		if fresh+known > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", fresh+known, grade))
		}
		if known > 0 {
			parts[len(parts)-1] += fmt.Sprintf(" (%d in the baseline)", known)
		}
	}
	title := fmt.Sprintf("%s under %s: %s, %s", c.Kind, c.Profile, plural(c.Files, "file"), plural(c.Checks, "check"))
	if len(parts) > 0 {
		title += "; findings: " + strings.Join(parts, ", ")
	} else if !slices.ContainsFunc(c.Subjects, func(s results.Standing) bool { return len(s.Causes) > 0 }) {
		title += "; no disagreement"
	}
	page.heading(worst, title)
	for _, note := range c.notes() {
		page.paragraph("", note)
	}
}

// notes say how to repeat the campaign, and where it is not whole.
func (c Campaign) notes() (notes []string) {
	if c.Kind == results.KindFuzz {
		setup := fmt.Sprintf("Seed %d, mode %s", c.Seed, c.Mode)
		if len(c.Shards) < c.ShardCount {
			setup += fmt.Sprintf(", only the shards %v of %d", c.Shards, c.ShardCount)
		}
		notes = append(notes, setup+".")
	}
	if c.Interrupted {
		notes = append(notes, "Interrupted: this is what had been found, and examples may not be fully shrunk.")
	}
	for _, s := range c.Subjects {
		if s.Stopped != "" {
			notes = append(notes, fmt.Sprintf("%s stopped after %s: %s", s.Label, plural(s.Asked.Files, "file"), s.Stopped))
		}
		if s.Unconfirmed > 0 {
			notes = append(notes, fmt.Sprintf("%s did not repeat %s in a fresh process: it may keep state between files, or have been short of time.",
				s.Label, plural(s.Unconfirmed, "answer")))
		}
	}
	return notes
}

var findingGrades = []spec.Grade{spec.Fail, spec.Fault, spec.Warn, spec.Open}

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
