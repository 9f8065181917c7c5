package site

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/spec"
)

const (
	tablesJSON   = "data/tables.json"
	tablesFormat = 1
)

func (s *site) addExports(out files) error {
	var errs []error
	for name, export := range map[string]func() ([]byte, error){
		tablesJSON:              s.tablesAsJSON,
		"data/tables.md":        s.tablesAsMarkdown,
		"data/headline.md":      s.headline,
		"data/short.md":         s.shortTable,
		"data/bugs.md":          s.bugs,
		"data/causes.md":        s.causes,
		"data/scores.csv":       func() ([]byte, error) { return asCSV(s.scoreRecords()) },
		"data/requirements.csv": func() ([]byte, error) { return asCSV(s.requirementRecords()) },
	} {
		data, err := export()
		out[name], errs = data, append(errs, err)
	}
	return errors.Join(errs...)
}

// exported is a result as tables.json has it.
type exported struct {
	Profile      string                `json:"profile"`
	Corpus       string                `json:"corpus,omitempty"`
	Subject      spec.Subject          `json:"subject"`
	Date         time.Time             `json:"date,omitzero"`
	NotRun       string                `json:"not_run,omitempty"`
	Score        *score                `json:"score,omitempty"`
	Checks       results.Summary       `json:"checks,omitzero"`
	Features     map[string]*score     `json:"features,omitempty"`
	Requirements map[string]spec.Grade `json:"requirements,omitempty"`
}

func (s *site) tablesAsJSON() ([]byte, error) {
	all := []exported{}
	for _, c := range s.columns() {
		e := exported{
			Profile: c.Profile, Corpus: c.Corpus, Subject: c.Subject, Date: c.Date, NotRun: c.NotRun,
			Checks: c.Summary, Features: c.Features, Requirements: map[string]spec.Grade{},
		}
		if c.NotRun == "" {
			e.Score = &c.Score
		}
		for id, at := range c.Cells {
			e.Requirements[id] = at.Grade
		}
		all = append(all, e)
	}
	data, err := json.MarshalIndent(map[string]any{"format": tablesFormat, "results": all}, "", " ")
	return append(data, '\n'), err
}

var identityHeader = []string{"profile", "corpus", "parser", "version", "runtime", "language", "date"}

func (c *column) identity() []string {
	return []string{c.Profile, c.Corpus, c.Subject.Name, c.Subject.Version, c.Subject.Runtime, c.Subject.Language, c.Day()}
}

func (s *site) scoreRecords() [][]string {
	records := [][]string{slices.Concat(identityHeader, []string{"requirements_met", "requirements"}, gradeNames(), []string{"not_run"})}
	for _, c := range s.columns() {
		figures := append([]string{strconv.Itoa(c.Score.Pass), strconv.Itoa(c.Score.Total)}, gradeCounts(c.Summary)...)
		if c.NotRun != "" {
			clear(figures)
		}
		records = append(records, slices.Concat(c.identity(), figures, []string{c.NotRun}))
	}
	return records
}

func (s *site) requirementRecords() [][]string {
	records := [][]string{slices.Concat(identityHeader, []string{"feature", "requirement", "grade"}, gradeNames())}
	for _, sh := range s.Sheets() {
		for _, c := range sh.Columns {
			for _, r := range sh.rows() {
				at := c.Cells[r.ID]
				records = append(records, slices.Concat(c.identity(), []string{r.Feature, r.ID, string(at.Grade)}, gradeCounts(at.Checks)))
			}
		}
	}
	return records
}

// asCSV puts an apostrophe before any field that a spreadsheet would run as a formula.
func asCSV(records [][]string) ([]byte, error) {
	for _, record := range records {
		for i, field := range record {
			record[i] = spec.Visible(field)
			if strings.IndexAny(strings.TrimSpace(record[i]), "=+-@") == 0 {
				record[i] = "'" + record[i]
			}
		}
	}
	var data bytes.Buffer
	err := csv.NewWriter(&data).WriteAll(records)
	return data.Bytes(), err
}

func gradeNames() (names []string) {
	for _, grade := range spec.Grades() {
		names = append(names, string(grade))
	}
	return names
}

func gradeCounts(counts results.Summary) (cells []string) {
	for _, grade := range spec.Grades() {
		cells = append(cells, fmt.Sprint(counts.Count(grade)))
	}
	return cells
}
