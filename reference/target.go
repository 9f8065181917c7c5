package reference

import (
	"net/url"
	"path"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// target is the part of a URL that rules are compared with.
type target struct {
	origin  string // all before the path
	written string
	path    string // normalised, with the query
	folded  string // see foldQuery
}

var (
	fragmentKept       = quirk("fragment-kept", "2.2.2/fragment", "Matches against the URL's fragment too.", onRules("Disallow: /a$", "/a#b"))
	emptyPath          = newAxis("empty-path")
	bareQueryKept      = emptyPath.quirk("empty-path-kept-before-query", "2.2.2/empty-path", "Does not read an empty path as / when a query follows it.", onRules("Disallow: /", "?a"))
	emptyPathKept      = emptyPath.quirk("empty-path-kept", "2.2.2/empty-path", "Does not read an empty path as /.", onRules("Disallow: /", ""))
	queryDropped       = quirk("query-dropped", "2.2.2/compare-rules", "Matches against the path alone, without the query.", onRules("Disallow: /a?b", "/a?b"))
	queryRewritten     = quirk("query-rewritten", "2.2.2/compare-rules", "Sorts the URL's query and encodes it anew as a form, before matching.", onRules("Disallow: /?b=1", "/?b=1&a=2"))
	undecodableAllowed = quirk("undecodable-url-allowed", "2.2.2/prefix", "Allows any URL whose escapes do not decode as UTF-8.", onRules("Disallow: /", "/%E9"))
	malformedIsRoot    = quirk("malformed-url-is-root", "2.2.2/bad-escapes", "Takes a URL that is no URI, such as one with a stray % or a |, for /.", onRules("Disallow: /a", "/a%"))
	emptyQueryDrops    = quirk("url-drops-empty-query", "2.2.2/path-cleanup", "Drops a ? that ends the URL.", onRules("Disallow: /a$", "/a?"))
	dotsResolved       = quirk("dot-segments-resolved", "2.2.2/path-cleanup", "Resolves . and .. in the URL's path.", onRules("Disallow: /a", "/b/../a"))
	apostropheEncoded  = quirk("url-apostrophe-encoded", "2.2.2/same-spelling", "Encodes ' in the URL's query but not in a rule.", onRules("Disallow: /?a='", "/?a='"))
	urlComposed        = quirk("url-composed", "2.2.2/path-cleanup", "Puts the URL in Unicode's composed form, NFC.", onRules("Disallow: /\u00e9", "/e\u0301"))
	slashesMerged      = quirk("slashes-merged", "2.2.2/path-cleanup", "Merges repeated slashes in the URL's path.", onRules("Disallow: /a", "//a"))
)

// afterAuthority returns a URL from its path on. It is not net/url, which
// refuses some URLs that crawlers meet and rewrites others.
func afterAuthority(address string) string {
	address = strings.TrimPrefix(address, "//")
	if scheme := before(address, "/?;#"); strings.HasSuffix(scheme, ":") && strings.HasPrefix(address[len(scheme):], "//") {
		address = address[len(scheme)+2:]
	}
	return address[len(before(address, "/?;#")):]
}

func (r *reading) target(address string) target {
	written := afterAuthority(address)
	origin := address[:len(address)-len(written)]
	if !plainBytes.covers(written) && isMalformed(written) && r.has(malformedIsRoot) {
		written = "/"
	}
	if i := strings.IndexByte(written, '#'); i >= 0 && !r.has(fragmentKept) {
		written = written[:i]
	}
	if !strings.HasPrefix(written, "/") && r.on(emptyPath) != emptyPathKept && (written == "" || !r.has(bareQueryKept)) {
		written = "/" + written
	}
	if r.has(queryRewritten) {
		written = rewriteQuery(written)
	}
	if !norm.NFC.IsNormalString(written) && r.has(urlComposed) {
		written = norm.NFC.String(written)
	}
	normalised := r.tidy(r.normalise(written, urlSide))
	return target{origin, written, normalised, r.foldQuery(normalised)}
}

// isMalformed reports whether a URL holds ASCII that RFC 3986 admits nowhere, a
// stray % or a second #. Libraries strip, encode or refuse these, each in its own way.
func isMalformed(s string) bool {
	return strings.ContainsFunc(s, isUnsafe) || hasStrayPercent(s) || strings.Count(s, "#") > 1
}

func isUnsafe(c rune) bool { return c < utf8.RuneSelf && c != '%' && !unreserved[c] && !reserved[c] }

func hasStrayPercent(s string) bool {
	_, err := url.PathUnescape(s)
	return err != nil
}

func (t target) undecodable() bool {
	return hasStrayPercent(t.written) || !utf8.ValidString(unescape(t.written))
}

func rewriteQuery(s string) string {
	dirs, query, _ := strings.Cut(s, "?")
	if query == "" {
		return dirs
	}
	form, _ := url.ParseQuery(query) // a pair that does not parse is dropped
	return dirs + "?" + form.Encode()
}

func (r *reading) tidy(s string) string {
	dirs := before(s, "?")
	query := s[len(dirs):]
	if query != "" && r.has(queryDropped) || query == "?" && r.has(emptyQueryDrops) {
		query = ""
	}
	if strings.Contains(query, "'") && r.has(apostropheEncoded) {
		query = strings.ReplaceAll(query, "'", "%27")
	}
	if strings.Contains(dirs, "/.") && r.has(dotsResolved) {
		dirs = resolveDots(dirs)
	}
	for strings.Contains(dirs, "//") && r.has(slashesMerged) {
		dirs = strings.ReplaceAll(dirs, "//", "/")
	}
	if strings.HasPrefix(s, dirs) && s[len(dirs):] == query {
		return s
	}
	return dirs + query
}

// resolveDots follows RFC 3986 section 5.2.4, which keeps empty segments.
func resolveDots(dirs string) string {
	var kept []string
	for segment := range strings.SplitSeq(dirs, "/") {
		if segment == ".." && len(kept) > 1 {
			kept = kept[:len(kept)-1]
		}
		if segment != "." && segment != ".." {
			kept = append(kept, segment)
		}
	}
	if _, last := path.Split(dirs); last == "." || last == ".." {
		kept = append(kept, "")
	}
	return strings.Join(kept, "/")
}
