package main

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/robotstest/robotstest/adapters/doctor"
	"github.com/robotstest/robotstest/spec"
)

func newAdaptersDoctorCommand() *cobra.Command {
	var (
		subjects subjectFlags
		format   string
	)
	cmd := &cobra.Command{
		Use:   "doctor SUBJECT",
		Short: "Check that an adapter is wired up rightly",
		Long: `Doctor checks the handshake, both verdicts, state kept between requests and awkward
bytes, and names the fix for what it finds. A fail is the adapter's mistake, and
makes the exit code 1. A warn may be the parser's own behaviour.`,
		Example: "  robotstest adapters doctor --exec 'python3 robotstest-adapter/adapter.py'",
		RunE: func(cmd *cobra.Command, names []string) error {
			s, err := subjects.one(names, cmd.ErrOrStderr())
			if err != nil {
				return err
			}
			findings, err := doctor.Examine(cmd.Context(), s.open)
			if err != nil {
				return fmt.Errorf("%s: %w", s.name, err)
			}
			if format == "json" {
				err = writeJSON(cmd.OutOrStdout(), findings)
			} else {
				err = writeDoctorFindings(cmd.OutOrStdout(), findings)
			}
			if err == nil && slices.ContainsFunc(findings, func(f doctor.Finding) bool { return f.Grade == spec.Fail }) {
				return errFailed
			}
			return err
		},
	}
	subjects.addTo(cmd)
	formatFlag(cmd, &format, "table", "json")
	return cmd
}

func writeDoctorFindings(w io.Writer, findings []doctor.Finding) error {
	var text strings.Builder
	for _, finding := range findings {
		fmt.Fprintf(&text, "%s  %s\n", finding.Grade, finding.Check)
		for line := range strings.Lines(finding.Saw) {
			fmt.Fprintf(&text, "      %s\n", spec.Visible(strings.TrimSuffix(line, "\n")))
		}
		if finding.Fix != "" {
			fmt.Fprintf(&text, "      fix: %s\n", finding.Fix)
		}
	}
	_, err := io.WriteString(w, text.String())
	return err
}
