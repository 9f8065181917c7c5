// Package gen makes robots.txt files, and questions aimed at their rules.
// Every input follows from a seed and an index alone.
package gen

import (
	"fmt"
	"math/rand"
	randv2 "math/rand/v2"
	"slices"
	"strings"

	fuzz "github.com/google/gofuzz"

	"github.com/robotstest/robotstest/spec"
)

// Mode says what kind of files to make.
type Mode string

// The modes.
const (
	Mixed   Mode = "mixed"   // mostly clean files, and some of each other kind
	Clean   Mode = "clean"   // only lines that have a settled meaning
	Damaged Mode = "damaged" // misspelt keys, bad bytes, malformed tokens and patterns
	Mutated Mode = "mutated" // edits of the samples
)

// Options configure a Generator.
type Options struct {
	Seed int64
	Mode Mode // Mixed if empty
	// Profile brings in that engine's crawler names.
	Profile string
	// Samples are the files that mutation starts from.
	Samples [][]byte
}

// Input is one file and the questions about it.
type Input struct {
	Robots  []byte
	Queries []spec.Query
	// HasRecords is set when the file has a Sitemap, Crawl-delay, Host or Clean-param.
	HasRecords bool
}

// recordQueries is how many of a file's queries are also asked about its records.
const recordQueries = 4

// Requests asks for the verdicts, and then for any records.
func (in Input) Requests() []spec.Request {
	requests := []spec.Request{{Op: spec.OpMatch, Robots: in.Robots, Queries: in.Queries}}
	if in.HasRecords {
		requests = append(requests, spec.Request{Op: spec.OpRecords, Robots: in.Robots, Queries: in.Queries[:min(len(in.Queries), recordQueries)]})
	}
	return requests
}

// Generator makes inputs. It is not safe for concurrent use.
type Generator struct {
	options Options
	pcg     *randv2.PCG
	dice
	fuzzer *fuzz.Fuzzer
	// The rest is about the file in the making.
	style    style
	alphabet []string
	stem     string
	names    []string
	patterns []pattern
}

// New returns a generator.
func New(options Options) (*Generator, error) {
	if !slices.Contains([]Mode{"", Mixed, Clean, Damaged, Mutated}, options.Mode) {
		return nil, fmt.Errorf("unknown mode %q; choose %s, %s, %s or %s", options.Mode, Mixed, Clean, Damaged, Mutated)
	}
	g := &Generator{options: options, pcg: new(randv2.PCG)}
	g.dice = dice{rand.New(source{g.pcg})}
	g.fuzzer = fuzz.New().NilChance(0).RandSource(source{g.pcg}).
		Funcs(fuzzRate, fuzzRareRate, g.fuzzFile, g.fuzzGroup, g.fuzzAgent, g.fuzzRule, g.fuzzPattern, g.fuzzRecord)
	return g, nil
}

// A parser that backtracks spends its whole time-out on a pattern with many
// wildcards, so a campaign has only one such input.
const backtrackingAt = 1_999

// Input returns the input with the given index.
func (g *Generator) Input(index int) Input {
	g.pcg.Seed(scramble(uint64(g.options.Seed)), scramble(uint64(index)))
	mode := g.mode()
	if index == backtrackingAt && mode != Mutated {
		return Input{
			Robots:  []byte("User-agent: *\nDisallow: /" + strings.Repeat("*a", 30) + "*b\n"),
			Queries: []spec.Query{{Agent: stranger, URL: origin + "/" + strings.Repeat("a", 90)}},
		}
	}
	g.chooseStyle(mode == Damaged)
	var f file
	g.fuzzer.Fuzz(&f)
	text := g.render(f)
	if mode == Mutated {
		text = g.mutate(text)
	}
	o := outlineOf(text)
	return Input{[]byte(text), g.queries(o), o.records}
}

func (g *Generator) mode() Mode {
	if g.options.Mode != "" && g.options.Mode != Mixed {
		return g.options.Mode
	}
	return pick(g.dice, Clean, Clean, Clean, Clean, Clean, Clean, Damaged, Mutated)
}

// scramble keeps neighbouring numbers from giving related streams.
func scramble(n uint64) uint64 { return randv2.NewPCG(n, n^0x9E3779B97F4A7C15).Uint64() }

// source lets gofuzz draw from a PCG, which unlike math/rand's own source is cheap to reseed.
type source struct{ *randv2.PCG }

func (s source) Int63() int64    { return int64(s.Uint64() >> 1) }
func (s source) Seed(seed int64) { s.PCG.Seed(uint64(seed), 0) }

type dice struct{ *rand.Rand }

// at is true as often as the rate says.
func (d dice) at(r rate) bool { return r > 0 && d.Float64() < float64(r) }

// between returns a number from low to high, both included.
func (d dice) between(low, high int) int { return low + d.Intn(high-low+1) }

func pick[T any](d dice, choices ...T) T { return choices[d.Intn(len(choices))] }

// recase changes the case of some or all ASCII letters.
func (d dice) recase(text string) string {
	upper := pick[rate](d, 0, 0.5, 1)
	recased := []byte(text)
	for i, c := range recased {
		if isLetter(c) {
			recased[i] = c | 0x20
			if d.at(upper) {
				recased[i] = c &^ 0x20
			}
		}
	}
	return string(recased)
}

func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }
