package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/robotstest/robotstest/runner/fuzz/gen"
)

// BenchmarkAtTenTimesTheSize reports how time and peak memory grow from 10,000
// files to 100,000. Both subjects are profiles, so all of the cost is robotstest's own.
func BenchmarkAtTenTimesTheSize(b *testing.B) {
	const files = 10_000
	for name, command := range map[string]func(b *testing.B, files int) []string{
		"fuzz":   func(_ *testing.B, files int) []string { return []string{"fuzz", "--count", strconv.Itoa(files)} },
		"replay": func(b *testing.B, files int) []string { return []string{"replay", folderOf(b, files)} },
	} {
		b.Run(name, func(b *testing.B) {
			few, many := command(b, files), command(b, 10*files)
			var small, large footprint
			for b.Loop() {
				small.run(b, append(few, "google", "yandex"))
				large.run(b, append(many, "google", "yandex"))
			}
			b.ReportMetric(large.wall.Seconds()/small.wall.Seconds(), "times-longer")
			b.ReportMetric(large.cpu.Seconds()/small.cpu.Seconds(), "times-more-cpu")
			b.ReportMetric(small.peakMB, "MB-before")
			b.ReportMetric(large.peakMB, "MB-after")
		})
	}
}

func folderOf(b *testing.B, files int) string {
	generator, err := gen.New(gen.Options{Seed: 1})
	require.NoError(b, err)
	folder := b.TempDir()
	for i := range files {
		require.NoError(b, os.WriteFile(filepath.Join(folder, strconv.Itoa(i)), generator.Input(i).Robots, 0o600))
	}
	return folder
}

type footprint struct {
	cost
	peakMB float64
}

var highWaterMark = regexp.MustCompile(`VmHWM:\s*(\d+) kB`)

// run watches /proc, because the peak that wait reports may be this process's own, from before the exec.
func (f *footprint) run(b *testing.B, args []string) {
	program, began := exec.Command("robotstest", args...), time.Now()
	require.NoError(b, program.Start())
	for {
		status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", program.Process.Pid))
		mark := highWaterMark.FindSubmatch(status)
		if mark == nil { // it has exited
			break
		}
		kib, _ := strconv.Atoi(string(mark[1])) // digits
		f.peakMB = max(f.peakMB, float64(kib)*1024/1e6)
		time.Sleep(5 * time.Millisecond)
	}
	f.wait(b, program, began)
}
