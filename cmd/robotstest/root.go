package main

import (
	"fmt"

	"github.com/spf13/cobra"
)

// commands holds the constructor of each command.
var commands []func() *cobra.Command

// register adds a command. Each command's file calls it from init.
func register(constructor func() *cobra.Command) { commands = append(commands, constructor) }

func newRootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "robotstest",
		Short: "Conformance suite and differential fuzzer for robots.txt parsers",
		Long: `robotstest grades robots.txt parsers against RFC 9309, Google and Yandex.

Results go to standard output, and progress to standard error. The exit code is
0 when all is well, 1 when something failed, and 2 when it could not run.`,
		Example: `  robotstest compare
  robotstest run --adapter protego
  robotstest run --command './parser %robots% %url% %user-agent%'`,
		Version:       toolVersion(),
		SilenceUsage:  true,
		SilenceErrors: true,
	}
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w; see `%s --help`", err, cmd.CommandPath())
	})
	for _, constructor := range commands {
		root.AddCommand(constructor())
	}
	root.InitDefaultCompletionCmd()
	for _, cmd := range root.Commands() {
		if cmd.Name() == "completion" {
			cmd.Example = "  source <(robotstest completion bash)"
		}
		if !cmd.Runnable() {
			// cobra would answer a mistyped subcommand with help and exit code 0.
			cmd.Args = cobra.NoArgs
			cmd.RunE = func(cmd *cobra.Command, _ []string) error { return cmd.Help() }
		}
	}
	return root
}
