package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"runtime"
	"time"

	"github.com/spf13/cobra"

	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/runner"
	"github.com/robotstest/robotstest/runner/fuzz"
)

// comparisonFlags are the flags that fuzz and replay share.
type comparisonFlags struct {
	subjects subjectFlags
	output   campaignOutput
	profile  string
	jobs     int
}

const (
	maxJobs = 256
	// A parser on a virtual machine takes much memory, so more have to be asked for.
	maxDefaultJobs = 4
)

func (f *comparisonFlags) addTo(cmd *cobra.Command) {
	f.subjects.addManyTo(cmd)
	profileFlag(cmd, &f.profile)
	cmd.Flags().IntVarP(&f.jobs, "jobs", "j", 0, "run `N` processes of each subject; the result is the same (default: its share of the processors, up to 4)")
}

// compare hands run a comparison of the subjects, and shows its progress.
func (f *comparisonFlags) compare(cmd *cobra.Command, names []string, run func(fuzz.Comparison) (*results.Campaign, error)) (*results.Campaign, error) {
	if cmd.Flag("jobs").Changed && f.jobs < 1 || f.jobs > maxJobs {
		return nil, fmt.Errorf("--jobs %d is not between 1 and %d", f.jobs, maxJobs)
	}
	status := newProgress(cmd.ErrOrStderr())
	defer status.clear()
	subjects, err := f.subjects.many(names, status)
	if err != nil {
		return nil, err
	}
	if err := f.output.prepare(cmd, f.profile); err != nil {
		return nil, err
	}
	subjects = startable(cmd.Context(), subjects, status)
	share := min(runtime.GOMAXPROCS(0)/max(len(subjects), 1), maxDefaultJobs)
	comparison := fuzz.Comparison{Profile: f.profile, Jobs: cmp.Or(f.jobs, share), Progress: showProgress(status)}
	for _, s := range subjects {
		comparison.Subjects = append(comparison.Subjects, s.openByName)
	}
	campaign, err := run(comparison)
	if err != nil {
		return nil, err
	}
	campaign.Tool, f.output.flags = toolVersion(), map[string][]string{}
	for i, s := range subjects {
		f.output.flags[campaign.Subjects[i].Label] = s.flags
	}
	return campaign, nil
}

// openByName is open, with an error that says which subject it is about.
func (s subject) openByName(ctx context.Context) (runner.Parser, error) {
	parser, err := s.open(ctx)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", s.name, err)
	}
	return parser, nil
}

// startable leaves out, and logs, the subjects of a default set that cannot start.
func startable(ctx context.Context, subjects []subject, log io.Writer) (usable []subject) {
	for _, s := range subjects {
		if !s.named && ctx.Err() == nil {
			parser, err := s.open(ctx)
			if err != nil {
				printError(log, fmt.Errorf("leaving out %s: %w", s.name, err))
				continue
			}
			_ = parser.Close() // it was asked nothing
		}
		usable = append(usable, s)
	}
	return usable
}

// logEvery is how often progress is logged where it cannot be redrawn, as in CI.
const logEvery = 15 * time.Second

func showProgress(status *progress) func(fuzz.Progress) {
	shown, stage := time.Now(), ""
	every := redrawEvery
	if status.width == 0 {
		every = logEvery
	}
	return func(p fuzz.Progress) {
		if time.Since(shown) < every && (p.Stage == stage || status.width == 0) {
			return
		}
		shown, stage = time.Now(), p.Stage
		line := fmt.Sprintf("%s: %d files, %d checks, %d causes", p.Stage, p.Files, p.Checks, p.Causes)
		status.clear()
		switch {
		case status.width == 0:
			fmt.Fprintln(status, line)
		case p.Done > 0:
			status.show(int(100*p.Done), 100, line)
		default:
			status.show(0, 0, line)
		}
	}
}
