package reference

import "strings"

var (
	pathCaseIgnored = quirk("path-case-ignored", "2.2.2/path-case", "Ignores letter case in paths.", onRules("Disallow: /A", "/a"))

	unanchored          = newAxis("unanchored")
	wildcardsUnanchored = unanchored.quirk("wildcard-rules-unanchored", "2.2.2/from-first-octet", "Seeks a pattern that has * or $ anywhere in the path.", onRules("Disallow: /a$", "/b/a"))
	rulesUnanchored     = unanchored.quirk("rules-unanchored", "2.2.2/from-first-octet", "Seeks every pattern anywhere in the path.", onRules("Disallow: /a", "/b/a"))

	insideEscape     = newAxis("inside-escape")
	escapesWhole     = insideEscape.quirk("escapes-match-whole", "2.2.2/inside-escape", "Never begins or ends a match inside an escape.", onRules("Disallow: /*A", "/x%2A"))
	escapesEverySpot = insideEscape.quirk("escapes-match-as-text", "2.2.2/inside-escape", "Matches inside the escape of any character, however the URL writes it.", onRules("Disallow: /*3D", "/x=y"))

	indexPageOpensDirectory = quirk("index-page-opens-directory", "2.2.2/prefix", "Lets an Allow for index.html or index.htm also open its directory.", onRules("Disallow: /\nAllow: /d/index.html", "/d/"))
)

// glob returns how much of path the pattern consumes at the least, or -1.
// Taking each piece at its first place is enough, as a * can absorb whatever
// lies between; so nothing is retried, and time is at worst pattern times path.
func glob(pattern string, anchored bool, path string) int {
	piece, pattern, starred := strings.Cut(pattern, "*")
	if !strings.HasPrefix(path, piece) || anchored && !starred && len(piece) < len(path) {
		return -1
	}
	end := len(piece)
	for starred {
		piece, pattern, starred = strings.Cut(pattern, "*")
		at := strings.Index(path[end:], piece)
		if at < 0 || anchored && !starred && !strings.HasSuffix(path, piece) {
			return -1
		}
		end += at + len(piece)
	}
	if anchored {
		return len(path)
	}
	return end
}

// matcher compares rules with one target.
type matcher struct {
	*reading
	target
	ignoreCase bool
	anywhere   *Quirk
	indexPages bool
}

func (r *reading) matcher(t target) matcher {
	return matcher{r, t, r.has(pathCaseIgnored), r.on(unanchored), r.has(indexPageOpensDirectory)}
}

// headsDecide reports whether a rule can match only if its head starts the path.
func (m *matcher) headsDecide() bool {
	// An Allow for an index page may match its directory, which is shorter than its head.
	return !m.ignoreCase && m.anywhere == nil && (!m.indexPages || !strings.HasSuffix(m.path, "/"))
}

// match returns the rule in the form in which it matched.
func (m *matcher) match(candidate rule) (rule, bool) {
	if m.matches(candidate) {
		return candidate, true
	}
	if m.indexPages && candidate.allow {
		if slash := strings.LastIndexByte(candidate.pattern, '/'); slash >= 0 && strings.HasPrefix(candidate.pattern[slash:], "/index.htm") {
			directory := candidate.pattern[:slash+1]
			retry := rule{written: directory + "$", pattern: directory, line: candidate.line, allow: true, anchored: true}
			return retry, m.matches(retry)
		}
	}
	return candidate, false
}

func (m *matcher) matches(candidate rule) bool {
	pattern := candidate.pattern
	if m.anywhere == rulesUnanchored || m.anywhere == wildcardsUnanchored && candidate.needsWildcards() {
		pattern = "*" + pattern
	}
	found := func(pattern, path string) bool {
		if m.ignoreCase {
			pattern, path = lower(pattern), lower(path)
		}
		return glob(pattern, candidate.anchored, path) >= 0
	}
	if !candidate.plain && maySplitEscape(pattern) {
		switch m.at(insideEscape, candidate.line) {
		case escapesWhole:
			return found(sealEscapes(pattern), sealEscapes(m.path)) || found(sealEscapes(m.foldQuery(pattern)), sealEscapes(m.folded))
		case escapesEverySpot:
			if found(pattern, m.written) || found(escapeReserved.Replace(pattern), escapeReserved.Replace(m.path)) {
				return true
			}
		}
	}
	if found(pattern, m.path) {
		return true
	}
	return !candidate.plain && strings.Contains(m.path, "?") && found(m.foldQuery(pattern), m.folded)
}

// maySplitEscape reports whether a piece of the pattern could begin or end inside an escape.
func maySplitEscape(pattern string) bool {
	for i := range len(pattern) {
		if pattern[i] == '*' && i+1 < len(pattern) && hexDigits[pattern[i+1]] {
			return true
		}
		if _, whole := escapeAt(pattern[i:]); pattern[i] == '%' && !whole {
			return true
		}
	}
	return false
}

// sealEscapes turns each escape into one private-use character, which nothing can match in part.
func sealEscapes(s string) string {
	var sealed strings.Builder
	for i := 0; i < len(s); i++ {
		if c, ok := escapeAt(s[i:]); ok {
			sealed.WriteRune(0xE000 + rune(c))
			i += 2
		} else {
			sealed.WriteByte(s[i])
		}
	}
	return sealed.String()
}

var escapeReserved = func() *strings.Replacer {
	var pairs []string
	for _, c := range []byte(":?[]@!&'()+,;=") {
		pairs = append(pairs, string(c), string(appendEscape(nil, c)))
	}
	return strings.NewReplacer(pairs...)
}()
