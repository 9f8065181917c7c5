package site

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/robotstest/robotstest/spec"
)

// parser is the subject of a parser's page.
type parser struct {
	Name, Page string
	// Releases has the newest first.
	Releases []*release
}

// release is one version of a parser on one runtime.
type release struct {
	spec.Subject
	Parser *parser
	// Edition tells it from the parser's other releases, and Label from every other.
	Edition, Label string
	Anchor         string
	Columns        []*column
}

func (s *site) arrangeParsers() {
	for _, columns := range groupBy(s.columns(), func(c *column) string { return parserID(c.Subject) }) {
		about := columns[0].Subject
		p := &parser{Name: about.Name, Page: "parser/" + slug(parserID(about)) + ".html"}
		for _, ofVersion := range groupBy(columns, func(c *column) string { return c.Subject.Version }) {
			p.addReleases(ofVersion)
		}
		slices.SortStableFunc(p.Releases, func(a, b *release) int {
			return cmp.Or(compareVersions(b.Version, a.Version), compareVersions(b.Runtime, a.Runtime))
		})
		s.Parsers = append(s.Parsers, p)
	}
	slices.SortStableFunc(s.Parsers, func(a, b *parser) int { return cmp.Compare(a.Name, b.Name) })
}

// addReleases takes the results of one version. A version that was run twice on
// the same checks may have changed in between, so each run stands alone, the latest first.
func (p *parser) addReleases(ofVersion []*column) {
	byRuntime := groupBy(ofVersion, func(c *column) string { return c.Subject.Runtime })
	for _, columns := range byRuntime {
		var runs []*release
		for _, repeats := range groupBy(columns, func(c *column) [2]any { return [2]any{c.Profile, c.Sheet} }) {
			slices.SortStableFunc(repeats, func(a, b *column) int { return b.Date.Compare(a.Date) })
			for i, c := range repeats {
				if i == len(runs) {
					runs = append(runs, p.newRelease(c.Subject, len(byRuntime) > 1, i))
				}
				c.Release, runs[i].Columns = runs[i], append(runs[i].Columns, c)
			}
		}
		p.Releases = append(p.Releases, runs...)
	}
}

func (p *parser) newRelease(about spec.Subject, nameRuntime bool, repeat int) *release {
	edition := about.Version
	if nameRuntime && about.Runtime != "" {
		edition += " on " + about.Runtime
	}
	if repeat > 0 {
		edition += fmt.Sprintf(" (run %d)", repeat+1)
	}
	edition = strings.TrimSpace(edition)
	return &release{Subject: about, Parser: p, Edition: edition, Label: strings.TrimSpace(p.Name + " " + edition), Anchor: "v" + slug(edition)}
}

var digits = regexp.MustCompile(`\d+`)

// compareVersions compares runs of digits as numbers, and puts 2.0-rc1 before 2.0.
func compareVersions(a, b string) int {
	sortable := func(version string) string {
		padded := digits.ReplaceAllStringFunc(strings.TrimPrefix(version, "v"), func(n string) string { return fmt.Sprintf("%020s", n) })
		return padded + "." // which sorts after "-" and before any further part
	}
	return cmp.Compare(sortable(a), sortable(b))
}

// Reference reports whether it is one of robotstest's own profiles.
func (r *release) Reference() bool {
	return r.Version == "reference" && slices.Contains(spec.Profiles(), r.Name)
}

// Newest reports whether no later release of the parser is in the site.
func (r *release) Newest() bool { return r == r.Parser.Releases[0] }

// Kind is what the language filter knows it by.
func (r *release) Kind() string {
	if r.Reference() {
		return "Reference"
	}
	return cmp.Or(r.Language, "Other")
}

// Short is the label, without the version where there is only one.
func (r *release) Short() string {
	if len(r.Parser.Releases) == 1 {
		return r.Name
	}
	return r.Label
}

// In returns the release's result in a sheet, or nil.
func (r *release) In(sh *sheet) *column {
	if i := slices.IndexFunc(r.Columns, func(c *column) bool { return c.Sheet == sh }); i >= 0 {
		return r.Columns[i]
	}
	return nil
}

// SheetsOf lists the sheets in which the parser has a result.
func (s *site) SheetsOf(p *parser) []*sheet {
	return slices.DeleteFunc(s.Sheets(), func(sh *sheet) bool {
		return !slices.ContainsFunc(p.Releases, func(r *release) bool { return r.In(sh) != nil })
	})
}

// Changes lists the sheet's rows on which the parser's releases are graded differently.
func (p *parser) Changes(sh *sheet) []*row {
	ours := slices.DeleteFunc(slices.Clone(sh.Columns), func(c *column) bool { return c.Release.Parser != p })
	return slices.DeleteFunc(sh.rows(), func(r *row) bool {
		return len(groupBy(ours, func(c *column) spec.Grade { return c.Cells[r.ID].Grade })) < 2
	})
}
