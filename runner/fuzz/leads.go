package fuzz

import (
	"bytes"
	"maps"
	"slices"
	"strings"

	"github.com/robotstest/robotstest/reference"
	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/runner/fuzz/gen"
	"github.com/robotstest/robotstest/spec"
)

// lead is an objection that has yet to be shrunk and confirmed.
type lead struct {
	results.Finding
	change gen.Change // for OracleVariant
	// alone is set when the cause needs no other quirk to give the answer.
	alone bool
}

// symptom is what an oracle objects to.
type symptom struct {
	oracle results.Oracle
	grade  spec.Grade
	cause  string
	asks   spec.Capability
}

func symptomOf(f results.Finding) symptom { return symptom{f.Oracle, f.Grade, f.Cause, f.Asks} }

// family groups leads that are probably one bug.
type family struct {
	symptom
	// These are set only where no quirk gives the bug a name.
	requirement string
	allows      bool
	features    uint
	alone       bool
}

// leads keeps the smallest few of each family, so that memory stays flat and a
// common bug does not crowd out a rare one.
type leads map[family][]lead

const leadsPerFamily = 2

func (l leads) note(base *reference.Model, in input, marks []mark) {
	for _, m := range marks {
		if m.Grade == spec.Pass {
			continue
		}
		key, next := family{symptom: symptomOf(m.Finding)}, lead{Finding: m.Finding}
		if !m.Named() {
			key.requirement, key.allows, key.features = m.Expect.Requirement, m.Got == string(spec.Allow), features(m.Finding)
		}
		if next.Origin = in.origin; m.Oracle == results.OracleVariant {
			next.change = in.change
		}
		l.keep(key, next)
		key.alone, next.alone = true, true
		if m.Named() && l.place(key, next) < leadsPerFamily && showsAlone(base, m.Finding) {
			l.keep(key, next)
		}
	}
}

func (l leads) place(key family, next lead) int {
	i, _ := slices.BinarySearchFunc(l[key], next, compareLeads)
	return i
}

func (l leads) keep(key family, next lead) {
	if i := l.place(key, next); i < leadsPerFamily {
		l[key] = slices.Insert(l[key], i, next)[:min(len(l[key])+1, leadsPerFamily)]
	}
}

// showsAlone reports whether the profile with just the finding's quirk gives its answer.
func showsAlone(base *reference.Model, f results.Finding) bool {
	model, err := base.With(f.Cause)
	return err == nil && valueOf(model.Parse(f.Robots), f.Query, f.Asks) == f.Got
}

func compareLeads(a, b lead) int {
	if a.alone == b.alone || a.CompareGravity(b.Finding) != 0 {
		return a.Compare(b.Finding)
	}
	if a.alone {
		return -1
	}
	return 1
}

// features has a bit for each character that bugs tend to turn on.
func features(f results.Finding) uint {
	var bits uint
	for i, mark := range []string{"$", "#", "\r", "/*", "%"} {
		if bytes.Contains(f.Robots, []byte(mark)) || strings.Contains(f.URL, mark) {
			bits |= 1 << i
		}
	}
	return bits
}

// inOrder returns the leads, the gravest first. Within a grade it takes first
// those that have no feature of a smaller one: a file with no wildcard cannot
// be showing a bug in wildcards, so it is likely to be news.
func (l leads) inOrder() []lead {
	all := slices.SortedFunc(slices.Values(slices.Concat(slices.Collect(maps.Values(l))...)), compareLeads)
	var news, rest []lead
	for _, next := range all {
		bits := features(next.Finding)
		explains := func(earlier lead) bool {
			return symptomOf(earlier.Finding) == symptomOf(next.Finding) && earlier.Expect.Requirement == next.Expect.Requirement &&
				features(earlier.Finding)&^bits == 0
		}
		if slices.ContainsFunc(news, explains) {
			rest = append(rest, next)
		} else {
			news = append(news, next)
		}
	}
	ordered := slices.Concat(news, rest)
	slices.SortStableFunc(ordered, func(a, b lead) int { return a.CompareGravity(b.Finding) })
	return ordered
}
