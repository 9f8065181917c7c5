//go:build ignore

// Usage: colly.go colly FILE AGENT URL. Prints whether the crawler fetches the URL.
package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"os"

	"github.com/gocolly/colly/v2"
)

func main() {
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/robots.txt" {
			http.ServeFile(w, r, os.Args[2])
		}
	}))
	// Whatever host the URL names, the connection goes to the site on loopback.
	dial := func(context.Context, string, string) (net.Conn, error) {
		return net.Dial("tcp", site.Listener.Addr().String())
	}
	crawler := colly.NewCollector(colly.UserAgent(os.Args[3]))
	crawler.IgnoreRobotsTxt = false
	crawler.WithTransport(&http.Transport{DialContext: dial, DialTLSContext: dial})
	err := crawler.Visit(os.Args[4])
	if err != nil && !errors.Is(err, colly.ErrRobotsTxtBlocked) {
		log.Fatal(err)
	}
	fmt.Println(err == nil)
}
