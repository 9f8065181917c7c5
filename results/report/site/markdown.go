package site

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"

	"github.com/robotstest/robotstest/results/report"
	"github.com/robotstest/robotstest/runner/fetch"
)

const notRun = "not run"

// document collects Markdown, and the first error.
type document struct {
	bytes.Buffer
	err error
}

// block is for our own words. Text from a result goes in a table, which escapes it.
func (d *document) block(format string, words ...any) { fmt.Fprintf(d, format+"\n\n", words...) }

func (d *document) table(header []string, rows [][]string) {
	for _, cells := range rows {
		for i, cell := range cells {
			cells[i] = report.Abridge(cell)
		}
	}
	d.wideTable(header, rows)
}

// wideTable shortens no cell.
func (d *document) wideTable(header []string, rows [][]string) {
	d.err = cmp.Or(d.err, report.MarkdownTable(d, header, rows))
	d.WriteString("\n")
}

func (d *document) done() ([]byte, error) { return append(bytes.TrimSpace(d.Bytes()), '\n'), d.err }

// tablesAsMarkdown has the scores and the features of every sheet.
func (s *site) tablesAsMarkdown() ([]byte, error) {
	var d document
	d.block("# robots.txt compatibility tables")
	for _, t := range s.Tabs {
		for _, sh := range t.Sheets {
			d.block("## %s", sh.Title)
			d.scores(sh)
			d.features(sh)
		}
		d.notRun(t)
	}
	return d.done()
}

// headline has the scores of the front page.
func (s *site) headline() ([]byte, error) {
	var d document
	for _, t := range first(s.Tabs, 1) {
		for _, sh := range t.Sheets {
			d.scores(sh)
		}
		d.notRun(t)
	}
	return d.done()
}

func (d *document) scores(sh *sheet) {
	d.block("%s: %s, corpus %s. The six grades count checks.", sh.Title, plural(sh.Checks(), "check"), sh.ShortCorpus())
	var rows [][]string
	for _, c := range sh.Columns {
		about := []string{c.Subject.Name, c.Release.Edition, c.Subject.Language, c.Score.String()}
		rows = append(rows, slices.Concat(about, gradeCounts(c.Summary), []string{c.Day()}))
	}
	d.table(slices.Concat([]string{"Parser", "Version", "Language", "Requirements met"}, gradeNames(), []string{"Tested"}), rows)
}

func (d *document) features(sh *sheet) {
	header, features := []string{"Parser"}, sh.ScoredFeatures()
	for _, f := range features {
		header = append(header, f.Name)
	}
	var rows [][]string
	for _, c := range sh.Columns {
		cells := []string{c.Release.Label}
		for _, f := range features {
			met := c.Features[f.Name]
			cells = append(cells, symbols[met.Grade()]+" "+met.String())
		}
		rows = append(rows, cells)
	}
	d.table(header, rows)
}

func (d *document) notRun(t *tab) {
	var rows [][]string
	for _, c := range t.NotRun {
		rows = append(rows, []string{c.Release.Label, c.NotRun})
	}
	if len(rows) > 0 {
		d.table([]string{"Not run under " + t.Title, "Reason"}, rows)
	}
}

// shortTable has each parser's newest release, and the requirements that it meets in each sheet.
func (s *site) shortTable() ([]byte, error) {
	header := []string{"Parser", "Version", "Language"}
	sheets := slices.DeleteFunc(s.Sheets(), (*sheet).Crawled)
	for _, sh := range sheets {
		header = append(header, sh.Title)
	}
	var rows [][]string
	for _, columns := range groupBy(s.columns(), func(c *column) *release { return c.Release }) {
		r := columns[0].Release
		if !r.Newest() || r.Reference() || r.Can(fetch.CanCrawl) {
			continue
		}
		cells := []string{r.Name, r.Edition, r.Language}
		for _, sh := range sheets {
			cell := notRun
			if c := r.In(sh); c != nil {
				cell = c.Score.String()
			}
			cells = append(cells, cell)
		}
		rows = append(rows, cells)
	}
	var d document
	d.table(header, rows)
	return d.done()
}
