package site

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/results/report"
	"github.com/robotstest/robotstest/spec"
)

// parsersOf leaves out the reference's profiles, and gives the rest their short names by label.
func (s *site) parsersOf(campaign *results.Campaign) map[string]string {
	names := map[string]string{}
	for _, standing := range campaign.Subjects {
		if r := s.releaseOf(standing.Subject); r == nil {
			names[standing.Label] = standing.Label
		} else if !r.Reference() {
			names[standing.Label] = r.Label
		}
	}
	return names
}

// bugs has each failure that a campaign confirmed, with the parsers that share its reproducer.
func (s *site) bugs() ([]byte, error) {
	var d document
	for _, campaign := range s.Campaigns {
		names := s.parsersOf(campaign)
		failures := slices.DeleteFunc(slices.Clone(campaign.Findings), func(f results.Finding) bool {
			return f.Grade != spec.Fail || names[f.Subject] == ""
		})
		slices.SortStableFunc(failures, func(a, b results.Finding) int { return cmp.Or(cmp.Compare(a.Cause, b.Cause), a.Compare(b)) })
		var explained, unexplained [][]string
		for _, alike := range groupBy(failures, func(f results.Finding) string { return fmt.Sprintf("%s %q %q", f.Cause, f.Robots, f.Query) }) {
			var parsers []string
			for _, f := range alike {
				parsers = append(parsers, names[f.Subject])
			}
			f := alike[0]
			reproducer := []string{abridgeLines(f.Robots), report.Abridge(f.Agent), report.Abridge(f.URL), f.Want, strings.Join(parsers, ", ")}
			if f.Cause == results.CauseUnexplained {
				unexplained = append(unexplained, reproducer)
			} else {
				explained = append(explained, slices.Concat([]string{f.Cause, campaign.Summaries[f.Cause]}, reproducer))
			}
		}
		if len(failures) > 0 {
			d.block("From %s and %s, with seed %d.", plural(campaign.Files, "file"), plural(campaign.Checks, "check"), campaign.Seed)
		}
		header := []string{"File", "Agent", "URL", "Right verdict", "Wrong in"}
		if len(explained) > 0 {
			d.wideTable(slices.Concat([]string{"Cause", "The parser"}, header), explained)
		}
		if len(unexplained) > 0 {
			d.block("No named quirk explains these. Several may share one bug.")
			d.wideTable(header, unexplained)
		}
	}
	return d.done()
}

// abridgeLines is needed because a table pads every row to its longest.
func abridgeLines(robots []byte) string {
	var abridged strings.Builder
	for line := range strings.Lines(string(robots)) {
		abridged.WriteString(report.Abridge(line))
	}
	return abridged.String()
}

// causes says how much of each parser's behaviour the quirks explain, and how many real files each quirk affects.
func (s *site) causes() ([]byte, error) {
	var d document
	for _, t := range first(s.Tabs, 1) {
		d.block("## Explained by a named quirk")
		d.table([]string{"Parser", "Wrong answers on the corpus", "Explained", "Disagreements on generated files", "Explained"}, s.explained(t))
	}
	for _, campaign := range s.Campaigns {
		if campaign.Kind == results.KindReplay {
			d.block("## Share of %s", plural(campaign.Files, "real file"))
			d.wideTable([]string{"Cause", "Gravest grade", "Most files, %", "In each parser, %"}, s.shares(campaign))
		}
	}
	return d.done()
}

// attribution counts answers that depart from the profile, and those of them that have a cause.
type attribution struct{ all, explained int }

func (a attribution) plus(b attribution) attribution {
	return attribution{a.all + b.all, a.explained + b.explained}
}

func (a attribution) cells() []string {
	if a.all == 0 {
		return []string{"", ""}
	}
	return []string{strconv.Itoa(a.all), fmt.Sprintf("%.1f%%", float64(1000*a.explained/a.all)/10)}
}

func (s *site) explained(t *tab) (rows [][]string) {
	var corpusTotal, fuzzTotal attribution
	for _, c := range t.Columns() {
		if c.NotRun != "" || c.Release.Reference() || c.Sheet.Crawled() {
			continue
		}
		wrong := c.Summary.Fail + c.Summary.Warn
		corpus, fuzzed := attribution{wrong, wrong - c.Unexplained}, s.fuzzAttribution(c)
		corpusTotal, fuzzTotal = corpusTotal.plus(corpus), fuzzTotal.plus(fuzzed)
		rows = append(rows, slices.Concat([]string{c.Release.Label}, corpus.cells(), fuzzed.cells()))
	}
	return append(rows, slices.Concat([]string{"All"}, corpusTotal.cells(), fuzzTotal.cells()))
}

func (s *site) fuzzAttribution(c *column) (a attribution) {
	for _, campaign := range s.Campaigns {
		for _, standing := range campaign.Subjects {
			if campaign.Kind == results.KindFuzz && campaign.Profile == c.Profile && s.releaseOf(standing.Subject) == c.Release {
				a = a.plus(attribution{standing.Disagreed.Checks, standing.Attributed()})
			}
		}
	}
	return a
}

// shares has a row for each cause, the most widespread first.
func (s *site) shares(replay *results.Campaign) (rows [][]string) {
	type share struct {
		results.CauseCount
		parser string
		of     int
	}
	var all []share
	names := s.parsersOf(replay)
	for _, standing := range replay.Subjects {
		for _, cause := range standing.Causes {
			if name := names[standing.Label]; name != "" {
				all = append(all, share{cause, name, standing.Asked.Files})
			}
		}
	}
	slices.SortStableFunc(all, func(a, b share) int { return b.Files*a.of - a.Files*b.of })
	for _, ofCause := range groupBy(all, func(sh share) string { return sh.Cause }) {
		var each []string
		gravest := len(gravestFirst) - 1
		for _, sh := range ofCause {
			each = append(each, sh.parser+": "+percent(sh.Files, sh.of))
			gravest = min(gravest, slices.Index(gravestFirst, gravestIn(sh.CauseCount)))
		}
		rows = append(rows, []string{ofCause[0].Cause, string(gravestFirst[gravest]), percent(ofCause[0].Files, ofCause[0].of), strings.Join(each, "; ")})
	}
	return rows
}
