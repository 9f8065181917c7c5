package site

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"fmt"
	"html"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/robotstest/robotstest/runner/fetch/internal/scenario"
)

// StartPage is where a crawl begins. It links to every check's URL.
const StartPage = scenario.Home + "/"

// Controls returns two pages of an origin that no case's rules close. The start
// page links to one before all else and to one after, so that a crawler which
// has been to both has worked through its queue, from whichever end.
func Controls(origin string) (first, last string) { return origin + "/welcome", origin + "/goodbye" }

func (s *Site) links() []string {
	var before, checked, after []string
	for _, check := range s.scenario.Checks {
		checked = append(checked, cmp.Or(check.Via, check.URL))
		if first, last := Controls(scenario.Origin(check.URL)); !slices.Contains(before, first) {
			before, after = append(before, first), append(after, last)
		}
	}
	return slices.Concat(before, checked, after)
}

func (s *Site) hasPage(nominal string) bool {
	return slices.Contains(s.links(), nominal) ||
		slices.ContainsFunc(s.scenario.Checks, func(check scenario.Check) bool { return logKey(check.URL) == logKey(nominal) })
}

func (s *Site) serve(w http.ResponseWriter, request *http.Request) {
	// As common servers do, it forgives the //robots.txt of a client that joins URLs as text.
	nominal := s.nominalOrigin(request) + "/" + strings.TrimLeft(request.URL.RequestURI(), "/")
	first := s.note(nominal)
	reply, scripted := s.scenario.Serve[nominal]
	switch {
	case scripted:
		if first && nominal == scenario.RobotsURL(scenario.Home) {
			s.wait(request.Context(), reply)
		}
		s.play(w, request, reply)
	case nominal == StartPage:
		s.page(w, nominal, s.links())
	case s.hasPage(nominal):
		s.page(w, nominal, nil)
	default:
		http.NotFound(w, request)
	}
}

func (s *Site) wait(ctx context.Context, reply scenario.Reply) {
	pause := s.pace.Lag
	if reply.Failure == scenario.Stall {
		pause = s.pace.Stall
	}
	select {
	case <-time.After(pause):
	case <-ctx.Done():
	}
}

func (s *Site) play(w http.ResponseWriter, request *http.Request, reply scenario.Reply) {
	if reply.Failure == scenario.Drop || reply.Failure == scenario.Stall {
		panic(http.ErrAbortHandler) // net/http's way to close a connection unanswered
	}
	header := w.Header()
	header.Set("Content-Type", cmp.Or(reply.Type, "text/plain")+"; charset=utf-8")
	if strings.HasPrefix(reply.Location, "/") {
		header.Set("Location", reply.Location)
	} else if reply.Location != "" {
		header.Set("Location", s.Real(reply.Location))
	}
	body := []byte(strings.ReplaceAll(reply.Content(), "{origin}", s.Real(scenario.Home)))
	if reply.Gzip && offersGzip(request) {
		header.Set("Content-Encoding", "gzip")
		body = compress(body)
	}
	stated := len(body)
	if reply.Failure == scenario.Cut {
		stated *= 2 // net/http closes a connection whose reply falls short
	}
	header.Set("Content-Length", strconv.Itoa(stated))
	w.WriteHeader(reply.Status)
	_, _ = w.Write(body) // a client may hang up whenever it likes
}

func offersGzip(request *http.Request) bool {
	for offer := range strings.SplitSeq(strings.Join(request.Header.Values("Accept-Encoding"), ","), ",") {
		coding, weight, weighted := strings.Cut(strings.ReplaceAll(strings.ToLower(offer), " ", ""), ";q=")
		if coding == "gzip" {
			return !weighted || strings.Trim(weight, "0.") != ""
		}
	}
	return false
}

func compress(body []byte) []byte {
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, _ = packer.Write(body) // writing to memory cannot fail
	_ = packer.Close()
	return packed.Bytes()
}

// page has a text of its own, because some crawlers drop pages that look alike.
func (s *Site) page(w http.ResponseWriter, nominal string, links []string) {
	title := html.EscapeString(s.scenario.ID + " " + strings.TrimPrefix(nominal, scenario.Origin(nominal)))
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	fmt.Fprintf(w, "<!DOCTYPE html>\n<html><head><title>%s</title></head><body>\n<h1>%[1]s</h1>\n", title)
	for i, link := range links {
		href := s.Real(link)
		if scenario.Origin(link) == scenario.Home {
			href = strings.TrimPrefix(link, scenario.Home)
		}
		fmt.Fprintf(w, "<p><a href=\"%s\">Page %d</a></p>\n", html.EscapeString(href), i+1)
	}
	fmt.Fprintln(w, "</body></html>")
}
