package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/robotstest/robotstest/cases"
	"github.com/robotstest/robotstest/runner"
	"github.com/robotstest/robotstest/spec"
)

// oneCheck is the least that a process for each check has to do.
const oneCheck = `import sys, urllib.robotparser
robots = urllib.robotparser.RobotFileParser()
robots.parse(open(sys.argv[1], encoding="utf-8", errors="replace").read().splitlines())
sys.exit(0 if robots.can_fetch(sys.argv[3], sys.argv[2]) else 1)`

// sampleEvery thins out the checks that get a process; their time is scaled back up.
const sampleEvery = 20

// cost is the time that processes took, on the clock and on the processors.
type cost struct{ wall, cpu time.Duration }

func (c *cost) run(b *testing.B, name string, args ...string) {
	program, began := exec.Command(name, args...), time.Now()
	require.NoError(b, program.Start())
	c.wait(b, program, began)
}

func (c *cost) wait(b *testing.B, program *exec.Cmd, began time.Time) {
	_ = program.Wait() // failures and "disallowed" are both exit code 1
	require.Contains(b, []int{0, 1}, program.ProcessState.ExitCode(), "%s", program)
	c.wall += time.Since(began)
	c.cpu += program.ProcessState.UserTime() + program.ProcessState.SystemTime()
}

// BenchmarkRunAgainstProcessPerCheck reports how many times faster a whole run
// on Python's urllib is, from start to exit, than starting Python for each match check.
func BenchmarkRunAgainstProcessPerCheck(b *testing.B) {
	// A version manager's shim would double the cost of each start.
	found, err := exec.Command("python3", "-c", "import sys; print(sys.executable)").Output()
	if err != nil {
		b.Skip("needs python3")
	}
	python, robots := strings.TrimSpace(string(found)), filepath.Join(b.TempDir(), "robots.txt")
	new(cost).run(b, "robotstest", "run", "--adapter", "urllib", "--case", "examples") // installs the adapter

	var whole, each cost
	for b.Loop() {
		whole.run(b, "robotstest", "run", "--adapter", "urllib")
		checks := 0
		for _, c := range runner.ForProfiles(cases.BuiltIn(), spec.RFC9309) {
			for _, check := range c.Checks {
				if check.Asks != spec.CanMatch || strings.Contains(check.URL+check.Agent, "\x00") {
					continue
				}
				if checks++; checks%sampleEvery == 0 {
					require.NoError(b, os.WriteFile(robots, c.Robots, 0o600))
					each.run(b, python, "-c", oneCheck, robots, check.URL, check.Agent)
				}
			}
		}
	}
	b.ReportMetric(whole.wall.Seconds()/float64(b.N), "s/run")
	b.ReportMetric(whole.cpu.Seconds()/float64(b.N), "cpu-s/run")
	b.ReportMetric(sampleEvery*each.wall.Seconds()/whole.wall.Seconds(), "times-faster")
	b.ReportMetric(sampleEvery*each.cpu.Seconds()/whole.cpu.Seconds(), "times-less-cpu")
}
