package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"

	"github.com/spf13/cobra"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/robotstest/robotstest/adapters/process/testdata/rogue"
	"github.com/robotstest/robotstest/results"
)

func init() { programs["rogue"] = rogue.Main }

func TestSignalLeavesNoProcessAndNoFile(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows cannot send Ctrl-C to one process")
	}
	for name, test := range map[string]struct {
		signal os.Signal
		args   []string
	}{
		"Ctrl-C in run":     {os.Interrupt, []string{"run", "--exec", "rogue stall always", "--save", "json=result.json"}},
		"Ctrl-C in compare": {os.Interrupt, []string{"compare", "google", "--exec", "rogue stall always", "--out", "."}},
		"SIGTERM, command":  {syscall.SIGTERM, []string{"run", "--command", "rogue stall always %robots% %url% %user-agent%"}},
	} {
		t.Run(name, func(t *testing.T) {
			watch, folder := rogue.NewWatch(t), t.TempDir()
			var output strings.Builder
			program := exec.CommandContext(t.Context(), "robotstest", test.args...)
			program.Dir, program.Env, program.Stdout, program.Stderr = folder, append(os.Environ(), "TMPDIR="+folder), &output, &output
			require.NoError(t, program.Start())
			requireDeath := watch.Born()
			require.NoError(t, program.Process.Signal(test.signal))
			require.Error(t, program.Wait())

			assert.Equal(t, exitInterrupted, program.ProcessState.ExitCode())
			assert.Equal(t, "robotstest: interrupted\n", output.String())
			requireDeath()
			left, err := filepath.Glob(filepath.Join(folder, "*"))
			require.NoError(t, err)
			assert.Empty(t, left)
		})
	}
}

func TestOutputThatCannotBeWrittenIsNoSuccess(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("needs /dev/full")
	}
	reader, closedPipe, err := os.Pipe()
	require.NoError(t, err)
	require.NoError(t, reader.Close())
	fullDisk, err := os.OpenFile("/dev/full", os.O_WRONLY, 0)
	require.NoError(t, err)
	for stdout, complaint := range map[*os.File]string{closedPipe: "^$", fullDisk: "no space left"} {
		for _, command := range [][]string{{"run", "--case=examples"}, {"compare", "--case=examples"}, {"fuzz", "--count=1"}} {
			watch := rogue.NewWatch(t)
			var stderr strings.Builder
			program := exec.CommandContext(t.Context(), "robotstest", append(command, "--exec", "rogue spawn start")...)
			program.Stdout, program.Stderr = stdout, &stderr
			require.Error(t, program.Run())
			assert.Equal(t, exitCouldNotRun, program.ProcessState.ExitCode())
			assert.Regexp(t, complaint, stderr.String())
			watch.Born()()
		}
		require.NoError(t, stdout.Close())
	}
}

func TestCtrlCKeepsWhatACampaignFound(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows cannot send Ctrl-C to one process")
	}
	// Only the campaign proper has this file, so the stall shows that fitting is over.
	const trigger = "/only-here"
	watch, folder := rogue.NewWatch(t), t.TempDir()
	own := filepath.Join(folder, "own.txt")
	require.NoError(t, os.WriteFile(own, []byte("User-agent: *\nDisallow: "+trigger+"\n"), 0o600))
	var output strings.Builder
	program := exec.CommandContext(t.Context(), "robotstest", "fuzz", "--exec", "rogue stall "+trigger, "--from", own, "--for", "1h", "--out", folder)
	program.Stdout = &output
	require.NoError(t, program.Start())
	requireDeath := watch.Born()
	require.NoError(t, program.Process.Signal(os.Interrupt))
	require.Error(t, program.Wait())

	assert.Equal(t, exitInterrupted, program.ProcessState.ExitCode())
	assert.Contains(t, output.String(), "Interrupted: this is what had been found")
	requireDeath()
	stored, err := results.LoadCampaign(filepath.Join(folder, "fuzz.json"))
	require.NoError(t, err)
	assert.True(t, stored.Interrupted)
}

// A limit on the size of files stands in for a full disk: a write fails half way.
func TestAWriteThatFailsLeavesTheOldFiles(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("needs ulimit")
	}
	stored, err := filepath.Abs(filepath.Join("testdata", "format-1", "result.json"))
	require.NoError(t, err)
	for _, command := range []string{
		"run google --case groups --save json=google.json",
		"run google --case groups --baseline new.baseline --update",
		"compare google --profile rfc9309 --case groups --out .",
		"fuzz rfc9309 google --count 1 --out .",
		"cases export --case groups --out google.json",
		"report " + shellLine(stored) + " --out site",
	} {
		folder := t.TempDir()
		require.NoError(t, os.WriteFile(filepath.Join(folder, "google.json"), []byte("old"), 0o600))
		program := exec.CommandContext(t.Context(), "sh", "-c", "ulimit -f 1; exec robotstest "+command)
		program.Dir, program.Env = folder, append(os.Environ(), "TMPDIR="+folder)
		output, _ := program.CombinedOutput()
		assert.Equal(t, exitCouldNotRun, program.ProcessState.ExitCode(), command)
		assert.Contains(t, string(output), "file too large", command)
		left, err := os.ReadDir(folder)
		require.NoError(t, err)
		assert.Len(t, left, 1, command)
		old, err := os.ReadFile(filepath.Join(folder, "google.json"))
		require.NoError(t, err)
		assert.Equal(t, "old", string(old), command)
	}
}

func eachCommand(cmd *cobra.Command, visit func(*cobra.Command)) {
	visit(cmd)
	for _, sub := range cmd.Commands() {
		if cmd.Name() != "completion" { // cobra writes the help of these
			eachCommand(sub, visit)
		}
	}
}

func TestEveryCommandHasHelpWithAnExample(t *testing.T) {
	eachCommand(newRootCommand(), func(cmd *cobra.Command) {
		help := commandOutput(t, exitClean, append(strings.Fields(cmd.CommandPath())[1:], "--help")...)
		assert.NotEmpty(t, cmd.Short, cmd.CommandPath())
		assert.Regexp(t, `\nExamples:\n(.+\n)*.*`+cmd.CommandPath(), help)
	})
}
