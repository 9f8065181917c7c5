package fuzz

import (
	"bytes"
	"context"
	"fmt"
	"slices"

	"github.com/robotstest/robotstest/cases"
	"github.com/robotstest/robotstest/runner/fuzz/gen"
)

// maxSampleBytes limits the user's files that mutation keeps in memory.
const maxSampleBytes = 64 << 20

// samples returns the corpus's files and the user's, who has at least half of the list.
func samples(ctx context.Context, paths []string) ([][]byte, error) {
	own, err := readSamples(ctx, paths)
	if err != nil {
		return nil, err
	}
	var all [][]byte
	for _, c := range tameCases() {
		all = append(all, c.Robots)
	}
	for ofCorpus := len(all); len(own) > 0 && len(all) <= 2*ofCorpus; {
		all = append(all, own...)
	}
	return all, nil
}

func readSamples(ctx context.Context, paths []string) ([][]byte, error) {
	var own [][]byte
	size := 0
	for _, path := range paths {
		before := len(own)
		for file, err := range readFiles(ctx, path) {
			if err != nil {
				return nil, err
			}
			if size += len(file.robots); size > maxSampleBytes {
				return nil, fmt.Errorf("%s: the files to mutate exceed %d MiB in all; name fewer", path, maxSampleBytes>>20)
			}
			own = append(own, file.robots)
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if len(own) == before {
			return nil, fmt.Errorf("%s holds no files", path)
		}
	}
	// Machines list a folder in different orders, and shards have to agree.
	slices.SortFunc(own, bytes.Compare)
	return own, nil
}

func tameCases() []cases.Case {
	return slices.DeleteFunc(cases.BuiltIn(), func(c cases.Case) bool { return !gen.Tame(c.Robots) })
}
