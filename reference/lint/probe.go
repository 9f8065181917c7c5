package lint

import (
	"fmt"
	"regexp"
	"strings"
	"sync"

	"github.com/robotstest/robotstest/reference"
	"github.com/robotstest/robotstest/spec"
)

const (
	// anyAgent stands for a crawler that the file does not name, and is asked as unnamedAgent.
	anyAgent     = "*"
	unnamedAgent = "robotstest-unnamed"
	googleAgent  = "Googlebot"
	yandexAgent  = "YandexBot"

	// anyPage is a path that only a rule for the whole site is likely to match.
	anyPage = "/some-page"

	// A probe may have to try every line, so a probe for every rule would take
	// quadratic time. Each check stops probing once it may have tried so many lines.
	probeBudget = 5_000_000
	// bytesPerTry makes a long path cost as much as several short ones.
	bytesPerTry = 128
)

var models = sync.OnceValue(func() map[string]*reference.Model {
	all := map[string]*reference.Model{}
	for _, name := range spec.Profiles() {
		all[name] = must(reference.Profile(name))
	}
	return all
})

// must is for the names of profiles and quirks that this package spells out.
func must(model *reference.Model, err error) *reference.Model {
	if err != nil {
		panic(err)
	}
	return model
}

var (
	googleAgents = regexp.MustCompile(`(?i)^google|-google(-|$)`)
	yandexAgents = regexp.MustCompile(`(?i)^(yandex|yadirect)`)
)

// engineOf returns the profile that says best what a crawler does.
func engineOf(agent string) string {
	switch {
	case googleAgents.MatchString(agent):
		return spec.Googlebot
	case yandexAgents.MatchString(agent):
		return spec.Yandex
	default:
		return spec.RFC9309
	}
}

// query takes a URL or a path.
func query(agent, url string) spec.Query {
	if agent == anyAgent {
		agent = unnamedAgent
	}
	if strings.HasPrefix(url, "/") {
		url = "https://example.com" + url
	}
	return spec.Query{Agent: agent, URL: encode(url)}
}

// encode escapes what a crawler would before it asks for a URL. net/url would
// also rewrite the escapes that are there, which rules can tell apart.
func encode(url string) string {
	var encoded strings.Builder
	for _, b := range []byte(url) {
		if b <= ' ' || b > '~' {
			fmt.Fprintf(&encoded, "%%%02X", b)
		} else {
			encoded.WriteByte(b)
		}
	}
	return encoded.String()
}

// sample returns a path that the pattern matches.
func sample(pattern string) string {
	path := strings.ReplaceAll(strings.TrimRight(strings.TrimSuffix(pattern, "$"), "*"), "*", "x")
	if !strings.HasPrefix(path, "/") {
		path = "/" + path
	}
	return path
}

// affords charges the running check for a probe, and reports whether it may be made.
func (c *checker) affords(path string) bool {
	c.spent += (len(c.lines) + len(c.robots)/bytesPerTry) * (1 + len(path)/bytesPerTry)
	c.review.Sampled = c.review.Sampled || c.spent > probeBudget
	return c.spent <= probeBudget
}

// decide answers as the agent's own engine does.
func (c *checker) decide(agent, url string) reference.Decision {
	return c.files[engineOf(agent)].Decide(query(agent, url))
}

func (c *checker) blocks(agent, url string) bool {
	return c.decide(agent, url).Verdict == spec.Disallow
}

// blocksSite returns the rule that shuts the agent out, or nil.
func (c *checker) blocksSite(agent string) *line {
	if decision := c.decide(agent, anyPage); decision.Verdict == spec.Disallow && c.blocks(agent, "/") {
		return c.line(decision.Line)
	}
	return nil
}

// isUnmet reports whether what a faulty rule asks for the pattern is surely not done by another.
func (c *checker) isUnmet(rule *line, pattern string) bool {
	agent := anyAgent
	if rule.group != nil {
		agent = rule.group.speaker()
	}
	return c.affords(pattern) && c.blocks(agent, sample(pattern)) != (rule.key == disallowKey)
}
