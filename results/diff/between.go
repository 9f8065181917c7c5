package diff

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"

	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/spec"
)

const format = 1

// Comparison is what `diff --format json` prints.
type Comparison struct {
	Format        int     `json:"format"`
	Profile       string  `json:"profile"`
	Old           Side    `json:"old"`
	New           Side    `json:"new"`
	CorporaDiffer bool    `json:"corpora_differ"`
	Changes       Changes `json:"changes"`
}

// Side is one of the two runs.
type Side struct {
	Subject spec.Subject    `json:"subject"`
	Corpus  string          `json:"corpus"`
	Summary results.Summary `json:"summary"`
}

// Between compares two stored runs. A regression or a lost capability gates.
func Between(old, now *results.Result) (*Comparison, error) {
	if err := checkComparable(old, now); err != nil {
		return nil, err
	}
	changes, err := match(old, now)
	if err != nil {
		return nil, err
	}
	return &Comparison{
		Format: format, Profile: now.Profile, Old: sideOf(old), New: sideOf(now),
		CorporaDiffer: old.Corpus != now.Corpus, Changes: changes,
	}, nil
}

func sideOf(r *results.Result) Side {
	return Side{Subject: r.Subject, Corpus: r.Corpus, Summary: r.Summary}
}

func match(old, now *results.Result) (Changes, error) {
	earlier, twins := Distinct(old.Checks), twinCases(old, now)
	unmatched := make(map[results.Key]results.Check, len(earlier))
	for _, check := range earlier {
		unmatched[check.Key] = check
	}
	changes := Changes{}
	for _, check := range Distinct(now.Checks) {
		key := check.Key
		key.Case = twins[key.Case]
		before, shared := unmatched[key]
		delete(unmatched, key)
		if !shared {
			changes = append(changes, Change{Kind: Added, New: check})
		} else if kind := Classify(before, check); kind != "" {
			changes = append(changes, Change{Kind: kind, Old: before, New: check, Gates: kind == Regressed || kind == Lost})
		}
	}
	if len(unmatched) == len(earlier) {
		return nil, errors.New("the runs have no check in common")
	}
	for _, check := range earlier {
		if _, gone := unmatched[check.Key]; gone {
			changes = append(changes, Change{Kind: Removed, Old: check})
		}
	}
	return changes, nil
}

func checkComparable(old, now *results.Result) error {
	for _, result := range []*results.Result{old, now} {
		if result.NotRun != "" {
			return fmt.Errorf("%s was not run: %s", result.Subject.Name, result.NotRun)
		}
	}
	if old.Profile != now.Profile {
		return fmt.Errorf("the profiles differ, %s and %s; run both with one --profile", old.Profile, now.Profile)
	}
	return nil
}

// twinCases gives, for each case of the later run, its id in the earlier one.
// Either run may have the newer corpus. A case whose file was edited has no
// twin, since another answer about another file says nothing of the parser.
func twinCases(old, now *results.Result) map[string]string {
	byPresentID := map[string]string{}
	for _, check := range old.Checks {
		byPresentID[cmp.Or(now.Renamed[check.Case], check.Case)] = check.Case
	}
	twins := map[string]string{}
	for _, check := range now.Checks {
		if _, done := twins[check.Case]; done {
			continue
		}
		twin := cmp.Or(byPresentID[check.Case], old.Renamed[check.Case])
		if before, after := old.Files[twin], now.Files[check.Case]; before != nil && after != nil && !bytes.Equal(before, after) {
			twin = ""
		}
		twins[check.Case] = twin
	}
	return twins
}
