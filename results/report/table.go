// Package report presents stored results, in a terminal and in files. It needs
// no adapter and no reference.
package report

import (
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/olekukonko/tablewriter"
	"github.com/olekukonko/tablewriter/tw"

	"github.com/robotstest/robotstest/spec"
)

// Table writes a table for a terminal. Every cell is shown as one line of
// plain text, and columns of figures are aligned to the right.
func Table(w io.Writer, header []string, rows [][]string) error {
	return draw(w, header, rows, alignColumns(len(header), rows))
}

// grid is a table without rules, for many narrow columns after a label.
func grid(w io.Writer, header []string, rows [][]string) error {
	alignment := append([]tw.Align{tw.AlignLeft}, slices.Repeat([]tw.Align{tw.AlignRight}, len(header)-1)...)
	return draw(w, header, rows, alignment,
		tablewriter.WithPadding(tw.PaddingNone),
		tablewriter.WithRendition(tw.Rendition{
			Borders:  tw.BorderNone,
			Symbols:  tw.NewSymbolCustom("spaced").WithColumn(" "),
			Settings: tw.Settings{Lines: tw.LinesNone},
		}))
}

func draw(w io.Writer, header []string, rows [][]string, columns []tw.Align, style ...tablewriter.Option) error {
	shown := make([][]string, len(rows))
	for i, row := range rows {
		shown[i] = visibleCells(row)
	}
	alignment := tw.CellAlignment{PerColumn: columns}
	// tablewriter drops write errors, so it draws into memory.
	var drawn strings.Builder
	table := tablewriter.NewTable(&drawn, append(style,
		tablewriter.WithHeaderAutoFormat(tw.Off),
		tablewriter.WithHeaderAutoWrap(tw.WrapNone),
		tablewriter.WithRowAutoWrap(tw.WrapNone),
		tablewriter.WithHeaderAlignmentConfig(alignment),
		tablewriter.WithRowAlignmentConfig(alignment),
	)...)
	table.Header(visibleCells(header))
	if err := table.Bulk(shown); err != nil {
		return err
	}
	if err := table.Render(); err != nil {
		return err
	}
	_, err := io.WriteString(w, drawn.String())
	return err
}

func visibleCells(cells []string) []string {
	shown := make([]string, len(cells))
	for i, cell := range cells {
		shown[i] = spec.Visible(cell)
	}
	return shown
}

var figureCell = regexp.MustCompile(`^(-?|[\d,/]+|[\d.]+%)$`)

func alignColumns(columns int, rows [][]string) []tw.Align {
	alignment := slices.Repeat([]tw.Align{tw.AlignRight}, columns)
	for _, row := range rows {
		for i, cell := range row[:min(len(row), columns)] {
			if !figureCell.MatchString(cell) {
				alignment[i] = tw.AlignLeft
			}
		}
	}
	return alignment
}
