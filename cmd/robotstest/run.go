package main

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/robotstest/robotstest/results/report"
	"github.com/robotstest/robotstest/runner/fetch"
	"github.com/robotstest/robotstest/spec"
)

func init() { register(newRunCommand) }

type runOptions struct {
	subject subjectFlags
	cases   caseFlags
	profile string
	gate    gateFlags
	verbose bool
}

func newRunCommand() *cobra.Command {
	var o runOptions
	cmd := &cobra.Command{
		Use:   "run SUBJECT",
		Short: "Grade one parser, and explain what it gets wrong",
		Long: `Run grades one parser on the corpus. The exit code is 1 if any check fails or
faults, or with --strict warns. Points that the source leaves open do not count.

With --baseline the exit code is 1 if any answer differs from the file, for better
or worse, and --update writes that file. Checks that it has not seen do not count.

The subject is --adapter, --exec or --command. Commands are split into words as
a shell would, but no shell runs them.`,
		Example: `  robotstest run --adapter protego
  robotstest run --adapter protego --baseline robots.baseline --update
  robotstest run --adapter protego --baseline robots.baseline --save junit=report.xml
  robotstest run --exec 'python3 adapter.py' --profile google --format json > result.json
  robotstest run --command './parser %robots% %url% %user-agent%' --requirement rfc9309/2.2.2`,
		RunE: o.run,
	}
	o.subject.addTo(cmd)
	o.cases.addTo(cmd)
	stallFlag(cmd, &o.cases.stall, fetch.DefaultLibraryStall)
	profileFlag(cmd, &o.profile)
	o.gate.addTo(cmd)
	cmd.Flags().BoolVarP(&o.verbose, "verbose", "v", false, "show every wrong answer, not one for each cause")
	return cmd
}

func (o *runOptions) run(cmd *cobra.Command, names []string) error {
	status := newProgress(cmd.ErrOrStderr())
	s, err := o.subject.one(names, status)
	if err != nil {
		return err
	}
	chosen, err := o.cases.loadOrSwitch(cmd, &o.profile)
	if err != nil {
		return err
	}
	if err := o.gate.prepare(cmd, o.profile, o.cases.paths...); err != nil {
		return err
	}
	graded, err := grade(cmd.Context(), s, chosen, func(share float64) { status.show(int(100*share), 100, s.name) })
	status.clear()
	if err != nil {
		return fmt.Errorf("%s: %w", s.name, err)
	}
	return o.gate.conclude(cmd, graded[0], report.Terminal{
		Verbose: o.verbose || len(chosen.cases) == 1,
		Files:   filesByID(chosen.cases),
		Reasons: reasonsByID(chosen.cases),
		Rerun:   func(id string) string { return o.rerun(s, id) },
	}, nil)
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
