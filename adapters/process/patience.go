package process

import (
	"cmp"
	"fmt"
	"time"

	"github.com/robotstest/robotstest/spec"
)

// DefaultTimeout is the time for one request about a small file.
const DefaultTimeout = 3 * time.Second

const (
	// startupTimeout covers a runtime's start, or a `go run` that has to link.
	startupTimeout = 20 * time.Second
	// Each this many bytes earn the time-out once more: 500 KiB get nine times it.
	bytesPerTimeout = 64_000
	// After this many hangs, a subject is given a third of the time.
	hangsBeforeHaste = 2
	// A limit never falls under this multiple of the slowest reply so far.
	slownessMargin = 4
)

// patience sets deadlines. A subject that keeps hanging is given less time, so
// that a run stays short, but never less than its own replies have needed.
// Small and large files are kept apart, because hanging on a pattern says
// nothing about being slow on 500 KiB.
type patience struct {
	chosen       time.Duration // by the user, and then never shortened
	small, large pace
}

type pace struct {
	hangs   int
	slowest time.Duration
}

func (p *patience) startup() time.Duration { return max(startupTimeout, p.chosen) }

// limit returns the time for a request, and the record to note its outcome in.
func (p *patience) limit(request spec.Request) (time.Duration, *pace) {
	size := len(request.Robots)
	for _, query := range request.Queries {
		size += len(query.URL)
	}
	timeout, record := cmp.Or(p.chosen, DefaultTimeout), &p.small
	if size >= bytesPerTimeout/2 {
		record = &p.large
	}
	if request.Op == spec.OpFetch { // the size is the server's secret
		return max(timeout, p.startup()), &pace{}
	}
	limit := timeout + time.Duration(float64(timeout)*float64(size)/bytesPerTimeout)
	if p.chosen != 0 {
		return limit, record
	}
	if record.hangs >= hangsBeforeHaste {
		limit /= 3
	}
	// The floor is bounded, or replies that grow ever slower would raise it for ever.
	return max(limit, min(slownessMargin*record.slowest, limit+p.startup())), record
}

type timeoutError struct{ limit time.Duration }

func (e timeoutError) Error() string {
	return fmt.Sprintf("timed out after %v; if the parser is only slow, raise --timeout", e.limit.Round(100*time.Millisecond))
}
