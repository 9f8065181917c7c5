package gen

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/robotstest/robotstest/runner/fuzz/internal/scan"
	"github.com/robotstest/robotstest/spec"
)

const (
	origin = "https://example.com"
	// stranger is a crawler that files do not name.
	stranger = "Wanderer"

	queriesPerFile = 16
	// The rules of one real file that are asked about. Each question may cost a
	// parser a pass over the file, so a large one gets fewer.
	mostRulesProbed, fewestRulesProbed = 100, 4
	bytesProbed                        = 1 << 20
	// maxQueryBytes keeps a question within what any command line can carry.
	maxQueryBytes = 4096
)

// target is a rule, the agents of its group, and those of the group before.
type target struct {
	agents, neighbours []string
	pattern            string
}

// outline is what questions are aimed at. It is read back from the text, so
// that generated, mutated and real files are treated alike.
type outline struct {
	agents  []string
	targets []target // never empty
	records bool
	cleans  bool // the file has a Clean-param
}

func outlineOf(text string) outline {
	var o outline
	before, run, ruled := 0, 0, false // where the last two runs of agents start, and whether a rule has ended the last
	aim := func(pattern string) {
		o.targets = append(o.targets, target{o.agents[run:], o.agents[before:run], pattern})
	}
	for line := range scan.Lines(text) {
		switch key := line.Key(); {
		case strings.HasPrefix(key, "us"):
			if ruled {
				before, run, ruled = run, len(o.agents), false
			}
			o.agents = append(o.agents, line.Value)
		case strings.HasPrefix(key, "al") || strings.HasPrefix(key, "di"):
			aim(line.Value)
			ruled = true
		case key == "sitemap" || key == "crawl-delay" || key == "host" || key == "clean-param":
			o.records, o.cleans = true, o.cleans || key == "clean-param"
		case strings.Contains(line.Value, "/"):
			_, path, _ := strings.Cut(line.Value, "/")
			aim("/" + path)
		}
	}
	if len(o.targets) == 0 {
		o.targets = []target{{agents: o.agents, pattern: "/"}}
	}
	return o
}

// Probe returns plain questions for a real file: for each of up to 100 rules,
// evenly spread, an agent of its group asks for the shortest URL that the rule
// matches and for a page below that. It invents no odd spelling, so what these
// questions reveal is due to the file.
func Probe(robots []byte) Input {
	o := outlineOf(string(robots))
	queries := []spec.Query{{Agent: stranger, URL: origin + "/"}}
	count := min(len(o.targets), mostRulesProbed, max(fewestRulesProbed, bytesProbed/(len(robots)+1)))
	for i := range count {
		t := o.targets[i*len(o.targets)/count]
		name := stranger
		if len(t.agents) > 0 {
			name = crawlerFor(t.agents[i%len(t.agents)])
		}
		path := strings.ReplaceAll(strings.TrimSuffix(t.pattern, "$"), "*", "x")
		if len(path) > maxQueryBytes {
			continue
		}
		for _, suffix := range []string{"", "page"} {
			queries = appendNew(queries, spec.Query{Agent: name, URL: origin + encode(rooted(path)+suffix, false)})
		}
	}
	return Input{robots, queries, o.records}
}

func appendNew(queries []spec.Query, query spec.Query) []spec.Query {
	if slices.Contains(queries, query) {
		return queries
	}
	return append(queries, query)
}

// crawlerFor returns the crawler that a user-agent value was meant for.
func crawlerFor(value string) string {
	end := strings.IndexFunc(value+" ", func(c rune) bool { return c <= ' ' || c > '~' || strings.ContainsRune(`/*,"`, c) })
	if end == 0 || end > maxQueryBytes || value[0] == '-' { // a command would take that for an option
		return stranger
	}
	return value[:end]
}

func rooted(path string) string {
	return "/" + strings.TrimPrefix(strings.TrimPrefix(path, origin), "/")
}

// encode escapes what cannot stand in a URL, and unless raw is set all else outside ASCII.
func encode(path string, raw bool) string {
	raw = raw && utf8.ValidString(path)
	var encoded strings.Builder
	for _, c := range []byte(path) {
		if c <= ' ' || c == 0x7F || c > 0x7F && !raw {
			fmt.Fprintf(&encoded, "%%%02X", c)
		} else {
			encoded.WriteByte(c)
		}
	}
	return encoded.String()
}
