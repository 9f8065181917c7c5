package process

import (
	"strings"
	"sync"

	"github.com/robotstest/robotstest/spec"
)

const (
	tailBytes = 16 << 10
	tailLines = 20
)

// tail keeps the end of a stream, however long that is.
type tail struct {
	mu   sync.Mutex
	kept []byte
}

func (t *tail) Write(p []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.kept = append(t.kept, p...)
	t.kept = t.kept[max(0, len(t.kept)-tailBytes):]
	return len(p), nil
}

func (t *tail) String() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return strings.TrimSpace(string(t.kept))
}

// quote returns the last lines as an indented block to end a message with.
func (t *tail) quote(stream string) string {
	text := t.String()
	if text == "" {
		return ""
	}
	block := "\nits " + stream + ":"
	lines := strings.Split(text, "\n")
	for _, line := range lines[max(0, len(lines)-tailLines):] {
		const widest = 300
		line = strings.ReplaceAll(strings.TrimSuffix(line, "\r"), "\t", "  ")
		if len(line) > widest {
			line = line[:widest/2] + " ... " + line[len(line)-widest/2:]
		}
		block += "\n  " + spec.Visible(line)
	}
	return block
}
