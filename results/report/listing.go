package report

import (
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/robotstest/robotstest/spec"
)

const (
	listedLines = 24
	listedWidth = 160
)

var lineWithEnd = regexp.MustCompile(`[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+`)

// Listing returns a file as numbered lines with every invisible byte shown.
// Unless whole is set, the middle of a long file or line is left out.
func Listing(robots []byte, whole bool) []string {
	if len(robots) == 0 {
		return []string{"(an empty file)"}
	}
	lines := lineWithEnd.FindAll(robots, -1)
	digits := len(fmt.Sprint(len(lines)))
	var listing []string
	for i := 0; i < len(lines); i++ {
		if skipped := len(lines) - listedLines; !whole && i == listedLines/2 && skipped > 1 {
			listing = append(listing, fmt.Sprintf("%*s | ... %d more lines; the file has %d bytes", digits, "", skipped, len(robots)))
			i += skipped
		}
		line := string(lines[i])
		if !whole {
			line = Abridge(line)
		}
		listing = append(listing, strings.TrimRight(fmt.Sprintf("%*d | %s", digits, i+1, visibleLine(line)), " "))
	}
	if last := robots[len(robots)-1]; last != '\n' && last != '\r' {
		listing = append(listing, fmt.Sprintf("%*s | (no final line end)", digits, ""))
	}
	return listing
}

// visibleLine leaves only a plain LF unmarked, and shows blanks that end a line.
func visibleLine(line string) string {
	if !strings.HasSuffix(line, "\r\n") {
		line = strings.TrimSuffix(line, "\n")
	}
	text := strings.TrimRight(line, " ")
	return spec.Visible(text) + strings.Repeat(`\x20`, len(line)-len(text))
}

// Abridge keeps both ends of a long text, which is where cases differ.
func Abridge(text string) string {
	if len(text) <= listedWidth {
		return text
	}
	const kept = listedWidth / 3
	from, to := runeStart(text, kept), runeStart(text, len(text)-kept)
	return fmt.Sprintf("%s[... %d more bytes ...]%s", text[:from], to-from, text[to:])
}

// runeStart moves back to the start of a character, whose halves would show as bad bytes.
func runeStart(text string, at int) int {
	for i := at; i > at-utf8.UTFMax; i-- {
		if utf8.RuneStart(text[i]) {
			return i
		}
	}
	return at
}
