package reference

import (
	"iter"
	"strings"
)

const (
	sizeLimit       = 512_000
	googleLineLimit = 16_663
	bom             = "\xEF\xBB\xBF"
)

var (
	oversize          = newAxis("oversize")
	noSizeLimit       = oversize.quirk("no-size-limit", "2.5/beyond-limit", "Reads on past 512,000 bytes.", onRules(padding(sizeLimit)+"Disallow: /", "/"))
	oversizeAllowsAll = oversize.quirk("oversize-allows-all", "2.5/beyond-limit", "Allows everything when the file is over the size limit.", onRules("Disallow: /\n"+padding(sizeLimit), "/"))
	cutLineKept       = oversize.quirk("cut-line-kept", "2.5/beyond-limit", "Uses the first part of a line that the size limit cuts.", onRules(padding(sizeLimit-25)+"Disallow: /abc", "/"))
	linesCut          = quirk("long-lines-cut", "2.5/minimum-limit", "Keeps only the first 16,663 bytes of a line.", onRules("Disallow: /"+strings.Repeat("a", 16_652)+"b", "/"+strings.Repeat("a", 16_652)))

	bomKept           = quirk("bom-kept", "2.2/bom", "Reads a byte order mark as part of the first line.", onFile(bom+"User-agent: *\nDisallow: /\n", "/"))
	brokenBOM         = newAxis("broken-bom")
	partialBOMSkipped = brokenBOM.quirk("partial-bom-skipped", "2.2/broken-bom", "Skips the first bytes of a byte order mark even when the rest is missing.", onFile("\xEF\xBBUser-agent: *\nDisallow: /\n", "/"))
	anyBOMSkipped     = brokenBOM.quirk("any-bom-skipped", "2.2/broken-bom", "Skips byte order marks, whole or not, at the start of any line.", onRules(bom+"Disallow: /", "/"))

	carriageReturns = newAxis("carriage-returns")
	crKept          = carriageReturns.quirk("cr-kept-in-value", "2.2/line-ends", "Ends lines at LF alone, and leaves the CR of a CRLF in the value.", onRules("Disallow: /a\r", "/a"))
	crNotLineEnd    = carriageReturns.quirk("cr-not-line-end", "2.2/line-ends", "Does not end a line at a lone CR.", onFile("User-agent: *\rDisallow: /\r", "/"))
	unicodeLineEnds = quirk("unicode-line-ends", "2.2/line-ends", "Also ends a line at U+0085, U+2028 and U+2029.", onRules("Disallow: /a\u2028b", "/a"))
	controlLineEnds = quirk("control-line-ends", "2.2/bad-bytes", "Also ends a line at a form feed, a vertical tab or a separator control.", onRules("#\fDisallow: /", "/"))
)

// padding is a comment line of the given size.
func padding(size int) string { return strings.Repeat("#", size-1) + "\n" }

// clip applies the size limit.
func (r *reading) clip(text string) string {
	if len(text) <= sizeLimit {
		return text
	}
	switch r.on(oversize) {
	case noSizeLimit:
		return text
	case oversizeAllowsAll:
		return ""
	case cutLineKept:
		return text[:sizeLimit]
	default:
		return text[:max(0, strings.LastIndexAny(text[:sizeLimit+1], "\r\n"))]
	}
}

// lines yields each line with its number, without its line end.
func (r *reading) lines(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		rest := r.unifyLineEnds(text)
		for number := 1; rest != ""; number++ {
			var line string
			line, rest, _ = strings.Cut(rest, "\n")
			if len(line) > googleLineLimit && r.has(linesCut) {
				line = line[:googleLineLimit]
			}
			if line != "" && line[0] == bom[0] {
				line = r.skipBOM(line, number)
			}
			for record, more := r.cutRecord(line, number); ; record, more = r.cutRecord(more, number) {
				if !yield(number, record) {
					return
				} else if more == "" {
					break
				}
			}
		}
	}
}

func (r *reading) unifyLineEnds(text string) string {
	if strings.Contains(text, "\r") {
		text = lineEnds[r.on(carriageReturns)].Replace(text)
	}
	for _, end := range extraLineEnds {
		if strings.Contains(text, end.text) && r.has(end.quirk) {
			text = strings.ReplaceAll(text, end.text, "\n")
		}
	}
	return text
}

var lineEnds = map[*Quirk]*strings.Replacer{
	nil:          strings.NewReplacer("\r\n", "\n", "\r", "\n"),
	crNotLineEnd: strings.NewReplacer("\r\n", "\n"),
	crKept:       strings.NewReplacer(),
}

var extraLineEnds = []struct {
	text  string
	quirk *Quirk
}{
	{"\u0085", unicodeLineEnds}, {"\u2028", unicodeLineEnds}, {"\u2029", unicodeLineEnds},
	{"\v", controlLineEnds}, {"\f", controlLineEnds}, {"\x1c", controlLineEnds}, {"\x1d", controlLineEnds}, {"\x1e", controlLineEnds},
}

func (r *reading) skipBOM(line string, number int) string {
	whole := number == 1 && strings.HasPrefix(line, bom)
	if whole {
		if r.has(bomKept) {
			return line
		}
		line = line[len(bom):]
	}
	if !strings.HasPrefix(line, bom[:1]) {
		return line
	}
	switch r.at(brokenBOM, number) {
	case partialBOMSkipped:
		if number == 1 && !whole {
			return strings.TrimPrefix(line[1:], bom[1:2])
		}
	case anyBOMSkipped:
		for line != "" && strings.IndexByte(bom, line[0]) >= 0 {
			line = line[1:]
		}
	}
	return line
}
