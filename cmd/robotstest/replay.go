package main

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/runner/fuzz"
)

func init() { register(newReplayCommand) }

type replayOptions struct {
	comparisonFlags
	noExamples bool
}

func newReplayCommand() *cobra.Command {
	var o replayOptions
	cmd := &cobra.Command{
		Use:   "replay DIR [SUBJECT...]",
		Short: "Compare parsers on real files",
		Long: `Replay asks each subject about every file in a folder or a tar archive, with
URLs derived from the file's own rules. It tells on how many files a verdict
changes between two parsers or versions, and why. Subjects are chosen as for
compare. The exit code is 0 whatever it finds.`,
		Example: `  robotstest replay saved-files protego@0.3.0 protego@0.3.1
  robotstest replay saved-files.tar.xz --all --no-examples --format json`,
		ValidArgsFunction: func(cmd *cobra.Command, args []string, word string) ([]string, cobra.ShellCompDirective) {
			if len(args) == 0 {
				return nil, cobra.ShellCompDirectiveDefault
			}
			return completion(subjectNames)(cmd, args, word)
		},
		RunE: o.run,
	}
	o.addTo(cmd)
	o.output.addTo(cmd)
	cmd.Flags().BoolVar(&o.noExamples, "no-examples", false, "give counts only, so that the result holds no text of the files")
	return cmd
}

func (o *replayOptions) run(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return errors.New("name a folder of robots.txt files; see `robotstest replay --help`")
	}
	campaign, err := o.compare(cmd, args[1:], func(c fuzz.Comparison) (*results.Campaign, error) {
		c.CountOnly = o.noExamples
		return c.Replay(cmd.Context(), args[0])
	})
	if err != nil {
		return err
	}
	return o.output.deliver(cmd, campaign)
}
