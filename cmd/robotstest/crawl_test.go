package main

import (
	"context"
	"flag"
	"fmt"
	"net/http"
	"regexp"

	"github.com/robotstest/robotstest/reference"
	"github.com/robotstest/robotstest/reference/retrieve"
	"github.com/robotstest/robotstest/spec"
)

func init() { programs["crawler"] = smallCrawler }

// smallCrawler follows the start page's links on its own site, by a profile's rules or by none.
func smallCrawler() {
	seed, obeys := flag.String("seed", "", ""), flag.String("obeys", spec.RFC9309, "")
	flag.Parse()
	ctx := context.Background()
	var links []spec.Query
	for _, match := range regexp.MustCompile(`href="/([^"]*)"`).FindAllSubmatch(retrieve.Client{}.Get(ctx, *seed).Body, -1) {
		links = append(links, spec.Query{Agent: "FooBot", URL: *seed + string(match[1])})
	}
	answers := make([]spec.Answer, len(links))
	if model, err := reference.Profile(*obeys); err == nil {
		answers, _ = retrieve.Fetcher{Model: model}.Ask(ctx, spec.Request{Op: spec.OpFetch, Queries: links})
	}
	for i, link := range links {
		if answers[i].Verdict != spec.Disallow {
			request, _ := http.NewRequest(http.MethodGet, link.URL, nil)
			_, err := http.DefaultTransport.RoundTrip(request)
			fmt.Println("crawled", link.URL, err)
		}
	}
}
