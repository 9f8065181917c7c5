package main

import "context"

// untilInterrupted leaves work behind at Ctrl-C, because a read of standard input cannot be cancelled.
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
