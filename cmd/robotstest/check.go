package main

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"github.com/robotstest/robotstest/reference/lint"
	"github.com/robotstest/robotstest/reference/retrieve"
	"github.com/robotstest/robotstest/results/report"
	"github.com/robotstest/robotstest/results/review"
	"github.com/robotstest/robotstest/spec"
)

func init() { register(newCheckCommand) }

type checkOptions struct {
	subjects             subjectFlags
	agents, ignore       []string
	urls, expect, sameAs string
	profile, format      string
	verbose              bool
}

func newCheckCommand() *cobra.Command {
	var o checkOptions
	cmd := &cobra.Command{
		Use:   "check FILE-OR-URL [URL...]",
		Short: "Find the mistakes in a site's robots.txt, and see what it blocks",
		Long: `Check reads one robots.txt: a file, - for standard input, or the address of a
site. It lists the mistakes with their fixes, says which line decides each URL
that you give, and shows where search engines read the file differently.

The exit code is 1 for an error or a missed expectation. Warnings and notes do
not change it.`,
		Example: `  robotstest check robots.txt
  robotstest check robots.txt /cart /blog/hello --agent Googlebot --agent GPTBot
  robotstest check https://example.com --same-as robots.txt --expect expected.txt`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 {
				return errors.New("give a robots.txt file or a site's address, as in: robotstest check https://example.com")
			}
			return nil
		},
		ValidArgsFunction: cobra.FixedCompletions(nil, cobra.ShellCompDirectiveDefault),
		RunE:              o.run,
	}
	flags := cmd.Flags()
	flags.StringArrayVar(&o.agents, "agent", nil, "answer for the crawler of this `NAME` (default: Googlebot, YandexBot and any other)")
	flags.StringVar(&o.urls, "urls", "", "a `FILE` with more URLs, one on each line")
	flags.StringVar(&o.expect, "expect", "", "a `FILE` of lines such as: Googlebot /cart disallow")
	choiceFlag(cmd, &o.profile, "profile", "judge --expect not by each crawler's own engine but by one of", spec.Profiles()...)
	flags.StringVar(&o.sameAs, "same-as", "", "the `FILE` that the site should be serving")
	flags.StringSliceVar(&o.ignore, "ignore", nil, "leave out the findings with this `ID`")
	completeFlag(cmd, "ignore", lint.Mistakes)
	flags.BoolVarP(&o.verbose, "verbose", "v", false, "show repeated findings in full, and every AI crawler")
	formatFlag(cmd, &o.format, "table", "json", "markdown", "junit")
	o.subjects.addTo(cmd)
	cmd.Flag("timeout").Usage = fmt.Sprintf("the time for the download (default %v), and for an adapter to answer", retrieve.DefaultTimeout)
	for _, name := range []string{"allowed-code", "disallowed-code", "allowed-pattern", "disallowed-pattern"} {
		cmd.Flag(name).Hidden = true // they work as for run, and a site's owner has no use for them
	}
	return cmd
}

func (o *checkOptions) run(cmd *cobra.Command, args []string) error {
	options, err := untilInterrupted(cmd.Context(), func() (lint.Options, error) { return o.lintOptions(cmd, args[1:]) })
	if err != nil {
		return err
	}
	subjects, err := o.subjects.given(nil, cmd.ErrOrStderr())
	if err != nil {
		return err
	}
	site, err := untilInterrupted(cmd.Context(), func() (*lint.Site, error) { return o.load(cmd, args[0]) })
	if err != nil {
		return err
	}
	found := site.Review(options)
	if len(subjects) > 0 && len(found.Pages) == 0 {
		return errors.New("an adapter needs a URL to answer on; add one, such as /")
	}
	for _, s := range subjects {
		parser, err := s.open(cmd.Context())
		if err == nil {
			err = errors.Join(site.AddAnswers(cmd.Context(), found, s.name, parser), parser.Close())
		}
		if err != nil {
			return fmt.Errorf("%s: %w", s.name, err)
		}
	}
	if err := o.write(cmd.OutOrStdout(), found); err != nil || !found.Summary.Failed() {
		return err
	}
	return errFailed
}

func (o *checkOptions) load(cmd *cobra.Command, source string) (*lint.Site, error) {
	if source == "-" {
		return lint.Read("standard input", cmd.InOrStdin())
	}
	return lint.Load(cmd.Context(), source, o.subjects.timeout)
}

func (o *checkOptions) lintOptions(cmd *cobra.Command, urls []string) (options lint.Options, err error) {
	options = lint.Options{Profile: o.profile, Ignore: o.ignore}
	for _, id := range o.ignore {
		if !slices.Contains(lint.Mistakes(), id) {
			return options, fmt.Errorf("--ignore: no finding has the id %q; ids stand in brackets after each finding", id)
		}
	}
	if options.Agents, err = parseEach(o.agents, lint.ParseAgent); err != nil {
		return options, fmt.Errorf("--agent: %w", err)
	}
	if options.URLs, err = parseEach(urls, lint.ParseURL); err != nil {
		return options, fmt.Errorf("%w, or give a file of URLs with --urls", err)
	}
	if len(o.agents) > 0 && len(urls) == 0 && o.urls == "" {
		options.URLs = []string{"/"}
	}
	if cmd.Flag("urls").Changed {
		listed, err := lint.LoadURLs(o.urls)
		if err != nil {
			return options, err
		}
		options.URLs = append(options.URLs, listed...)
	}
	if cmd.Flag("expect").Changed {
		options.Expectations, err = lint.LoadExpectations(o.expect)
	}
	if cmd.Flag("same-as").Changed && err == nil {
		options.Original, err = lint.Open(o.sameAs)
	}
	return options, err
}

func (o *checkOptions) write(w io.Writer, found *review.Review) error {
	switch o.format {
	case "json":
		return writeJSON(w, found)
	case "markdown":
		return report.ReviewMarkdown(w, found)
	case "junit":
		return report.ReviewJUnit(w, found)
	default:
		return report.Terminal{Colour: wantsColour(w), Verbose: o.verbose}.Review(w, found)
	}
}
