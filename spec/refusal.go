package spec

import "regexp"

// uriText is what RFC 3986 admits in a path, a query or a fragment, and what is
// not ASCII, which RFC 9309 tells a parser to encode.
const uriText = `(?:[\w.~!$&'()*+,;=:@/?[:^ascii:]-]|%[[:xdigit:]]{2})*`

var (
	wellFormedURL = regexp.MustCompile(`^(?:[^/?#]*//[^/?#]*)?` + uriText + `(?:#` + uriText + `)?$`)
	productToken  = regexp.MustCompile(`^[A-Za-z_-]+$`)
)

// MayRefuse reports whether a correct parser may answer the query with an error.
// RFC 9309 speaks only of URIs and of product tokens; the engines answer anything.
func MayRefuse(profile string, q Query) bool {
	return profile == RFC9309 && (!wellFormedURL.MatchString(q.URL) || !productToken.MatchString(q.Agent))
}
