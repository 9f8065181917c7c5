package reference

import (
	"regexp"
	"strings"

	"golang.org/x/text/encoding/unicode"
)

// These are the boldest repairs of text outside the grammar. The judge needs
// them so as not to accuse a parser that finds a record where others see none.
var (
	utf16Decoded   = quirk("utf-16-decoded", "2.2.2/other-encodings", "Reads a file that starts with a UTF-16 byte order mark as UTF-16.", onFile("\xFF\xFE\nUser-agent: *\nDisallow: /\n", "/"))
	recordsSplit   = quirk("records-split-at-keys", "2.2/malformed-key", "Finds a further record on a user-agent or rule line.", onFile("User-agent: * Disallow: /\n", "/"))
	junkIsSearched = quirk("record-found-in-junk", "2.2/malformed-key", "Finds a record anywhere in a line that is none, with or without its colon.", onRules("> Disallow/", "/"))
)

const groupKey = `((?:dis)?allow|user-agent)`

var (
	// A pattern may hold anything but a blank, so only a blank can part a rule from another record.
	twoRecords   = regexp.MustCompile(`(?i)^[ \t]*(?:user-agent[ \t]*:[^#]*?([^\w*#-]+)|(?:dis)?allow[ \t]*:[^#]*?([ \t]))` + groupKey + `[ \t]*:`)
	recordInJunk = regexp.MustCompile(`(?i)` + groupKey + `(?:[ \t]*:|[ \t]*([/*]))(.*)`)
)

func (r *reading) decode(text string) string {
	if (strings.HasPrefix(text, "\xFF\xFE") || strings.HasPrefix(text, "\xFE\xFF")) && r.has(utf16Decoded) {
		text, _ = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewDecoder().String(text) // it replaces what is invalid
	}
	return text
}

// cutRecord parts a line before the second record on it, if there is one.
func (r *reading) cutRecord(line string, number int) (record, more string) {
	if !r.mayHave(recordsSplit) || strings.Count(line, ":") < 2 {
		return line, ""
	}
	if found := twoRecords.FindStringSubmatchIndex(line); found != nil && r.at(recordsSplit.axis, number) == recordsSplit {
		return line[:max(found[2], found[4])], line[found[6]:]
	}
	return line, ""
}

// salvage returns the record that a parser may find in a line with no proper key.
func (r *reading) salvage(f field, content string, number int) field {
	if f.kind != junkLine && (f.kind != unknownKey || isToken(f.key)) || !r.mayHave(junkIsSearched) {
		return f
	}
	if strings.ContainsFunc(f.key, func(c rune) bool { return c < ' ' && c != '\t' || isWideSpace(c) }) {
		return f // trimming has had its chance, and another choice would only tire the judge
	}
	if found := recordInJunk.FindStringSubmatch(content); found != nil && r.at(junkIsSearched.axis, number) == junkIsSearched {
		key := strings.ToUpper(found[1]) // which also turns a long s into S
		return field{kind: r.keyKind(key, number), key: key, value: trimBlanks(found[2] + found[3])}
	}
	return f
}
