package main

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/runner/fuzz"
	"github.com/robotstest/robotstest/runner/fuzz/gen"
)

func init() { register(newFuzzCommand) }

type fuzzOptions struct {
	comparisonFlags
	plan  fuzz.Plan
	mode  string
	shard string
}

func newFuzzCommand() *cobra.Command {
	o := fuzzOptions{mode: string(gen.Mixed)}
	cmd := &cobra.Command{
		Use:   "fuzz [SUBJECT...]",
		Short: "Compare parsers on generated files, and explain where they differ",
		Long: `Fuzz puts generated files to each subject, and reports every cause of
disagreement once, with a small reproducer. Subjects are chosen as for compare.
The same seed gives the same files. Ctrl-C keeps all that was found.

The exit code is 1 if a subject violates the profile, crashes or hangs. Where
the profile leaves a point open, a subject only differs. With --baseline, the
causes that the file records pass, and only a new one fails.`,
		Example: `  robotstest fuzz protego google
  robotstest fuzz --exec 'python3 adapter.py' --for 60s --out findings
  robotstest fuzz protego --count 100000 --shard 1/4 --out shards
  robotstest fuzz protego --baseline robotstest.baseline --update`,
		Args: cobra.ArbitraryArgs,
		RunE: o.run,
	}
	o.addTo(cmd)
	o.output.addGateTo(cmd)
	flags := cmd.Flags()
	flags.Int64Var(&o.plan.Seed, "seed", 1, "the number `N` that all files follow from")
	flags.IntVar(&o.plan.Count, "count", 10_000, "generate `N` files; --for alone sets no limit")
	flags.DurationVar(&o.plan.For, "for", 0, "stop generating after this time, such as 60s or 10m")
	flags.StringVar(&o.shard, "shard", "", "take part `I/N` of the files, counting from 1")
	flags.StringArrayVar(&o.plan.From, "from", nil, "also mutate the files in this `PATH`: a file, a folder or a tar archive")
	choiceFlag(cmd, &o.mode, "mode", "the kind of files", string(gen.Mixed), string(gen.Clean), string(gen.Damaged), string(gen.Mutated))
	cmd.AddCommand(newFuzzMergeCommand())
	return cmd
}

func (o *fuzzOptions) run(cmd *cobra.Command, names []string) error {
	if err := o.completePlan(cmd); err != nil {
		return err
	}
	campaign, err := o.compare(cmd, names, func(c fuzz.Comparison) (*results.Campaign, error) {
		return c.Fuzz(cmd.Context(), o.plan)
	})
	if err != nil {
		return err
	}
	return o.output.deliver(cmd, campaign)
}

func (o *fuzzOptions) completePlan(cmd *cobra.Command) error {
	o.plan.Mode = gen.Mode(o.mode)
	timed := cmd.Flag("for").Changed
	switch {
	case o.plan.Count < 1:
		return errors.New("--count must be at least 1")
	case timed && o.plan.For <= 0:
		return errors.New("--for must be a time above zero, such as 60s")
	case timed && !cmd.Flag("count").Changed:
		o.plan.Count = 0
	}
	if !cmd.Flag("shard").Changed {
		return nil
	}
	part, parts, _ := strings.Cut(o.shard, "/")
	o.plan.Shard, _ = strconv.Atoi(part) // what is not a number is 0, and out of range
	o.plan.Shards, _ = strconv.Atoi(parts)
	if o.plan.Shard < 1 || o.plan.Shard > o.plan.Shards {
		return fmt.Errorf("--shard %q is not like 1/4; shards count from 1", o.shard)
	}
	return nil
}

func newFuzzMergeCommand() *cobra.Command {
	var output campaignOutput
	cmd := &cobra.Command{
		Use:   "merge RESULT...",
		Short: "Join the results of shards, or show one stored result again",
		Long: `Merge reads what fuzz stored with --out or printed with --format json, and
reports and exits as one campaign over all of those files would.`,
		Example: "  robotstest fuzz merge shards/*.json --format markdown",
		Args:    cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, paths []string) error {
			shards, err := loadEach(cmd.Context(), paths, results.LoadCampaign)
			if err != nil {
				return err
			}
			merged, err := results.MergeCampaigns(shards)
			if err != nil {
				return err
			}
			if err := output.prepare(cmd, merged.Profile, paths...); err != nil {
				return err
			}
			return output.deliver(cmd, merged)
		},
	}
	output.addGateTo(cmd)
	return cmd
}
