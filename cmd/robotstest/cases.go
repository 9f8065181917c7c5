package main

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/robotstest/robotstest/cases"
	"github.com/robotstest/robotstest/results/report"
	"github.com/robotstest/robotstest/spec"
)

func init() { register(newCasesCommand) }

func newCasesCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "cases",
		Short:   "Look into the corpus",
		Example: "  robotstest cases list --requirement rfc9309/2.2.2",
	}
	cmd.AddCommand(newCasesListCommand(), newCasesShowCommand(), newCasesExportCommand())
	return cmd
}

// browseFlags choose cases under every profile, unless one is given.
type browseFlags struct {
	caseFlags
	profile string
}

func (f *browseFlags) addTo(cmd *cobra.Command) {
	f.caseFlags.addTo(cmd)
	choiceFlag(cmd, &f.profile, "profile", "only the checks that speak to one of", spec.Profiles()...)
	cmd.ValidArgsFunction = completion(caseIDs)
}

// browse takes a command's arguments as further values of --case.
func (f *browseFlags) browse(ctx context.Context, ids []string) (selection, error) {
	f.ids = append(f.ids, ids...)
	if f.profile != "" {
		return f.load(ctx, f.profile)
	}
	return f.load(ctx, spec.Profiles()...)
}

// caseEntry is one element of `cases list --format json`.
type caseEntry struct {
	ID           string   `json:"id"`
	Checks       int      `json:"checks"`
	Profiles     []string `json:"profiles"`
	Requirements []string `json:"requirements"`
	Why          string   `json:"why"`
}

func newCaseEntry(c cases.Case) caseEntry {
	entry := caseEntry{ID: c.ID, Checks: len(c.Checks), Profiles: spokenTo([]cases.Case{c}), Requirements: []string{}, Why: c.Why}
	for _, profile := range entry.Profiles {
		for _, check := range c.Checks {
			if id := check.Expect[profile].Requirement; id != "" && !slices.Contains(entry.Requirements, id) {
				entry.Requirements = append(entry.Requirements, id)
			}
		}
	}
	return entry
}

func newCasesListCommand() *cobra.Command {
	var (
		flags  browseFlags
		format string
	)
	cmd := &cobra.Command{
		Use:     "list [ID...]",
		Short:   "List cases and the requirements that they cite",
		Example: "  robotstest cases list\n  robotstest cases list --profile yandex --format json",
		RunE: func(cmd *cobra.Command, ids []string) error {
			chosen, err := flags.browse(cmd.Context(), ids)
			if err != nil {
				return err
			}
			return writeCaseList(cmd.OutOrStdout(), chosen.cases, format)
		},
	}
	flags.addTo(cmd)
	formatFlag(cmd, &format, "table", "json")
	return cmd
}

func writeCaseList(w io.Writer, all []cases.Case, format string) error {
	var entries []caseEntry
	for _, c := range all {
		entries = append(entries, newCaseEntry(c))
	}
	if format == "json" {
		return writeJSON(w, entries)
	}
	return listCases(w, entries)
}

func listCases(w io.Writer, entries []caseEntry) error {
	var rows [][]string
	checks := 0
	for _, entry := range entries {
		cites := strings.Join(entry.Requirements, "")
		if len(entry.Requirements) > 1 {
			cites = fmt.Sprintf("%s (+%d)", entry.Requirements[0], len(entry.Requirements)-1)
		}
		rows = append(rows, []string{entry.ID, strconv.Itoa(entry.Checks), cites})
		checks += entry.Checks
	}
	if err := report.Table(w, []string{"case", "checks", "requirement"}, rows); err != nil {
		return err
	}
	_, err := fmt.Fprintf(w, "cases: %d, checks: %d\n", len(entries), checks)
	return err
}
