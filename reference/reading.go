package reference

// reading tells the stages which alternative to take at each choice. Stages
// ask only when the input makes the choice matter, which keeps the judge's
// search small.
type reading struct {
	quirks []*Quirk // by axis; nil is the default
	search *search  // set while the judge explores other readings
}

// on returns the quirk in force on an axis.
func (r *reading) on(a *axis) *Quirk { return r.at(a, 0) }

// at is on, for a choice that a parser may make anew at each place: for each
// ungrammatical line, say, or for each reserved character.
func (r *reading) at(a *axis, place int) *Quirk {
	if r.search == nil {
		return r.quirks[a.index]
	}
	return r.search.choose(a, place)
}

func (r *reading) has(q *Quirk) bool { return r.on(q.axis) == q }

// mayHave is false only where q is surely not in force. It makes no choice, so
// a stage can skip a costly test of whether the choice matters.
func (r *reading) mayHave(q *Quirk) bool { return r.search != nil || r.has(q) }
