package site

import (
	"maps"
	"net/url"
	"strings"
)

// Log is what a client has asked of a site, by any method.
type Log struct {
	asked     map[string]bool
	handshake bool
}

// Has reports whether the nominal URL was asked for.
func (l Log) Has(nominal string) bool { return l.asked[logKey(nominal)] }

// Empty reports whether nothing was asked.
func (l Log) Empty() bool { return len(l.asked) == 0 && !l.handshake }

// RefusedCertificate reports whether a client began TLS, and asked nothing over it.
func (l Log) RefusedCertificate() bool {
	for nominal := range l.asked {
		if strings.HasPrefix(nominal, "https:") {
			return false
		}
	}
	return l.handshake
}

// logKey makes the spellings of one URL equal, as a server that looks for a page does.
func logKey(nominal string) string {
	if decoded, err := url.PathUnescape(nominal); err == nil {
		return decoded
	}
	return nominal
}

// Log returns the requests so far.
func (s *Site) Log() Log {
	s.mu.Lock()
	defer s.mu.Unlock()
	return Log{maps.Clone(s.log.asked), s.log.handshake}
}

// note logs a request, and reports whether it is the first for its URL.
func (s *Site) note(nominal string) (first bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	first = !s.log.Has(nominal)
	s.log.asked[logKey(nominal)] = true
	return first
}

func (s *Site) noteHandshake() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.log.handshake = true
}
