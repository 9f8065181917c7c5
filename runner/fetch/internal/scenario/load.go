package scenario

import (
	"bytes"
	_ "embed" // for the two case files
	"fmt"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"
)

const (
	format  = 1
	maxHops = 1000
)

// File is one file of cases.
type File struct {
	Format int
	// Situations completes "when ..." for each name that the cases use.
	Situations map[string]string
	// Shared only holds YAML anchors.
	Shared []yaml.Node
	Cases  []Scenario
}

var (
	//go:embed fetch.yaml
	fetchYAML []byte
	//go:embed crawl.yaml
	crawlYAML []byte
)

// The embedded files, which callers must not change.
var (
	// Fetching is about how the file is obtained. Its first case is the plainest.
	Fetching = embedded(fetchYAML)
	// Matching is the core of matching that whole crawlers are put through.
	Matching = embedded(crawlYAML)
)

func embedded(data []byte) func() File {
	return sync.OnceValue(func() File {
		file, err := decode(data)
		if err != nil {
			panic(fmt.Sprintf("embedded fetch cases: %v", err))
		}
		return file
	})
}

func decode(data []byte) (File, error) {
	var file File
	decoder := yaml.NewDecoder(bytes.NewReader(data))
	decoder.KnownFields(true)
	err := decoder.Decode(&file)
	if file.Format > format {
		return File{}, fmt.Errorf("this is format %d, and this robotstest reads format %d", file.Format, format)
	}
	for i, s := range file.Cases {
		for url, reply := range s.Serve {
			if !strings.Contains(absolute(url), "://") || reply.Hops > maxHops {
				return File{}, fmt.Errorf("case %d serves %q; it needs a path or a URL, and at most %d hops", i+1, url, maxHops)
			}
		}
		file.Cases[i].Serve = expand(s.Serve)
		for j, check := range s.Checks {
			s.Checks[j].URL, s.Checks[j].Via = absolute(check.URL), absolute(check.Via)
		}
	}
	return file, err
}

func absolute(url string) string {
	if strings.HasPrefix(url, "/") {
		return Home + url
	}
	return url
}

// expand makes the URLs absolute, and gives each hop of a chain its own reply.
func expand(written map[string]Reply) map[string]Reply {
	replies := map[string]Reply{}
	for url, reply := range written {
		url = absolute(url)
		for hop := 1; hop < reply.Hops; hop++ {
			next := fmt.Sprintf("/hop/%d", hop)
			replies[url] = Reply{Status: reply.Status, Location: next}
			url = Origin(url) + next
		}
		replies[url] = reply
	}
	return replies
}
