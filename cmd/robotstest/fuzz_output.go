package main

import (
	"errors"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/results/report"
	"github.com/robotstest/robotstest/runner/fuzz"
	"github.com/robotstest/robotstest/spec"
)

// campaignOutput says what becomes of a campaign.
type campaignOutput struct {
	format  string
	dir     string
	verbose bool
	// flags select each subject again, by its label. A merge has none.
	flags map[string][]string
}

func (o *campaignOutput) addTo(cmd *cobra.Command) {
	formatFlag(cmd, &o.format, "table", "json")
	cmd.Flags().StringVar(&o.dir, "out", "", "save the result in this `DIR`, and each finding as a case for run --cases")
	cmd.Flags().BoolVarP(&o.verbose, "verbose", "v", false, "show every finding, the points left open included")
}

// deliver saves and prints a campaign, and returns what the exit code follows from.
func (o *campaignOutput) deliver(cmd *cobra.Command, campaign *results.Campaign) error {
	var unsaved error
	view := report.Campaign{Campaign: campaign, Verbose: o.verbose}
	if o.dir != "" {
		unsaved = fuzz.Save(o.dir, campaign)
		view.Rerun = func(f results.Finding) string { return o.rerun(campaign, f) }
	}
	if err := errors.Join(unsaved, o.write(cmd.OutOrStdout(), view)); err != nil {
		return err
	}
	if campaign.Kind == results.KindFuzz && campaign.Broken() {
		return errFailed
	}
	return cmd.Context().Err()
}

func (o *campaignOutput) write(w io.Writer, view report.Campaign) error {
	if o.format == "json" {
		return view.Write(w)
	}
	return view.Terminal(w, wantsColour(w))
}

// rerun returns the command that replays a saved finding.
func (o *campaignOutput) rerun(campaign *results.Campaign, f results.Finding) string {
	subject := o.flags[f.Subject]
	if subject == nil {
		subject = []string{"SUBJECT"}
	}
	words := slices.Concat([]string{"robotstest", "run"}, subject)
	if campaign.Profile != spec.RFC9309 {
		words = append(words, "--profile", campaign.Profile)
	}
	return shellLine(append(words, "--cases", fuzz.CasePath(o.dir, campaign, f))...)
}
