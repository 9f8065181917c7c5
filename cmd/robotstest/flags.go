package main

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/robotstest/robotstest/spec"
)

// choice is a flag that takes one of a few words, in any letter case.
type choice struct {
	value   *string
	allowed []string
}

func (c choice) String() string { return *c.value }

func (c choice) Type() string { return "string" }

func (c choice) Set(word string) error {
	word = strings.ToLower(word)
	if !slices.Contains(c.allowed, word) {
		return fmt.Errorf("choose one of %s", strings.Join(c.allowed, ", "))
	}
	*c.value = word
	return nil
}

// choiceFlag adds a flag whose default is what value holds already.
func choiceFlag(cmd *cobra.Command, value *string, name, usage string, allowed ...string) {
	cmd.Flags().Var(choice{value, allowed}, name, usage+": "+strings.Join(allowed, ", "))
	completeFlag(cmd, name, func() []string { return allowed })
}

func completeFlag(cmd *cobra.Command, name string, words func() []string) {
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(name, completion(words)))
}

func completion(words func() []string) cobra.CompletionFunc {
	return func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
		return words(), cobra.ShellCompDirectiveNoFileComp
	}
}

// profileFlag adds --profile, with rfc9309 as its default.
func profileFlag(cmd *cobra.Command, profile *string) {
	*profile = spec.RFC9309
	choiceFlag(cmd, profile, "profile", "the behaviour to hold as right", spec.Profiles()...)
}

// formatFlag adds --format, with the first of the formats as its default.
func formatFlag(cmd *cobra.Command, format *string, formats ...string) {
	*format = formats[0]
	choiceFlag(cmd, format, "format", "the form of the output", formats...)
}

var plainWord = regexp.MustCompile(`^[\w@%+=:,./-]+$`)

// shellLine quotes words so that they can be pasted into a POSIX shell.
func shellLine(words ...string) string {
	quoted := slices.Clone(words)
	for i, word := range words {
		if !plainWord.MatchString(word) {
			quoted[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
	}
	return strings.Join(quoted, " ")
}

// parseEach parses arguments or the values of a flag in order, and stops at the first error.
func parseEach[T any](texts []string, parse func(string) (T, error)) (parsed []T, err error) {
	parsed = make([]T, len(texts))
	for i := 0; i < len(texts) && err == nil; i++ {
		parsed[i], err = parse(texts[i])
	}
	return parsed, err
}
