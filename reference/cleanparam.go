package reference

import (
	"slices"
	"strings"
)

// The syntax is that of Yandex's published parser, which is looser than
// https://yandex.com/support/webmaster/en/robot-workings/clean-param.
var (
	paramNameBytes = setOf(letters + digits + "+-=_%[]{}():.&")
	paramPathBytes = setOf(letters + digits + ".-/*_,;:%")
)

const cleanParamLimit = 503

// cleanURL removes the query parameters that Clean-param values name for the URL's path.
func cleanURL(url string, values []string) string {
	address := before(url, "#")
	page, query, _ := strings.Cut(address, "?")
	path := "/" + strings.TrimPrefix(afterAuthority(page), "/")
	named := map[string]bool{}
	for _, value := range values {
		if names, pattern, ok := splitCleanParam(value); ok && glob(pattern, false, path) >= 0 {
			for _, name := range splitParams(names) {
				named[name] = true
			}
		}
	}
	params := splitParams(query)
	kept := slices.DeleteFunc(slices.Clone(params), func(param string) bool { return named[before(param, "=")] })
	if len(kept) == len(params) {
		return url
	}
	if len(kept) > 0 {
		page += "?" + strings.Join(kept, "&")
	}
	return page + url[len(address):]
}

func splitParams(s string) []string {
	return strings.FieldsFunc(s, func(c rune) bool { return c == '&' })
}

func splitCleanParam(value string) (names, pattern string, ok bool) {
	names, pattern, _ = strings.Cut(value, " ")
	pattern = strings.TrimLeft(pattern, " ")
	fits := len(value) < cleanParamLimit || len(value) == cleanParamLimit && pattern != ""
	return names, pattern, fits && paramNameBytes.covers(names) && !strings.Contains(names, "&&") && paramPathBytes.covers(pattern)
}
