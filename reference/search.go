package reference

import (
	"slices"

	"github.com/robotstest/robotstest/spec"
)

// search walks, depth first, the tree of the choices that an evaluation makes.
// Only choices that are consulted branch, so a plain file has a single leaf.
type search struct {
	// lenient also tries the readings that break no more than a SHOULD.
	lenient bool
	made    []choice
	// settled is how many of made belong to an earlier stage, and never change.
	settled int
}

type choice struct {
	axis  *axis
	place int
	taken int // into axis.quirks; -1 is the default reading
}

func (c choice) quirk() *Quirk {
	if c.taken < 0 {
		return nil
	}
	return c.axis.quirks[c.taken]
}

func (s *search) admits(q *Quirk) bool {
	return q.Permitted || s.lenient && q.level == spec.LevelWarn
}

func (s *search) choose(a *axis, place int) *Quirk {
	if !slices.ContainsFunc(a.quirks, s.admits) {
		return nil
	}
	for _, c := range s.made {
		if c.axis == a && c.place == place {
			return c.quirk()
		}
	}
	if len(s.made) < maxChoices {
		s.made = append(s.made, choice{a, place, -1})
	}
	return nil
}

// maxChoices keeps choose quick. That many choices make more leaves than any
// budget allows, so the ones left out cannot make the judge sure.
const maxChoices = 32

// advance moves to the next leaf, and reports whether there is one.
func (s *search) advance() bool {
	for len(s.made) > s.settled {
		last := &s.made[len(s.made)-1]
		if skip := slices.IndexFunc(last.axis.quirks[last.taken+1:], s.admits); skip >= 0 {
			last.taken += 1 + skip
			return true
		}
		s.made = s.made[:len(s.made)-1]
	}
	return false
}

// below returns a search of the choices that remain under the current leaf.
func (s *search) below() *search {
	return &search{lenient: s.lenient, made: slices.Clone(s.made), settled: len(s.made)}
}

// departure returns the requirement behind the current leaf's last departure
// from the default reading at the given level, or else at any level.
func (s *search) departure(level spec.Level) string {
	requirement := ""
	for _, c := range slices.Backward(s.made) {
		if q := c.quirk(); q != nil && q.level == level {
			return q.Requirement
		} else if q != nil {
			requirement = q.Requirement
		}
	}
	return requirement
}
