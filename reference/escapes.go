package reference

import (
	"net/url"
	"regexp"
	"strconv"
	"strings"
)

var (
	urlNonASCIIRaw     = quirk("url-non-ascii-raw", "2.2.2/encode-non-ascii", "Does not encode non-ASCII characters in the URL.", onRules("Disallow: /%C3%A9", "/é"))
	ruleNonASCIIRaw    = quirk("rule-non-ascii-raw", "2.2.2/encode-non-ascii", "Does not encode non-ASCII characters in a rule.", onRules("Disallow: /é", "/%C3%A9"))
	urlUnreservedKept  = quirk("url-unreserved-kept", "2.2.2/decode-unreserved", "Does not decode escaped letters, digits and -._~ in the URL.", onRules("Disallow: /a", "/%61"))
	ruleUnreservedKept = quirk("rule-unreserved-kept", "2.2.2/decode-unreserved-rule", "Does not decode escaped letters, digits and -._~ in a rule.", onRules("Disallow: /%61", "/a"))
	urlHexCaseKept     = quirk("url-hex-case-kept", "2.2.2/hex-case", "Leaves lower-case hex digits in the URL's escapes.", onRules("Disallow: /%C3%A9", "/%c3%a9"))
	ruleHexCaseKept    = quirk("rule-hex-case-kept", "2.2.2/hex-case", "Leaves lower-case hex digits in a rule's escapes.", onRules("Disallow: /%c3%a9", "/%C3%A9"))

	escapedSpecialsDistinct = quirk("escaped-specials-distinct", "2.2.3/escaped-specials", "Does not match %2A and %24 with a literal * and $.", onRules("Disallow: /a%2Ab", "/a*b"))
	rawSpecialsOnly         = quirk("url-escaped-specials-decoded", "2.2.2/same-spelling", "Decodes %2A and %24 in a rule but not in the URL.", onRules("Disallow: /a%24b", "/a%24b"))
	slashDecoded            = quirk("escaped-slash-decoded", "2.2.2/escaped-delimiters", "Takes %2F in a path for a slash.", onRules("Disallow: /a%2Fb", "/a/b"))
	questionDecoded         = quirk("escaped-question-decoded", "2.2.2/escaped-delimiters", "Takes %3F in a path for the start of a query.", onRules("Disallow: /a%3Fb", "/a?b"))
	reservedDecoded         = quirk("reserved-equal-escapes", "2.2.2/other-reserved", "Takes reserved characters such as = and + for equal to their escapes.", onRules("Disallow: /a%2Bb", "/a+b"))

	unsafeASCII       = newAxis("unsafe-ascii")
	unsafeEncoded     = unsafeASCII.quirk("unsafe-equal-escapes", "2.2.2/bad-escapes", "Takes characters such as |, a space and a stray % for equal to their escapes.", onRules("Disallow: /a|b", "/a%7Cb"))
	unsafeURLEncoded  = unsafeASCII.quirk("unsafe-encoded-in-url", "2.2.2/bad-escapes", "Encodes characters such as | and a space in the URL but not in a rule.", onRules("Disallow: /a|b", "/a|b"))
	unsafeRuleEncode  = unsafeASCII.quirk("unsafe-encoded-in-rule", "2.2.2/bad-escapes", "Encodes characters such as | and a space in a rule but not in the URL.", onRules("Disallow: /a b", "/a b"))
	unsafeNotPercent  = unsafeASCII.quirk("unsafe-but-percent-equal-escapes", "2.2.2/bad-escapes", "Takes characters such as | and a space, but not a stray %, for equal to their escapes.", onRules("Disallow: /a^b", "/a%5Eb"))
	unsafeBracesInURL = unsafeASCII.quirk("braces-encoded-in-url", "2.2.2/bad-escapes", "Encodes a space, quotes and angle brackets on both sides, and braces and ^ in the URL only.", onRules("Disallow: /a{b", "/a{b"))
	unsafeAsBrowsers  = unsafeASCII.quirk("unsafe-as-in-browsers", "2.2.2/bad-escapes", "Encodes characters such as | and < in a rule, but in the URL only those that browsers do.", onRules("Disallow: /a^b", "/a^b"))

	badEscapesEqual     = quirk("non-utf8-escapes-equal", "2.2.2/prefix", "Decodes escapes as UTF-8, so all those that are not UTF-8 are equal.", onRules("Disallow: /%E8", "/%E9"))
	ruleBracketsEncoded = quirk("rule-brackets-encoded", "2.2.2/same-spelling", "Encodes [ and ] in a rule but not in the URL.", onRules("Disallow: /a[]", "/a[]"))
)

