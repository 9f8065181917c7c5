package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"sync/atomic"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/results/report"
	"github.com/robotstest/robotstest/runner/fetch"
	"github.com/robotstest/robotstest/spec"
)

func init() { register(newCompareCommand) }

type compareOptions struct {
	subjects subjectFlags
	cases    caseFlags
	profile  string
	output   outputFlags
	out      string
}

func newCompareCommand() *cobra.Command {
	var o compareOptions
	cmd := &cobra.Command{
		Use:   "compare [SUBJECT...]",
		Short: "Grade many parsers, and tabulate them",
		Long: `Compare grades each subject and prints a table for each profile. A subject is
the name of an adapter or a profile, or --exec or --command. With none, it takes
the profiles and each adapter that is installed, needs no download or needs only Go.

--out saves DIR/NAME.json for the first profile, and DIR/PROFILE/NAME.json for
the others. The exit code is 0 whatever the grades, and 2 if a subject that you
named cannot run.`,
		Example: `  robotstest compare
  robotstest compare google protego --exec 'python3 adapter.py' --profile rfc9309
  robotstest compare --all --out results
  robotstest compare --profile rfc9309 --format markdown`,
		RunE: o.run,
	}
	o.subjects.addManyTo(cmd)
	o.cases.addTo(cmd)
	stallFlag(cmd, &o.cases.stall, fetch.DefaultLibraryStall)
	choiceFlag(cmd, &o.profile, "profile", "only the table for one of", spec.Profiles()...)
	o.output.addTo(cmd)
	cmd.Flags().StringVar(&o.out, "out", "", "save each subject's result in this `DIR`")
	return cmd
}

func (o *compareOptions) run(cmd *cobra.Command, names []string) error {
	status := newProgress(cmd.ErrOrStderr())
	subjects, err := o.subjects.many(names, status)
	if err != nil {
		return err
	}
	profiles := spec.Profiles()
	if o.profile != "" {
		profiles = []string{o.profile}
	}
	chosen, err := o.cases.load(cmd.Context(), profiles...)
	if err != nil {
		return err
	}
	if err := o.output.check(o.cases.paths...); err != nil {
		return err
	}
	if o.out != "" { // refused now rather than after minutes of work
		if err := os.MkdirAll(o.out, 0o755); err != nil {
			return err
		}
	}
	bySubject, unusable := gradeAll(cmd.Context(), subjects, chosen, status)
	if err := cmd.Context().Err(); err != nil {
		return err
	}
	var all []*results.Result
	for i := range chosen.profiles {
		for _, graded := range bySubject {
			all = append(all, graded[i])
		}
	}
	return errors.Join(o.save(bySubject), o.write(cmd, all, chosen), unusable)
}

func (o *compareOptions) write(cmd *cobra.Command, all []*results.Result, chosen selection) error {
	return o.output.write(cmd, views{
		table: func(w io.Writer) error {
			return report.Terminal{Colour: wantsColour(w), Width: terminalWidth(w)}.Compare(w, all)
		},
		json:   func(w io.Writer) error { return writeJSON(w, all) },
		suites: func() report.Suites { return plainSuites(all, filesByID(chosen.cases)) },
	})
}

// gradeAll returns each subject's results, which say so if it could not run.
// The error covers those of them that the user named.
func gradeAll(ctx context.Context, subjects []subject, chosen selection, status *progress) ([][]*results.Result, error) {
	defer status.clear()
	bySubject, errs := make([][]*results.Result, len(subjects)), make([]error, len(subjects))
	const steps = 1000
	var done atomic.Int64
	var workers errgroup.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for i, s := range subjects {
		workers.Go(func() error {
			var counted int64
			advance := func(share float64) {
				reached := int64(steps * share)
				status.show(int(done.Add(reached-counted)), steps*len(subjects), s.name)
				counted = reached
			}
			advance(0)
			graded, err := grade(ctx, s, chosen, advance)
			advance(1)
			if bySubject[i] = graded; err != nil {
				bySubject[i] = notRun(s, chosen.profiles, err)
				if s.named {
					errs[i] = fmt.Errorf("%s: %w", s.name, err)
				}
			}
			return nil
		})
	}
	return bySubject, cmp.Or(workers.Wait(), errors.Join(errs...))
}

func notRun(s subject, profiles []string, reason error) (stored []*results.Result) {
	for _, profile := range profiles {
		result := results.New(profile, s.about)
		result.Tool, result.NotRun = toolVersion(), reason.Error()
		stored = append(stored, result)
	}
	return stored
}

func (o *compareOptions) save(bySubject [][]*results.Result) error {
	if o.out == "" {
		return nil
	}
	taken := map[string]bool{}
	for _, graded := range bySubject {
		name := freeFileName(graded[0].Subject, taken)
		for i, result := range graded {
			dir := o.out
			if i > 0 {
				dir = filepath.Join(dir, result.Profile)
			}
			if err := result.Save(filepath.Join(dir, name+".json")); err != nil {
				return err
			}
		}
	}
	return nil
}

var unsafeInFileName = regexp.MustCompile(`[^a-z0-9@._-]+`)

// freeFileName makes a file name from what a subject calls itself, which may be
// anything. It is in lower case because some file systems ignore case.
func freeFileName(about spec.Subject, taken map[string]bool) string {
	clean := func(text string) string {
		return cmp.Or(strings.Trim(fmt.Sprintf("%.80s", unsafeInFileName.ReplaceAllString(strings.ToLower(text), "-")), ".-"), "subject")
	}
	name := clean(about.Name)
	if taken[name] {
		name = clean(about.Name + "@" + about.Version)
	}
	for stem, n := name, 2; taken[name]; n++ {
		name = fmt.Sprintf("%s-%d", stem, n)
	}
	taken[name] = true
	return name
}
