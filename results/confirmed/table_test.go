package confirmed

import (
	"cmp"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/robotstest/robotstest/cases"
	"github.com/robotstest/robotstest/results/report"
	"github.com/robotstest/robotstest/spec"
)

const examplesEach = 3

var tableInReadme = regexp.MustCompile(`(?s)<!-- table -->\n.*<!-- /table -->`)

// examples picks failures before faults and warnings, then short inputs, each for a requirement of its own if it can.
func examples(mistakes []mistake) (chosen []mistake) {
	gravest := []spec.Grade{spec.Fail, spec.Fault, spec.Warn}
	mistakes = slices.Clone(mistakes)
	for len(mistakes) > 0 && len(chosen) < examplesEach {
		rank := func(m mistake) []int {
			repeats := 1 + slices.IndexFunc(chosen, func(c mistake) bool { return c.Requirement == m.Requirement })
			return []int{slices.Index(spec.Profiles(), m.profile), slices.Index(gravest, m.Grade), repeats, len(m.robots) + len(m.URL)}
		}
		best := slices.MinFunc(mistakes, func(a, b mistake) int { return slices.Compare(rank(a), rank(b)) })
		chosen = append(chosen, best)
		mistakes = slices.DeleteFunc(mistakes, func(m mistake) bool { return m.Case == best.Case })
	}
	return chosen
}

func writeTable(t *testing.T, confirmed []confirmation) {
	var rows [][]string
	total := 0
	for _, c := range confirmed {
		total += len(c.mistakes)
		for _, m := range examples(c.mistakes) {
			grade := string(m.Grade)
			if m.profile != spec.RFC9309 {
				grade += " under " + m.profile
			}
			url := fmt.Sprintf("%.40s", strings.TrimPrefix(m.URL, "https://example.com"))
			answer := fmt.Sprintf("%.60s", cmp.Or(m.Got, m.Error))
			rows = append(rows, []string{c.parser.Name, c.parser.Version, m.Case, m.Agent, cmp.Or(url, m.URL), m.Want, answer, grade})
		}
	}
	var table strings.Builder
	fmt.Fprintf(&table, "<!-- table -->\nDirect calls confirmed all %d wrong verdicts and errors on the corpus `%s`.\n\n", total, cases.Digest(cases.BuiltIn()))
	require.NoError(t, report.MarkdownTable(&table, []string{"Parser", "Version", "Case", "Agent", "URL", "Wanted", "Answered", "Grade"}, rows))
	table.WriteString("<!-- /table -->")
	readme, err := os.ReadFile("README.md")
	require.NoError(t, err)
	require.NoError(t, os.WriteFile("README.md", tableInReadme.ReplaceAllLiteral(readme, []byte(table.String())), 0o644))
}

func TestTableCoversEveryPinnedRelease(t *testing.T) {
	readme, err := os.ReadFile("README.md")
	require.NoError(t, err)
	table := strings.ReplaceAll(string(tableInReadme.Find(readme)), `\`, "")
	for _, a := range pinnedReleases(t) {
		row := regexp.MustCompile(`(?m)^\| ` + regexp.QuoteMeta(a.Name) + ` +\| ` + regexp.QuoteMeta(a.Version) + `[. ][^|]*\| (\S+)`)
		rows := row.FindAllStringSubmatch(table, -1)
		assert.NotEmpty(t, rows, "%s %s is not in the table; README.md says how to write it again", a.Name, a.Version)
		for _, row := range rows {
			assert.True(t, slices.ContainsFunc(cases.BuiltIn(), func(c cases.Case) bool { return c.ID == row[1] }), "there is no case %s", row[1])
		}
	}
}
