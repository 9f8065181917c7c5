package explain

import (
	"bytes"
	"slices"

	"github.com/robotstest/robotstest/reference"
)

// Causes names, for each observation, the fitted change that makes the parser depart
// from the profile. A name is empty when the fitted model does not give the parser's
// answer, or the profile does. It is quicker where neighbours share a file.
func (b *Behaviour) Causes(observations []Observation) []string {
	var starts []int
	for i, o := range observations {
		if i == 0 || !bytes.Equal(o.Robots, observations[i-1].Robots) {
			starts = append(starts, i)
		}
	}
	causes, ends := make([]string, len(observations)), append(slices.Clone(starts), len(observations))[1:]
	inParallel(len(starts), func(file int) {
		t := trial{Behaviour: b, parsed: map[string]*reference.File{}}
		for i := starts[file]; i < ends[file]; i++ {
			t.Observation = observations[i]
			causes[i] = t.cause()
		}
	})
	return causes
}

// trial finds which changes one answer needs. A set of changes is a byte for each, 1 if it is in.
type trial struct {
	*Behaviour
	Observation
	parsed map[string]*reference.File // by set of changes
}

func (t *trial) cause() string {
	all := bytes.Repeat([]byte{1}, len(t.changes))
	if t.Got == "" || !t.reproduces(all) || t.reproduces(make([]byte, len(all))) {
		return ""
	}
	return t.changes[bytes.IndexByte(t.pare(all, 0, len(all)), 1)].ID
}

// pare drops from the set whichever of a range of changes it can. They are in
// order of gravity, so the mildest go first, and the gravest that stays takes the blame.
func (t *trial) pare(set []byte, from, till int) []byte {
	fewer := slices.Clone(set)
	clear(fewer[from:till])
	switch middle := (from + till) / 2; {
	case t.reproduces(fewer):
		return fewer
	case middle == from:
		return set
	default:
		return t.pare(t.pare(set, middle, till), from, middle)
	}
}

func (t *trial) reproduces(set []byte) bool {
	file := t.parsed[string(set)]
	if file == nil {
		var changes []reference.Quirk
		for i, change := range t.changes {
			if set[i] == 1 {
				changes = append(changes, change)
			}
		}
		file = apply(t.base, changes).Parse(t.Robots)
		t.parsed[string(set)] = file
	}
	return t.answer(file) == t.Got
}
