package reference

import (
	"strings"
	"sync"
)

// File is a parsed robots.txt. It is safe for concurrent use.
type File struct {
	reading reading
	groups  []group
	rules   []rule        // of all groups, in file order
	others  []record      // the records that belong to no group
	index   func() *index // nil in a small file
}

type group struct {
	number     int // its place in File.groups
	line       int
	agents     []string
	from, till int // its part of File.rules
	delays     []delay
	filled     bool // has a line that ends its run of user-agent lines and is its own
}

type record struct {
	kind  fieldKind
	value string
}

const twoAgents = "User-agent: FooBot\n%\nUser-agent: BarBot\nDisallow: /\n"

// betweenAgents is the witness with a line between two user-agent lines.
func betweenAgents(line string) Witness { return onFile(strings.Replace(twoAgents, "%", line, 1), "/") }

var (
	blankLines          = newAxis("blank-lines")
	blankEndsAgentRun   = blankLines.quirk("blank-ends-agent-run", "2.1/blank-lines", "Starts a new group when a blank line parts two user-agent lines.", betweenAgents(""))
	blankEndsGroup      = blankLines.quirk("blank-ends-group", "2.1/blank-lines", "Ends a group at a blank line, losing the rules below it.", onRules("\nDisallow: /", "/"))
	emptyLineEndsGroup  = blankLines.quirk("empty-line-ends-group", "2.1/blank-lines", "Ends a group at a line with nothing on it, not even a blank.", onRules("Disallow: /a\n\nDisallow: /b", "/b"))
	commentEndsAgentRun = quirk("comment-ends-agent-run", "2.1/blank-lines", "Starts a new group when a comment line parts two user-agent lines.", betweenAgents("# note"))
	sitemapEndsAgentRun = quirk("sitemap-ends-agent-run", "2.2.4/sitemap-in-group", "Starts a new group when Sitemap parts two user-agent lines.", betweenAgents("Sitemap: https://example.com/s.xml"))
	delayEndsAgentRun   = quirk("crawl-delay-ends-agent-run", "2.2.4/record-among-agents", "Starts a new group when Crawl-delay parts two user-agent lines.", betweenAgents("Crawl-delay: 5"))
	hostEndsAgentRun    = quirk("host-ends-agent-run", "2.2.4/record-among-agents", "Starts a new group when Host parts two user-agent lines.", betweenAgents("Host: example.com"))
	rateEndsAgentRun    = quirk("request-rate-ends-agent-run", "2.2.4/record-among-agents", "Starts a new group when Request-rate parts two user-agent lines.", betweenAgents("Request-rate: 1/5"))
	unknownEndsAgentRun = quirk("unknown-ends-agent-run", "2.2.4/record-among-agents", "Starts a new group when an unknown record parts two user-agent lines.", betweenAgents("Noindex: /a"))
	junkEndsAgentRun    = quirk("junk-ends-agent-run", "2.2/malformed-key", "Starts a new group when a line with no colon parts two user-agent lines.", betweenAgents("Disallow"))
	emptyRuleInvisible  = quirk("empty-rule-invisible", "2.2/empty-rule", "Skips an empty rule, so its group runs into the next.", betweenAgents("Disallow:"))
	agentsNotStacked    = quirk("agents-not-stacked", "2.1/group", "Gives the rules only to the last of several user-agent lines.", onFile("User-agent: FooBot\nUser-agent: BarBot\nDisallow: /\n", "/"))

	earlyRules       = newAxis("early-rules")
	earlyRulesForAll = earlyRules.quirk("early-rules-apply", "2.2.2/rules-before-group", "Takes rules above the first user-agent line for a * group.", onFile("Disallow: /\nUser-agent: BarBot\nAllow: /\n", "/"))
	agentlessForAll  = earlyRules.quirk("agentless-file-applies", "2.2.2/rules-before-group", "Takes a file with no user-agent line for a * group.", onFile("Disallow: /\n", "/"))
)

