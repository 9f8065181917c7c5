package reference

import (
	"strings"

	"github.com/robotstest/robotstest/spec"
)

// Quirk is one named departure from the default reading of RFC 9309.
type Quirk struct {
	ID      string
	Summary string
	// Axis names the choice that the quirk makes. Quirks on one axis exclude each other.
	Axis string
	// Requirement is the one that the quirk breaks or, if it is Permitted, the open point that it settles.
	Requirement string
	Permitted   bool
	Witness     Witness

	axis  *axis
	level spec.Level
}

// Witness is an input whose answer a quirk changes.
type Witness struct {
	Robots []byte
	Query  spec.Query
	Asks   spec.Capability
}

// axis is one choice in the pipeline. No quirk on it means the default reading.
type axis struct {
	name   string
	index  int
	quirks []*Quirk
}

// The catalogue fills as the stages declare their variables.
var (
	axes      []*axis
	catalogue []*Quirk
	quirkByID = map[string]*Quirk{}
)

func newAxis(name string) *axis {
	a := &axis{name: name, index: len(axes)}
	axes = append(axes, a)
	return a
}

// quirk declares a quirk on a. Its standing follows from the level of the
// requirement, which is the RFC's if it starts with a section number.
func (a *axis) quirk(id, requirement, summary string, witness Witness) *Quirk {
	if strings.Contains(digits, requirement[:1]) {
		requirement = spec.RFC9309 + "/" + requirement
	}
	r, ok := spec.FindRequirement(requirement)
	if !ok {
		panic("quirk " + id + " cites the unknown requirement " + requirement)
	}
	q := &Quirk{
		ID: id, Summary: summary, Axis: a.name, Requirement: r.ID, Permitted: r.Level == spec.LevelOpen,
		Witness: witness, axis: a, level: r.Level,
	}
	a.quirks = append(a.quirks, q)
	catalogue, quirkByID[id] = append(catalogue, q), q
	return q
}

// quirk declares a quirk that has an axis to itself.
func quirk(id, requirement, summary string, witness Witness) *Quirk {
	return newAxis(id).quirk(id, requirement, summary, witness)
}

// Quirks lists the catalogue.
func Quirks() []Quirk {
	quirks := make([]Quirk, len(catalogue))
	for i, q := range catalogue {
		quirks[i] = *q
	}
	return quirks
}

// onFile is the witness that asks for path, as FooBot, of a whole file.
func onFile(robots, path string) Witness {
	return Witness{[]byte(robots), spec.Query{Agent: "FooBot", URL: "https://example.com" + path}, spec.CanMatch}
}

// onRules is the witness that asks for path of one * group.
func onRules(rules, path string) Witness { return onFile("User-agent: *\n"+rules+"\n", path) }

// onAgent is the witness that asks whether a user-agent value names FooBot.
func onAgent(value string) Witness { return onFile("User-agent: "+value+"\nDisallow: /\n", "/") }

func (w Witness) as(agent string) Witness {
	w.Query.Agent = agent
	return w
}

func (w Witness) asking(c spec.Capability) Witness {
	w.Asks = c
	return w
}
