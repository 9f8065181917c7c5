package process

import (
	"errors"
	"slices"
	"time"

	"github.com/robotstest/robotstest/spec"
)

// DefaultTimeout is the time for one query about a small file.
const DefaultTimeout = 6 * time.Second

const (
	// startupTimeout covers a runtime's start, or a `go run` that has to link.
	startupTimeout = 20 * time.Second
	// Each this many bytes earn the time-out once more: 500 KiB get five times it.
	bytesPerTimeout = 128_000
	largeRequest    = 32_000
	// The size of a fetch is the server's secret, so it counts as one of 500 KiB.
	fetchWeight = 5
	// A first attempt costs a subject nothing but a second one, so it gets a third of the time.
	firstAttemptDivisor = 3
	// Each hang leaves a quarter of the time-out, until a twelfth remains.
	hangDivisor  = 4
	floorDivisor = 12
	// No limit falls under these multiples of the usual reply, and of the latest
	// start, which shows how busy the machine is.
	replyMargin = 10
	startMargin = 2
	// The usual reply is the median of this many. The slowest would not do: each
	// near miss of a backtracking matcher would raise the limit for the next.
	repliesKept = 7
)

// attempt says how much rests on an exchange, and so how long it may take.
type attempt int

const (
	first    attempt = iota // if it times out, the request is tried again
	deciding                // if it times out, checks fault
	vital                   // if it times out, the run ends
)

// patience sets deadlines. A subject gets ample time until it has hung, and so
// has a fault whatever follows; then it gets less, so that the run stays short.
// Small and large files are kept apart, because hanging on a pattern says
// nothing about being slow on 500 KiB.
type patience struct {
	timeout time.Duration
	// chosen is set when the user gave the time-out, which is then never adapted.
	chosen                 bool
	latestStart            time.Duration
	small, large, fetching pace
}

// pace is what is known of a subject on files of one size.
type pace struct {
	hangs   int
	replies []time.Duration // the latest, each divided by its request's weight
}

func newPatience(chosen time.Duration) patience {
	if chosen == 0 {
		return patience{timeout: DefaultTimeout}
	}
	return patience{timeout: chosen, chosen: true}
}

func (p *patience) startup() time.Duration { return max(startupTimeout, p.timeout) }

func (p *patience) limit(request spec.Request, kind attempt) time.Duration {
	pace, weight := p.weigh(request)
	if p.chosen {
		return time.Duration(weight * float64(p.timeout))
	}
	limit, floor := p.timeout, p.timeout/floorDivisor
	for i := 0; kind != vital && i < pace.hangs && limit > floor; i++ {
		limit /= hangDivisor
	}
	if kind == first {
		limit /= firstAttemptDivisor
	}
	limit = max(limit, floor, min(replyMargin*pace.usual(), p.startup()))
	return max(time.Duration(weight*float64(limit)), min(startMargin*p.latestStart, p.timeout))
}

func (p *patience) noteReply(request spec.Request, took time.Duration) {
	pace, weight := p.weigh(request)
	pace.replies = append(pace.replies, time.Duration(float64(took)/weight))
	pace.replies = pace.replies[max(0, len(pace.replies)-repliesKept):]
}

func (p *patience) noteHang(request spec.Request) {
	pace, _ := p.weigh(request)
	pace.hangs++
}

// weigh returns the pace for requests of that size, and how many time-outs it earns.
func (p *patience) weigh(request spec.Request) (*pace, float64) {
	if request.Op == spec.OpFetch {
		return &p.fetching, fetchWeight
	}
	size := len(request.Robots)
	for _, query := range request.Queries {
		size += len(query.URL)
	}
	weight := 1 + float64(size)/bytesPerTimeout
	if size >= largeRequest {
		return &p.large, weight
	}
	return &p.small, weight
}

func (p *pace) usual() time.Duration {
	if len(p.replies) == 0 {
		return 0
	}
	return slices.Sorted(slices.Values(p.replies))[(len(p.replies)-1)/2]
}

// errTimeout has no figure, so that a stored fault reads the same on every machine.
var errTimeout = errors.New("it timed out; if the parser is only slow, raise --timeout")
