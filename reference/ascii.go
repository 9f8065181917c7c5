package reference

import "strings"

// The RFC's white space and letter case are ASCII. The strings package would
// also trim U+00A0, a legal end for a pattern, and fold U+212A to k.

func isBlank(c rune) bool { return c == ' ' || c == '\t' }

func endsInBlank(s string) bool { return s != "" && isBlank(rune(s[len(s)-1])) }

func trimBlanks(s string) string {
	for s != "" && isBlank(rune(s[0])) {
		s = s[1:]
	}
	for endsInBlank(s) {
		s = s[:len(s)-1]
	}
	return s
}

func isPrintableASCII(s string) bool {
	for i := range len(s) {
		if s[i]-' ' > '~'-' ' {
			return false
		}
	}
	return true
}

func lowerByte(c byte) byte {
	if 'A' <= c && c <= 'Z' {
		return c + 'a' - 'A'
	}
	return c
}

func lower(s string) string {
	lowered := []byte(s)
	for i, c := range lowered {
		lowered[i] = lowerByte(c)
	}
	return string(lowered)
}

func hasPrefixFold(s, prefix string) bool {
	if len(s) < len(prefix) {
		return false
	}
	for i := range len(prefix) {
		if lowerByte(s[i]) != lowerByte(prefix[i]) {
			return false
		}
	}
	return true
}

func equalFold(a, b string) bool { return len(a) == len(b) && hasPrefixFold(a, b) }

// byteSet is a set of bytes.
type byteSet [256]bool

const (
	letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
	digits  = "0123456789"
)

func setOf(members string) *byteSet {
	var set byteSet
	for i := range len(members) {
		set[members[i]] = true
	}
	return &set
}

func allBut(members string) *byteSet {
	set := setOf(members)
	for c := range set {
		set[c] = !set[c]
	}
	return set
}

// span returns the length of the longest prefix of s made of members.
func (set *byteSet) span(s string) int {
	for i := range len(s) {
		if !set[s[i]] {
			return i
		}
	}
	return len(s)
}

func (set *byteSet) covers(s string) bool { return set.span(s) == len(s) }

// before returns s up to the first of the given characters.
func before(s, chars string) string {
	if i := strings.IndexAny(s, chars); i >= 0 {
		return s[:i]
	}
	return s
}
