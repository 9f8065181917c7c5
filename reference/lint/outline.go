package lint

import (
	"strings"

	"github.com/robotstest/robotstest/reference"
)

// Longer names and rules are not compared with other lines, which could take quadratic time.
const (
	longestName = 128
	longestRule = 1024
)

// line is a line of the file as its author meant it, which is not always how crawlers read it.
type line struct {
	reference.Line
	// key is in lower case and, with value, is repaired if the line has a typo.
	key, value string
	// group is nil above the first User-agent line.
	group *group
}

func (l *line) isRule() bool { return l.key == allowKey || l.key == disallowKey }

// isPathRule reports whether the line is a rule that can match a URL.
func (l *line) isPathRule() bool {
	return l.isRule() && l.group != nil && strings.IndexAny(l.value, "/*") == 0
}

// content is the line without its comment.
func (l *line) content() string {
	content, _, _ := strings.Cut(l.Text, "#")
	return strings.Trim(content, " \t")
}

// agent is the crawler that a User-agent line names.
func (l *line) agent() string {
	name := l.value[:min(len(l.value), longestName)]
	if end := strings.IndexAny(name, "/ \t"); end >= 0 {
		return name[:end]
	}
	return name
}

type group struct {
	agents, rules, others []*line
}

// speaker is a crawler that obeys the group.
func (g *group) speaker() string { return g.agents[0].agent() }

// outline is a file's lines, gathered into groups.
type outline struct {
	lines  []*line
	groups []*group
	// byAgent holds the groups that name each crawler, by its name in lower case.
	byAgent map[string][]*group
}

func newOutline(robots []byte) outline {
	o := outline{byAgent: map[string][]*group{}}
	var current *group
	for _, written := range reference.Lines(robots) {
		l := &line{Line: written}
		l.key, l.value = intendedField(l)
		if l.key == agentKey && (current == nil || len(current.rules) > 0) {
			current = &group{}
			o.groups = append(o.groups, current)
		}
		l.group = current
		o.lines = append(o.lines, l)
		switch {
		case current == nil || l.key == "":
		case l.key == agentKey:
			current.agents = append(current.agents, l)
			name := strings.ToLower(l.agent())
			if known := o.byAgent[name]; len(known) == 0 || known[len(known)-1] != current {
				o.byAgent[name] = append(known, current)
			}
		case l.isRule():
			current.rules = append(current.rules, l)
		default:
			current.others = append(current.others, l)
		}
	}
	return o
}

// line returns nil for 0, which stands for no line, and past the size limit.
func (o *outline) line(number int) *line {
	if number < 1 || number > len(o.lines) {
		return nil
	}
	return o.lines[number-1]
}

func (o *outline) withKey(key string) []*line {
	return filter(o.lines, func(l *line) bool { return l.key == key })
}

func (o *outline) groupsOf(agent string) []*group { return o.byAgent[strings.ToLower(agent)] }

// rulesOf returns the rules of every group that names the agent.
func (o *outline) rulesOf(agent string) (rules []*line) {
	for _, g := range o.groupsOf(agent) {
		rules = append(rules, g.rules...)
	}
	return rules
}

// bans returns the Disallow rules that can match a URL.
func bans(rules []*line) []*line {
	return filter(rules, func(l *line) bool { return l.key == disallowKey && l.isPathRule() && len(l.value) <= longestRule })
}

func filter[T any](all []T, keep func(T) bool) (kept []T) {
	for _, one := range all {
		if keep(one) {
			kept = append(kept, one)
		}
	}
	return kept
}
