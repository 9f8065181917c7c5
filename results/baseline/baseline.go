// Package baseline records the answers that a team has accepted from its
// parser, so that a gate trips on change. README.md describes the file.
package baseline

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"

	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/results/diff"
	"github.com/robotstest/robotstest/spec"
)

// Baseline is the accepted behaviour of one parser under one profile.
type Baseline struct {
	path    string
	profile string
	// entries are the checks that did not simply pass.
	entries map[results.Key]entry
	// seen holds, by case, the fingerprint of every check, whatever its grade.
	// It tells a check that used to pass from one that a newer corpus added.
	seen map[string]map[string]bool
	// causes are those that a fuzz campaign may find.
	causes   map[string]bool
	comments comments
	lineEnd  string
}

type entry struct {
	results.Check
	line int
}

func empty(path string) *Baseline {
	return &Baseline{
		path: path, lineEnd: "\n", comments: comments{},
		entries: map[results.Key]entry{}, seen: map[string]map[string]bool{}, causes: map[string]bool{},
	}
}

// Compare returns how a run differs from the baseline. Every change gates but
// a check that the baseline has not seen. A filtered run says nothing about
// the entries that it left out.
func (b *Baseline) Compare(result *results.Result) (diff.Changes, error) {
	b.rename(result.Renamed)
	changes, unmatched, answeredInBoth := diff.Changes{}, maps.Clone(b.entries), false
	for _, check := range diff.Distinct(result.Checks) {
		now := recorded(check)
		before, known := b.recall(now)
		delete(unmatched, now.Key)
		answeredInBoth = answeredInBoth || known && before.Grade != spec.Unsupported && now.Grade != spec.Unsupported
		if !known {
			changes = append(changes, diff.Change{Kind: diff.Added, New: check})
		} else if kind := diff.Classify(before.Check, now); kind != "" {
			changes = append(changes, diff.Change{Kind: kind, Old: before.Check, New: check, Gates: true, Line: before.line})
		}
	}
	if result.Filtered {
		return changes, nil
	}
	// Such a gate would guard nothing, and an update would wipe another gate's file.
	if otherChecks := len(unmatched)+len(changes.Of(diff.Added)) > 0; otherChecks && !answeredInBoth {
		return nil, fmt.Errorf("%s has answers to none of these checks, so it belongs to other cases or another command; give this run a baseline of its own", b.path)
	}
	for _, stale := range sorted(unmatched) {
		if stale.Grade != spec.Unsupported { // such an entry excuses nothing
			changes = append(changes, diff.Change{Kind: diff.Removed, Old: stale.Check, Gates: true, Line: stale.line})
		}
	}
	return changes, nil
}

// recall returns what the baseline expects of a check. One that it has seen
// and has no entry for must pass, unless it is open: there is no choice to hold it to.
func (b *Baseline) recall(check results.Check) (entry, bool) {
	if found, listed := b.entries[check.Key]; listed {
		return found, true
	}
	passed := entry{Check: results.Check{Key: check.Key, Grade: spec.Pass}}
	return passed, check.Grade != spec.Open && b.seen[check.Case][fingerprint(check.Key)]
}

// Accept makes the run's answers the expected ones, and returns how they differ
// from those before, which is nil for a new baseline. A filtered run leaves the
// other entries as they are. Nothing is written until Save.
func (b *Baseline) Accept(result *results.Result) (changes diff.Changes, err error) {
	if len(b.seen)+len(b.entries) > 0 {
		if changes, err = b.Compare(result); err != nil {
			return nil, err
		}
	}
	before := maps.Clone(b.entries)
	if !result.Filtered {
		clear(b.entries)
		clear(b.seen)
	}
	for _, check := range diff.Distinct(result.Checks) {
		now := recorded(check)
		b.see(now.Case, fingerprint(now.Key))
		switch old := before[now.Key]; {
		case now.Grade == spec.Pass:
			delete(b.entries, now.Key)
		case result.Filtered && diff.Classify(old.Check, now) == "":
			// Its cause was fitted to more answers than this run has.
		default:
			b.entries[now.Key] = entry{Check: now}
		}
	}
	for i := range changes {
		changes[i].Gates, changes[i].Line = false, 0
	}
	return changes, nil
}

// Causes returns, in order, the causes that the baseline accepts: those added
// by AcceptCauses, and the quirks that explain its entries.
func (b *Baseline) Causes() []string {
	causes := maps.Clone(b.causes)
	for _, e := range b.entries {
		if e.Cause != "" {
			causes[e.Cause] = true
		}
	}
	return slices.Sorted(maps.Keys(causes))
}

// AcceptCauses adds causes. None is ever dropped, because a campaign that
// misses a cause does not show that it is gone. Nothing is written until Save.
func (b *Baseline) AcceptCauses(causes ...string) {
	for _, cause := range causes {
		b.causes[cause] = true
	}
}

func (b *Baseline) see(id string, fingerprints ...string) {
	if b.seen[id] == nil {
		b.seen[id] = map[string]bool{}
	}
	for _, fingerprint := range fingerprints {
		b.seen[id][fingerprint] = true
	}
}

// rename moves what is recorded under the former id of a case to its present one.
func (b *Baseline) rename(present map[string]string) {
	if len(present) == 0 {
		return
	}
	for _, e := range sorted(b.entries) {
		if id, renamed := present[e.Case]; renamed {
			former := e.Key
			e.Case = id
			delete(b.entries, former)
			b.entries[e.Key] = cmp.Or(b.entries[e.Key], e)
			b.comments.move(entryAnchor(former), entryAnchor(e.Key))
		}
	}
	for _, former := range slices.Sorted(maps.Keys(present)) {
		if fingerprints, found := b.seen[former]; found {
			delete(b.seen, former)
			b.see(present[former], slices.Collect(maps.Keys(fingerprints))...)
			b.comments.move(join(wordSeen, former), join(wordSeen, present[former]))
		}
	}
}

// recorded returns as much of a check as the file keeps.
func recorded(c results.Check) results.Check {
	key := results.Key{Case: c.Case, Asks: c.Asks, Agent: shorten(c.Agent), URL: shorten(c.URL)}
	return results.Check{Key: key, Grade: c.Grade, Got: shorten(c.Got), Cause: c.Cause}
}

// shorten keeps a line readable, and its digest keeps long texts apart.
func shorten(text string) string {
	const limit, kept = 200, 80
	if len(text) <= limit {
		return text
	}
	digest := sha256.Sum256([]byte(text))
	return fmt.Sprintf("%s...[%x]", text[:kept], digest[:8])
}

const fingerprintBytes = 4

// fingerprint leaves out the case, so that it outlives a rename.
func fingerprint(key results.Key) string {
	digest := sha256.Sum256([]byte(string(key.Asks) + "\x00" + key.Agent + "\x00" + key.URL))
	return fmt.Sprintf("%x", digest[:fingerprintBytes])
}

// entryGrades are in the order of the file: what a reviewer cares most about first.
var entryGrades = []spec.Grade{spec.Fail, spec.Fault, spec.Warn, spec.Open, spec.Unsupported}

func sorted(entries map[results.Key]entry) []entry {
	return slices.SortedFunc(maps.Values(entries), func(a, b entry) int {
		return cmp.Or(
			slices.Index(entryGrades, a.Grade)-slices.Index(entryGrades, b.Grade),
			cmp.Compare(a.Case, b.Case), cmp.Compare(a.Asks, b.Asks), cmp.Compare(a.Agent, b.Agent), cmp.Compare(a.URL, b.URL),
		)
	})
}
