package fuzz

import (
	"context"

	"github.com/robotstest/robotstest/runner"
)

// witnesses hands out fresh processes of a subject. Starting one takes longer
// than shrinking most leads, so the next is started while the last is at work.
type witnesses struct {
	open    runner.Opener
	current runner.Parser
	next    chan runner.Parser // nil unless one is on its way; it carries nil if that cannot start
}

// summon starts the next process, unless it is started already.
func (w *witnesses) summon(ctx context.Context) {
	if w.next != nil {
		return
	}
	next := make(chan runner.Parser, 1)
	w.next = next
	go func() {
		parser, err := w.open(ctx)
		if err != nil {
			parser = nil
		}
		next <- parser
	}()
}

// renew replaces the current process, by nil if the subject no longer starts.
func (w *witnesses) renew(ctx context.Context) {
	w.summon(ctx)
	dismiss(w.current)
	w.current, w.next = <-w.next, nil
}

func (w *witnesses) close() {
	dismiss(w.current)
	if w.next != nil {
		dismiss(<-w.next)
	}
}

func dismiss(parser runner.Parser) {
	if parser != nil {
		_ = parser.Close() // its answers are in, so a messy exit changes nothing
	}
}
