package reference

import (
	"strings"
	"unicode/utf8"
)

var (
	badBytes        = newAxis("bad-bytes")
	nulEndsLine     = badBytes.quirk("nul-ends-line", "2.2/bad-bytes", "Ignores what follows a NUL on its line.", onRules("Disallow: /a\x00b", "/a"))
	badByteEndsLine = badBytes.quirk("bad-byte-ends-line", "2.2/bad-bytes", "Ignores a line from its first control or invalid byte on.", onRules("Disallow: /a\xffb", "/a"))
	badLineDropped  = badBytes.quirk("bad-line-dropped", "2.2/bad-bytes", "Ignores a line that holds a control byte or invalid UTF-8.", onRules("Disallow: /a #\xff", "/a"))
	badBytesDropped = badBytes.quirk("bad-bytes-dropped", "2.2/bad-bytes", "Removes control bytes and invalid UTF-8, and uses the rest.", onRules("Disallow: /a\xffb", "/ab"))
	badBytesLatin1  = badBytes.quirk("bad-bytes-latin1", "2.2.2/other-encodings", "Reads invalid UTF-8 as Latin-1.", onRules("Disallow: /\xe9", "/%C3%A9"))
	badBytesMarked  = badBytes.quirk("bad-bytes-replaced", "2.2/bad-bytes", "Reads invalid UTF-8 as U+FFFD.", onRules("Disallow: /\xe9", "/%E9"))
)

// repairBytes deals with the bytes that the grammar admits nowhere.
func (r *reading) repairBytes(line string, number int) string {
	first := indexBadByte(line)
	if first < 0 {
		return line
	}
	switch repair := r.at(badBytes, number); repair {
	case nil:
		return line
	case nulEndsLine:
		line, _, _ = strings.Cut(line, "\x00")
		return line
	case badByteEndsLine:
		return line[:first]
	case badLineDropped:
		return "#"
	default:
		return replaceBadBytes(line, repair)
	}
}

func replaceBadBytes(line string, repair *Quirk) string {
	var repaired strings.Builder
	for i := indexBadByte(line); i >= 0; i = indexBadByte(line) {
		repaired.WriteString(line[:i])
		switch {
		case repair == badBytesDropped:
		case repair == badBytesLatin1, line[i] < utf8.RuneSelf:
			repaired.WriteRune(rune(line[i]))
		case repair == badBytesMarked:
			repaired.WriteRune(utf8.RuneError)
		}
		line = line[i+1:]
	}
	return repaired.String() + line
}

func indexBadByte(line string) int {
	for i, c := range line {
		if c < ' ' && c != '\t' || c == 0x7F || c == utf8.RuneError && !strings.HasPrefix(line[i:], "\uFFFD") {
			return i
		}
	}
	return -1
}