// endsAgentRun holds, for each kind of line, the quirk under which it parts user-agent lines.
var endsAgentRun = [...]*Quirk{
	junkLine: junkEndsAgentRun, commentLine: commentEndsAgentRun, sitemapKey: sitemapEndsAgentRun,
	delayKey: delayEndsAgentRun, hostKey: hostEndsAgentRun, unknownKey: unknownEndsAgentRun, cleanParamKey: unknownEndsAgentRun,
	rateKey: rateEndsAgentRun,
}

// Parse reads a file once, for any number of queries.
func (m *Model) Parse(robots []byte) *File { return m.reading.parse(string(robots)) }

func (r *reading) parse(text string) *File {
	text = r.decode(r.clip(text))
	g := grouper{last: emptyLine, lastOwn: emptyLine, File: &File{reading: *r, rules: make([]rule, 0, min(strings.Count(text, "\n")+1, len(text)/8))}}
	fatal := r.fatalLines()
	for number, line := range r.lines(text) {
		f := r.field(line, number)
		for _, line := range fatal {
			if line.at(g, f) {
				return &File{reading: *r}
			}
		}
		g.add(f, number)
	}
	if rules := g.rules; len(rules) >= indexFrom {
		g.index = sync.OnceValue(func() *index { return newIndex(rules) })
	}
	return g.File
}

// grouper gathers fields into groups.
type grouper struct {
	*File
	current *group // nil where a rule would belong to no group
	inRun   bool   // a user-agent line would join current
	early   bool   // the first group has no user-agent line
	// last is the kind of the line before, and lastOwn that of the last one that was no comment or Sitemap.
	last, lastOwn fieldKind
}

func (g *grouper) add(f field, number int) {
	switch f.kind {
	case agentKey:
		g.addAgent(f.value, number)
	case allowKey, disallowKey:
		g.addRule(f, number)
	case blankLine, emptyLine:
		g.addBlank(f.kind)
	default:
		g.addOther(f, number)
	}
	if g.last = f.kind; f.kind != commentLine && f.kind != sitemapKey {
		g.lastOwn = f.kind
	}
}

func (g *grouper) startGroup(number int) {
	g.groups = append(g.groups, group{number: len(g.groups), line: number, from: len(g.rules), till: len(g.rules)})
	g.current = &g.groups[len(g.groups)-1]
}

func (g *grouper) addAgent(value string, number int) {
	tokens, counts := g.reading.tokens(value, number)
	if !counts {
		return
	}
	if g.early && g.reading.has(agentlessForAll) {
		g.groups[0].agents = nil
	}
	if !g.inRun || g.reading.has(agentsNotStacked) {
		g.startGroup(number)
	}
	g.current.agents = append(g.current.agents, tokens...)
	g.inRun = true
}

func (g *grouper) addRule(f field, number int) {
	if len(g.groups) == 0 && (g.reading.has(earlyRulesForAll) || g.reading.has(agentlessForAll)) {
		g.startGroup(number)
		g.current.agents, g.early = []string{"*"}, true
	}
	if g.current == nil {
		return
	}
	var counts bool
	if g.rules, counts = g.reading.appendRules(g.rules, f, number); counts {
		g.current.till, g.current.filled, g.inRun = len(g.rules), true, false
	}
}

func (g *grouper) addBlank(kind fieldKind) {
	switch g.reading.on(blankLines) {
	case emptyLineEndsGroup:
		if kind == emptyLine {
			g.current, g.inRun = nil, false
		}
	case blankEndsAgentRun:
		g.inRun = false
	case blankEndsGroup:
		g.current, g.inRun = nil, false
	}
}

func (g *grouper) addOther(f field, number int) {
	if ends := endsAgentRun[f.kind]; g.inRun && g.reading.at(ends.axis, number) == ends {
		g.inRun = false
	}
	if g.current != nil && !g.inRun && (f.kind == delayKey || f.kind == rateKey && g.reading.has(rateEndsAgentRun)) {
		g.current.filled = true
	}
	switch f.kind {
	case sitemapKey, hostKey, cleanParamKey:
		g.others = append(g.others, record{f.kind, f.value})
	case delayKey:
		if g.current != nil {
			g.current.delays = append(g.current.delays, delay{f.value, len(g.current.agents)})
		} else if len(g.groups) == 0 {
			g.others = append(g.others, record{f.kind, f.value})
		}
	}
}
