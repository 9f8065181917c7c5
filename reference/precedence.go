package reference

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

var (
	precedence   = newAxis("precedence")
	firstMatch   = precedence.quirk("first-match", "2.2.2/most-specific", "Obeys the first rule that matches, not the longest.", onRules("Disallow: /a\nAllow: /a/b", "/a/b"))
	lastMatch    = precedence.quirk("last-match", "2.2.2/most-specific", "Obeys the last rule that matches, not the longest.", onRules("Allow: /a/b\nDisallow: /a", "/a/b"))
	anyAllowWins = precedence.quirk("any-allow-wins", "2.2.2/most-specific", "Lets any matching Allow beat a longer Disallow.", onRules("Disallow: /a/b\nAllow: /a", "/a/b"))
	anyBanWins   = precedence.quirk("any-disallow-wins", "2.2.2/most-specific", "Lets any matching Disallow beat a longer Allow.", onRules("Allow: /a/b\nDisallow: /a", "/a/b"))

	ties        = newAxis("ties")
	tieDisallow = ties.quirk("tie-disallow", "2.2.2/tie", "Lets Disallow win a tie.", onRules("Allow: /a\nDisallow: /a", "/a"))
	tieFirst    = ties.quirk("tie-first", "2.2.2/tie", "Lets the earlier line win a tie.", onRules("Disallow: /a\nAllow: /a", "/a"))
	tieLast     = ties.quirk("tie-last", "2.2.2/tie", "Lets the later line win a tie.", onRules("Allow: /a\nDisallow: /a", "/a"))

	measure        = newAxis("length-measure")
	lengthLiteral  = measure.quirk("length-literal", "2.2.2/length-measure", "Counts neither * nor a final $ in a rule's length.", onRules("Allow: /a\nDisallow: /a$", "/a"))
	lengthOrNone   = measure.quirk("length-literal-or-none", "2.2.2/length-measure", "Counts neither * nor a final $, so that a lone * has no length at all.", onRules("Disallow: /\nAllow: *", "/"))
	lengthNoStars  = measure.quirk("length-without-stars", "2.2.2/length-measure", "Does not count * in a rule's length.", onRules("Allow: /a\nDisallow: /*a", "/a"))
	lengthNoAnchor = measure.quirk("length-without-anchor", "2.2.2/length-measure", "Does not count a final $ in a rule's length.", onRules("Allow: /a*\nDisallow: /a*$", "/a"))
	lengthTidied   = measure.quirk("length-without-spare-stars", "2.2.2/length-measure", "Counts neither a repeated nor a final * in a rule's length.", onRules("Allow: /a\nDisallow: /a*", "/a"))
	lengthOfRegexp = measure.quirk("length-of-regexp", "2.2.2/most-specific", "Ranks a wildcard rule by the length of the regular expression made from it.", onRules("Allow: /x.a.bcd\nDisallow: /*.a.b", "/x.a.bcd"))
	lengthFewest   = measure.quirk("length-fewest-consumed", "2.2.2/length-measure", "Ranks a rule by the least of the URL that it can match.", onRules("Allow: /abcd\nDisallow: /*x", "/abcdex"))
	lengthMost     = measure.quirk("length-most-consumed", "2.2.2/length-measure", "Ranks a rule by the most of the URL that it can match.", onRules("Allow: /a\nDisallow: /*", "/ab"))

	lengthEncoding     = newAxis("length-encoding")
	lengthWritten      = lengthEncoding.quirk("length-as-written", "2.2.2/length-encoding", "Measures a rule as it is written, before encoding.", onRules("Allow: /é\nDisallow: /*abcd", "/%C3%A9abcd"))
	lengthDecoded      = lengthEncoding.quirk("length-decoded", "2.2.2/length-encoding", "Counts an escape as one octet in a rule's length.", onRules("Allow: /%C3%A9\nDisallow: /*abcd", "/%C3%A9abcd"))
	lengthInCharacters = lengthEncoding.quirk("length-in-characters", "2.2.2/most-specific", "Counts a rule's characters, not its octets.", onRules("Allow: /abcdef\nDisallow: /*ツツツ", "/abcdefツツツ"))
	lengthEscaped      = lengthEncoding.quirk("length-reserved-escaped", "2.2.2/length-encoding", "Counts a reserved character as its three-octet escape in a rule's length.", onRules("Allow: /*abc\nDisallow: /=,", "/=,abc"))
)

