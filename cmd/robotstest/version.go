package main

import (
	"fmt"
	"runtime"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/robotstest/robotstest/cases"
	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/spec/wire"
)

func init() { register(newVersionCommand) }

func newVersionCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "version",
		Short:   "Name this build and its corpus",
		Example: "  robotstest version",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			corpus, checks := builtInCases(), 0
			for _, c := range corpus {
				checks += len(c.Checks)
			}
			_, err := fmt.Fprintf(cmd.OutOrStdout(), "robotstest %s, %s %s/%s\ncorpus %s, %d cases, %d checks\nprotocol %d, result format %d\n",
				toolVersion(), runtime.Version(), runtime.GOOS, runtime.GOARCH,
				cases.Digest(corpus), len(corpus), checks, wire.Protocol, results.Format)
			return err
		},
	}
}

// toolVersion is the module's version, which Go derives from the tag or the commit.
func toolVersion() string {
	if build, ok := debug.ReadBuildInfo(); ok && build.Main.Version != "" {
		return build.Main.Version
	}
	return "(devel)"
}
