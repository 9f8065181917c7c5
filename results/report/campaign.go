package report

import (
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
	// Gate is what the campaign is held to. A replay has none.
	Gate *results.Gate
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
func (c Campaign) Terminal(w io.Writer, colour bool, width int) error {
	s := &screen{Terminal: Terminal{Colour: colour, Width: width}}
	c.headline(s)
	c.findings(s)
	c.tables(s)
	if len(c.Findings) > 0 {
		c.headline(s) // again, because the first has scrolled away
	}
	return s.flush(w)
}

func (c Campaign) known(f results.Finding) bool {
	return c.Gate != nil && c.Gate.Accepts(c.ChargeOf(f))
}

func (c Campaign) newCharges() []results.Charge {
	if c.Gate == nil {
		return nil
	}
	return c.Gate.Refuses(c.Campaign)
}

func (c Campaign) headline(page canvas) {
	worst := spec.Pass
	var parts []string
	causes := c.causes()
	for _, grade := range findingGrades {
		var fresh, known int
		for _, alike := range causes {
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
	if charges := c.newCharges(); len(charges) > 0 && c.Gate.Baseline != "" {
		var names []string
		for _, charge := range charges {
			names = append(names, charge.Name)
		}
		notes = append(notes, fmt.Sprintf("Not in the baseline %s: %s. --update accepts them.", c.Gate.Baseline, strings.Join(names, ", ")))
	}
	for _, s := range c.Subjects {
		notes = append(notes, c.notesOn(s)...)
	}
	return notes
}

func (c Campaign) notesOn(s results.Standing) (notes []string) {
	if s.Stopped != "" {
		notes = append(notes, fmt.Sprintf("Stopped asking %s after %s: %s", s.Label, plural(s.Asked.Files, "file"), s.Stopped))
	}
	if s.Unconfirmed > 0 {
		notes = append(notes, fmt.Sprintf("A fresh process of %s did not repeat %s: it may keep state between files, or have been short of time.",
			s.Label, plural(s.Unconfirmed, "answer")))
	}
	return notes
}

var findingGrades = []spec.Grade{spec.Fail, spec.Fault, spec.Warn, spec.Open}
