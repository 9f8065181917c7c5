package reference

import "strings"

var (
	pathCaseIgnored = quirk("path-case-ignored", "2.2.2/path-case", "Ignores letter case in paths.", onRules("Disallow: /A", "/a"))

	unanchored          = newAxis("unanchored")
	urlSearched         = unanchored.quirk("rules-sought-in-whole-url", "2.2.2/from-first-octet", "Seeks every pattern anywhere in the URL, scheme and host included.", onRules("Disallow: /example", "/"))
	wildcardsUnanchored = unanchored.quirk("wildcard-rules-unanchored", "2.2.2/from-first-octet", "Seeks a pattern that has * or $ anywhere in the path.", onRules("Disallow: /a$", "/b/a"))
	rulesUnanchored     = unanchored.quirk("rules-unanchored", "2.2.2/from-first-octet", "Seeks every pattern anywhere in the path.", onRules("Disallow: /a", "/b/a"))

	insideEscape     = newAxis("inside-escape")
	escapesWhole     = insideEscape.quirk("escapes-match-whole", "2.2.2/inside-escape", "Never begins or ends a match inside an escape.", onRules("Disallow: /*A", "/x%2A"))
	escapesEverySpot = insideEscape.quirk("escapes-match-as-text", "2.2.2/inside-escape", "Matches inside the escape of any character, however the URL writes it.", onRules("Disallow: /*3D", "/x=y"))

	indexPages              = newAxis("index-pages")
	indexPageIsDirectory    = indexPages.quirk("index-page-is-directory", "2.2.2/prefix", "Applies any rule for index.html or index.htm to its directory too.", onRules("Disallow: /d/index.html", "/d/"))
	indexPageOpensDirectory = indexPages.quirk("index-page-opens-directory", "2.2.2/prefix", "Lets an Allow for index.html or index.htm also open its directory.", onRules("Disallow: /\nAllow: /d/index.html", "/d/"))
)

// matcher compares rules with one target.
type matcher struct {
	*reading
	target
	ignoreCase bool
	anywhere   *Quirk
	indexPages *Quirk
	globbing   *Quirk
}

func (r *reading) matcher(t target) matcher {
	return matcher{r, t, r.has(pathCaseIgnored), r.on(unanchored), r.on(indexPages), r.on(wildcardSearch)}
}

// headsDecide reports whether a rule can match only if its head starts the path.
func (m *matcher) headsDecide() bool {
	// A rule for an index page may match its directory, which is shorter than its head.
	return !m.ignoreCase && m.anywhere == nil && m.globbing != piecesOverlap && (m.indexPages == nil || !strings.HasSuffix(m.path, "/"))
}

// match returns the rule in the form in which it matched.
func (m *matcher) match(candidate rule) (rule, bool) {
	if m.matches(candidate) {
		return candidate, true
	}
	if m.indexPages == indexPageIsDirectory || m.indexPages != nil && candidate.allow {
		if slash := strings.LastIndexByte(candidate.pattern, '/'); slash >= 0 && strings.HasPrefix(candidate.pattern[slash:], "/index.htm") {
			directory := candidate.pattern[:slash+1]
			retry := rule{written: directory + "$", pattern: directory, line: candidate.line, allow: candidate.allow, anchored: true}
			return retry, m.matches(retry)
		}
	}
	return candidate, false
}

func (m *matcher) matches(candidate rule) bool {
	pattern := candidate.pattern
	if m.anywhere == urlSearched || m.anywhere == rulesUnanchored || m.anywhere == wildcardsUnanchored && candidate.needsWildcards() {
		pattern = "*" + pattern
	}
	found := func(pattern, path string) bool {
		if m.anywhere == urlSearched {
			path = m.origin + path
		}
		if m.ignoreCase {
			pattern, path = lower(pattern), lower(path)
		}
		if m.globbing != nil && strings.Contains(pattern, "*") {
			return globs[m.globbing](pattern, candidate.anchored, path)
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
