package cases

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"github.com/robotstest/robotstest/spec"
)

const (
	format       = 1
	defaultAgent = "FooBot"
)

var (
	// sharedKeys may stand on a case, for all its checks, or on one check.
	sharedKeys = slices.Concat([]string{"agent", "requires", "level", "profiles"}, spec.Profiles())
	caseKeys   = slices.Concat([]string{"id", "former_ids", "why", "links", "robots", "checks"}, sharedKeys)
	// questionKeys say what a check asks and wants.
	questionKeys = []string{"want", "allow", "disallow", "sitemaps", "host", "crawl_delay", "clean_url"}
	checkKeys    = slices.Concat([]string{"url"}, questionKeys, sharedKeys)
)

// file reads every YAML document in data.
func (d *decoder) file(data []byte) ([]Case, error) {
	if err := checkCharacters(data); err != nil {
		return nil, err
	}
	var all []Case
	for stream := yaml.NewDecoder(bytes.NewReader(data)); d.err == nil; {
		var document yaml.Node
		err := stream.Decode(&document)
		if errors.Is(err, io.EOF) {
			return all, nil
		}
		if err != nil {
			return nil, syntaxError(err)
		}
		for _, n := range d.caseList(document.Content[0]) {
			all = append(all, d.oneCase(n))
		}
	}
	return nil, d.err
}

// checkCharacters finds what the YAML parser would refuse without giving a line.
func checkCharacters(data []byte) error {
	isControl := func(r rune) bool { return unicode.IsControl(r) && !strings.ContainsRune("\t\r\n", r) }
	number := 0
	for line := range bytes.Lines(data) {
		number++
		switch {
		case !utf8.Valid(line):
			return lineError{number, `this line is not UTF-8; save the file as UTF-8, or write the byte as \xHH under escaped`}
		case bytes.ContainsFunc(line, isControl):
			return lineError{number, `this line holds a control character; write it as \xHH under escaped`}
		}
	}
	return nil
}

// syntaxError takes the line out of a message of the YAML parser, which leaves
// it out on the first line and for an alias with no anchor.
func syntaxError(err error) error {
	line, cause := 1, strings.TrimPrefix(err.Error(), "yaml: ")
	if strings.HasPrefix(cause, "unknown anchor") {
		return fmt.Errorf("not valid YAML: %s; quote text that starts with *", spec.Visible(cause))
	}
	if _, scanErr := fmt.Sscanf(cause, "line %d:", &line); scanErr == nil {
		_, cause, _ = strings.Cut(cause, ": ")
	}
	return lineError{line, "not valid YAML: " + cause}
}

func (d *decoder) caseList(root *yaml.Node) []*yaml.Node {
	if root.Tag == "!!null" {
		return nil
	}
	if is(root, yaml.SequenceNode) {
		return d.list(root)
	}
	// The version comes first: a newer file may well have fields unknown here.
	if is(root, yaml.MappingNode) {
		for pair := range slices.Chunk(root.Content, 2) {
			if pair[0].Value == "format" && d.count(pair[1]) != format {
				d.failf(pair[1], "this is format %s, and this robotstest reads format %d; a newer one may read it", pair[1].Value, format)
			}
		}
	}
	file := d.mapping(root, "a case file", "format", "cases")
	d.need(root, file, "format", "cases")
	return d.list(file["cases"])
}

func (d *decoder) need(at *yaml.Node, found fields, keys ...string) {
	for _, key := range keys {
		if found[key] == nil {
			d.failf(at, "%s is missing", key)
		}
	}
}

func (d *decoder) oneCase(n *yaml.Node) Case {
	f := d.mapping(n, "a case", caseKeys...)
	d.need(n, f, "id", "robots", "checks")
	c := Case{
		ID:        d.scalar(f["id"]),
		FormerIDs: d.scalars(f["former_ids"]),
		Why:       d.scalar(f["why"]),
		Links:     d.scalars(f["links"]),
		Robots:    []byte(d.text(f["robots"])),
		Line:      n.Line,
	}
	if c.ID == "" || spec.Visible(c.ID) != c.ID {
		d.failf(n, "an id is one line of visible text, not %q", c.ID)
	}
	shared := d.settings(f, settings{agent: defaultAgent, profiles: spec.Profiles()})
	for _, entry := range d.list(f["checks"]) {
		c.Checks = append(c.Checks, d.checks(entry, shared)...)
	}
	if len(c.Checks) == 0 {
		d.failf(n, "the case has no checks")
	}
	return c
}

// checks reads one entry under "checks", which may list many URLs.
func (d *decoder) checks(n *yaml.Node, shared settings) []Check {
	f := d.mapping(n, "a check", checkKeys...)
	s := d.settings(f, shared)
	var checks []Check
	add := func(url string, asks spec.Capability, want string) {
		query := spec.Query{Agent: s.agent, URL: url}
		checks = append(checks, Check{Query: query, Asks: asks, Expect: d.expectations(s, asks, want)})
		d.spend(n, nodeCost*len(s.profiles)+len(s.agent))
	}
	for _, key := range questionKeys {
		if f[key] == nil {
			continue
		}
		switch key {
		case "allow", "disallow":
			if f["url"] != nil {
				d.failf(n, "%s lists its own URLs; beside url, write want: %[1]s", key)
			}
			for _, url := range d.list(f[key]) {
				add(d.url(url), spec.CanMatch, key)
			}
		case "want":
			d.need(n, f, "url")
			add(d.url(f["url"]), spec.CanMatch, d.want(f[key], spec.CanMatch))
		default:
			url, asks := origin+"/", spec.Capability(key)
			if f["url"] != nil || asks == spec.CanCleanURL {
				d.need(n, f, "url")
				url = d.url(f["url"])
			}
			add(url, asks, d.want(f[key], asks))
		}
	}
	if len(checks) == 0 {
		d.failf(n, "the check asks nothing; give it one of %s", strings.Join(questionKeys, ", "))
	}
	return checks
}
