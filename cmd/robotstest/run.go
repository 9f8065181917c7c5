package main

import (
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/results/report"
	"github.com/robotstest/robotstest/spec"
)

func init() { register(newRunCommand) }

type runOptions struct {
	subject subjectFlags
	cases   caseFlags
	profile string
	format  string
	verbose bool
}

func newRunCommand() *cobra.Command {
	var o runOptions
	cmd := &cobra.Command{
		Use:   "run SUBJECT",
		Short: "Grade one parser, and explain what it gets wrong",
		Long: `Run grades one parser on the corpus. The exit code is 1 if any check fails or
faults. Warnings, and points that the source leaves open, do not change it.

The subject is --adapter, --exec or --command. Commands are split into words as
a shell would, but no shell runs them.`,
		Example: `  robotstest run --adapter protego
  robotstest run --exec 'python3 adapter.py' --profile google --format json > result.json
  robotstest run --command './parser %robots% %url% %user-agent%' --requirement rfc9309/2.2.2`,
		RunE: o.run,
	}
	o.subject.addTo(cmd)
	o.cases.addTo(cmd)
	profileFlag(cmd, &o.profile)
	formatFlag(cmd, &o.format, "table", "json")
	cmd.Flags().BoolVarP(&o.verbose, "verbose", "v", false, "show every wrong answer, not one for each cause")
	return cmd
}

func (o *runOptions) run(cmd *cobra.Command, names []string) error {
	status := newProgress(cmd.ErrOrStderr())
	s, err := o.subject.one(names, status)
	if err != nil {
		return err
	}
	chosen, err := o.cases.load(o.profile)
	if err != nil {
		return err
	}
	graded, err := grade(cmd.Context(), s, chosen, func(share float64) { status.show(int(100*share), 100, s.name) })
	status.clear()
	if err != nil {
		return fmt.Errorf("%s: %w", s.name, err)
	}
	result := graded[0]
	if err := o.write(cmd.OutOrStdout(), result, s, chosen); err != nil {
		return err
	}
	if result.Summary.Broken() > 0 {
		return errFailed
	}
	return nil
}

func (o *runOptions) write(w io.Writer, result *results.Result, s subject, chosen selection) error {
	if o.format == "json" {
		return result.Write(w)
	}
	return report.Terminal{
		Colour:  wantsColour(w),
		Verbose: o.verbose || len(chosen.cases) == 1,
		Files:   filesByID(chosen.cases),
		Rerun:   func(id string) string { return o.rerun(s, id) },
	}.Run(w, result)
}

// rerun returns the command that runs one case alone.
func (o *runOptions) rerun(s subject, id string) string {
	words := slices.Concat([]string{"robotstest", "run"}, s.flags)
	if o.profile != spec.RFC9309 {
		words = append(words, "--profile", o.profile)
	}
	for _, path := range o.cases.paths {
		words = append(words, "--cases", path)
	}
	return shellLine(append(words, "--case", id)...)
}
