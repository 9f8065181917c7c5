package main

import (
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/robotstest/robotstest/cases"
	"github.com/robotstest/robotstest/runner/fetch"
)

// builtInCases returns the corpus of files, and after it the fetch cases.
func builtInCases() []cases.Case { return append(cases.BuiltIn(), fetch.Cases()...) }

// splitServed parts the cases that are a file from those that need a server.
func splitServed(all []cases.Case) (parsed, served []cases.Case) {
	for _, c := range all {
		if fetch.Owns(c) {
			served = append(served, c)
		} else {
			parsed = append(parsed, c)
		}
	}
	return parsed, served
}

// onlyFiles leaves out the fetch cases, for a format that has no way to write a server.
func onlyFiles(all []cases.Case, format string) ([]cases.Case, error) {
	parsed, _ := splitServed(all)
	if len(parsed) == 0 {
		return nil, fmt.Errorf("--format %s cannot express a fetch case, which is a server's behaviour and not a file", format)
	}
	return parsed, nil
}

// positiveDuration is the value of a flag for a length of time.
type positiveDuration struct{ value *time.Duration }

func (d positiveDuration) String() string { return d.value.String() }

func (d positiveDuration) Type() string { return "duration" }

func (d positiveDuration) Set(text string) (err error) {
	if *d.value, err = time.ParseDuration(text); err == nil && *d.value <= 0 {
		err = fmt.Errorf("%v is no length of time", *d.value)
	}
	return err
}

func stallFlag(cmd *cobra.Command, stall *time.Duration, byDefault time.Duration) {
	*stall = byDefault
	cmd.Flags().Var(positiveDuration{stall}, "stall", "how long the stalling server keeps silent; to test a time-out, go beyond it")
}
