package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"runtime"
	"strings"
	"sync"
	"time"

	"golang.org/x/term"

	"github.com/robotstest/robotstest/spec"
)

// terminalWidth returns 0 unless w is a terminal that can redraw a line.
func terminalWidth(w io.Writer) int {
	file, ok := w.(*os.File)
	if !ok || os.Getenv("TERM") == "dumb" || !term.IsTerminal(int(file.Fd())) {
		return 0
	}
	if width, _, err := term.GetSize(int(file.Fd())); err == nil && width > 0 {
		return width
	}
	return 80
}

// wantsColour leaves out the old Windows console, which prints escapes as they are.
func wantsColour(w io.Writer) bool {
	understood := runtime.GOOS != "windows" || os.Getenv("WT_SESSION") != ""
	return understood && os.Getenv("NO_COLOR") == "" && terminalWidth(w) > 0
}

func writeJSON(w io.Writer, value any) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

const redrawEvery = 100 * time.Millisecond

// progress is a status line, drawn only on a terminal. What is written to it
// is logged above that line, terminal or not. It is safe for concurrent use.
type progress struct {
	mu    sync.Mutex
	w     io.Writer
	width int
	drawn time.Time // zero while the line is not on the screen
}

func newProgress(stderr io.Writer) *progress {
	return &progress{w: stderr, width: terminalWidth(stderr)}
}

// show draws a bar and a label. With no total it draws the label alone.
func (p *progress) show(done, total int, label string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.width == 0 || time.Since(p.drawn) < redrawEvery {
		return
	}
	line := spec.Visible(label)
	if total > 0 {
		const cells = 24
		done = min(done, total)
		line = fmt.Sprintf("[%-*s] %3d%% %s", cells, strings.Repeat("=", cells*done/total), 100*done/total, line)
	}
	fmt.Fprintf(p.w, "\r%-*.*s", p.width-1, p.width-1, line)
	p.drawn = time.Now()
}

// Write logs text in place of the status line.
func (p *progress) Write(text []byte) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if !p.drawn.IsZero() {
		fmt.Fprintf(p.w, "\r%*s\r", p.width-1, "")
		p.drawn = time.Time{}
	}
	return p.w.Write(text)
}

// clear removes the status line.
func (p *progress) clear() { _, _ = p.Write(nil) }
