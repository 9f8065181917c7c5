package report

import (
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/olekukonko/tablewriter"
	"github.com/olekukonko/tablewriter/renderer"
	"github.com/olekukonko/tablewriter/tw"

	"github.com/robotstest/robotstest/spec"
)

// summaryBytes leaves room under the 1 MiB at which GitHub drops a job summary.
const summaryBytes = 900 << 10

// Markdown writes a job summary: a table of grades, and for each suite its
// causes, each with one example.
func (all Suites) Markdown(w io.Writer) error {
	blocks := []string{"## robotstest"}
	var rows [][]string
	for _, suite := range all {
		if suite.Summary != nil {
			// Renderers disagree on an escaped bar inside code in a table.
			name := summaryCode(strings.ReplaceAll(suite.Name, "|", `\x7c`))
			rows = append(rows, append([]string{name}, gradeCounts(suite.Summary)...))
		}
	}
	if len(rows) > 0 {
		table, err := summaryTable(append([]string{"subject"}, gradeNames()...), rows)
		if err != nil {
			return err
		}
		blocks = append(blocks, table)
	}
	for _, suite := range all {
		blocks = append(blocks, suite.summaryBlocks()...)
	}
	size := 0
	for i, block := range blocks {
		if size += len(block) + len("\n\n"); size > summaryBytes {
			blocks = append(blocks[:i], "The rest is left out for size; the JUnit and JSON formats have it all.")
			break
		}
	}
	_, err := io.WriteString(w, strings.Join(blocks, "\n\n")+"\n")
	return err
}

func (s Suite) summaryBlocks() []string {
	blocks := []string{fmt.Sprintf("### %s: %s", summaryCode(s.Name), summaryText(s.Conclusion))}
	for _, note := range s.Notes {
		blocks = append(blocks, summaryText(note))
	}
	for _, section := range s.sections() {
		blocks = append(blocks, fmt.Sprintf("#### %s: %d", summaryText(section[0][0].Heading), len(slices.Concat(section...))))
		for _, alike := range section {
			example := strings.Join(alike[0].describe(), "\n")
			fence := summaryFence(example, 3)
			blocks = append(blocks, fmt.Sprintf("%s: %d\n\n%stext\n%s\n%s", summaryCode(alike[0].Cause), len(alike), fence, example, fence))
		}
	}
	return blocks
}

func summaryTable(header []string, rows [][]string) (string, error) {
	var drawn strings.Builder
	alignment := tw.CellAlignment{PerColumn: alignColumns(len(header), rows)}
	table := tablewriter.NewTable(&drawn,
		tablewriter.WithRenderer(renderer.NewMarkdown()),
		tablewriter.WithHeaderAutoFormat(tw.Off),
		tablewriter.WithRowAutoWrap(tw.WrapNone),
		tablewriter.WithHeaderAlignmentConfig(alignment),
		tablewriter.WithRowAlignmentConfig(alignment),
	)
	table.Header(header)
	if err := table.Bulk(rows); err != nil {
		return "", err
	}
	err := table.Render()
	return strings.TrimSpace(drawn.String()), err
}

var (
	summaryMarkup = regexp.MustCompile("[\\\\`*_\\[\\]<>|&~#!$@]|://|www\\.")
	backtickRun   = regexp.MustCompile("`+")
)

// summaryText escapes a sentence, word by word. A word that could be markup
// becomes code, since a backslash does not stop a mention or a bare link.
func summaryText(text string) string {
	words := strings.Fields(spec.Visible(text))
	for i, word := range words {
		if summaryMarkup.MatchString(word) {
			words[i] = summaryCode(word)
		}
	}
	return strings.Join(words, " ")
}

func summaryCode(text string) string {
	text = spec.Visible(text)
	fence := summaryFence(text, 1)
	if len(fence) > 1 || text == "" {
		text = " " + text + " "
	}
	return fence + text + fence
}

// summaryFence returns a run of backticks that nothing in the text can close.
func summaryFence(text string, least int) string {
	for _, run := range backtickRun.FindAllString(text, -1) {
		least = max(least, len(run)+1)
	}
	return strings.Repeat("`", least)
}
