package report

import (
	"io"
	"regexp"
	"strings"

	"github.com/olekukonko/tablewriter"
	"github.com/olekukonko/tablewriter/renderer"
	"github.com/olekukonko/tablewriter/tw"

	"github.com/robotstest/robotstest/spec"
)

// MarkdownTable is like [Table], in GitHub's Markdown. No cell can be markup.
func MarkdownTable(w io.Writer, header []string, rows [][]string) error {
	escaped := make([][]string, len(rows))
	for i, row := range rows {
		escaped[i] = markdownCells(row)
	}
	alignment := tw.CellAlignment{PerColumn: alignColumns(len(header), rows)}
	var drawn strings.Builder
	table := tablewriter.NewTable(&drawn,
		tablewriter.WithRenderer(renderer.NewMarkdown()),
		tablewriter.WithHeaderAutoFormat(tw.Off),
		tablewriter.WithHeaderAutoWrap(tw.WrapNone),
		tablewriter.WithRowAutoWrap(tw.WrapNone),
		tablewriter.WithHeaderAlignmentConfig(alignment),
		tablewriter.WithRowAlignmentConfig(alignment),
	)
	table.Header(markdownCells(header))
	if err := table.Bulk(escaped); err != nil {
		return err
	}
	if err := table.Render(); err != nil {
		return err
	}
	_, err := io.WriteString(w, drawn.String())
	return err
}

func markdownCells(cells []string) []string {
	escaped := make([]string, len(cells))
	for i, cell := range cells {
		escaped[i] = markdownText(cell)
	}
	return escaped
}

var (
	markdownWord   = regexp.MustCompile(`[^ |]+`)
	markdownMarkup = regexp.MustCompile("[\\\\`*\\[\\]<>&~$@]|^#|#\\w|\\b_|_\\b|://|(?i)www\\.")
	backtickRun    = regexp.MustCompile("`+")
)

// markdownText turns each word that could be markup into code, since a
// backslash does not stop a mention or a bare link. Bars stay outside the
// code, where all renderers agree on how a table escapes them.
func markdownText(text string) string {
	if strings.HasSuffix(text, "\n") && !strings.Contains(text, "|") {
		return markdownCode(text) // a file reads best in one piece
	}
	text = markdownWord.ReplaceAllStringFunc(spec.Visible(text), func(word string) string {
		if markdownMarkup.MatchString(word) {
			return markdownCode(word)
		}
		return word
	})
	return strings.ReplaceAll(text, "|", `\|`)
}

func markdownCode(text string) string {
	text = spec.Visible(text)
	fence := markdownFence(text, 1)
	if len(fence) > 1 || text == "" {
		text = " " + text + " "
	}
	return fence + text + fence
}

// markdownFence returns a run of backticks that nothing in the text can close.
func markdownFence(text string, least int) string {
	for _, run := range backtickRun.FindAllString(text, -1) {
		least = max(least, len(run)+1)
	}
	return strings.Repeat("`", least)
}
