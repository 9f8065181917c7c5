package reference

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/temoto/robotstxt"

	"github.com/robotstest/robotstest/spec"
)

// speedInput makes a file in which every fifth rule has a wildcard, and paths of which about half match a rule.
func speedInput(rules, urls int) (robots []byte, paths []string) {
	var file strings.Builder
	file.WriteString("User-agent: *\n")
	for i := range rules {
		key, tail := "Disallow", "/page"
		if i%4 == 0 {
			key = "Allow"
		}
		if i%5 == 0 {
			tail = "/*.php$"
		}
		fmt.Fprintf(&file, "%s: /catalogue/s%05d%s\n", key, i, tail)
	}
	for i := range urls {
		paths = append(paths, fmt.Sprintf("/catalogue/s%05d/page.php", (i*7919+1)%(2*rules)))
	}
	return []byte(file.String()), paths
}

// BenchmarkAgainstTemoto alternates the two, so that both meet the same load, and reports the ratio.
func BenchmarkAgainstTemoto(b *testing.B) {
	model := mustProfile(b, spec.RFC9309)
	for _, size := range []struct{ rules, urls, repeats int }{{30, 1, 200}, {15_000, 1000, 1}} {
		robots, paths := speedInput(size.rules, size.urls)
		var queries []spec.Query
		for _, path := range paths {
			queries = append(queries, spec.Query{Agent: "FooBot", URL: "https://example.com" + path})
		}
		b.Run(fmt.Sprintf("%dB-%dURLs", len(robots), size.urls), func(b *testing.B) {
			var ours, theirs time.Duration
			for b.Loop() {
				ours += timeOf(size.repeats, func() {
					file := model.Parse(robots)
					for _, query := range queries {
						file.Decide(query)
					}
				})
				theirs += timeOf(size.repeats, func() {
					data, err := robotstxt.FromBytes(robots)
					require.NoError(b, err)
					for _, path := range paths {
						data.TestAgent(path, "FooBot")
					}
				})
			}
			b.ReportMetric(float64(theirs)/float64(ours), "times-faster")
		})
	}
}

func timeOf(repeats int, work func()) time.Duration {
	start := time.Now()
	for range repeats {
		work()
	}
	return time.Since(start)
}
