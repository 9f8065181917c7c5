package main

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/robotstest/robotstest/adapters"
	"github.com/robotstest/robotstest/spec"
)

func newAdaptersNewCommand() *cobra.Command {
	var language string
	cmd := &cobra.Command{
		Use:   "new --lang LANGUAGE [DIR]",
		Short: "Write an adapter for your own parser",
		Long: `New writes an adapter into DIR, by default robotstest-adapter. Run it from the top
of your parser's checkout. The adapter works as it stands, with a stand-in for
your parser; two lines marked EDIT put yours in its place.`,
		Example: "  robotstest adapters new --lang python",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			dir := append(args, "robotstest-adapter")[0]
			draft, err := adapters.Scaffold(language, dir)
			if err != nil {
				return err
			}
			return writeNextSteps(cmd.OutOrStdout(), draft)
		},
	}
	cmd.Flags().StringVar(&language, "lang", "", "the `LANGUAGE`: go, python, javascript, rust, java, perl or ruby")
	cobra.CheckErr(cmd.MarkFlagRequired("lang"))
	return cmd
}

func writeNextSteps(w io.Writer, draft adapters.Draft) error {
	run := shellLine(draft.Run...)
	commands := slices.Concat(draft.Build, [][]string{{"robotstest", "adapters", "doctor", "--exec", run}, {"robotstest", "run", "--exec", run}})
	steps := fmt.Sprintf("Change the two lines marked EDIT in %s. Then, from this folder:\n\n", spec.Visible(strings.Join(draft.Edit, " and ")))
	for _, command := range commands {
		steps += "  " + shellLine(command...) + "\n"
	}
	_, err := io.WriteString(w, steps)
	return err
}
