package reference

import "strings"

var (
	queryEscapes         = newAxis("query-escapes")
	queryEscapesDistinct = queryEscapes.quirk("query-escapes-distinct", "2.2.2/query-value-encoding", "Does not match : and / in a query value with their escapes.", onRules("Disallow: /?u=a%3A%2F", "/?u=a:/"))
	queryEscapesEncoded  = queryEscapes.quirk("query-escapes-encoded", "2.2.2/other-reserved", "Encodes : and / throughout a query, not only in its values.", onRules("Disallow: /*%2F", "/?/"))
	queryEncodedFirst    = queryEscapes.quirk("query-encoded-first", "2.2.2/other-reserved", "Encodes : and / throughout a query, and then matches and measures only that form.", onRules("Disallow: /*/b", "/?u=/b"))
	queryDecodedFirst    = queryEscapes.quirk("query-decoded-first", "2.2.2/other-reserved", "Decodes : and / throughout a query, and then matches and measures only that form.", onRules("Disallow: /*%2Fb", "/?u=%2Fb"))
	queryEscapesDecoded  = queryEscapes.quirk("query-escapes-decoded", "2.2.2/other-reserved", "Decodes : and / throughout a query, so a wildcard rule can meet them.", onRules("Disallow: /*/b", "/?u=%2Fb"))
)

var (
	encodeQueryValue = strings.NewReplacer(":", "%3A", "/", "%2F")
	decodeQuery      = strings.NewReplacer("%3A", ":", "%2F", "/", "%3F", "?")
)

// foldQuery gives : and / in a query value one spelling, as Figure 4 of the RFC
// does. It is a second form beside the normalised one, because a pattern with a
// wildcard need not show where the query starts.
func (r *reading) foldQuery(s string) string {
	// Whatever follows a wildcard may fall in the query.
	if head := before(s, "*?"); strings.Contains(s[len(head):], "%") && r.on(queryEscapes) == queryEscapesDecoded {
		return head + decodeQuery.Replace(s[len(head):])
	}
	path, query, _ := strings.Cut(s, "?")
	if !strings.ContainsAny(query, ":/%") {
		return s
	}
	switch r.on(queryEscapes) {
	case queryEscapesDistinct, queryEscapesDecoded, queryEncodedFirst, queryDecodedFirst:
		return s
	case queryEscapesEncoded:
		return path + "?" + encodeQueryValue.Replace(query)
	}
	name, value, found := strings.Cut(query, "=")
	if !found {
		return s
	}
	return path + "?" + name + "=" + encodeQueryValue.Replace(value)
}

// respellQuery gives : and / in a query one spelling for good, under the quirks that keep no second form.
func (r *reading) respellQuery(s string) string {
	path, query, _ := strings.Cut(s, "?")
	if strings.ContainsAny(query, ":/%") {
		switch r.on(queryEscapes) {
		case queryEncodedFirst:
			return path + "?" + encodeQueryValue.Replace(query)
		case queryDecodedFirst:
			return path + "?" + decodeQuery.Replace(query)
		}
	}
	return s
}
