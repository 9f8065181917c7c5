package main

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"slices"
	"strings"

	"github.com/robotstest/robotstest/adapters/process"
)

const urlPlaceholder = "{url}"

// crawlCommand returns a function that runs argv on one start page.
func crawlCommand(argv []string) (func(ctx context.Context, startURL string) (string, error), error) {
	switch {
	case len(argv) == 0:
		return nil, errors.New("give the crawler's command after --, as in: robotstest crawl -- ./crawler {url}")
	case len(argv) == 1 && strings.Contains(argv[0], " "):
		return nil, errors.New("the command is one quoted word; write it after -- with no quotes around it")
	case !slices.ContainsFunc(argv[1:], func(word string) bool { return strings.Contains(word, urlPlaceholder) }):
		return nil, fmt.Errorf("the command has no %s, so the crawler could not find the test site; PowerShell needs it quoted", urlPlaceholder)
	}
	return func(ctx context.Context, startURL string) (string, error) {
		args := slices.Clone(argv[1:])
		for i, word := range args {
			args[i] = strings.ReplaceAll(word, urlPlaceholder, startURL)
		}
		var output lastBytes
		cmd := exec.Command(argv[0], args...)
		cmd.Stdout, cmd.Stderr = &output, &output
		err := process.Run(ctx, cmd)
		if cmd.Process == nil {
			return "", errors.Join(fmt.Errorf("cannot start the crawler: %w", err), needsShell(argv))
		}
		var said string
		if err != nil && ctx.Err() == nil {
			said = fmt.Sprintf("it ended with %v\n", err)
		}
		if len(output) > 0 {
			said += "the end of its output:\n" + strings.ReplaceAll(string(output), "\r\n", "\n")
		}
		return said, nil
	}, nil
}

// lastBytes keeps the end of what is written to it.
type lastBytes []byte

func (b *lastBytes) Write(p []byte) (int, error) {
	const kept = 2000
	all := slices.Concat(*b, p)
	*b = all[max(0, len(all)-kept):]
	return len(p), nil
}
