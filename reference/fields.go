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
	controlTrimming     = newAxis("control-trimming")
	controlsTrimmed     = controlTrimming.quirk("controls-trimmed", "2.2/bad-bytes", "Trims every control byte like a space.", onRules("\x1cDisallow: /", "/"))
	asciiSpaceTrimmed   = controlTrimming.quirk("form-feed-trimmed", "2.2/bad-bytes", "Trims form feeds and vertical tabs like spaces.", onRules("\fDisallow:\v/", "/"))
	unicodeSpaceTrimmed = quirk("unicode-space-trimmed", "2.2/blanks", "Trims Unicode spaces, such as U+00A0, from the end of a value.", onRules("Disallow: /a\u00a0", "/a"))
	oddIndentTrimmed    = quirk("unicode-indent-trimmed", "2.2/malformed-key", "Trims Unicode spaces around a key and before a value.", onRules("\u00a0Disallow: /", "/"))
	colonInValue        = quirk("spaced-colon-starts-value", "2.2/blanks", "Takes a colon that follows a blank for the start of the value.", onRules("Disallow : /", "/"))
	bareKeyAccepted     = quirk("bare-key-accepted", "2.2/malformed-key", "Takes a key alone on its line for a record with an empty value.", onRules("Disallow: /a\nUser-agent\nDisallow: /b", "/b"))

	missingColon  = newAxis("missing-colon")
	blankForColon = missingColon.quirk("blank-for-colon", "2.2/malformed-key", "Accepts a blank in place of the colon, whatever the value holds.", onRules("Disallow /a:b", "/a:b"))
	colonOptional = missingColon.quirk("colon-optional", "2.2/malformed-key", "Accepts a line of two words with no colon.", onRules("Disallow /", "/"))
)

// field splits one line into key and value.
func (r *reading) field(line string, number int) field {
	odd := !isPrintableASCII(line)
	if odd {
		line = r.repairBytes(line, number)
	}
	content, commented := r.cutComment(line)
	rawKey, value, found := strings.Cut(r.seekKey(content), ":")
	if !found || strings.ContainsAny(trimBlanks(rawKey), " \t") {
		if key, rest, ok := cutKeyAtBlank(trimBlanks(content)); ok && r.at(missingColon, number) == blankForColon {
			rawKey, value, found = key, rest, true
		}
	}
	if found && endsInBlank(rawKey) && r.has(colonInValue) {
		value = before(":"+value, " \t")
	}
	key, value := trimBlanks(rawKey), trimBlanks(value)
	if odd {
		key, value = r.trimOdd(key, value, number)
	}
	switch {
	case found:
		return r.salvage(field{r.keyKind(key, number), key, value, len(key) < len(rawKey)}, content, number)
	case key != "":
		return r.salvage(r.fieldWithoutColon(key, number), content, number)
	case commented:
		return field{kind: commentLine}
	case line == "":
		return field{kind: emptyLine}
	default:
		return field{kind: blankLine}
	}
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
	isControl := func(c rune) bool { return c <= ' ' }
	if k, v := strings.TrimFunc(key, isControl), strings.TrimFunc(value, isControl); k != key || v != value {
		const asciiSpace = " \t\v\f\r"
		switch r.at(controlTrimming, number) {
		case controlsTrimmed:
			key, value = k, v
		case asciiSpaceTrimmed:
			key, value = strings.Trim(key, asciiSpace), strings.Trim(value, asciiSpace)
		}
	}
	isSpace := func(c rune) bool { return isBlank(c) || isWideSpace(c) }
	if k, v := strings.TrimFunc(key, isSpace), strings.TrimLeftFunc(value, isSpace); (k != key || v != value) && r.at(oddIndentTrimmed.axis, number) == oddIndentTrimmed {
		key, value = k, v
	}
	if v := strings.TrimRightFunc(value, isSpace); v != value && r.has(unicodeSpaceTrimmed) {
		value = v
	}
	return key, value
}

func isWideSpace(c rune) bool { return c >= utf8.RuneSelf && unicode.IsSpace(c) }
