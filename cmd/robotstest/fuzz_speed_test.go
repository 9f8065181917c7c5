package main

import (
	"bufio"
	"encoding/json"
	"io"
	"os/exec"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/robotstest/robotstest/adapters"
	"github.com/robotstest/robotstest/cases"
	"github.com/robotstest/robotstest/runner/fuzz/gen"
	"github.com/robotstest/robotstest/spec/wire"
)

// BenchmarkFuzzAgainstBarePipe reports what share of an adapter's bare rate, in
// files a second, a whole campaign keeps from start to exit. Bare, one process
// gets the same files ready encoded, and its answers are not decoded.
func BenchmarkFuzzAgainstBarePipe(b *testing.B) {
	const files = 20_000
	requests := encodedRequests(b, files)
	adapter, err := adapters.Find("protego")
	require.NoError(b, err)
	argv, err := adapter.Install(b.Context(), io.Discard)
	require.NoError(b, err)
	campaign := []string{"fuzz", adapter.Name, "--count", strconv.Itoa(files)}
	var usual, single, bare cost
	for b.Loop() {
		usual.run(b, "robotstest", campaign...)
		bare.pipe(b, argv, requests)
		single.run(b, "robotstest", append(campaign, "--jobs", "1")...)
	}
	b.ReportMetric(files*float64(b.N)/bare.wall.Seconds(), "bare-files/s")
	b.ReportMetric(100*bare.wall.Seconds()/usual.wall.Seconds(), "%-by-default")
	b.ReportMetric(100*bare.wall.Seconds()/single.wall.Seconds(), "%-with-one-process")
}

// encodedRequests returns the lines that ask about the files of the default campaign.
func encodedRequests(b *testing.B, files int) (lines [][]byte) {
	options := gen.Options{Seed: 1}
	for _, c := range cases.BuiltIn() {
		if gen.Tame(c.Robots) {
			options.Samples = append(options.Samples, c.Robots)
		}
	}
	generator, err := gen.New(options)
	require.NoError(b, err)
	for i := range files {
		for _, request := range generator.Input(i).Requests() {
			line, err := json.Marshal(wire.Request{ID: i, Request: request})
			require.NoError(b, err)
			lines = append(lines, append(line, '\n'))
		}
	}
	return lines
}

// pipe sends each line once the one before is answered, as the protocol has it. The start is not timed.
func (c *cost) pipe(b *testing.B, argv []string, lines [][]byte) {
	adapter := exec.CommandContext(b.Context(), argv[0], argv[1:]...)
	in, err := adapter.StdinPipe()
	require.NoError(b, err)
	out, err := adapter.StdoutPipe()
	require.NoError(b, err)
	require.NoError(b, adapter.Start())
	replies := bufio.NewScanner(out)
	require.True(b, replies.Scan(), "no handshake")
	began := time.Now()
	for _, line := range lines {
		if _, err := in.Write(line); err != nil || !replies.Scan() {
			b.Fatalf("no reply to %s", line)
		}
	}
	c.wall += time.Since(began)
	require.NoError(b, in.Close())
	require.NoError(b, adapter.Wait())
}
