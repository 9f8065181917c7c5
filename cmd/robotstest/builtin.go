package main

import (
	"context"
	"io"
	"time"

	"github.com/robotstest/robotstest/adapters"
	"github.com/robotstest/robotstest/adapters/process"
	"github.com/robotstest/robotstest/runner"
	"github.com/robotstest/robotstest/spec"
)

// adapterNames lists every adapter, or those that a user gets without asking:
// the ones that need no download, and the ones that need only Go.
func adapterNames(all bool) (names []string) {
	ctx := context.Background()
	for _, a := range adapters.All() {
		if all || a.Ready(ctx) || a.Language == "Go" && a.Missing(ctx) == "" {
			names = append(names, a.Name)
		}
	}
	return names
}

func adapterSubject(selector string, timeout time.Duration, log io.Writer) (subject, error) {
	a, err := adapters.Find(selector)
	if err != nil {
		return subject{}, err
	}
	open := func(ctx context.Context) (runner.Parser, error) {
		argv, err := a.Install(ctx, log)
		if err != nil {
			return nil, err
		}
		parser, err := process.Start(ctx, argv, timeout)
		if err != nil {
			return nil, err
		}
		return builtInParser{parser, a}, nil
	}
	about := spec.Subject{Name: a.Name, Version: a.Version, Capabilities: a.Capabilities, Language: a.Language, Family: a.Family}
	return subject{name: a.String(), about: about, flags: []string{"--adapter", a.String()}, open: open}, nil
}

// builtInParser adds what the manifest knows to what the handshake said.
type builtInParser struct {
	*process.Parser
	adapter adapters.Adapter
}

func (p builtInParser) Subject() spec.Subject {
	about := p.Parser.Subject()
	about.Language, about.Family = p.adapter.Language, p.adapter.Family
	return about
}
