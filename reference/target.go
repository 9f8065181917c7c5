package reference

import (
	"path"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// target is the part of a URL that rules are compared with.
type target struct {
	written string
	path    string // normalised, with the query
	folded  string // see foldQuery
}

var (
	fragmentKept      = quirk("fragment-kept", "2.2.2/fragment", "Matches against the URL's fragment too.", onRules("Disallow: /a$", "/a#b"))
	emptyPathKept     = quirk("empty-path-kept", "2.2.2/empty-path", "Does not read an empty path as /.", onRules("Disallow: /", ""))
	queryDropped      = quirk("query-dropped", "2.2.2/compare-rules", "Matches against the path alone, without the query.", onRules("Disallow: /a?b", "/a?b"))
	emptyQueryDrops   = quirk("url-drops-empty-query", "2.2.2/path-cleanup", "Drops a ? that ends the URL.", onRules("Disallow: /a$", "/a?"))
	dotsResolved      = quirk("dot-segments-resolved", "2.2.2/path-cleanup", "Resolves . and .. in the URL's path.", onRules("Disallow: /a", "/b/../a"))
	apostropheEncoded = quirk("url-apostrophe-encoded", "2.2.2/same-spelling", "Encodes ' in the URL's query but not in a rule.", onRules("Disallow: /?a='", "/?a='"))
	urlComposed       = quirk("url-composed", "2.2.2/path-cleanup", "Puts the URL in Unicode's composed form, NFC.", onRules("Disallow: /\u00e9", "/e\u0301"))
	slashesMerged     = quirk("slashes-merged", "2.2.2/path-cleanup", "Merges repeated slashes in the URL's path.", onRules("Disallow: /a", "//a"))
)

// afterAuthority returns a URL from its path on. It is not net/url, which
// refuses some URLs that crawlers meet and rewrites others.
func afterAuthority(url string) string {
	url = strings.TrimPrefix(url, "//")
	if scheme := before(url, "/?;#"); strings.HasSuffix(scheme, ":") && strings.HasPrefix(url[len(scheme):], "//") {
		url = url[len(scheme)+2:]
	}
	return url[len(before(url, "/?;#")):]
}

func (r *reading) target(url string) target {
	written := afterAuthority(url)
	if i := strings.IndexByte(written, '#'); i >= 0 && !r.has(fragmentKept) {
		written = written[:i]
	}
	if !strings.HasPrefix(written, "/") && !r.has(emptyPathKept) {
		written = "/" + written
	}
	if !norm.NFC.IsNormalString(written) && r.has(urlComposed) {
		written = norm.NFC.String(written)
	}
	normalised := r.tidy(r.normalise(written, urlSide))
	return target{written, normalised, r.foldQuery(normalised)}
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
