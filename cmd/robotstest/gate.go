package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"

	"github.com/spf13/cobra"

	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/results/baseline"
	"github.com/robotstest/robotstest/results/report"
)

// gateFlags are the flags of a command whose exit code gates a build.
type gateFlags struct {
	outputFlags
	path           string
	update, strict bool
	// baseline is set by prepare, if there is a path.
	baseline *baseline.Baseline
}

func (f *gateFlags) addTo(cmd *cobra.Command) {
	f.outputFlags.addTo(cmd)
	flags := cmd.Flags()
	flags.StringVar(&f.path, "baseline", "", "accept the failures that this `FILE` records, and fail on any change")
	flags.BoolVar(&f.update, "update", false, "write what this run finds to the baseline")
	flags.BoolVar(&f.strict, "strict", false, "fail on warnings too")
}

// prepare refuses bad flags and a bad baseline before any work is done.
func (f *gateFlags) prepare(cmd *cobra.Command, profile string, inputs ...string) error {
	switch {
	case f.path == "" && cmd.Flags().Changed("baseline"):
		return errors.New("--baseline is empty; name a file")
	case f.path == "" && f.update:
		return errors.New("--update needs --baseline FILE")
	case f.path == "":
		return f.check(inputs...)
	default:
		_, unread := untilInterrupted(cmd.Context(), func() (any, error) { return nil, f.load(profile) })
		return errors.Join(f.check(append(inputs, f.path)...), unread)
	}
}

func (f *gateFlags) load(profile string) (err error) {
	if f.update {
		if f.baseline, err = baseline.LoadOrNew(f.path, profile); err != nil {
			return fmt.Errorf("%w\n--update has left it as it is", err)
		}
		return nil
	}
	if f.baseline, err = baseline.Load(f.path, profile); errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("the baseline %s does not exist; add --update to write it", f.path)
	}
	return err
}

// conclude holds a result to the baseline or updates that, writes every
// format, and returns errFailed if the gate trips. With no baseline the table
// is plain, or else the terminal's report of a run if plain is nil.
func (f *gateFlags) conclude(cmd *cobra.Command, result *results.Result, terminal report.Terminal, plain func(io.Writer) error) error {
	outcome, err := f.judge(result)
	if err != nil {
		return err
	}
	table := func(w io.Writer) error {
		terminal.Colour, terminal.Width = wantsColour(w), terminalWidth(w)
		switch {
		case f.path != "":
			return terminal.Changes(w, outcome)
		case plain != nil:
			return plain(w)
		default:
			return terminal.Run(w, result)
		}
	}
	suites := func() report.Suites { return report.Suites{outcome.Suite(terminal.Files)} }
	err = f.write(cmd, views{table: table, json: result.Write, suites: suites})
	if f.path != "" && f.format != "table" { // the log of a failed job should say why
		err = errors.Join(err, table(cmd.ErrOrStderr()))
	}
	if err == nil && outcome.Failed() {
		return errFailed
	}
	return err
}

func (f *gateFlags) judge(result *results.Result) (outcome report.Outcome, err error) {
	outcome = report.Outcome{Result: result, Strict: f.strict, Baseline: f.path, Updated: f.update}
	if f.path == "" {
		return outcome, nil
	}
	if !f.update {
		outcome.Changes, err = f.baseline.Compare(result)
		return outcome, err
	}
	// It is read again to keep what was written to it during the run.
	if err := f.load(result.Profile); err != nil {
		return outcome, err
	}
	if outcome.Changes, err = f.baseline.Accept(result); err != nil {
		return outcome, err
	}
	return outcome, f.baseline.Save()
}
