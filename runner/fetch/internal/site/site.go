// Package site plays one scenario on loopback, and logs what is asked of it.
// It speaks to its callers in nominal URLs, so that no port reaches a result.
package site

import (
	"errors"
	"fmt"
	"io"
	"log"
	"maps"
	"net"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/robotstest/robotstest/runner/fetch/internal/scenario"
)

// loopbackNames gives each nominal host a name of this machine.
var loopbackNames = map[string]string{"example.com": "127.0.0.1", "www.example.com": "localhost"}

var loopbackPort = regexp.MustCompile(`(127\.0\.0\.1|localhost|::1\]?):\d+`)

// Pace says how long the server keeps a client waiting.
type Pace struct {
	// Stall is the length of a stall. Only the first is that long, so that retries cost nothing.
	Stall time.Duration
	// Lag comes before the first scripted reply.
	Lag time.Duration
}

// Site is a running scenario.
type Site struct {
	scenario scenario.Scenario
	pace     Pace
	server   *http.Server
	// origins maps each nominal origin to the one that is served.
	origins map[string]string

	mu  sync.Mutex
	log Log
}

// Start serves the scenario on ports of its own.
func Start(played scenario.Scenario, pace Pace) (*Site, error) {
	s := &Site{scenario: played, pace: pace, origins: map[string]string{}, log: Log{asked: map[string]bool{}}}
	// Refused certificates and dropped connections are the point here, and no news.
	s.server = &http.Server{Handler: http.HandlerFunc(s.serve), ErrorLog: log.New(io.Discard, "", 0)}
	listeners, err := s.listen()
	for _, listener := range listeners {
		go func() { _ = s.server.Serve(eitherScheme(listener, s.noteHandshake)) }() // fails only once closed
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("serving %s on loopback: %w", played.ID, err), s.Close())
	}
	return s, nil
}

// listen opens a port for each nominal port. Origins that differ only in scheme
// or host share one, or a client could tell them apart by the port alone.
func (s *Site) listen() (listeners []net.Listener, err error) {
	ports := map[string]string{}
	for _, address := range slices.Sorted(maps.Keys(s.scenario.Serve)) {
		nominal, err := url.Parse(address)
		if err != nil {
			return listeners, err
		}
		if ports[nominal.Port()] == "" {
			listener, err := net.Listen("tcp", "127.0.0.1:0")
			if err != nil {
				return listeners, err
			}
			listeners = append(listeners, listener)
			ports[nominal.Port()] = fmt.Sprint(listener.Addr().(*net.TCPAddr).Port)
		}
		host, port := loopbackNames[nominal.Hostname()], ports[nominal.Port()]
		s.origins[scenario.Origin(address)] = nominal.Scheme + "://" + net.JoinHostPort(host, port)
		// Some clients try only ::1 for this name. A machine without IPv6 has none such.
		if host == "localhost" {
			if listener, err := net.Listen("tcp", net.JoinHostPort("::1", port)); err == nil {
				listeners = append(listeners, listener)
			}
		}
	}
	return listeners, nil
}

// Close stops the server and ends its connections.
func (s *Site) Close() error { return s.server.Close() }

// Real returns the address at which a nominal URL is served.
func (s *Site) Real(nominal string) string {
	origin := scenario.Origin(nominal)
	return s.origins[origin] + strings.TrimPrefix(nominal, origin)
}

func (s *Site) nominalOrigin(request *http.Request) string {
	scheme := "http://"
	if request.TLS != nil {
		scheme = "https://"
	}
	for nominal, served := range s.origins {
		if strings.EqualFold(served, scheme+request.Host) {
			return nominal
		}
	}
	return scenario.Home // a Host header without its port, say, is not what is on trial
}

// Scrub takes the ports out of a client's message, so that it is the same in every run.
func (s *Site) Scrub(message string) string {
	message = loopbackPort.ReplaceAllString(message, "$1:PORT")
	for _, served := range s.origins {
		message = strings.ReplaceAll(message, served[strings.LastIndex(served, ":")+1:], "PORT")
	}
	return message
}
