package report

import (
	"fmt"
	"io"
	"slices"
	"strings"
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
			rows = append(rows, append([]string{suite.Name}, gradeCounts(suite.Summary)...))
		}
	}
	if len(rows) > 0 {
		var table strings.Builder
		if err := MarkdownTable(&table, append([]string{"subject"}, gradeNames()...), rows); err != nil {
			return err
		}
		blocks = append(blocks, strings.TrimSpace(table.String()))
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
	blocks := []string{fmt.Sprintf("### %s: %s", markdownText(s.Name), markdownText(s.Conclusion))}
	for _, note := range s.Notes {
		blocks = append(blocks, markdownText(note))
	}
	for _, section := range s.sections() {
		blocks = append(blocks, fmt.Sprintf("#### %s: %d", markdownText(section[0][0].Heading), len(slices.Concat(section...))))
		for _, alike := range section {
			example := strings.Join(alike[0].describe(), "\n")
			fence := markdownFence(example, 3)
			blocks = append(blocks, fmt.Sprintf("%s: %d\n\n%stext\n%s\n%s", markdownCode(alike[0].Cause), len(alike), fence, example, fence))
		}
	}
	return blocks
}
