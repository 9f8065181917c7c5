package main

import (
	"errors"
	"fmt"
	"runtime"
	"strings"
	"sync/atomic"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"github.com/robotstest/robotstest/adapters"
	"github.com/robotstest/robotstest/results/report"
	"github.com/robotstest/robotstest/spec"
)

func init() { register(newAdaptersCommand) }

func newAdaptersCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "adapters",
		Short:   "List and install the built-in adapters, or write and check your own",
		Example: "  robotstest adapters list\n  robotstest adapters new --lang python",
	}
	cmd.AddCommand(newAdaptersListCommand(), newAdaptersInstallCommand(), newAdaptersNewCommand(), newAdaptersDoctorCommand())
	return cmd
}

// adapterEntry is one element of `adapters list --format json`.
type adapterEntry struct {
	adapters.Adapter
	Ready   bool   `json:"ready"`
	Missing string `json:"missing,omitempty"`
	Folder  string `json:"folder,omitempty"`
}

func newAdaptersListCommand() *cobra.Command {
	var format string
	cmd := &cobra.Command{
		Use:   "list",
		Short: "List the built-in adapters, and what each one still needs",
		Long: `List shows each built-in adapter. One that is ready runs without the network; one
that is available installs itself on first use. A family is a library with its
ports, bindings and users, which tend to agree.`,
		Example: "  robotstest adapters list --format json",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			var entries []adapterEntry
			for _, a := range adapters.All() {
				entry := adapterEntry{Adapter: a, Ready: a.Ready(cmd.Context()), Missing: a.Missing(cmd.Context())}
				if a.Installed() {
					entry.Folder, _ = a.Folder() // an installed adapter has one
				}
				entries = append(entries, entry)
			}
			if format == "json" {
				return writeJSON(cmd.OutOrStdout(), entries)
			}
			return writeAdapterTable(cmd, entries)
		},
	}
	formatFlag(cmd, &format, "table", "json")
	return cmd
}

func writeAdapterTable(cmd *cobra.Command, entries []adapterEntry) error {
	var rows [][]string
	var missing []string
	needers := map[string][]string{}
	for _, entry := range entries {
		state := "available"
		if entry.Ready {
			state = "ready"
		} else if entry.Missing != "" {
			state = "needs " + entry.Language
			if needers[entry.Missing] == nil {
				missing = append(missing, entry.Missing)
			}
			needers[entry.Missing] = append(needers[entry.Missing], entry.Name)
		}
		capabilities := strings.Trim(fmt.Sprint(entry.Capabilities), "[]")
		rows = append(rows, []string{entry.Name, entry.Language, entry.Version, entry.Family, capabilities, state})
	}
	err := report.Table(cmd.OutOrStdout(), []string{"adapter", "language", "version", "family", "capabilities", "state"}, rows)
	for _, what := range missing {
		_, cause := fmt.Fprintf(cmd.OutOrStdout(), "For %s, install %s.\n", strings.Join(needers[what], ", "), what)
		err = errors.Join(err, cause)
	}
	return err
}

func newAdaptersInstallCommand() *cobra.Command {
	var all bool
	cmd := &cobra.Command{
		Use:   "install {NAME[@VERSION]... | --all}",
		Short: "Install adapters now, so that later runs need no network",
		Long: `Install puts adapters in the user's cache, or in $ROBOTSTEST_CACHE. One that
fails does not stop the others, and makes the exit code 2.`,
		Example:           "  robotstest adapters install protego protego@0.3.1 urllib@3.15\n  robotstest adapters install --all",
		ValidArgsFunction: completion(func() []string { return adapterNames(true) }),
		RunE: func(cmd *cobra.Command, selectors []string) error {
			if all {
				selectors = append(selectors, adapterNames(true)...)
			}
			if len(selectors) == 0 {
				return errors.New("name the adapters to install, or give --all; `robotstest adapters list` shows them")
			}
			return installAdapters(cmd, selectors)
		},
	}
	cmd.Flags().BoolVar(&all, "all", false, "install every built-in adapter")
	return cmd
}

func installAdapters(cmd *cobra.Command, selectors []string) error {
	status := newProgress(cmd.ErrOrStderr())
	errs := make([]error, len(selectors))
	var done atomic.Int64
	var workers errgroup.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for i, selector := range selectors {
		workers.Go(func() error {
			a, err := adapters.Find(selector)
			if err == nil {
				_, err = a.Install(cmd.Context(), status)
			}
			errs[i] = err
			status.show(int(done.Add(1)), len(selectors), "adapters")
			return cmd.Context().Err()
		})
	}
	err := workers.Wait()
	status.clear()
	if err != nil {
		return err
	}
	for i, selector := range selectors {
		if errs[i] != nil {
			errs[i] = fmt.Errorf("%s: %w", selector, errs[i])
		} else {
			_, errs[i] = fmt.Fprintln(cmd.OutOrStdout(), spec.Visible(selector), "is ready")
		}
	}
	return errors.Join(errs...)
}
