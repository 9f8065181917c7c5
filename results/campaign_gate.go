package results

import (
	"crypto/sha256"
	"fmt"
	"slices"

	"github.com/robotstest/robotstest/spec"
)

// Charge is something that a gate can hold against a subject.
type Charge struct {
	Subject string
	Grade   spec.Grade
	// Name is how a baseline records it: the cause, after the subject's label if there are several.
	Name  string
	cause string
}

// The charges that have no finding.
const (
	causeStopped    = "stopped"
	causeUnrepeated = "unrepeated"
)

func (c *Campaign) charge(subject string, grade spec.Grade, cause string) Charge {
	charge := Charge{Subject: subject, Grade: grade, Name: cause, cause: cause}
	if len(c.Subjects) > 1 {
		charge.Name = subject + ":" + cause
	}
	return charge
}

// ChargeOf returns the charge of a finding. What no quirk explains is known by
// the shape of its example, or accepting one such bug would accept them all.
func (c *Campaign) ChargeOf(f Finding) Charge {
	if f.Named() {
		return c.charge(f.Subject, f.Grade, f.Cause)
	}
	shape := sha256.Sum256([]byte(f.shape()))
	return c.charge(f.Subject, f.Grade, fmt.Sprintf("%s-%x", f.Cause, shape[:4]))
}

// Lapses returns the charges against a subject that no finding shows: that it
// could not go on, and that it gave wrong verdicts which a fresh process did not
// repeat. A fault that was not repeated is none, as it may have been the machine's.
func (c *Campaign) Lapses(s Standing) (charges []Charge) {
	if s.Stopped != "" {
		charges = append(charges, c.charge(s.Label, spec.Fault, causeStopped))
	}
	unshown := func(count CauseCount) bool {
		return count.Grades[spec.Fail] > 0 &&
			!slices.ContainsFunc(c.Findings, func(f Finding) bool { return f.Subject == s.Label && f.Cause == count.Cause && f.Grade == spec.Fail })
	}
	if slices.ContainsFunc(s.Causes, unshown) {
		charges = append(charges, c.charge(s.Label, spec.Fail, causeUnrepeated))
	}
	return charges
}

// Gate decides whether a campaign stops a build.
type Gate struct {
	// Strict makes warnings count.
	Strict bool
	// Baseline is the path of the file, if any, that Known came from.
	Baseline string
	Known    []string
}

// Accepts reports whether the charge is known. A cause with no label is known for every subject.
func (g Gate) Accepts(charge Charge) bool {
	return slices.Contains(g.Known, charge.cause) || slices.Contains(g.Known, charge.Subject+":"+charge.cause)
}

// Stops reports whether the charge is grave enough, and new.
func (g Gate) Stops(charge Charge) bool {
	return (charge.Grade == spec.Fail || charge.Grade == spec.Fault || charge.Grade == spec.Warn && g.Strict) && !g.Accepts(charge)
}

// Refuses returns the charges that stop the build.
func (g Gate) Refuses(c *Campaign) (charges []Charge) {
	for _, f := range c.Findings {
		charges = append(charges, c.ChargeOf(f))
	}
	for _, s := range c.Subjects {
		charges = append(charges, c.Lapses(s)...)
	}
	return slices.DeleteFunc(charges, func(charge Charge) bool { return !g.Stops(charge) })
}
