package reference

import (
	"maps"
	"slices"
)

// indexFrom is the number of rules from which looking up beats trying each.
const indexFrom = 256

// index finds the rules whose head starts a path. It only saves time.
type index struct {
	byHead  map[string][]int // positions in File.rules
	lengths []int            // of the heads, ascending
}

func newIndex(rules []rule) *index {
	byHead, lengths := make(map[string][]int, len(rules)), map[int]bool{}
	for i, r := range rules {
		byHead[r.pattern[:r.head]] = append(byHead[r.pattern[:r.head]], i)
		lengths[r.head] = true
	}
	return &index{byHead, slices.Sorted(maps.Keys(lengths))}
}

// lookUp returns positions in file order.
func (x *index) lookUp(path string) []int {
	var found []int
	for _, n := range x.lengths {
		if n > len(path) {
			break
		}
		found = append(found, x.byHead[path[:n]]...)
	}
	slices.Sort(found)
	return found
}
