// Package explain describes a parser as a profile plus quirks.
//
// It fits one behaviour to all of a parser's answers, the right ones included,
// and only then attributes each wrong answer. Explained one at a time, many
// would fit a quirk that the parser does not have.
package explain

import (
	"slices"
	"strings"

	"github.com/robotstest/robotstest/reference"
	"github.com/robotstest/robotstest/spec"
)

// Observation is one answer of a parser.
type Observation struct {
	Robots []byte
	Query  spec.Query
	Asks   spec.Capability
	// Got is in the form that spec.Answer.Value gives; it is empty for a fault.
	Got string
}

// Probes returns the questions that show each quirk alone. Put them to the
// parser, fill in Got, and hand them to Fit with the other observations.
func Probes() []Observation {
	var probes []Observation
	for _, q := range reference.Quirks() {
		probes = append(probes, probe(q))
	}
	return probes
}

func probe(q reference.Quirk) Observation {
	return Observation{Robots: q.Witness.Robots, Query: q.Witness.Query, Asks: q.Witness.Asks}
}

// lacking starts the name of a cause that is the absence of one of the profile's quirks.
const lacking = "lacks-"

// Describe returns the quirk behind a cause. When the cause is that a parser
// lacks a quirk of the profile, the id and the summary say so.
func Describe(cause string) (reference.Quirk, bool) {
	id, lacks := strings.CutPrefix(cause, lacking)
	quirks := reference.Quirks()
	i := slices.IndexFunc(quirks, func(q reference.Quirk) bool { return q.ID == id })
	if i < 0 {
		return reference.Quirk{}, false
	}
	if lacks {
		return absenceOf(quirks[i]), true
	}
	return quirks[i], true
}

func absenceOf(q reference.Quirk) reference.Quirk {
	q.ID, q.Summary = lacking+q.ID, "Differs from the engine, which "+strings.ToLower(q.Summary[:1])+q.Summary[1:]
	return q
}

// Behaviour is a profile and the changes that make it answer like a parser.
type Behaviour struct {
	base    *reference.Model
	changes []reference.Quirk
}

// Model returns the fitted model.
func (b *Behaviour) Model() *reference.Model { return apply(b.base, b.changes) }

func apply(model *reference.Model, changes []reference.Quirk) *reference.Model {
	var added []string
	for _, change := range changes {
		if id, lacks := strings.CutPrefix(change.ID, lacking); lacks {
			model = model.Without(id)
		} else {
			added = append(added, id)
		}
	}
	model, _ = model.With(added...) // the ids come from the catalogue
	return model
}

func (o Observation) answer(file *reference.File) string {
	if o.Asks.Op() == spec.OpRecords {
		return file.Records(o.Query).Value(o.Asks)
	}
	return string(file.Decide(o.Query).Verdict)
}
