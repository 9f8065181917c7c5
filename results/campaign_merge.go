package results

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/robotstest/robotstest/spec"
)

func (c *Count) add(more Count) {
	c.Files += more.Files
	c.Checks += more.Checks
}

// Add adds the counts and findings of a part that has the same subjects, in the same order.
func (c *Campaign) Add(part *Campaign) {
	c.add(part.Count)
	c.Interrupted = c.Interrupted || part.Interrupted
	c.Findings = append(c.Findings, part.Findings...)
	for i, standing := range part.Subjects {
		c.Subjects[i].add(standing)
	}
	for i, pair := range part.Pairs {
		c.Pairs[i].Compared.add(pair.Compared)
		c.Pairs[i].Differed.add(pair.Differed)
		c.Pairs[i].Causes = addCounts(c.Pairs[i].Causes, pair.Causes)
	}
}

func (s *Standing) add(part Standing) {
	s.Asked.add(part.Asked)
	s.Disagreed.add(part.Disagreed)
	s.Unpredicted += part.Unpredicted
	s.Unconfirmed += part.Unconfirmed
	s.Stopped = cmp.Or(s.Stopped, part.Stopped)
	for _, cause := range part.Causes {
		i := slices.IndexFunc(s.Causes, func(c CauseCount) bool { return c.Cause == cause.Cause })
		if i < 0 {
			i, s.Causes = len(s.Causes), append(s.Causes, CauseCount{Cause: cause.Cause})
		}
		s.Causes[i].add(cause.Count)
		s.Causes[i].Grades = addCounts(s.Causes[i].Grades, cause.Grades)
	}
}

func addCounts[K comparable](sum, more map[K]int) map[K]int {
	if sum == nil && len(more) > 0 {
		sum = map[K]int{}
	}
	for key, n := range more {
		sum[key] += n
	}
	return sum
}

// MergeCampaigns joins shards of one campaign. It refuses those that were run
// differently, and a shard given twice.
func MergeCampaigns(shards []*Campaign) (*Campaign, error) {
	if len(shards) == 0 {
		return nil, errors.New("no shards to merge")
	}
	first := shards[0]
	merged := &Campaign{
		Format: CampaignFormat, Kind: first.Kind, Profile: first.Profile, Seed: first.Seed, Mode: first.Mode,
		ShardCount: first.ShardCount, Pairs: []Pair{}, Findings: []Finding{},
	}
	for _, s := range first.Subjects {
		merged.Subjects = append(merged.Subjects, Standing{Label: s.Label, Subject: s.Subject, Quirks: s.Quirks, Causes: []CauseCount{}})
	}
	for _, p := range first.Pairs {
		merged.Pairs = append(merged.Pairs, Pair{A: p.A, B: p.B})
	}
	for i, shard := range shards {
		if len(shard.Shards) == 0 {
			return nil, fmt.Errorf("result %d was not made with --shard", i+1)
		}
		if shard.setup() != first.setup() {
			return nil, fmt.Errorf("result %d is of another campaign: it has %s, and the first has %s", i+1, shard.setup(), first.setup())
		}
		for _, part := range shard.Shards {
			if slices.Contains(merged.Shards, part) {
				return nil, fmt.Errorf("shard %d/%d is given twice", part, shard.ShardCount)
			}
			merged.Shards = append(merged.Shards, part)
		}
		merged.Add(shard)
	}
	slices.Sort(merged.Shards)
	merged.Tidy()
	return merged, nil
}

// setup describes what shards of one campaign have in common.
func (c *Campaign) setup() string {
	var subjects []string
	for _, s := range c.Subjects {
		subjects = append(subjects, s.Label+" "+s.Subject.Version)
	}
	return fmt.Sprintf("profile %q, seed %d, mode %q, %d shards and the subjects %q", c.Profile, c.Seed, c.Mode, c.ShardCount, subjects)
}

// examplesKept is the most findings of one subject and grade that no quirk names.
const examplesKept = 8

// Tidy sorts causes and findings, and drops repeats. A quirk keeps one finding
// for each subject, its gravest and then smallest. What has no name keeps
// several that look different.
func (c *Campaign) Tidy() {
	place := map[string]int{}
	for i, s := range c.Subjects {
		place[s.Label] = i
		slices.SortFunc(s.Causes, func(a, b CauseCount) int { return cmp.Or(b.Files-a.Files, cmp.Compare(a.Cause, b.Cause)) })
	}
	slices.SortStableFunc(c.Findings, func(a, b Finding) int { return cmp.Or(place[a.Subject]-place[b.Subject], a.Compare(b)) })
	seen := map[[3]string]int{}
	again := func(f Finding, kind, key string) int {
		seen[[3]string{f.Subject, kind, key}]++
		return seen[[3]string{f.Subject, kind, key}] - 1
	}
	c.Findings = slices.DeleteFunc(c.Findings, func(f Finding) bool {
		if f.Named() {
			return again(f, "cause", f.Cause) > 0
		}
		return again(f, "shape", f.shape()) > 0 || again(f, "grade", string(f.Grade)) >= examplesKept
	})
}

// Named reports whether a quirk explains the finding.
func (f Finding) Named() bool { return f.Cause != CauseUnexplained && f.Cause != CauseFault }

var (
	gravestFirst = []spec.Grade{spec.Fail, spec.Fault, spec.Warn, spec.Open}
	oracles      = []Oracle{OracleProfile, OracleVariant, OracleModel}
)

// Compare orders findings by gravity, and then the smaller first.
func (f Finding) Compare(g Finding) int {
	return cmp.Or(
		slices.Index(gravestFirst, f.Grade)-slices.Index(gravestFirst, g.Grade),
		slices.Index(oracles, f.Oracle)-slices.Index(oracles, g.Oracle),
		len(f.Robots)+len(f.URL)-len(g.Robots)-len(g.URL),
		bytes.Compare(f.Robots, g.Robots), cmp.Compare(f.URL, g.URL), cmp.Compare(f.Agent, g.Agent), cmp.Compare(f.Origin, g.Origin),
	)
}

// shape is what shrunk examples of one bug tend to share: the kinds of their
// lines, and which characters other than letters and digits they hold.
func (f Finding) shape() string {
	var initials []byte
	for line := range bytes.Lines(f.Robots) {
		initials = append(initials, line[0])
	}
	text := strings.ReplaceAll(string(f.Robots), "agent: *", "agent: ") + f.Agent + f.URL
	marks := slices.DeleteFunc([]byte(text), func(c byte) bool {
		return '0' <= c && c <= '9' || 'a' <= c|0x20 && c|0x20 <= 'z'
	})
	slices.Sort(initials)
	slices.Sort(marks)
	return fmt.Sprintf("%s %t %q %q", f.Asks, f.Grade == spec.Fault, initials, slices.Compact(marks))
}
