package published

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/spec"
)

const packFormat = 1

// line is one line of a parser's file. A run starts a result, and the lines
// below it add to that result, so a changed answer is a changed line.
type line struct {
	Format    int             `json:"format,omitempty"`
	Run       *results.Result `json:"run,omitempty"`
	Cause     *results.Cause  `json:"cause,omitempty"`
	Departure *departure      `json:"departure,omitempty"`
}

// departure is the checks that share an outcome, and do not share it with the profile's own run.
type departure struct {
	outcome
	// Checks holds, by case id, positions among the case's checks.
	Checks map[string][]int `json:"checks"`
}

type outcome struct {
	Grade spec.Grade `json:"grade"`
	Got   string     `json:"got,omitempty"`
	Want  string     `json:"want,omitempty"`
	Error string     `json:"error,omitempty"`
	Cause string     `json:"cause,omitempty"`
	// Requirement is set where it is not the profile's own: what a fetch is held to depends on how it went.
	Requirement string `json:"requirement,omitempty"`
}

func outcomeOf(c, base results.Check) outcome {
	o := outcome{Grade: c.Grade, Got: c.Got, Want: c.Want, Error: c.Error, Cause: c.Cause}
	if c.Requirement != base.Requirement {
		o.Requirement = c.Requirement
	}
	return o
}

func (o outcome) applyTo(c *results.Check) {
	c.Grade, c.Got, c.Want, c.Error, c.Cause = o.Grade, o.Got, o.Want, o.Error, o.Cause
	c.Requirement = cmp.Or(o.Requirement, c.Requirement)
}

func pack(result, base *results.Result) ([]byte, error) {
	sameQuestion := func(a, b results.Check) bool { return a.Key == b.Key }
	if base == nil || result.NotRun == "" && !slices.EqualFunc(result.Checks, base.Checks, sameQuestion) {
		return nil, errors.New("the profile's own run is missing, or has other checks")
	}
	head := *result
	head.Causes, head.Checks = []results.Cause{}, []results.Check{}
	lines := []line{{Format: packFormat, Run: &head}}
	for i := range result.Causes {
		lines = append(lines, line{Cause: &result.Causes[i]})
	}
	departures, seen := map[outcome]*departure{}, map[string]int{}
	for i, check := range result.Checks {
		if o := outcomeOf(check, base.Checks[i]); check != base.Checks[i] {
			if departures[o] == nil {
				departures[o] = &departure{o, map[string][]int{}}
				lines = append(lines, line{Departure: departures[o]})
			}
			departures[o].Checks[check.Case] = append(departures[o].Checks[check.Case], seen[check.Case])
		}
		seen[check.Case]++
	}
	var packed bytes.Buffer
	encoder := json.NewEncoder(&packed)
	encoder.SetEscapeHTML(false)
	for _, l := range lines {
		if err := encoder.Encode(l); err != nil {
			return nil, err
		}
	}
	return packed.Bytes(), nil
}

func unpack(data []byte, bases map[string]*results.Result) (all []*results.Result, err error) {
	var byCase map[string][]*results.Check
	for number, text := range bytes.Split(bytes.TrimSpace(data), []byte("\n")) {
		var l line
		switch err = json.Unmarshal(text, &l); {
		case l.Format > packFormat:
			err = fmt.Errorf("format %d is newer than this robotstest, which reads format %d; upgrade it", l.Format, packFormat)
		case err != nil:
		case l.Run != nil && bases[l.Run.Profile] != nil:
			all, byCase = append(all, l.Run), startFrom(bases[l.Run.Profile], l.Run)
		case l.Cause != nil && len(all) > 0:
			all[len(all)-1].Causes = append(all[len(all)-1].Causes, *l.Cause)
		case l.Departure != nil:
			err = l.Departure.apply(byCase)
		default:
			err = errors.New("it belongs to no run of a stored profile")
		}
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", number+1, err)
		}
	}
	return all, nil
}

// startFrom gives the run the base's checks, and returns them by case id.
func startFrom(base, run *results.Result) map[string][]*results.Check {
	if run.NotRun == "" {
		run.Checks = slices.Clone(base.Checks)
	}
	byCase := map[string][]*results.Check{}
	for i, check := range run.Checks {
		byCase[check.Case] = append(byCase[check.Case], &run.Checks[i])
	}
	return byCase
}

func (d *departure) apply(byCase map[string][]*results.Check) error {
	for id, positions := range d.Checks {
		for _, i := range positions {
			if i < 0 || i >= len(byCase[id]) {
				return fmt.Errorf("the profile's run has no check %d of the case %q", i, id)
			}
			d.applyTo(byCase[id][i])
		}
	}
	return nil
}
