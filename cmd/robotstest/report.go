package main

import (
	"errors"
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/robotstest/robotstest/results/published"
	"github.com/robotstest/robotstest/results/report/site"
	"github.com/robotstest/robotstest/spec"
)

func init() { register(newReportCommand) }

type reportOptions struct {
	out           string
	withPublished bool
}

func newReportCommand() *cobra.Command {
	var o reportOptions
	cmd := &cobra.Command{
		Use:   "report [RESULT...] --out DIR",
		Short: "Build the compatibility tables as a web site",
		Long: `Report builds a static site from stored results, and runs no parser. A RESULT is
what run, compare, crawl, fuzz or replay gives with --format json, or a folder of
such files. With none, it takes the published results that ship in this binary.

The site works from disk, and holds badges and the tables as Markdown, CSV and
JSON. DIR must be new, empty, or an earlier site, which is replaced whole.`,
		Example: `  robotstest report --out site
  robotstest compare --exec 'python3 adapter.py' --out mine
  robotstest report mine --with-published --out site`,
		RunE: o.run,
	}
	cmd.Flags().StringVar(&o.out, "out", "", "write the site in this `DIR`")
	cmd.Flags().BoolVar(&o.withPublished, "with-published", false, "show the published results beside those given")
	cobra.CheckErr(cmd.MarkFlagDirname("out"))
	return cmd
}

func (o *reportOptions) run(cmd *cobra.Command, paths []string) error {
	if o.out == "" {
		return errors.New("say where the site goes, as in `robotstest report --out site`")
	}
	in := site.Input{Corpus: builtInCases()}
	if _, err := untilInterrupted(cmd.Context(), func() (any, error) { return nil, in.Load(paths...) }); err != nil {
		return err
	}
	if len(paths) == 0 || o.withPublished {
		shipped, err := published.Load()
		if err != nil {
			return err
		}
		in.Results, in.Campaigns = append(in.Results, shipped.Results...), append(in.Campaigns, shipped.Campaigns...)
	}
	warnings, err := site.Write(cmd.Context(), o.out, in)
	if err != nil {
		return err
	}
	for _, warning := range warnings {
		fmt.Fprintln(cmd.ErrOrStderr(), "robotstest:", warning)
	}
	_, err = fmt.Fprintln(cmd.OutOrStdout(), "Open", spec.Visible(filepath.Join(o.out, "index.html")))
	return err
}
