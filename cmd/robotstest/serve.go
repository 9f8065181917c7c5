package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/robotstest/robotstest/reference"
	"github.com/robotstest/robotstest/reference/retrieve"
	"github.com/robotstest/robotstest/spec"
	"github.com/robotstest/robotstest/spec/wire"
)

func init() { register(newServeCommand) }

func newServeCommand() *cobra.Command {
	var (
		profile string
		quirks  []string
	)
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Run the reference as an adapter",
		Long:  "Serve speaks the adapter protocol on standard input and output, and answers as a profile does.",
		Example: `  robotstest run --exec 'robotstest serve --profile google'
  robotstest run --exec 'robotstest serve --quirk first-match'`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			model, err := reference.Profile(profile)
			if err == nil && len(quirks) > 0 {
				model, err = model.With(quirks...)
			}
			if err != nil {
				return err
			}
			_, err = untilInterrupted(cmd.Context(), func() (any, error) {
				return nil, wire.Serve(cmd.Context(), cmd.InOrStdin(), cmd.OutOrStdout(), variant{retrieve.Fetcher{Model: model}, quirks})
			})
			return err
		},
	}
	profileFlag(cmd, &profile)
	cmd.Flags().StringArrayVar(&quirks, "quirk", nil, "add the quirk with this `ID`, to see what it does")
	completeFlag(cmd, "quirk", func() (ids []string) {
		for _, quirk := range reference.Quirks() {
			ids = append(ids, cobra.CompletionWithDesc(quirk.ID, quirk.Summary))
		}
		return ids
	})
	return cmd
}

// variant names its added quirks in its version, so that no table takes it for the profile.
type variant struct {
	retrieve.Fetcher
	quirks []string
}

func (v variant) Subject() spec.Subject {
	about := v.Fetcher.Subject()
	about.Version = fmt.Sprintf("%.100s", strings.Join(append([]string{about.Version}, v.quirks...), "+"))
	return about
}
