package main

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/robotstest/robotstest/cases"
	"github.com/robotstest/robotstest/results/report"
	"github.com/robotstest/robotstest/spec"
)

func newCasesShowCommand() *cobra.Command {
	var (
		flags  browseFlags
		format string
		whole  bool
	)
	cmd := &cobra.Command{
		Use:   "show ID...",
		Short: "Show a case: why it exists, its file, and what each profile expects",
		Long:  "Show prints cases. The format yaml is what --cases reads, and raw is the exact bytes of one case's robots.txt.",
		Example: `  robotstest cases show examples
  robotstest cases show examples --format yaml > my-cases.yaml`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, ids []string) error {
			chosen, err := flags.browse(cmd.Context(), ids)
			if err != nil {
				return err
			}
			if format != "table" {
				if chosen.cases, err = onlyFiles(chosen.cases, format); err != nil {
					return err
				}
			}
			w := cmd.OutOrStdout()
			switch {
			case format == "yaml":
				return cases.Write(w, chosen.cases)
			case format == "table":
				return showCases(w, chosen.cases, whole)
			case len(chosen.cases) > 1:
				return fmt.Errorf("--format raw takes one case, and %d are selected", len(chosen.cases))
			}
			_, err = w.Write(chosen.cases[0].Robots)
			return err
		},
	}
	flags.addTo(cmd)
	formatFlag(cmd, &format, "table", "yaml", "raw")
	cmd.Flags().BoolVarP(&whole, "verbose", "v", false, "show all of a long file")
	return cmd
}

func showCases(w io.Writer, all []cases.Case, whole bool) error {
	var out strings.Builder
	for _, c := range all {
		entry := newCaseEntry(c)
		for _, line := range append([]string{c.ID, strings.Join(strings.Fields(c.Why), " ")}, c.Links...) {
			fmt.Fprintln(&out, spec.Visible(line))
		}
		fmt.Fprintf(&out, "\n  %s\n\n", strings.Join(report.Listing(c.Robots, whole), "\n  "))
		if err := report.Table(&out, append([]string{"agent", "url", "asks"}, entry.Profiles...), checkRows(c, entry.Profiles, whole)); err != nil {
			return err
		}
		for _, id := range entry.Requirements {
			fmt.Fprintln(&out, spec.Visible(id))
			if requirement, known := spec.FindRequirement(id); known {
				fmt.Fprintf(&out, "  %s\n  %s\n", requirement.Summary, requirement.Source)
			}
		}
		fmt.Fprintln(&out)
	}
	_, err := io.WriteString(w, out.String())
	return err
}

func checkRows(c cases.Case, profiles []string, whole bool) (rows [][]string) {
	for _, check := range c.Checks {
		row := []string{check.Agent, check.URL, string(check.Asks)}
		for _, profile := range profiles {
			expected, speaks := check.Expect[profile]
			switch {
			case !speaks:
				row = append(row, "-")
			case expected.Level == spec.LevelFail:
				row = append(row, expected.Want)
			default:
				row = append(row, fmt.Sprintf("%s (%s)", expected.Want, expected.Level))
			}
		}
		for i := 0; i < len(row) && !whole; i++ {
			row[i] = report.Abridge(row[i])
		}
		rows = append(rows, row)
	}
	return rows
}
