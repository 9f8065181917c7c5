package lint

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/robotstest/robotstest/results/review"
	"github.com/robotstest/robotstest/spec"
)

var (
	joinedGroups = mistake("joined-groups")
	dropsStar    = mistake("drops-general-rules")
	agentName    = mistake("agent-name")
)

// checkJoins finds where a record such as Crawl-delay seems to end a group, and does not.
func (c *checker) checkJoins() {
	for _, g := range c.groups {
		closed, below := bans(g.rules), g.agents
		for _, record := range g.others {
			split := slices.IndexFunc(below, func(l *line) bool { return l.Number > record.Number })
			if split < 0 || len(closed) == 0 {
				break
			}
			owner := below[len(below)-1].agent()
			if above := filter(below[:split], func(l *line) bool { return !strings.EqualFold(l.agent(), owner) }); len(above) > 0 {
				c.reportJoin(record, above, owner, closed[0])
			}
			below = below[split:]
		}
	}
}

// partingEngines do end a group at such a record, so they get what the owner meant.
var partingEngines = regexp.MustCompile(`(?i)^(yandex|bingbot|msnbot)`)

func (c *checker) reportJoin(record *line, above []*line, owner string, ban *line) {
	harmed := filter(above, func(l *line) bool { return !partingEngines.MatchString(l.agent()) })
	agent := slices.Concat(harmed, above)[0].agent()
	level, effect := review.Warning, "also apply to "+called(agent)
	if len(harmed) > 0 && c.affords("/") {
		if rule := c.blocksSite(agent); rule != nil && rule.group == ban.group {
			level, effect = review.Error, "also close the whole site to "+called(agent)
		}
	}
	c.report(joinedGroups, level, record,
		fmt.Sprintf("%s does not end a group, except at Bing and Yandex. So the rules for %s, from line %d on, %s.", brief(spelling(record.key)), brief(owner), ban.Number, effect),
		"Put the upper group's own rules below this line. If it has none, write Disallow: with nothing after it.")
}

var mainEngines = regexp.MustCompile(`(?i)^(googlebot|bingbot|yandex|yandexbot)$`)

// checkOwnGroups finds a group that was meant to add to the rules of *, and replaces them.
func (c *checker) checkOwnGroups() {
	general := bans(c.rulesOf(anyAgent))
	if len(general) == 0 {
		return
	}
	admitsByName := c.blocksSite(anyAgent) != nil
	for _, l := range c.withKey(agentKey) {
		agent := l.agent()
		if own := c.groupsOf(agent); agent == anyAgent || own[0] != l.group || len(own) > 1 && !mainEngines.MatchString(agent) {
			continue
		}
		level := review.Warning
		if len(l.group.rules) > 0 {
			if admitsByName || !mainEngines.MatchString(agent) {
				continue
			}
			if len(l.group.rules) == 1 && len(l.group.others) == 0 && len(bans(l.group.rules)) == 0 && sample(l.group.rules[0].value) == "/" {
				level = review.Note // all that the group does is to open the site, which may be its purpose
			}
		}
		if opened := c.openedTo(agent, general); opened != nil {
			c.report(dropsStar, level, l,
				fmt.Sprintf("A crawler with its own group ignores the rules under *, so %s may fetch %s, which line %d closes to others.", brief(agent), brief(sample(opened.value)), opened.Number),
				"Repeat the rules of * in this group, or remove the group.")
		}
	}
}

// openedTo returns a general rule that the agent escapes, if it escapes most of
// them. A group that repeats most was written by someone who knows that it must.
func (c *checker) openedTo(agent string, general []*line) *line {
	const tried = 40
	general = general[:min(len(general), tried)]
	escaped := filter(general, func(rule *line) bool {
		if !c.affords(rule.value) {
			return false
		}
		path := sample(rule.value)
		own := c.decide(agent, path)
		openedOnPurpose := own.Line > 0 && c.line(own.Line) != nil && sample(c.line(own.Line).value) != "/"
		return own.Verdict == spec.Allow && !openedOnPurpose && c.blocks(anyAgent, path)
	})
	if 2*len(escaped) <= len(general) {
		return nil
	}
	return escaped[0]
}

var (
	spacedGoogleName = regexp.MustCompile(`(?i)^google(bot)? (bot|image|news|video|mobile|extended)s?$`)
	browserString    = regexp.MustCompile(`(?i)^mozilla/.*compatible; ?([a-z_-]*bot[a-z_-]*)`)
	nameList         = regexp.MustCompile(`^[\w*-]+(\s*,\s*[\w*-]+)+$`)
)

// checkAgentNames passes over most names outside the grammar: the copied lists
// of bad robots are full of them, and those robots read no rules anyway.
func (c *checker) checkAgentNames() {
	for _, l := range c.withKey(agentKey) {
		plain := strings.Map(plainNameRune, l.value)
		switch {
		case runsOn(l):
		case l.value == "":
			c.report(agentName, review.Warning, l, "This line names no crawler.", "Write User-agent: * for all crawlers, or a crawler's name.")
		case plain != l.value && plain != "" && !strings.ContainsFunc(plain, func(c rune) bool { return c > unicode.MaxASCII || c == ' ' }):
			c.report(agentName, errorIf(len(c.groupsOf(plain)) == 0), l, "The name holds a look-alike or invisible character, so no crawler answers to it.",
				"Type it again: User-agent: "+brief(plain))
		case nameList.MatchString(l.value):
			c.report(agentName, review.Error, l, "A User-agent line takes one name; crawlers ignore those after the first, or all of them.",
				"Give each name a User-agent line of its own.")
		case spacedGoogleName.MatchString(l.value):
			c.report(agentName, review.Warning, l, fmt.Sprintf("A name ends at the first space, so this group is for %s.", l.agent()),
				"Write the name as Google does, such as Googlebot or Googlebot-Image.")
		case browserString.MatchString(l.value):
			if name := browserString.FindStringSubmatch(l.value)[1]; len(c.groupsOf(name)) == 0 {
				c.report(agentName, review.Warning, l, "Crawlers look for their short name, not for the whole text that they send.", "Write User-agent: "+brief(name))
			}
		}
	}
}

// plainNameRune undoes what word processors and web pages do to a name.
func plainNameRune(c rune) rune {
	switch {
	case unicode.Is(unicode.Pd, c):
		return '-'
	case c > unicode.MaxASCII && isInvisible(c), slices.Contains([]rune(`"“”`), c):
		return -1
	default:
		return c
	}
}
