// Package fuzz compares parsers on generated or real files, and reports each
// cause of disagreement once, with a small reproducer. README.md is its manual.
package fuzz

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"time"

	"github.com/robotstest/robotstest/cases"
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
	// Progress, if set, is told what is going on, from one goroutine at a time.
	Progress func(Progress)
}

// Progress is a glimpse of a running comparison.
type Progress struct {
	Stage string // "fitting", "comparing" or "shrinking"
	results.Count
	Causes int // summed over the subjects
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
}

// One file in so many is also asked about in a changed form.
const variantEvery = 23

// Fuzz compares the subjects on generated files. If ctx ends it still returns
// all that was found.
func (c Comparison) Fuzz(ctx context.Context, plan Plan) (*results.Campaign, error) {
	if plan.Shard < 0 || plan.Shard > plan.Shards || plan.Shard == 0 && plan.Shards != 0 {
		return nil, fmt.Errorf("there is no shard %d/%d; they count from 1", plan.Shard, plan.Shards)
	}
	samples, err := samples(plan.From)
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
			if i%variantEvery == 0 {
				in.change = changes[i/variantEvery%len(changes)]
			}
			if !yield(in, nil) || p.For > 0 && time.Since(began) >= p.For {
				return
			}
		}
	}
}

// Replay compares the subjects on every file under dir, one file at a time.
func (c Comparison) Replay(ctx context.Context, dir string) (*results.Campaign, error) {
	if err := checkHasFiles(dir); err != nil {
		return nil, err
	}
	campaign, err := c.run(ctx, func(yield func(input, error) bool) {
		for file, err := range readFiles(dir) {
			if !yield(input{Input: gen.Probe(file.robots), origin: file.name}, err) {
				return
			}
		}
	})
	if err != nil {
		return nil, err
	}
	campaign.Kind = results.KindReplay
	return campaign, nil
}

// maxSampleBytes limits the user's files that mutation keeps in memory.
const maxSampleBytes = 64 << 20

// samples returns the corpus's files and the user's. Each kind is about half of the list.
func samples(paths []string) ([][]byte, error) {
	var own []realFile
	size := 0
	for _, path := range paths {
		if err := checkHasFiles(path); err != nil {
			return nil, err
		}
		for file, err := range readFiles(path) {
			if err != nil {
				return nil, err
			}
			if size += len(file.robots); size > maxSampleBytes {
				return nil, fmt.Errorf("%s: the files to mutate exceed %d MiB in all; name fewer", path, maxSampleBytes>>20)
			}
			own = append(own, file)
		}
	}
	// Machines list a folder in different orders, and shards have to agree.
	slices.SortFunc(own, func(a, b realFile) int { return bytes.Compare(a.robots, b.robots) })
	var all [][]byte
	for _, c := range tameCases() {
		all = append(all, c.Robots)
	}
	for i := range max(len(own), min(len(own), 1)*len(all)) {
		all = append(all, own[i%len(own)].robots)
	}
	return all, nil
}

func tameCases() []cases.Case {
	return slices.DeleteFunc(cases.BuiltIn(), func(c cases.Case) bool { return !gen.Tame(c.Robots) })
}
