//go:build ignore

package main

import "github.com/temoto/robotstxt"

type robots = *robotstxt.RobotsData

func main() {
	adapter[robots]{
		name:    "temoto",
		version: versionOf("github.com/temoto/robotstxt"),
		parse:   func(f file) (robots, error) { return robotstxt.FromBytes(f.body) },
		status:  func(f file) (robots, error) { return robotstxt.FromStatusAndBytes(f.status, f.body) },
		match:   func(r robots, q query) (bool, error) { return r.TestAgent(q.path, q.agent), nil },
		records: map[string]func(robots, query) any{
			"sitemaps":    func(r robots, _ query) any { return r.Sitemaps },
			"host":        func(r robots, _ query) any { return r.Host },
			"crawl_delay": crawlDelay,
		},
	}.serve()
}

// crawlDelay reads zero as none, which is how the library reports a group without the record.
func crawlDelay(r robots, q query) any {
	if delay := r.FindGroup(q.agent).CrawlDelay; delay != 0 {
		return delay.Seconds()
	}
	return nil
}
