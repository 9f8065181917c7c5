package main

import "context"

// untilInterrupted leaves work behind at Ctrl-C, because a read of a terminal or a pipe
// cannot be cancelled, and any path that a user names may be one.
func untilInterrupted[T any](ctx context.Context, work func() (T, error)) (none T, _ error) {
	var (
		result T
		done   = make(chan error, 1)
	)
	go func() {
		var err error
		result, err = work()
		done <- err
	}()
	select {
	case err := <-done:
		return result, err
	case <-ctx.Done():
		return none, ctx.Err()
	}
}

// loadEach loads the files in order, until one fails or Ctrl-C.
func loadEach[T any](ctx context.Context, paths []string, load func(string) (T, error)) ([]T, error) {
	return untilInterrupted(ctx, func() ([]T, error) { return parseEach(paths, load) })
}
