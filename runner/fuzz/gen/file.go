package gen

import (
	"strings"

	fuzz "github.com/google/gofuzz"

	"github.com/robotstest/robotstest/spec"
)

// The model of a file. Layout and damage come later, in render.
type (
	file struct {
		orphans []rule // above the first user-agent line
		groups  []group
	}
	group struct {
		agents []agent
		rules  []rule
	}
	agent string
	rule  struct {
		allow   bool
		pattern pattern
	}
	// record is a line outside the protocol.
	record struct{ key, value string }
)

// several fills a slice of n values.
func several[T any](c fuzz.Continue, n int) []T {
	values := make([]T, n)
	for i := range values {
		c.Fuzz(&values[i])
	}
	return values
}

func (g *Generator) fuzzFile(f *file, c fuzz.Continue) {
	if g.at(g.style.Orphan.Rate) {
		f.orphans = several[rule](c, g.between(1, 2))
	}
	f.groups = several[group](c, g.upTo(g.style.groups))
	if g.at(g.style.EmptyGroup.Rate) {
		f.groups[len(f.groups)-1].rules = nil
	}
	if g.at(0.002) {
		f.groups = nil
	}
}

func (g *Generator) fuzzGroup(group *group, c fuzz.Continue) {
	group.agents = several[agent](c, g.upTo(g.style.agents))
	if g.style.groups > 1 && g.at(g.style.OpenGroup/3) {
		group.rules = []rule{{allow: g.at(g.style.allow / 2)}}
		return
	}
	group.rules = several[rule](c, g.upTo(g.style.rules))
}

func (g *Generator) fuzzAgent(a *agent, _ fuzz.Continue) {
	name := pick(g.dice, g.names...)
	if g.at(g.style.StarAgent / rate(g.style.agents)) {
		name = "*"
	}
	if g.at(g.style.AgentCase) {
		name = g.recase(name)
	}
	*a = agent(name)
}

func (g *Generator) fuzzRule(r *rule, c fuzz.Continue) {
	r.allow = g.at(g.style.allow)
	if !g.at(g.style.EmptyRule.Rate) {
		c.Fuzz(&r.pattern)
	}
}

var (
	plainNames = []string{"FooBot", "BarBot", "Baz", "qux-crawler", "Spider_X", "z"}
	// relatedNames contain one another, which tells equality from a substring test.
	relatedNames = []string{"FooBot", "Foo", "Bot", "FooBot-News", "FooBot_", "MyFooBot", "Foo-", "User-agent", "allow"}
	googleNames  = []string{"Googlebot", "Googlebot-Image", "Googlebot-News", "Googlebot-Video", "AdsBot-Google", "Mediapartners-Google", "Google"}
	yandexNames  = []string{"Yandex", "YandexBot", "YandexImages", "YandexDirect", "YandexMobileBot", "YandexMetrika"}
	engineNames  = map[string][]string{spec.Google: googleNames, spec.Googlebot: googleNames, spec.Yandex: yandexNames}
)

// chooseNames picks the crawlers of one file. With few of them groups merge;
// with many, each line of a long stack is the only one for its crawler.
func (g *Generator) chooseNames() []string {
	lines := g.style.groups * g.style.agents
	if lines > 4 && g.at(pick[rate](g.dice, 0.2, 0.5)+0.4*rate(min(g.style.agents/6, 1))) {
		names := make([]string, 3*lines)
		for i := range names {
			names[i] = string([]byte{'A' + byte(i%26), 'a' + byte(i/26%26), 'a' + byte(i/26/26)}) + "Bot"
		}
		return names
	}
	family := pick(g.dice, plainNames, plainNames, plainNames, plainNames, plainNames, relatedNames, relatedNames, pick(g.dice, googleNames, yandexNames))
	if own := engineNames[g.options.Profile]; own != nil && g.at(0.6) {
		family = own
	}
	names := make([]string, pick(g.dice, 1, 1, 2, 2, 3, 5))
	for i := range names {
		names[i] = pick(g.dice, family...)
	}
	if g.at(0.15) {
		names[0] = g.coinName()
		if len(names) > 1 && g.at(0.5) { // they part only at the last letter
			names[1] = names[0][:len(names[0])-1] + "q"
		}
	}
	if g.at(g.style.LongLine.Rate) {
		names[0] += strings.Repeat("x", pick(g.dice, 16, 32, 64, 256))
	}
	return names
}

// coinName makes a token of any length from all that the grammar permits.
func (d dice) coinName() string {
	name := pick(d, "a", "Z", "_", "Bot")
	for length := d.between(2, pick(d, 8, 24, 48)); len(name) < length; {
		name += pick(d, "a", "b", "z", "A", "I", "Z", "bot", "Web", "-", "_")
	}
	return name
}

var parameters = []string{"a", "b", "ref", "sid", "Ref"}

func (g *Generator) fuzzRecord(r *record, c fuzz.Continue) {
	switch g.Intn(6) {
	case 0:
		*r = record{"Sitemap", pick(g.dice, origin+"/s.xml", origin+"/s.xml", origin+"/Map.xml?a=b:c", "http://cdn.example/%7Es.xml.gz", origin+"/é.xml", "/s.xml", "")}
	case 1, 2:
		*r = record{"Crawl-delay", pick(g.dice, "1", "2", "5", "10", "0", "0.5", "2.25", "2000", pick(g.dice, "-1", "soon", "", "1e3", "3s", ".5", "²"))}
	case 3:
		*r = record{"Host", pick(g.dice, "example.com", "www.example.com", "https://Example.com", "example.com:8080", "not a host")}
	case 4:
		*r = record{"Clean-param", pick(g.dice, parameters...) + pick(g.dice, "", "&"+pick(g.dice, parameters...))}
		if g.at(0.6) {
			r.value += " " + g.freshPattern().String()
		}
	default:
		var p pattern
		c.Fuzz(&p)
		*r = pick(g.dice, record{"Noindex", p.String()}, record{"Request-rate", "1/5"}, record{"Visit-time", "0600-0845"},
			record{"Content-Signal", "ai-train=no"}, record{"X-Note", "Disallow: /"}, record{"X-Disallow", p.String()}, record{"X", "User-agent: *"})
	}
}
