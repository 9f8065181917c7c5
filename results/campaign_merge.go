package results

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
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
	if len(shards) == 1 {
		return first, nil
	}
	merged := &Campaign{
		Format: CampaignFormat, Kind: first.Kind, Profile: first.Profile, Seed: first.Seed, Mode: first.Mode,
		Tool: first.Tool, ShardCount: first.ShardCount, Summaries: map[string]string{}, Pairs: []Pair{}, Findings: []Finding{},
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
		maps.Copy(merged.Summaries, shard.Summaries)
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
	return fmt.Sprintf("robotstest %q, profile %q, seed %d, mode %q, %d shards and the subjects %q",
		c.Tool, c.Profile, c.Seed, c.Mode, c.ShardCount, subjects)
}