// winner picks the deciding rule among those that match, which are in file order.
func (m *matcher) winner(matched []rule) rule {
	if i := slices.IndexFunc(matched, func(r rule) bool { return r.allow && r.written == "" }); i >= 0 {
		matched = matched[:i+1] // see emptyDisallowAllowsAll
	}
	firstAllow := slices.IndexFunc(matched, func(r rule) bool { return r.allow })
	firstBan := slices.IndexFunc(matched, func(r rule) bool { return !r.allow })
	if firstAllow < 0 || firstBan < 0 {
		return slices.MaxFunc(matched, func(a, b rule) int { return len(a.pattern) - len(b.pattern) })
	}
	switch m.on(precedence) {
	case firstMatch:
		return matched[0]
	case lastMatch:
		return matched[len(matched)-1]
	case anyAllowWins:
		return matched[firstAllow]
	case anyBanWins:
		return matched[firstBan]
	}
	best, bestLength := matched[0], m.length(matched[0])
	for _, next := range matched[1:] {
		if length := m.length(next); length > bestLength || length == bestLength && next.allow != best.allow && m.laterWinsTie(next) {
			best, bestLength = next, length
		}
	}
	return best
}

func (m *matcher) laterWinsTie(later rule) bool {
	switch m.on(ties) {
	case tieDisallow:
		return !later.allow
	case tieFirst:
		return false
	case tieLast:
		return true
	default:
		return later.allow
	}
}

func (m *matcher) length(r rule) int {
	if r.plain {
		return len(r.pattern)
	}
	text, anchor := r.pattern, scoreIf(r.anchored, 1)
	switch m.on(measure) {
	case lengthOfRegexp:
		if !r.anchored {
			text = strings.TrimRight(text, "*")
		}
		if r.needsWildcards() {
			text = regexp.QuoteMeta(text) // \* is as long as .*
		}
		return len(text) + anchor
	case lengthFewest:
		return m.octets(m.path[:max(0, glob(r.pattern, r.anchored, m.path))])
	case lengthMost:
		return m.octets(m.path[:mostConsumed(r, m.path)])
	}
	if written := r.written[:len(r.written)-anchor]; written != text && m.has(lengthWritten) {
		text = written
	}
	stars := strings.Count(text, "*")
	switch m.on(measure) {
	case lengthLiteral:
		return max(1, m.octets(text)-stars) // a lone * stands for /
	case lengthOrNone:
		return m.octets(text) - stars
	case lengthNoStars:
		return m.octets(text) - stars + anchor
	case lengthNoAnchor:
		return m.octets(text)
	case lengthTidied:
		return m.octets(strings.Join(strings.FieldsFunc("^"+text, func(c rune) bool { return c == '*' }), "*")) - 1 + anchor
	default:
		return m.octets(text) + anchor
	}
}

func (m *matcher) octets(text string) int {
	escapes, escapable := strings.Count(text, "%"), len(escapeReserved.Replace(text))-len(text)
	if escapes+escapable > 0 {
		switch m.on(lengthEncoding) {
		case lengthDecoded:
			return len(text) - 2*escapes
		case lengthInCharacters:
			return utf8.RuneCountInString(unescape(text))
		case lengthEscaped:
			return len(text) + escapable
		}
	}
	return len(text)
}

// mostConsumed returns how much of path a greedy match of the rule takes.
func mostConsumed(r rule, path string) int {
	fewest := max(0, glob(r.pattern, r.anchored, path))
	star := strings.LastIndexByte(r.pattern, '*')
	if star < 0 || fewest == 0 && r.pattern[star+1:] != "" {
		return fewest
	}
	last := r.pattern[star+1:]
	return strings.LastIndex(path, last) + len(last)
}
