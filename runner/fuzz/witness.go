package fuzz

import (
	"context"
	"sync"

	"github.com/robotstest/robotstest/runner"
)

// witnesses hands out fresh processes of a subject. Starting one takes longer
// than shrinking most leads, so they start and end while other work goes on.
type witnesses struct {
	open    runner.Opener
	current runner.Parser
	// coming each carry one process, or nil if it cannot start.
	coming  []chan runner.Parser
	leaving sync.WaitGroup
}

// summon has n processes started ahead of need.
func (w *witnesses) summon(ctx context.Context, n int) {
	for len(w.coming) < n {
		next := make(chan runner.Parser, 1)
		w.coming = append(w.coming, next)
		go func() {
			parser, err := w.open(ctx)
			if err != nil {
				parser = nil
			}
			next <- parser
		}()
	}
}

// renew replaces the current process, by nil if the subject no longer starts.
func (w *witnesses) renew(ctx context.Context) {
	w.summon(ctx, 1)
	w.dismiss(w.current)
	w.current, w.coming = <-w.coming[0], w.coming[1:]
}

func (w *witnesses) close() {
	w.dismiss(w.current)
	for _, next := range w.coming {
		w.dismiss(<-next)
	}
	w.leaving.Wait()
}

func (w *witnesses) dismiss(parser runner.Parser) {
	if parser != nil {
		w.leaving.Go(func() { _ = parser.Close() }) // its answers are in, so a messy exit changes nothing
	}
}
