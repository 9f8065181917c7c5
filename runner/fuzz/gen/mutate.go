package gen

import (
	"slices"
	"strings"

	"github.com/robotstest/robotstest/runner/fuzz/internal/scan"
)

// The most that is taken from one sample.
const (
	linesMutated = 40
	bytesMutated = 4096
)

// mutate edits a stretch of a sample, borrowing lines from donor.
func (g *Generator) mutate(donor string) string {
	spare := append(scan.Split(donor), scan.Line{End: "\n"})
	lines := slices.Clone(spare)
	if len(g.options.Samples) > 0 {
		lines = append(g.stretch(pick(g.dice, g.options.Samples...)), scan.Line{})
	}
	for range g.between(1, 4) {
		i, j := g.Intn(len(lines)), g.Intn(len(lines))
		switch g.Intn(8) {
		case 0:
			lines[i] = scan.Line{}
		case 1:
			lines[i], lines[j] = lines[j], lines[i]
		case 2:
			lines = slices.Insert(lines, i, lines[j])
		case 3, 4:
			lines = slices.Insert(lines, i, pick(g.dice, spare...))
		case 5:
			lines = slices.Insert(lines, i, scan.Line{Head: pick(g.dice, "Allow: ", "Disallow: "), Value: g.edit(lines[j].Value), End: "\n"})
		case 6:
			lines[i].Value = g.edit(lines[i].Value)
		default:
			lines[i].End = pick(g.dice, "\n", "\r", "\r\n", "\n\n", "\n\r")
		}
	}
	return scan.Join(slices.DeleteFunc(lines, backtracks))
}

func backtracks(l scan.Line) bool { return strings.Count(l.Value, "*") > maxStars }

// Tame reports whether a file is small, and has no pattern that a parser may hang on.
func Tame(robots []byte) bool {
	return len(robots) <= bytesMutated && !slices.ContainsFunc(scan.Split(string(robots)), backtracks)
}

// stretch returns a sample's lines, or of a long one some that follow each other.
func (g *Generator) stretch(sample []byte) []scan.Line {
	var lines []scan.Line
	if len(sample) > bytesMutated {
		start := g.Intn(len(sample) - bytesMutated)
		lines = scan.Split(string(sample[start : start+bytesMutated]))[1:] // the first is cut in two
	} else {
		lines = scan.Split(string(sample))
	}
	if len(lines) <= linesMutated && len(sample) <= bytesMutated {
		return lines
	}
	lines = lines[g.Intn(max(len(lines)-linesMutated, 0)+1):]
	return slices.Insert(lines[:min(len(lines), linesMutated)], 0, scan.Line{Head: "User-agent: ", Value: "*", End: "\n"})
}

func (g *Generator) edit(value string) string {
	i := g.Intn(len(value) + 1)
	return pick(g.dice, value, value[:i], value[:i]+"*"+value[i:], value[:i]+g.atom()+value[i:], value+"$", value+g.atom(), g.recase(value))
}

// Change rewrites a file in a way that ought to leave every verdict as it was.
type Change func(robots []byte) []byte

// Changes lists the rewritings: rules reversed, comments added, and other line ends.
func Changes() []Change {
	return []Change{
		rewrite(reverseRules),
		rewrite(func(lines []scan.Line) {
			for i := range lines {
				lines[i].Tail += " # note"
			}
		}),
		rewrite(endWith("\r\n")),
		rewrite(endWith("\r")),
		rewrite(endWith("\n")),
	}
}

func rewrite(edit func([]scan.Line)) Change {
	return func(robots []byte) []byte {
		lines := scan.Split(string(robots))
		edit(lines)
		return []byte(scan.Join(lines))
	}
}

func endWith(end string) func([]scan.Line) {
	return func(lines []scan.Line) {
		for i := range lines {
			lines[i].End = end
		}
	}
}

// reverseRules reverses each run of rules, and leaves the line ends in place.
func reverseRules(lines []scan.Line) {
	for start := 0; start < len(lines); start++ {
		end := start
		for end < len(lines) && lines[end].IsRule() {
			end++
		}
		for i, j := start, end-1; i < j; i, j = i+1, j-1 {
			lines[i], lines[j] = lines[j], lines[i]
			lines[i].End, lines[j].End = lines[j].End, lines[i].End
		}
		start = end
	}
}
