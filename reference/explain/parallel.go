package explain

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// inParallel calls do with each number below n. The caller works too, so that a single job costs no goroutine.
func inParallel(n int, do func(i int)) {
	var taken atomic.Int64
	work := func() {
		for i := int(taken.Add(1)) - 1; i < n; i = int(taken.Add(1)) - 1 {
			do(i)
		}
	}
	var others sync.WaitGroup
	for range min(n, runtime.GOMAXPROCS(0)) - 1 {
		others.Go(work)
	}
	work()
	others.Wait()
}
