package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/google/shlex"
	"github.com/spf13/cobra"

	"github.com/robotstest/robotstest/adapters/process"
	"github.com/robotstest/robotstest/reference"
	"github.com/robotstest/robotstest/reference/retrieve"
	"github.com/robotstest/robotstest/runner"
	"github.com/robotstest/robotstest/spec"
)

// subject is a parser chosen on the command line.
type subject struct {
	// name is what the user called it: an adapter, a profile or a command.
	name string
	// named is false for one that came with a default set, whose failure to
	// start is reported and does not stop the others.
	named bool
	// about is what is known of it without starting it.
	about spec.Subject
	// flags select it again on another command line.
	flags []string
	// open starts a fresh instance, installing it first if need be. It is safe for concurrent use.
	open runner.Opener
}

// subjectFlags are the flags that choose subjects.
type subjectFlags struct {
	adapters, execs, commands         []string
	all                               bool
	timeout                           time.Duration
	allowedCode, disallowedCode       int
	allowedPattern, disallowedPattern string
	cmd                               *cobra.Command
}

// addTo adds the flags of a command that takes one subject.
func (f *subjectFlags) addTo(cmd *cobra.Command) {
	f.cmd = cmd
	flags := cmd.Flags()
	flags.StringArrayVar(&f.adapters, "adapter", nil, "a built-in adapter or a profile, as `NAME[@VERSION]`")
	flags.StringArrayVar(&f.execs, "exec", nil, "a `COMMAND` that speaks the adapter protocol")
	flags.StringArrayVar(&f.commands, "command", nil, "a `COMMAND` run for each check, with %robots%, %url% and %user-agent% filled in")
	flags.IntVar(&f.allowedCode, "allowed-code", 0, "the exit code by which a --command allows (default 0)")
	flags.IntVar(&f.disallowedCode, "disallowed-code", 1, "the exit code by which a --command disallows")
	flags.StringVar(&f.allowedPattern, "allowed-pattern", "", "a `REGEXP` for what a --command prints when it allows")
	flags.StringVar(&f.disallowedPattern, "disallowed-pattern", "", "a `REGEXP` for what a --command prints when it disallows")
	flags.DurationVar(&f.timeout, "timeout", 0, fmt.Sprintf("the time to answer on a small file; large ones get more (default %v)", process.DefaultTimeout))
	cmd.MarkFlagsRequiredTogether("allowed-pattern", "disallowed-pattern")
	completeFlag(cmd, "adapter", subjectNames)
	if cmd.ValidArgsFunction == nil {
		cmd.ValidArgsFunction = completion(subjectNames)
	}
}

// addManyTo adds the flags of a command that takes any number of subjects.
func (f *subjectFlags) addManyTo(cmd *cobra.Command) {
	f.addTo(cmd)
	cmd.Flags().BoolVar(&f.all, "all", false, "take every built-in adapter, installing those that need it")
}

// one returns the only subject given, by flag or by name. Installing writes to log.
func (f *subjectFlags) one(names []string, log io.Writer) (subject, error) {
	if len(names)+len(f.adapters)+len(f.execs)+len(f.commands) != 1 {
		return subject{}, errors.New("give one subject: --adapter NAME, --exec 'CMD' or --command 'CMD %robots% %url% %user-agent%'")
	}
	subjects, err := f.given(names, log)
	if err != nil {
		return subject{}, err
	}
	return subjects[0], nil
}

// many returns the subjects given. With none given it returns the profiles and
// the adapters that are at hand, and with --all it adds every one of both.
func (f *subjectFlags) many(names []string, log io.Writer) ([]subject, error) {
	subjects, err := f.given(names, log)
	if err != nil || len(subjects) > 0 && !f.all {
		return subjects, err
	}
	for _, name := range append(spec.Profiles(), adapterNames(f.all)...) {
		if slices.ContainsFunc(subjects, func(s subject) bool { return s.name == name }) {
			continue
		}
		s, err := f.builtIn(name, log)
		if err != nil {
			return nil, err
		}
		subjects = append(subjects, s)
	}
	return subjects, nil
}

