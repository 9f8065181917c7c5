package shrink

import (
	"strings"

	"github.com/robotstest/robotstest/runner/fuzz/internal/scan"
	"github.com/robotstest/robotstest/spec"
)

// renamed returns the example with another crawler, and another value on the lines that name it.
func (s *shrinker) renamed(agent, value string) Example {
	lines := s.edited(0, len(s.lines), func(l *scan.Line) {
		switch {
		case l.Key() != scan.UserAgent:
		case strings.EqualFold(l.Value, s.best.Agent):
			l.Value = value
		case strings.EqualFold(l.Value, agent):
			l.Value = otherAgent
		}
	})
	return Example{scan.Join(lines), spec.Query{Agent: agent, URL: s.best.URL}}
}

// simplifyAgent gives the crawler, and the lines that name it, the usual name.
func (s *shrinker) simplifyAgent() {
	s.try(s.renamed(usualAgent, "*"))
	s.try(s.renamed(usualAgent, usualAgent))
	s.try(Example{s.best.Robots, spec.Query{Agent: usualAgent, URL: s.best.URL}})
	s.try(Example{strings.ReplaceAll(s.best.Robots, s.best.Agent, usualAgent), spec.Query{Agent: usualAgent, URL: s.best.URL}})
	for _, value := range []string{"*", s.best.Agent, otherAgent} {
		s.tryEach(func(l *scan.Line) {
			if l.Key() == scan.UserAgent {
				l.Value = value
			}
		})
	}
}

// shortenAgent cuts down a name that matters, in the query and the file together.
func (s *shrinker) shortenAgent() {
	agent := func() string { return s.best.Agent }
	s.dropFrom(agent, func(name string) Example { return s.renamed(name, name) })
	s.dropFrom(agent, func(name string) Example { return Example{s.best.Robots, spec.Query{Agent: name, URL: s.best.URL}} })
	for i := range len(agent()) {
		if i < len(agent()) {
			name := agent()[:i] + "a" + agent()[i+1:]
			s.try(s.renamed(name, name))
		}
	}
}
