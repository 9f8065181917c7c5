package cases

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/robotstest/robotstest/spec"
)

// undecided, as a wanted value, makes a check open with no default reading.
const undecided = "open"

// settings are what a check inherits from its case and may replace.
type settings struct {
	agent    string
	profiles []string
	// base holds requires and level; overrides hold those and want, by profile.
	base      fields
	overrides map[string]fields
}

// settings returns the inherited settings with those in f laid over them.
func (d *decoder) settings(f fields, inherited settings) settings {
	s := inherited
	if f["agent"] != nil {
		s.agent = d.text(f["agent"])
	}
	if n := f["profiles"]; n != nil {
		s.profiles = nil
		for _, profile := range d.list(n) {
			s.profiles = append(s.profiles, d.oneOf(profile, spec.Profiles()...))
		}
		if len(s.profiles) == 0 || len(s.profiles) > len(spec.Profiles()) {
			d.failf(n, "list one or more profiles, each once")
			s.profiles = nil
		}
	}
	s.base = overlay(inherited.base, fields{"requires": f["requires"], "level": f["level"]})
	s.overrides = map[string]fields{}
	for _, profile := range spec.Profiles() {
		own := fields{"want": f[profile]}
		if is(f[profile], yaml.MappingNode) {
			own = d.mapping(f[profile], "an override", "want", "level", "requires")
		}
		s.overrides[profile] = overlay(inherited.overrides[profile], own)
	}
	return s
}

// overlay merges layers of fields; the last that has a key wins.
func overlay(layers ...fields) fields {
	merged := fields{}
	for _, layer := range layers {
		for key, value := range layer {
			merged[key] = cmp.Or(value, merged[key])
		}
	}
	return merged
}

func (d *decoder) expectations(s settings, asks spec.Capability, want string) map[string]spec.Expectation {
	expect := map[string]spec.Expectation{}
	for _, profile := range s.profiles {
		f := fields{"requires": s.base["requires"]}
		switch profile {
		case spec.RFC9309:
			f = s.base
		case spec.Googlebot:
			f = overlay(f, s.overrides[spec.Google])
		}
		f = overlay(f, s.overrides[profile])

		e := spec.Expectation{Want: want, Requirement: d.requirement(f["requires"])}
		e.Level = defaultLevel(profile, e.Requirement)
		if f["level"] != nil {
			e.Level = spec.Level(d.oneOf(f["level"], string(spec.LevelFail), string(spec.LevelWarn), string(spec.LevelOpen)))
		}
		if f["want"] != nil {
			e.Want = d.want(f["want"], asks)
		}
		if e.Want == undecided {
			e.Want, e.Level = "", spec.LevelOpen
		}
		expect[profile] = e
	}
	return expect
}

// defaultLevel is fail for an engine, which does one thing even where the RFC
// leaves a choice.
func defaultLevel(profile, requirement string) spec.Level {
	if r, found := spec.FindRequirement(requirement); found && profile == spec.RFC9309 {
		return r.Level
	}
	return spec.LevelFail
}

func (d *decoder) requirement(n *yaml.Node) string {
	id := d.scalar(n)
	if _, found := spec.FindRequirement(id); id != "" && !found {
		d.failf(n, "no requirement has the id %q; spec/README.md lists them, and requires may be left out", id)
	}
	return id
}

// want reads a wanted value into the form that [spec.Answer.Value] gives.
func (d *decoder) want(n *yaml.Node, asks spec.Capability) string {
	if asks == spec.CanMatch {
		return d.oneOf(n, string(spec.Allow), string(spec.Disallow), undecided)
	}
	if word := strings.ToLower(target(n).Value); word == undecided || word == spec.None {
		return word
	}
	var answer spec.Answer
	switch asks {
	case spec.CanSitemaps:
		answer.Sitemaps = d.scalars(n)
	case spec.CanHost:
		answer.Host = new(d.scalar(n))
	case spec.CanCleanURL:
		answer.CleanURL = new(d.url(n))
	default:
		text := d.scalar(n)
		seconds, err := strconv.ParseFloat(text, 64)
		if err != nil || math.IsNaN(seconds) || math.IsInf(seconds, 0) {
			d.failf(n, "a delay is a number of seconds, such as 0.5, or none; not %q", text)
		}
		answer.CrawlDelay = &seconds
	}
	return answer.Value(asks)
}
