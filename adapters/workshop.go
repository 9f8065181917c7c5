package adapters

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"github.com/robotstest/robotstest/adapters/process"
	"github.com/robotstest/robotstest/spec"
)

const (
	quotedLines = 12
	probeLimit  = 30 * time.Second
)

// workshop is one install in progress. After a step has failed, the others do nothing.
type workshop struct {
	Adapter
	ctx context.Context
	dir string
	env []string
	err error
}

func (w *workshop) write(name string, text []byte) {
	if w.err == nil {
		w.err = os.WriteFile(filepath.Join(w.dir, name), text, 0o644)
	}
}

// discard removes what was needed only for building.
func (w *workshop) discard(name string) {
	if w.err == nil {
		w.err = os.RemoveAll(filepath.Join(w.dir, name))
	}
}

// run runs a program in the adapter's folder.
func (w *workshop) run(command ...string) {
	if w.err != nil {
		return
	}
	argv := locate(command, w.dir)
	var output bytes.Buffer
	cmd := exec.Command(argv[0], argv[1:]...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = w.dir, &output, &output
	cmd.Env = append(cmd.Environ(), w.env...)
	if err := process.Run(w.ctx, cmd); err != nil {
		w.err = fmt.Errorf("%s failed (%w)%s", filepath.Base(argv[0]), err, lastLines(output.String()))
	}
}

// advise adds a way out to the error, if there is one.
func (w *workshop) advise(advice string) {
	if w.err != nil {
		w.err = fmt.Errorf("%w\n%s", w.err, advice)
	}
}

func lastLines(output string) (quoted string) {
	lines := strings.FieldsFunc(output, func(r rune) bool { return r == '\n' || r == '\r' })
	for _, line := range lines[max(0, len(lines)-quotedLines):] {
		quoted += fmt.Sprintf("\n  %.400s", spec.Visible(strings.ReplaceAll(line, "\t", "  ")))
	}
	return quoted
}

// probe returns what a program prints, or "" if it fails.
func probe(ctx context.Context, argv ...string) string {
	ctx, cancel := context.WithTimeout(ctx, probeLimit)
	defer cancel()
	var output strings.Builder
	cmd := exec.Command(argv[0], argv[1:]...)
	cmd.Stdout = &output
	if process.Run(ctx, cmd) != nil {
		return ""
	}
	return strings.TrimSpace(output.String())
}

// findProgram expands ~ itself, as a shell does not in the middle of a word.
func findProgram(name string) (string, error) {
	if home, err := os.UserHomeDir(); err == nil && strings.HasPrefix(name, "~/") {
		name = filepath.Join(home, name[2:])
	}
	return exec.LookPath(name)
}

func onPath(program string) bool {
	_, err := exec.LookPath(program)
	return err == nil
}

// builtAdapter is the name of a compiled adapter.
func builtAdapter() string {
	if runtime.GOOS == "windows" {
		return "adapter.exe"
	}
	return "adapter"
}
