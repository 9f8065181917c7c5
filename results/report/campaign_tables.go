package report

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"

	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/spec"
)

// Beyond this many subjects, a column is headed by its subject's number.
const namedColumns = 4

func (c Campaign) tables(page canvas) {
	c.causeTable(page)
	if len(c.Subjects) == 2 {
		c.pairTable(page, c.Pairs[0])
	}
	if len(c.Subjects) > 1 {
		c.matrix(page)
	}
	c.standings(page)
}

func (c Campaign) columns(first ...string) []string {
	for i, s := range c.Subjects {
		if len(c.Subjects) > namedColumns {
			first = append(first, strconv.Itoa(i+1))
		} else {
			first = append(first, s.Label)
		}
	}
	return first
}

func (c Campaign) rowLabel(i int) string {
	if len(c.Subjects) > namedColumns {
		return fmt.Sprintf("%d. %s", i+1, c.Subjects[i].Label)
	}
	return c.Subjects[i].Label
}

// shareCell never rounds something to nothing, or nearly all to all.
func shareCell(part, whole int) string {
	switch share := 100 * float64(part) / float64(whole); {
	case whole == 0:
		return "-"
	case part == 0:
		return "0%"
	case part == whole:
		return "100%"
	case share < 0.1:
		return strconv.FormatFloat(share, 'f', -int(math.Floor(math.Log10(share))), 64) + "%"
	default:
		return fmt.Sprintf("%.1f%%", min(share, 99.9))
	}
}

func (c Campaign) causeTable(page canvas) {
	files, gravest := map[string]int{}, map[string]int{}
	for _, s := range c.Subjects {
		for _, count := range s.Causes {
			rank := max(slices.IndexFunc(findingGrades, func(g spec.Grade) bool { return count.Grades[g] > 0 }), 0)
			if files[count.Cause] == 0 || rank < gravest[count.Cause] {
				gravest[count.Cause] = rank
			}
			files[count.Cause] += count.Files
		}
	}
	var rows [][]string
	for _, cause := range slices.SortedFunc(maps.Keys(files), func(a, b string) int {
		return cmp.Or(gravest[a]-gravest[b], files[b]-files[a], cmp.Compare(a, b))
	}) {
		row := []string{cause, string(findingGrades[gravest[cause]])}
		for _, s := range c.Subjects {
			cell := ""
			if affected := s.Cause(cause).Files; affected > 0 {
				cell = shareCell(affected, s.Asked.Files)
			}
			row = append(row, cell)
		}
		rows = append(rows, row)
	}
	if len(rows) > 0 {
		page.heading("", "Share of the files that each cause affects")
		page.table(c.columns("cause", "at worst"), rows)
	}
}

func (c Campaign) pairTable(page canvas, pair results.Pair) {
	var rows [][]string
	for _, cause := range slices.SortedFunc(maps.Keys(pair.Causes), func(a, b string) int {
		return cmp.Or(pair.Causes[b]-pair.Causes[a], cmp.Compare(a, b))
	}) {
		rows = append(rows, []string{cause, strconv.Itoa(pair.Causes[cause]), shareCell(pair.Causes[cause], pair.Compared.Files)})
	}
	page.heading("", fmt.Sprintf("A verdict changes between %s and %s on %d of %s", pair.A, pair.B, pair.Differed.Files, plural(pair.Compared.Files, "file")))
	if len(rows) > 0 {
		page.table([]string{"cause", "files", "share"}, rows)
	}
}

func (c Campaign) matrix(page canvas) {
	var rows [][]string
	for i, a := range c.Subjects {
		row := []string{c.rowLabel(i)}
		for _, b := range c.Subjects {
			pair := c.Pair(a.Label, b.Label)
			row = append(row, shareCell(pair.Differed.Files, pair.Compared.Files))
		}
		rows = append(rows, row)
	}
	page.heading("", "Share of the files on which two subjects disagree")
	page.table(c.columns("subject"), rows)
}

func (c Campaign) standings(page canvas) {
	var rows [][]string
	for i, s := range c.Subjects {
		row := []string{c.rowLabel(i), s.Subject.Version, strconv.Itoa(s.Asked.Checks)}
		for _, grade := range findingGrades {
			row = append(row, strconv.Itoa(s.Graded(grade)))
		}
		rows = append(rows, append(row, strconv.Itoa(s.Cause(results.CauseUnexplained).Checks), shareCell(s.Attributed(), s.Disagreed.Checks)))
	}
	page.heading("", "Answers that are not the profile's, and the share attributed to a quirk")
	page.table([]string{"subject", "version", "checks", "fail", "fault", "warn", "open", "unexplained", "attributed"}, rows)
}
