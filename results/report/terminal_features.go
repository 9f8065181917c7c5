package report

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/spec"
)

func (s *screen) featureTable(result *results.Result) {
	counts := countByFeature(result)
	var rows [][]string
	for _, feature := range featuresOf(counts) {
		rows = append(rows, append([]string{feature}, gradeCounts(counts[feature])...))
	}
	rows = append(rows, append([]string{"Total"}, gradeCounts(&result.Summary)...))
	s.table(append([]string{"feature"}, gradeNames()...), rows)
}

const otherFeature = "Other"

func countByFeature(result *results.Result) map[string]*results.Summary {
	counts := map[string]*results.Summary{}
	for _, check := range result.Checks {
		requirement, _ := spec.FindRequirement(check.Requirement)
		feature := cmp.Or(requirement.Feature, otherFeature)
		if counts[feature] == nil {
			counts[feature] = &results.Summary{}
		}
		counts[feature].Add(check.Grade)
	}
	return counts
}

// featuresOf lists the features that have counts, in the order of the requirements.
func featuresOf(counts map[string]*results.Summary) (features []string) {
	for _, requirement := range append(spec.Requirements(), spec.Requirement{Feature: otherFeature}) {
		if counts[requirement.Feature] != nil && !slices.Contains(features, requirement.Feature) {
			features = append(features, requirement.Feature)
		}
	}
	return features
}

func gradeNames() (names []string) {
	for _, grade := range spec.Grades() {
		names = append(names, string(grade))
	}
	return names
}

func gradeCounts(summary *results.Summary) (cells []string) {
	for _, grade := range spec.Grades() {
		cells = append(cells, strconv.Itoa(summary.Count(grade)))
	}
	return cells
}

// featureGrid has a row for each subject, and a column for each feature that
// troubles any. Headings are shortened until the columns fit.
func (s *screen) featureGrid(ranked []entrant) {
	counts, troubled := make([]map[string]*results.Summary, len(ranked)), map[string]*results.Summary{}
	labelWidth := 0
	for i, e := range ranked {
		counts[i], labelWidth = countByFeature(e.Result), max(labelWidth, utf8.RuneCountInString(e.label))
		for feature, summary := range counts[i] {
			if summary.Broken()+summary.Warn > 0 {
				troubled[feature] = summary
			}
		}
	}
	features := featuresOf(troubled)
	if len(features) == 0 {
		return
	}
	const narrowest = 3
	columnWidth := max(narrowest, (s.width()-labelWidth)/len(features)-1)
	header, legend := []string{"parser"}, []string{}
	for _, feature := range features {
		short := feature
		if len(feature) > columnWidth {
			short = feature[:narrowest]
		}
		if header = append(header, short); short != feature {
			legend = append(legend, short+"="+feature)
		}
	}
	var rows [][]string
	for i, e := range ranked {
		row := []string{clip(e.label, s.width()-len(features)*(columnWidth+1))}
		for _, feature := range features {
			row = append(row, featureCell(counts[i][feature]))
		}
		rows = append(rows, row)
	}
	s.heading("", "By feature, under "+ranked[0].Profile)
	if s.err == nil {
		s.err = grid(&s.text, header, rows)
	}
	s.paragraph("", "A figure counts failures and faults; w is warnings only, . is clean, and - is not scored.")
	if len(legend) > 0 {
		s.paragraph("", strings.Join(legend, ", "))
	}
}

func featureCell(summary *results.Summary) string {
	switch {
	case summary == nil || summary.Scored() == 0:
		return "-"
	case summary.Broken() > 0:
		return strconv.Itoa(summary.Broken())
	case summary.Warn > 0:
		return "w"
	default:
		return "."
	}
}