// side holds the quirks that concern either rules or URLs.
type side struct {
	nonASCIIRaw, unreservedKept, hexCaseKept *Quirk
	// unsafeEncoded holds the ASCII outside both of RFC 3986's sets that each quirk encodes.
	unsafeEncoded map[*Quirk]*byteSet
	isRule        bool
}

var (
	ruleSide = &side{ruleNonASCIIRaw, ruleUnreservedKept, ruleHexCaseKept, map[*Quirk]*byteSet{
		unsafeEncoded: allBut(""), unsafeRuleEncode: allBut(""), unsafeNotPercent: allBut("%"), unsafeAsBrowsers: allBut("%"),
		unsafeBracesInURL: allBut(`%|^\{}`),
	}, true}
	urlSide = &side{urlNonASCIIRaw, urlUnreservedKept, urlHexCaseKept, map[*Quirk]*byteSet{
		unsafeEncoded: allBut(""), unsafeURLEncoded: allBut(""), unsafeNotPercent: allBut("%"), unsafeAsBrowsers: allBut(`%|^\`),
		unsafeBracesInURL: allBut(`%|\`),
	}, false}

	unreserved = setOf(letters + digits + "-._~")
	reserved   = setOf(":/?#[]@!$&'()*+,;=")
	// untouched bytes are written the same way under every reading.
	untouched = setOf(letters + digits + "-._~:/?#@!&'()+,;=")
	hexDigits = setOf(digits + "ABCDEFabcdef")
)

var highEscapes = regexp.MustCompile(`(?:%[89A-Fa-f][[:xdigit:]])+`)

// escapeAt returns the byte that an escape at the start of s stands for.
func escapeAt(s string) (c byte, ok bool) {
	if len(s) < 3 || s[0] != '%' || !hexDigits.covers(s[1:3]) {
		return 0, false
	}
	value, _ := strconv.ParseUint(s[1:3], 16, 8)
	return byte(value), true
}

func appendEscape(out []byte, c byte) []byte {
	const hex = "0123456789ABCDEF"
	return append(out, '%', hex[c>>4], hex[c&15])
}

// unescape decodes every escape, and leaves a stray % alone.
func unescape(s string) string {
	var out []byte
	for i := 0; i < len(s); i++ {
		if c, escaped := escapeAt(s[i:]); escaped {
			out, i = append(out, c), i+2
		} else {
			out = append(out, s[i])
		}
	}
	return string(out)
}

// normalise gives a pattern or a path the form in which the two are compared.
func (r *reading) normalise(s string, side *side) string {
	return r.respellQuery(r.respell(s, side))
}

func (r *reading) respell(s string, side *side) string {
	i := untouched.span(s)
	if i == len(s) {
		return s
	}
	if r.has(badEscapesEqual) {
		s = highEscapes.ReplaceAllStringFunc(s, func(run string) string { return url.PathEscape(string([]rune(unescape(run)))) })
	}
	out := append(make([]byte, 0, 128), s[:i]...)
	for ; i < len(s); i++ {
		c, escaped := escapeAt(s[i:])
		switch {
		case !escaped && r.encodes(s[i], side):
			out = appendEscape(out, s[i])
		case !escaped:
			out = append(out, s[i])
		case r.decodes(c, side):
			out, i = append(out, c), i+2
		case s[i:i+3] != strings.ToUpper(s[i:i+3]) && r.has(side.hexCaseKept):
			out, i = append(out, s[i:i+3]...), i+2
		default:
			out, i = appendEscape(out, c), i+2
		}
	}
	if string(out) == s {
		return s
	}
	return string(out)
}

func (r *reading) encodes(c byte, side *side) bool {
	switch {
	case untouched[c], c == '*' && side.isRule:
		return false
	case c == '[', c == ']':
		return side.isRule && r.has(ruleBracketsEncoded)
	case c >= 0x80:
		return !r.has(side.nonASCIIRaw)
	case c == '*', c == '$':
		return !r.has(escapedSpecialsDistinct)
	default:
		encoded := side.unsafeEncoded[r.at(unsafeASCII, int(c))]
		return encoded != nil && encoded[c]
	}
}

func (r *reading) decodes(c byte, side *side) bool {
	switch {
	case unreserved[c]:
		return !r.has(side.unreservedKept)
	case c == '/':
		return r.has(slashDecoded)
	case c == '?':
		return r.has(questionDecoded)
	case c == '*', c == '$':
		return side.isRule && r.has(rawSpecialsOnly)
	default:
		return reserved[c] && r.at(reservedDecoded.axis, int(c)) == reservedDecoded
	}
}
