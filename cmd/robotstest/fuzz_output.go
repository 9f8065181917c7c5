package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/results/report"
	"github.com/robotstest/robotstest/runner/fuzz"
	"github.com/robotstest/robotstest/spec"
)

// campaignOutput says what becomes of a campaign.
type campaignOutput struct {
	gate    gateFlags
	dir     string
	verbose bool
	// flags select each subject again, by its label. A merge has none.
	flags map[string][]string
}

// addTo adds the flags of a command that only reports.
func (o *campaignOutput) addTo(cmd *cobra.Command) {
	o.gate.outputFlags.addTo(cmd)
	o.addOwnTo(cmd)
}

// addGateTo adds the flags of a command whose exit code gates a build.
func (o *campaignOutput) addGateTo(cmd *cobra.Command) {
	o.gate.addTo(cmd)
	o.addOwnTo(cmd)
	cmd.Flag("baseline").Usage = "accept the causes that this `FILE` records, and fail on a new one"
}

func (o *campaignOutput) addOwnTo(cmd *cobra.Command) {
	cmd.Flags().StringVar(&o.dir, "out", "", "save the result in this `DIR`, and each finding as a case for run --cases")
	cmd.Flags().BoolVarP(&o.verbose, "verbose", "v", false, "show every finding, the points left open included")
}

// prepare refuses now what would otherwise fail after minutes of work.
func (o *campaignOutput) prepare(cmd *cobra.Command, profile string, inputs ...string) error {
	if err := o.gate.prepare(cmd, profile, inputs...); err != nil || o.dir == "" {
		return err
	}
	return os.MkdirAll(o.dir, 0o755)
}

// deliver saves and prints a campaign, whichever step fails, and returns what the exit code follows from.
func (o *campaignOutput) deliver(cmd *cobra.Command, campaign *results.Campaign) error {
	var unsaved, unaccepted error
	view := report.Campaign{Campaign: campaign, Verbose: o.verbose}
	if o.dir != "" {
		unsaved = fuzz.Save(o.dir, campaign)
		view.Rerun = func(f results.Finding) string { return o.rerun(campaign, f) }
	}
	if campaign.Kind == results.KindFuzz {
		view.Gate, unaccepted = o.gateFor(campaign, cmd.ErrOrStderr())
	}
	unwritten := o.gate.write(cmd, views{
		table: func(w io.Writer) error { return view.Terminal(w, wantsColour(w), terminalWidth(w)) },
		json:  campaign.Write, markdown: view.Markdown, suites: view.Suites,
	})
	if err := errors.Join(unsaved, unaccepted, unwritten); err != nil {
		return err
	}
	if view.Gate != nil && len(view.Gate.Refuses(campaign)) > 0 {
		return errFailed
	}
	return cmd.Context().Err()
}

// gateFor returns what a campaign is held to, after updating the baseline if that was asked for.
func (o *campaignOutput) gateFor(campaign *results.Campaign, log io.Writer) (*results.Gate, error) {
	gate := &results.Gate{Strict: o.gate.strict, Baseline: o.gate.path}
	// An interrupted campaign has not shrunk its examples, so their names would not recur.
	if o.gate.update && !campaign.Interrupted {
		if err := o.accept(campaign, log); err != nil {
			return gate, err
		}
	}
	if o.gate.baseline != nil {
		gate.Known = o.gate.baseline.Causes()
	}
	return gate, nil
}

func (o *campaignOutput) accept(campaign *results.Campaign, log io.Writer) error {
	// It is read again to keep what was written to it during the campaign.
	if err := o.gate.load(campaign.Profile); err != nil {
		return err
	}
	fresh := results.Gate{Strict: true, Known: o.gate.baseline.Causes()}.Refuses(campaign)
	for _, charge := range fresh {
		o.gate.baseline.AcceptCauses(charge.Name)
	}
	if err := o.gate.baseline.Save(); err != nil {
		return err
	}
	fmt.Fprintf(log, "Wrote %s; causes added: %d.\n", spec.Visible(o.gate.path), len(fresh))
	return nil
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
