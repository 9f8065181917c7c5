package reference

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Line is one line of a file, split as the default reading splits it.
type Line struct {
	Number int
	Text   string // as written, without its line end
	// Key and Value are trimmed and free of the comment. Both are empty when the line has no colon.
	Key, Value string
}

// Lines splits a whole file, whatever its size.
func Lines(robots []byte) []Line {
	r := reading{quirks: make([]*Quirk, len(axes))}
	var lines []Line
	for number, text := range r.lines(string(robots)) {
		f := r.field(text, number)
		lines = append(lines, Line{number, text, f.key, f.value})
	}
	return lines
}

type fieldKind uint8

const (
	junkLine fieldKind = iota // text with no colon
	emptyLine
	blankLine // blanks only
	commentLine
	unknownKey
	rateKey
	agentKey
	allowKey
	disallowKey
	sitemapKey
	hostKey
	delayKey
	cleanParamKey
)

type field struct {
	kind       fieldKind
	key, value string
	padded     bool // has a blank before the key or the colon
}

var (
	badBytes        = newAxis("bad-bytes")
	nulEndsLine     = badBytes.quirk("nul-ends-line", "2.2/bad-bytes", "Ignores what follows a NUL on its line.", onRules("Disallow: /a\x00b", "/a"))
	badByteEndsLine = badBytes.quirk("bad-byte-ends-line", "2.2/bad-bytes", "Ignores a line from its first control or invalid byte on.", onRules("Disallow: /a\xffb", "/a"))
	badLineDropped  = badBytes.quirk("bad-line-dropped", "2.2/bad-bytes", "Ignores a line that holds a control byte or invalid UTF-8.", onRules("Disallow: /a #\xff", "/a"))
	badBytesDropped = badBytes.quirk("bad-bytes-dropped", "2.2/bad-bytes", "Removes control bytes and invalid UTF-8, and uses the rest.", onRules("Disallow: /a\xffb", "/ab"))
	badBytesLatin1  = badBytes.quirk("bad-bytes-latin1", "2.2.2/other-encodings", "Reads invalid UTF-8 as Latin-1.", onRules("Disallow: /\xe9", "/%C3%A9"))
	badBytesMarked  = badBytes.quirk("bad-bytes-replaced", "2.2/bad-bytes", "Reads invalid UTF-8 as U+FFFD.", onRules("Disallow: /\xe9", "/%E9"))

	asciiSpaceTrimmed   = quirk("form-feed-trimmed", "2.2/bad-bytes", "Trims form feeds and vertical tabs like spaces.", onRules("\fDisallow:\v/", "/"))
	unicodeSpaceTrimmed = quirk("unicode-space-trimmed", "2.2/blanks", "Trims Unicode spaces, such as U+00A0, from the end of a value.", onRules("Disallow: /a\u00a0", "/a"))
	oddIndentTrimmed    = quirk("unicode-indent-trimmed", "2.2/malformed-key", "Trims Unicode spaces around a key and before a value.", onRules("\u00a0Disallow: /", "/"))
	commentNeedsBlank   = quirk("comment-needs-blank", "2.2.3/comment", "Takes a # that touches a value as part of it.", onRules("Disallow: /a#b", "/a"))
	colonInValue        = quirk("spaced-colon-starts-value", "2.2/blanks", "Takes a colon that follows a blank for the start of the value.", onRules("Disallow : /", "/"))
	bareKeyAccepted     = quirk("bare-key-accepted", "2.2/malformed-key", "Takes a key alone on its line for a record with an empty value.", onRules("Disallow: /a\nUser-agent\nDisallow: /b", "/b"))
	colonOptional       = quirk("colon-optional", "2.2/malformed-key", "Accepts a line of two words with no colon.", onRules("Disallow /", "/"))
)

// field splits one line into key and value.
func (r *reading) field(line string, number int) field {
	odd := !isPrintableASCII(line)
	if odd {
		line = r.repairBytes(line, number)
	}
	content, commented := r.cutComment(line)
	rawKey, value, found := strings.Cut(content, ":")
	if found && endsInBlank(rawKey) && r.has(colonInValue) {
		value = before(":"+value, " \t")
	}
	key, value := trimBlanks(rawKey), trimBlanks(value)
	if odd {
		key, value = r.trimOdd(key, value, number)
	}
	switch {
	case found:
		return field{r.keyKind(key, number), key, value, len(key) < len(rawKey)}
	case key != "":
		return r.fieldWithoutColon(key, number)
	case commented:
		return field{kind: commentLine}
	case line == "":
		return field{kind: emptyLine}
	default:
		return field{kind: blankLine}
	}
}

func (r *reading) cutComment(line string) (content string, commented bool) {
	content, _, commented = strings.Cut(line, "#")
	if commented && content != "" && !endsInBlank(content) && r.has(commentNeedsBlank) {
		content, _, commented = strings.Cut(strings.ReplaceAll(line, "\t#", " #"), " #")
	}
	return content, commented
}

func (r *reading) fieldWithoutColon(text string, number int) field {
	words, needs := strings.FieldsFunc(text, isBlank), colonOptional
	if len(words) == 1 {
		words, needs = append(words, ""), bareKeyAccepted
	}
	if len(words) == 2 {
		if kind := r.keyKind(words[0], number); kind != unknownKey && r.at(needs.axis, number) == needs {
			return field{kind: kind, key: words[0], value: words[1]}
		}
	}
	return field{kind: junkLine}
}

func (r *reading) trimOdd(key, value string, number int) (string, string) {
	if key == "\r" || value == "\r" { // under crKept, a CR is still no value by itself
		key, value = strings.TrimPrefix(key, "\r"), strings.TrimPrefix(value, "\r")
	}
	const asciiSpace = " \t\v\f\r"
	if k, v := strings.Trim(key, asciiSpace), strings.Trim(value, asciiSpace); (k != key || v != value) && r.at(asciiSpaceTrimmed.axis, number) == asciiSpaceTrimmed {
		key, value = k, v
	}
	isSpace := func(c rune) bool { return isBlank(c) || c >= utf8.RuneSelf && unicode.IsSpace(c) }
	if k, v := strings.TrimFunc(key, isSpace), strings.TrimLeftFunc(value, isSpace); (k != key || v != value) && r.at(oddIndentTrimmed.axis, number) == oddIndentTrimmed {
		key, value = k, v
	}
	if v := strings.TrimRightFunc(value, isSpace); v != value && r.has(unicodeSpaceTrimmed) {
		value = v
	}
	return key, value
}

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
		case repair == badBytesMarked && line[i] >= utf8.RuneSelf:
			repaired.WriteRune(utf8.RuneError)
		default:
			repaired.WriteRune(rune(line[i]))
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
