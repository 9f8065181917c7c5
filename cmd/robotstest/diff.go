package main

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/robotstest/robotstest/cases"
	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/results/diff"
	"github.com/robotstest/robotstest/results/report"
	"github.com/robotstest/robotstest/runner"
)

func init() { register(newDiffCommand) }

type diffOptions struct {
	output  outputFlags
	verbose bool
}

func newDiffCommand() *cobra.Command {
	var o diffOptions
	cmd := &cobra.Command{
		Use:   "diff OLD NEW",
		Short: "Show what regressed, was fixed or changed between two stored runs",
		Long: `Diff compares two results of ` + "`run --format json`" + `, by cause and direction. The
exit code is 1 if an answer got worse or a capability was lost. If the corpora
differ it says so, and compares the checks that both runs have.`,
		Example: `  robotstest run --adapter protego@0.3.0 --format json > old.json
  robotstest run --adapter protego@0.3.1 --format json > new.json
  robotstest diff old.json new.json`,
		Args: cobra.ExactArgs(2),
		RunE: o.run,
	}
	o.output.addTo(cmd)
	cmd.Flags().BoolVarP(&o.verbose, "verbose", "v", false, "show every change, not a few for each cause")
	return cmd
}

func (o *diffOptions) run(cmd *cobra.Command, paths []string) error {
	if err := o.output.check(paths...); err != nil {
		return err
	}
	runs, err := loadEach(cmd.Context(), paths, results.Load)
	if err != nil {
		return err
	}
	old, now := runs[0], runs[1]
	found, err := diff.Between(old, now)
	if err != nil {
		return fmt.Errorf("cannot compare %s with %s: %w", paths[0], paths[1], err)
	}
	outcome, files := report.Outcome{Result: now, Earlier: old, Changes: found.Changes}, filesOfRun(now)
	err = o.output.write(cmd, views{
		table: func(w io.Writer) error {
			return report.Terminal{Colour: wantsColour(w), Verbose: o.verbose, Files: files}.Changes(w, outcome)
		},
		json:   func(w io.Writer) error { return writeJSON(w, found) },
		suites: func() report.Suites { return report.Suites{outcome.Suite(files)} },
	})
	if err == nil && outcome.Failed() {
		return errFailed
	}
	return err
}

// filesOfRun leaves out the built-in files unless the run is known to have had these very ones.
func filesOfRun(result *results.Result) map[string][]byte {
	if corpus := runner.ForProfiles(builtInCases(), result.Profile); cases.Digest(corpus) == result.Corpus {
		return filesByID(corpus)
	}
	return result.Files
}