func (f *subjectFlags) given(names []string, log io.Writer) ([]subject, error) {
	if f.timeout < 0 || f.timeout > 24*time.Hour {
		return nil, fmt.Errorf("--timeout %v is not between 0 and 24h", f.timeout)
	}
	convention, err := f.convention()
	if err != nil {
		return nil, err
	}
	var subjects []subject
	add := func(s subject, cause error) {
		s.named, s.flags = true, append(s.flags, f.tuning()...)
		subjects, err = append(subjects, s), errors.Join(err, cause)
	}
	for _, name := range slices.Concat(names, f.adapters) {
		add(f.builtIn(name, log))
	}
	for _, line := range f.execs {
		add(program("--exec", line, func(ctx context.Context, argv []string) (*process.Parser, error) {
			return process.Start(ctx, argv, f.timeout)
		}))
	}
	for _, line := range f.commands {
		add(program("--command", line, func(ctx context.Context, argv []string) (*process.Parser, error) {
			return process.StartCommand(ctx, argv, convention, f.timeout)
		}))
	}
	return subjects, err
}

// tuning repeats the flags that were given to say how subjects are run.
func (f *subjectFlags) tuning() (words []string) {
	for _, name := range []string{"allowed-code", "disallowed-code", "allowed-pattern", "disallowed-pattern", "timeout"} {
		if flag := f.cmd.Flag(name); flag.Changed {
			words = append(words, "--"+name, flag.Value.String())
		}
	}
	return words
}

func (f *subjectFlags) convention() (process.Convention, error) {
	convention := process.Convention{AllowedCode: f.allowedCode, DisallowedCode: f.disallowedCode}
	if f.allowedCode == f.disallowedCode {
		return convention, fmt.Errorf("--allowed-code and --disallowed-code are both %d", f.allowedCode)
	}
	if f.allowedPattern == "" && f.disallowedPattern == "" {
		return convention, nil
	}
	var err error
	if convention.AllowedPattern, err = regexp.Compile(f.allowedPattern); err != nil {
		return convention, fmt.Errorf("--allowed-pattern: %w", err)
	}
	if convention.DisallowedPattern, err = regexp.Compile(f.disallowedPattern); err != nil {
		return convention, fmt.Errorf("--disallowed-pattern: %w", err)
	}
	return convention, nil
}

func subjectNames() []string { return append(spec.Profiles(), adapterNames(true)...) }

// builtIn returns a profile, which runs in this process, or an adapter.
func (f *subjectFlags) builtIn(name string, log io.Writer) (subject, error) {
	profile := strings.ToLower(name)
	if !slices.Contains(spec.Profiles(), profile) {
		return adapterSubject(name, f.timeout, log)
	}
	model, err := reference.Profile(profile)
	if err != nil {
		return subject{}, err
	}
	fetcher := retrieve.Fetcher{Model: model}
	return subject{
		name: profile, about: fetcher.Subject(), flags: []string{"--adapter", profile},
		open: func(context.Context) (runner.Parser, error) { return fetcher, nil },
	}, nil
}

func program(flag, line string, start func(context.Context, []string) (*process.Parser, error)) (subject, error) {
	argv, err := shlex.Split(line)
	switch {
	case err != nil:
		return subject{}, fmt.Errorf("%s `%s`: %w", flag, line, err)
	case len(argv) == 0:
		return subject{}, fmt.Errorf("%s is empty", flag)
	}
	open := func(ctx context.Context) (runner.Parser, error) {
		parser, err := start(ctx, argv)
		if err != nil {
			return nil, errors.Join(err, needsShell(argv))
		}
		return parser, nil
	}
	return subject{name: line, about: spec.Subject{Name: line}, flags: []string{flag, line}, open: open}, nil
}

// needsShell names the likely reason why a command with shell syntax failed.
func needsShell(argv []string) error {
	syntax := func(word string) bool {
		return slices.Contains([]string{"|", "||", "&&", ";", "<", ">", "2>&1"}, word) || strings.HasPrefix(word, "~/")
	}
	if strings.Contains(argv[0], "=") || slices.ContainsFunc(argv, syntax) {
		return errors.New(`no shell runs the command; for pipes, variables or ~, wrap it in sh -c "..."`)
	}
	return nil
}
