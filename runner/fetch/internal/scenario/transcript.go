package scenario

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Transcript says what the server does, for reports to show where they would
// show a robots.txt. For a plain file it is that file.
func (s Scenario) Transcript() []byte {
	if reply, bare := s.Bare(); bare && reply.Ordinary() {
		return []byte(strings.ReplaceAll(reply.Body, "{origin}", Home))
	}
	route := s.Route(Home)
	others := slices.DeleteFunc(slices.Sorted(maps.Keys(s.Serve)), func(url string) bool { return slices.Contains(route, url) })
	var text []byte
	for _, url := range append(route, others...) {
		reply := s.Serve[url]
		text = fmt.Appendf(text, "GET %s: %s\n", strings.Replace(url, Home+"/", "/", 1), reply.describe())
		for line := range strings.Lines(strings.Replace(reply.Body, "{padding}", "# ...", 1)) {
			text = fmt.Appendf(text, "  %s", line)
		}
	}
	return text
}

func (r Reply) describe() string {
	switch r.Failure {
	case Drop:
		return "the connection is closed with no reply"
	case Stall:
		return "silence, and then the connection is closed"
	case Cut:
		return fmt.Sprintf("%d, closed before the body has its stated length", r.Status)
	}
	text := fmt.Sprint(r.Status)
	if r.Location != "" {
		text += " to " + r.Location
	}
	if r.Type != "" {
		text += ", " + r.Type
	}
	if r.Size > 0 {
		text += fmt.Sprintf(", %d bytes", r.Size)
	}
	if r.Gzip {
		text += ", gzip if offered"
	}
	return text
}
