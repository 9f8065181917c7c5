package main

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/spf13/cobra"

	"github.com/robotstest/robotstest/cases"
	"github.com/robotstest/robotstest/results/report"
	"github.com/robotstest/robotstest/runner"
	"github.com/robotstest/robotstest/runner/fetch"
	"github.com/robotstest/robotstest/spec"
)

func init() { register(newCrawlCommand) }

type crawlOptions struct {
	agent, name, profile string
	ids, requirements    []string
	gate                 gateFlags
	timeout, stall       time.Duration
	jobs                 int
	list, verbose        bool
}

func newCrawlCommand() *cobra.Command {
	o := crawlOptions{timeout: fetch.DefaultCrawlTimeout}
	cmd := &cobra.Command{
		Use:   "crawl [--agent TOKEN] -- CMD {url}",
		Short: "Grade a whole crawler, with no adapter",
		Long: `Crawl serves a small site on loopback for each case, runs the command with {url}
replaced by the start page, and grades what it asked for. The command has to
follow that page's links. No shell runs it.

Fetching a forbidden page can fail; skipping an allowed one at most warns. The
exit code is 1 on a failure, or on a difference from --baseline, and 2 if the
crawler misses a control page, which shows that it does not crawl.`,
		Example: `  robotstest crawl --agent Wget -- wget -q -r -nd --delete-after --tries=1 {url}
  robotstest crawl --baseline crawl.baseline --update -- ./crawler --seed={url}
  robotstest crawl --case fetch/server-error -- ./crawler {url}
  robotstest crawl --list`,
		RunE: o.run,
	}
	flags := cmd.Flags()
	flags.StringVar(&o.agent, "agent", "", "the crawler's product `TOKEN`; without it, only * groups are tested")
	flags.StringVar(&o.name, "name", "", "what the result calls the crawler, as `NAME[@VERSION]` (default the command's name)")
	flags.StringArrayVar(&o.ids, "case", nil, "only the cases with this `ID`; a leading part such as 'fetch/redirect', or a glob, works too")
	flags.StringArrayVar(&o.requirements, "requirement", nil, "only the checks that cite this `ID`, or a leading part such as 'rfc9309/2.3.1.4'")
	flags.Var(positiveDuration{&o.timeout}, "timeout", "when to stop a crawl, and grade what it has done")
	flags.IntVar(&o.jobs, "jobs", 1, "how many crawls to run at once, if they can share a folder")
	flags.BoolVar(&o.list, "list", false, "list the cases, and run nothing")
	flags.BoolVarP(&o.verbose, "verbose", "v", false, "show every wrong answer, not one for each cause")
	stallFlag(cmd, &o.stall, fetch.DefaultCrawlStall)
	o.profile = spec.RFC9309
	choiceFlag(cmd, &o.profile, "profile", "the behaviour to hold as right", spec.RFC9309, spec.Googlebot, spec.Yandex)
	o.gate.addTo(cmd)
	return cmd
}

func (o *crawlOptions) run(cmd *cobra.Command, argv []string) error {
	chosen, err := o.choose()
	switch {
	case err != nil:
		return err
	case o.list:
		return writeCaseList(cmd.OutOrStdout(), chosen, o.gate.format)
	case o.jobs < 1:
		return errors.New("--jobs is at least 1")
	case cmd.ArgsLenAtDash() > 0:
		return fmt.Errorf("%q stands before the --, and the whole command goes after it", argv[0])
	}
	crawl, err := crawlCommand(argv)
	if err != nil {
		return err
	}
	if err := o.gate.prepare(cmd, o.profile); err != nil {
		return err
	}
	name, version, _ := strings.Cut(o.name, "@")
	status := newProgress(cmd.ErrOrStderr())
	var done atomic.Int64
	result, err := fetch.Crawler{
		Subject: spec.Subject{Name: cmp.Or(name, filepath.Base(argv[0])), Version: version},
		Crawl:   crawl, Timeout: o.timeout, Stall: o.stall, Jobs: o.jobs,
		Done: func(id string, timedOut bool) {
			if timedOut {
				fmt.Fprintf(status, "%s: the crawler was stopped after %v (--timeout), and is graded on what it had done\n", id, o.timeout)
			}
			status.show(int(done.Add(1)), len(chosen), id)
		},
	}.Run(cmd.Context(), o.profile, chosen)
	status.clear()
	if err != nil {
		return err
	}
	result.Tool, result.Corpus, result.Filtered = toolVersion(), cases.Digest(chosen), len(o.ids)+len(o.requirements) > 0
	return o.gate.conclude(cmd, result, report.Terminal{
		Verbose: o.verbose || len(chosen) == 1,
		Files:   result.Files,
		Reasons: reasonsByID(chosen),
		Rerun:   func(id string) string { return o.rerun(cmd, argv, id) },
	}, nil)
}

func (o *crawlOptions) choose() ([]cases.Case, error) {
	all, err := fetch.CrawlCases(o.agent)
	if err != nil {
		return nil, fmt.Errorf("--agent: %w", err)
	}
	chosen, err := runner.Select(runner.ForProfiles(all, o.profile), o.ids, o.requirements)
	if err == nil && len(chosen) == 0 {
		err = errors.New("no check is selected")
	}
	if err != nil {
		return nil, fmt.Errorf("%w; `robotstest crawl --list` shows what there is, and some cases need --agent", err)
	}
	return chosen, nil
}

// rerun returns the command that runs one case alone.
func (o *crawlOptions) rerun(cmd *cobra.Command, argv []string, id string) string {
	words := []string{"robotstest", "crawl"}
	for _, name := range []string{"agent", "profile", "timeout", "stall"} {
		if flag := cmd.Flag(name); flag.Changed {
			words = append(words, "--"+name, flag.Value.String())
		}
	}
	return shellLine(slices.Concat(words, []string{"--case", id, "--"}, argv)...)
}
