// Package fuzz compares parsers on generated or real files, and reports each
// cause of disagreement once, with a small reproducer. README.md is its manual.
package fuzz

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"strconv"
	"time"

	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/runner"
	"github.com/robotstest/robotstest/runner/fuzz/gen"
)

// Comparison is what fuzzing and replaying have in common.
type Comparison struct {
	Profile  string
	Subjects []runner.Opener
	// Jobs is the number of processes of each subject, 1 if zero. Results do not depend on it.
	Jobs int
	// CountOnly leaves out the findings, so that the result quotes no file.
	CountOnly bool
	// Progress, if set, is told what is going on, from one goroutine at a time.
	Progress func(Progress)
}

// Progress is a glimpse of a running comparison.
type Progress struct {
	Stage string // "fitting", "comparing" or "shrinking"
	results.Count
	Causes int // summed over the subjects
	// Done is the share of the files or the time that is spent, or 0 if the end is not known.
	Done float64
}

// Plan says which files to generate.
type Plan struct {
	Seed int64
	Mode gen.Mode
	// Count is the number of files, in all shards together; zero is no limit.
	Count int
	// For, unless zero, limits the time spent comparing. Fitting and shrinking are extra.
	For time.Duration
	// Shard of Shards, counted from 1, takes every Shards-th file. Zero takes them all.
	Shard, Shards int
	// From names files, or folders of them, to mutate besides the corpus.
	From []string
}

// input is one file to compare the subjects on.
type input struct {
	gen.Input
	origin string
	// change, if set, makes a second file for which the verdicts should be the same.
	change gen.Change
	done   float64 // for Progress
}

// One file in so many is also asked about in a changed form.
const variantEvery = 23

// Fuzz compares the subjects on generated files. If ctx ends it still returns
// all that was found.
func (c Comparison) Fuzz(ctx context.Context, plan Plan) (*results.Campaign, error) {
	if plan.Shard < 0 || plan.Shard > plan.Shards || plan.Shard == 0 && plan.Shards != 0 {
		return nil, fmt.Errorf("there is no shard %d/%d; they count from 1", plan.Shard, plan.Shards)
	}
	samples, err := samples(ctx, plan.From)
	if err != nil {
		return nil, err
	}
	generator, err := gen.New(gen.Options{Seed: plan.Seed, Mode: plan.Mode, Profile: c.Profile, Samples: samples})
	if err != nil {
		return nil, err
	}
	campaign, err := c.run(ctx, plan.inputs(generator))
	if err != nil {
		return nil, err
	}
	campaign.Kind, campaign.Seed, campaign.Mode = results.KindFuzz, plan.Seed, string(cmp.Or(plan.Mode, gen.Mixed))
	if plan.Shards > 0 {
		campaign.Shards, campaign.ShardCount = []int{plan.Shard}, plan.Shards
	}
	return campaign, nil
}

func (p Plan) inputs(generator *gen.Generator) iter.Seq2[input, error] {
	return func(yield func(input, error) bool) {
		began, changes := time.Now(), gen.Changes()
		for i := max(p.Shard-1, 0); p.Count == 0 || i < p.Count; i += max(p.Shards, 1) {
			in := input{Input: generator.Input(i), origin: strconv.Itoa(i)}
			if p.Count > 0 {
				in.done = float64(i) / float64(p.Count)
			}
			if p.For > 0 {
				in.done = max(in.done, float64(time.Since(began))/float64(p.For))
			}
			if i%variantEvery == 0 {
				in.change = changes[i/variantEvery%len(changes)]
			}
			if !yield(in, nil) || p.For > 0 && time.Since(began) >= p.For {
				return
			}
		}
	}
}

// Replay compares the subjects on every file in a folder or a tar archive, one file at a time.
func (c Comparison) Replay(ctx context.Context, root string) (*results.Campaign, error) {
	next, stop := iter.Pull2(readFiles(ctx, root))
	defer stop()
	// The first file is read now, to find a mistyped or empty folder before any subject starts.
	file, err, more := next()
	if err != nil || !more {
		return nil, cmp.Or(err, ctx.Err(), fmt.Errorf("%s holds no files", root))
	}
	campaign, err := c.run(ctx, func(yield func(input, error) bool) {
		for more && yield(input{Input: gen.Probe(file.robots), origin: file.name}, err) {
			file, err, more = next()
		}
	})
	if err != nil {
		return nil, err
	}
	campaign.Kind = results.KindReplay
	return campaign, nil
}
