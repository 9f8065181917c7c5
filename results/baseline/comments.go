package baseline

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// comments holds what users wrote, by anchor: the words that identify the line
// that it is about. An update sorts the lines, and their comments go with them.
type comments map[string]comment

// atEnd is the anchor of the comments below the last line.
const atEnd = ""

type comment struct {
	above  []string
	beside string
	// about is the line as it was read, to explain the comment once the line is gone.
	about string
}

func (all comments) add(anchor string, added comment) {
	if len(added.above) == 0 && added.beside == "" {
		return
	}
	c := all[anchor]
	if c.beside != "" {
		c.above = append(c.above, c.beside)
	}
	all[anchor] = comment{above: append(c.above, added.above...), beside: added.beside, about: cmp.Or(c.about, added.about)}
}

func (all comments) move(from, to string) {
	moved := all[from]
	delete(all, from)
	all.add(to, moved)
}

// take returns a line with its comments, and forgets them.
func (all comments) take(anchor, line string) []string {
	c := all[anchor]
	delete(all, anchor)
	return append(slices.Clone(c.above), strings.TrimSpace(line+" "+c.beside))
}

// leftOver returns the comments that no line took. One whose line is gone
// would mislead above a neighbour, so it keeps that line, commented out.
func (all comments) leftOver() []string {
	lines := slices.Clone(all[atEnd].above)
	delete(all, atEnd)
	for _, anchor := range slices.Sorted(maps.Keys(all)) {
		lines = append(lines, all.take(anchor, "# removed: "+all[anchor].about)...)
	}
	return lines
}
