package shrink

import (
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/robotstest/robotstest/runner/fuzz/internal/scan"
	"github.com/robotstest/robotstest/spec"
)

// dropRuns offers drop every run of items, halving the length down to the
// short runs, which it offers at every offset. size is read anew after each drop.
func (s *shrinker) dropRuns(size func() int, drop func(from, to int) bool) {
	const short = 3 // an escape, or an agent with its rules
	for run := size(); run > 0; {
		step := run
		if run <= short {
			step = 1
		}
		for from := 0; from < size() && !s.spent(); {
			if !drop(from, min(from+run, size())) {
				from += step
			}
		}
		run = min(run-1, max(run/2, short))
	}
}

func (s *shrinker) dropLines() {
	s.dropRuns(func() int { return len(s.lines) }, func(from, to int) bool {
		return s.tryLines(slices.Concat(s.lines[:from], s.lines[to:]))
	})
}

// edited returns the lines after an edit of those in a range.
func (s *shrinker) edited(from, to int, edit func(*scan.Line)) []scan.Line {
	lines := slices.Clone(s.lines)
	for i := from; i < min(to, len(lines)); i++ {
		edit(&lines[i])
	}
	return lines
}

// tryEach tries an edit on all lines at once and, failing that, on each.
func (s *shrinker) tryEach(edit func(*scan.Line)) {
	if s.tryLines(s.edited(0, len(s.lines), edit)) {
		return
	}
	for i := 0; i < len(s.lines) && !s.spent(); i++ {
		s.tryLines(s.edited(i, i+1, edit))
	}
}

func (s *shrinker) tidyLines() {
	s.tryEach(func(l *scan.Line) { l.End = "\n" })
	s.tryEach(func(l *scan.Line) { l.Tail = "" })
	s.tryEach(func(l *scan.Line) {
		if head, known := usualHeads[l.Key()]; known {
			l.Head = head
		}
	})
	s.tryEach(func(l *scan.Line) {
		if l.IsRule() && isOdd(*l) {
			l.Value = "/" + l.Value
		}
	})
	s.try(s.withURL(usualOrigin + s.path()))
	s.try(s.withURL(usualOrigin + "/"))
}

func (s *shrinker) withURL(url string) Example {
	return Example{s.best.Robots, spec.Query{Agent: s.best.Agent, URL: url}}
}

// replaced returns the example with text replaced, up to n times each, in the
// URL and in every pattern. The first character of each, its slash, stays.
func (s *shrinker) replaced(old, with string, n int) Example {
	replace := func(text string) string {
		if strings.HasPrefix(text, "/") {
			return "/" + strings.Replace(text[1:], old, with, n)
		}
		return strings.Replace(text, old, with, n)
	}
	origin, path := splitURL(s.best.URL)
	lines := s.edited(0, len(s.lines), func(l *scan.Line) {
		if l.Key() != scan.UserAgent {
			l.Value = replace(l.Value)
		}
	})
	return Example{scan.Join(lines), spec.Query{Agent: s.best.Agent, URL: origin + replace(path)}}
}

func (s *shrinker) path() string {
	_, path := splitURL(s.best.URL)
	return path
}

// dropEverywhere takes a piece out of the URL and the patterns at once, since
// taking it from one alone would end the match.
func (s *shrinker) dropEverywhere() {
	s.dropRuns(func() int { return len(s.path()) }, func(from, to int) bool {
		piece := s.path()[from:to]
		return s.try(s.replaced(piece, "", -1)) || s.try(s.replaced(piece, "", 1)) || s.try(s.replaced(piece, "a", -1))
	})
	for _, escape := range nonASCII.FindAllString(s.path(), -1) {
		// A rule may have the character itself where the URL has its escapes.
		if raw, err := url.PathUnescape(escape); err == nil {
			both := s.replaced(escape, "a", -1)
			both.Robots = strings.ReplaceAll(both.Robots, raw, "a")
			s.try(both)
		}
	}
}

// nonASCII matches the escapes of one UTF-8 sequence.
var nonASCII = regexp.MustCompile(`(?i)%[c-f][0-9a-f](%[89ab][0-9a-f])*`)

func (s *shrinker) dropBytes() {
	s.dropFrom(s.path, func(path string) Example {
		origin, _ := splitURL(s.best.URL)
		if !strings.ContainsAny(path[:min(len(path), 1)], "/?#") && path != "" {
			return s.best // it would become part of the host
		}
		return s.withURL(origin + path)
	})
	parts := []func(*scan.Line) *string{
		func(l *scan.Line) *string { return &l.Value },
		func(l *scan.Line) *string { return &l.Tail },
		func(l *scan.Line) *string { return &l.Head },
	}
	for _, part := range parts {
		for i := 0; i < len(s.lines); i++ {
			s.dropFrom(func() string {
				if i >= len(s.lines) { // the last line has gone altogether
					return ""
				}
				return *part(&s.lines[i])
			}, func(text string) Example {
				return Example{scan.Join(s.edited(i, i+1, func(l *scan.Line) { *part(l) = text })), s.best.Query}
			})
		}
	}
}

// dropFrom takes bytes out of one piece of the example.
func (s *shrinker) dropFrom(get func() string, with func(string) Example) {
	s.dropRuns(func() int { return len(get()) }, func(from, to int) bool {
		return s.try(with(get()[:from] + get()[to:]))
	})
}

// restructure takes the steps that only work in pairs: it drops a line while
// it drops, flips or replaces another.
func (s *shrinker) restructure() {
	const most = 16 // the pairs grow with the square of the lines
	edits := []func(*scan.Line){
		func(l *scan.Line) { *l = scan.Line{} },
		func(l *scan.Line) { l.Head = flipped[l.Key()] },
		func(l *scan.Line) { l.Value = "/" },
		func(l *scan.Line) { l.Value = s.path() },
	}
	for dropped := 0; dropped < len(s.lines) && len(s.lines) <= most; dropped++ {
		for i, line := range s.lines {
			for n, edit := range edits {
				if (n == 0 || line.IsRule()) && s.tryLines(slices.Delete(s.edited(i, i+1, edit), dropped, dropped+1)) {
					return
				}
			}
		}
	}
	s.tryEach(func(l *scan.Line) {
		if l.IsRule() {
			l.Value = "/"
		}
	})
	s.tryEach(func(l *scan.Line) {
		if l.IsRule() {
			l.Head = usualHeads[scan.Disallow]
		}
	})
	s.tryLines(s.edited(0, len(s.lines), func(l *scan.Line) {
		if l.IsRule() {
			l.Head = flipped[l.Key()]
		}
	}))
}

var flipped = map[string]string{scan.Allow: usualHeads[scan.Disallow], scan.Disallow: usualHeads[scan.Allow]}

// renameLetters moves characters towards "a", so that one bug ends in one example.
func (s *shrinker) renameLetters() {
	text := s.path()
	for _, line := range s.lines {
		text += line.Value
	}
	for _, c := range slices.Compact(slices.Sorted(slices.Values([]rune(text)))) {
		for _, letter := range []string{"a", "b", "c"} {
			if s.try(s.replaced(string(c), letter, -1)) {
				break
			}
		}
	}
}
