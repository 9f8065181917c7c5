//go:build ignore

package main

import (
	"bytes"
	"errors"
	"io"
	"net/http"

	"github.com/gocolly/colly/v2"
)

func main() {
	adapter[*colly.Collector]{
		name:    "colly",
		version: versionOf("github.com/gocolly/colly"),
		parse:   func(f file) (*colly.Collector, error) { return collector(f.agent, served(f.body)), nil },
		fetch: func(f file) (*colly.Collector, error) {
			return collector(f.agent, &http.Transport{DisableKeepAlives: true}), nil
		},
		caches: true,
		match:  match,
	}.serve()
}

// collector checks robots.txt for each visit, and then stops short of the page.
func collector(agent string, transport http.RoundTripper) *colly.Collector {
	c := colly.NewCollector(colly.UserAgent(agent), colly.AllowURLRevisit())
	c.IgnoreRobotsTxt = false
	c.WithTransport(transport)
	c.OnRequest((*colly.Request).Abort)
	return c
}

func match(c *colly.Collector, q query) (bool, error) {
	err := c.Visit(q.url)
	if errors.Is(err, colly.ErrRobotsTxtBlocked) {
		return false, nil
	}
	return true, err
}

// served answers every request with one file, from memory.
type served []byte

func (body served) RoundTrip(r *http.Request) (*http.Response, error) {
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(bytes.NewReader(body)), Request: r}, nil
}
