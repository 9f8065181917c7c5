package explain

import (
	"bytes"
	"cmp"
	"slices"

	"github.com/robotstest/robotstest/reference"
	"github.com/robotstest/robotstest/spec"
)

// largeFile is the size from which a file tells only about the quirks of size.
// Trying every quirk on such files would take longer than the run itself.
const largeFile = 8 << 10

// Fit finds, greedily, the changes to base that best reproduce the observations.
func Fit(base *reference.Model, observations []Observation) *Behaviour {
	var small, large []Observation
	for _, o := range observations {
		switch {
		case o.Got == "" || o.Asks.Op() == spec.OpFetch || o.Asks.Op() == spec.OpStatus:
		case len(o.Robots) < largeFile:
			small = append(small, o)
		default:
			large = append(large, o)
		}
	}
	f := fitter{Behaviour: &Behaviour{base: base}}
	f.improve(small, candidates(base, false))
	f.improve(large, candidates(base, true))
	slices.SortStableFunc(f.changes, func(a, b reference.Quirk) int { return cmp.Compare(mildness(a), mildness(b)) })
	return f.Behaviour
}

func mildness(q reference.Quirk) int {
	requirement, _ := spec.FindRequirement(q.Requirement)
	return slices.Index([]spec.Level{spec.LevelFail, spec.LevelWarn, spec.LevelOpen}, requirement.Level)
}

// candidates lists the possible changes: to gain a quirk, or to lose one of base's.
func candidates(base *reference.Model, ofSize bool) []reference.Quirk {
	var changes []reference.Quirk
	has := base.QuirkIDs()
	for _, q := range reference.Quirks() {
		if len(q.Witness.Robots) >= largeFile != ofSize {
			continue
		}
		if slices.Contains(has, q.ID) {
			q = absenceOf(q)
		}
		changes = append(changes, q)
	}
	return changes
}

type fitter struct {
	*Behaviour
	observations []Observation
	missed       []Observation // those that the behaviour so far does not reproduce
}

// improve takes changes, the most promising first, until none helps.
func (f *fitter) improve(observations []Observation, candidates []reference.Quirk) {
	f.observations, f.missed = observations, misses(f.Model(), observations, len(observations))
	for improved := true; improved && len(f.missed) > 0; {
		improved = false
		promising := f.promising(candidates)
		for _, change := range promising {
			improved = f.try(change) || improved
		}
		improved = improved || f.tryPairs(promising[:min(len(promising), maxPaired)])
		f.prune(candidates)
	}
}

// maxPaired is how many of the most promising changes are also tried two at a time.
const maxPaired = 12

// tryPairs finds changes that help only together. A parser that leaves hex
// digits alone in rule and URL, say, fits neither half by itself.
func (f *fitter) tryPairs(promising []reference.Quirk) bool {
	for i, first := range promising {
		for _, second := range promising[:i] {
			if first.Axis != second.Axis && f.try(first, second) {
				return true
			}
		}
	}
	return false
}

func (f *fitter) promising(candidates []reference.Quirk) []reference.Quirk {
	stillMissed := make([]int, len(candidates))
	inParallel(len(candidates), func(i int) {
		stillMissed[i] = len(misses(apply(f.base, f.plus(candidates[i])), f.missed, len(f.missed)))
	})
	left := map[string]int{}
	var useful []reference.Quirk
	for i, change := range candidates {
		if stillMissed[i] < len(f.missed) {
			left[change.ID], useful = stillMissed[i], append(useful, change)
		}
	}
	slices.SortStableFunc(useful, func(a, b reference.Quirk) int { return cmp.Compare(left[a.ID], left[b.ID]) })
	return useful
}

// plus returns the changes with more, each in place of any on its axis.
func (f *fitter) plus(more ...reference.Quirk) []reference.Quirk {
	return append(f.minus(more...), more...)
}

func (f *fitter) minus(gone ...reference.Quirk) []reference.Quirk {
	return slices.DeleteFunc(slices.Clone(f.changes), func(kept reference.Quirk) bool {
		return slices.ContainsFunc(gone, func(q reference.Quirk) bool { return q.Axis == kept.Axis })
	})
}

// try keeps changes if they mend more than they break, and the parser refutes
// none on the quirk's own witness.
func (f *fitter) try(more ...reference.Quirk) bool {
	changes := f.plus(more...)
	model := apply(f.base, changes)
	for _, change := range more {
		if i := slices.IndexFunc(f.observations, probe(change).asksTheSame); i >= 0 && len(misses(model, f.observations[i:i+1], 1)) > 0 {
			return false
		}
	}
	if len(misses(model, f.missed, len(f.missed))) == len(f.missed) {
		return false
	}
	missed := misses(model, f.observations, len(f.missed))
	if len(missed) >= len(f.missed) {
		return false
	}
	f.changes, f.missed = changes, missed
	return true
}

// prune drops the changes that later ones have made needless.
func (f *fitter) prune(candidates []reference.Quirk) {
	for _, change := range f.changes {
		if !slices.ContainsFunc(candidates, func(q reference.Quirk) bool { return q.ID == change.ID }) {
			continue
		}
		fewer := f.minus(change)
		if missed := misses(apply(f.base, fewer), f.observations, len(f.missed)+1); len(missed) <= len(f.missed) {
			f.changes, f.missed = fewer, missed
		}
	}
}

func (o Observation) asksTheSame(other Observation) bool {
	return o.Query == other.Query && o.Asks == other.Asks && bytes.Equal(o.Robots, other.Robots)
}

// misses returns the observations that the model does not reproduce, up to a limit.
func misses(model *reference.Model, observations []Observation, limit int) []Observation {
	var missed []Observation
	var file *reference.File
	for i, o := range observations {
		if i == 0 || !bytes.Equal(o.Robots, observations[i-1].Robots) {
			file = model.Parse(o.Robots)
		}
		if o.answer(file) != o.Got {
			if missed = append(missed, o); len(missed) == limit {
				break
			}
		}
	}
	return missed
}
