package shrink

import (
	"net/url"
	"regexp"
	"strings"

	"github.com/robotstest/robotstest/runner/fuzz/internal/scan"
)

// hiddenEnds end a line for Python's splitlines and its like.
var hiddenEnds = []string{"\u2028", "\u2029", "\u0085", "\f", "\v", "\x1C", "\x1D", "\x1E"}

var asciiEscape = regexp.MustCompile(`%[2-7][0-9A-Fa-f]`)

// spellPlainly writes in the usual way what a lenient parser understood anyway,
// so that an example shows one of the parser's quirks and not three.
func (s *shrinker) spellPlainly() {
	for _, end := range hiddenEnds {
		s.try(Example{strings.ReplaceAll(s.best.Robots, end, "\n"), s.best.Query})
	}
	for _, key := range []string{scan.UserAgent, scan.Disallow, scan.Allow} {
		s.tryEach(func(l *scan.Line) {
			if _, known := usualHeads[l.Key()]; !known && strings.HasPrefix(strings.ToLower(strings.TrimSpace(l.Head+l.Value)), key[:1]) {
				l.Head, l.Value = usualHeads[key], l.Value[strings.LastIndexAny(l.Value, " \t")+1:]
			}
		})
	}
	origin, _ := splitURL(s.best.URL)
	for _, escape := range asciiEscape.FindAllString(s.path(), -1) {
		if plain, _ := url.PathUnescape(escape); url.QueryEscape(plain) == plain {
			s.try(s.withURL(origin + strings.ReplaceAll(s.path(), escape, plain)))
		}
	}
	if !strings.HasPrefix(s.path(), "/") {
		s.try(s.withURL(origin + "/" + s.path()))
	}
}
