package reference

import (
	"cmp"
	"regexp"
	"strings"
)

var (
	typosAccepted = quirk("typos-accepted", "2.2/malformed-key", "Accepts common misspellings of the keys, such as Dissallow and Useragent.", onRules("Dissallow: /", "/"))
	otherTypos    = quirk("more-typos-accepted", "2.2/malformed-key", "Accepts other keys that are one slip from right, such as Alow and User_agent.", onFile("User_agent: *\nDisallow: /\n", "/"))
	keysAnywhere  = quirk("keys-found-anywhere", "2.2.4/no-interference", "Seeks a key anywhere on a line, so it finds one inside another record.", onRules("X-Archive-Disallow: /", "/"))
	keysByPrefix  = quirk("keys-by-prefix", "2.2/malformed-key", "Recognises a key by how it starts, so Disallowed counts.", onRules("Disallowed: /", "/"))
)

// spellings lists the keys, each with the quirk that it takes to accept it.
var spellings = []struct {
	key   string
	kind  fieldKind
	needs *Quirk
}{
	{"disallow", disallowKey, nil}, {"allow", allowKey, nil}, {"user-agent", agentKey, nil},
	{"sitemap", sitemapKey, nil}, {"crawl-delay", delayKey, nil}, {"host", hostKey, nil}, {"clean-param", cleanParamKey, nil},
	{"request-rate", rateKey, nil},

	{"useragent", agentKey, typosAccepted}, {"user agent", agentKey, typosAccepted}, {"site-map", sitemapKey, typosAccepted},
	{"dissallow", disallowKey, typosAccepted}, {"dissalow", disallowKey, typosAccepted}, {"disalow", disallowKey, typosAccepted},
	{"diasllow", disallowKey, typosAccepted}, {"disallaw", disallowKey, typosAccepted},
}

func (r *reading) keyKind(key string, number int) fieldKind {
	for i := range spellings {
		s := &spellings[i]
		if hasPrefixFold(key, s.key) &&
			(s.needs == nil || r.at(s.needs.axis, number) == s.needs) &&
			(len(key) == len(s.key) || r.at(keysByPrefix.axis, number) == keysByPrefix) {
			return s.kind
		}
	}
	for _, s := range spellings {
		if s.kind >= agentKey && s.kind <= disallowKey && oneSlipApart(lower(key), s.key) && isPrintableASCII(key) && r.at(otherTypos.axis, number) == otherTypos {
			return s.kind
		}
	}
	return unknownKey
}

// oneSlipApart reports whether adding, dropping or changing a letter, or swapping two, turns a into b.
func oneSlipApart(a, b string) bool {
	if a == b {
		return false
	}
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for a != "" && b != "" && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return len(a) <= 1 && len(b) <= 1 || len(a) == 2 && b == a[1:]+a[:1]
}

// cutKeyAtBlank splits a line that starts with a key and a blank where the colon should be.
func cutKeyAtBlank(line string) (key, value string, ok bool) {
	for _, s := range spellings {
		if n := len(s.key); len(line) > n && isBlank(rune(line[n])) && hasPrefixFold(line, s.key) {
			return line[:n], line[n:], !strings.HasPrefix(trimBlanks(line[n:]), ":")
		}
	}
	return "", "", false
}

var anyKey = regexp.MustCompile(`(?i)(?:(?:dis)?allow|user-?agent|sitemap|crawl-delay):.*`)

// seekKey returns the line from where its key is taken to start.
func (r *reading) seekKey(line string) string {
	if r.has(keysAnywhere) {
		return cmp.Or(anyKey.FindString(line), line)
	}
	return line
}
