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
		for _, command := range []string{"run", "compare"} {
			watch := rogue.NewWatch(t)
			var stderr strings.Builder
			program := exec.CommandContext(t.Context(), "robotstest", command, "--exec", "rogue spawn start", "--case", "examples")
			program.Stdout, program.Stderr = stdout, &stderr
			require.Error(t, program.Run())
			assert.Equal(t, exitCouldNotRun, program.ProcessState.ExitCode())
			assert.Regexp(t, complaint, stderr.String())
			watch.Born()()
		}
		require.NoError(t, stdout.Close())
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
