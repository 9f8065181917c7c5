package lint

import (
	"archive/tar"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/ulikunitz/xz"

	"github.com/robotstest/robotstest/results/review"
)

// requireSound holds what is true of the review of any file.
func requireSound(t *testing.T, site *Site, r *review.Review) {
	t.Helper()
	for _, f := range r.Findings {
		require.NotEmpty(t, f.Reason, site.name)
		require.NotEmpty(t, f.Fix, site.name)
		require.True(t, f.Level != review.Error || r.Summary.Failed(), site.name)
		require.Contains(t, string(site.robots), strings.TrimSuffix(f.Text, "..."), site.name)
	}
	for _, d := range r.Differences {
		require.NotEqual(t, d.Standard.Verdict, d.Engine.Verdict, site.name)
		for _, answer := range []review.Answer{d.Standard, d.Engine} {
			again := models()[answer.Reader].Parse(site.robots).Decide(query(answer.Agent, d.URL))
			require.Equal(t, answer.Verdict, again.Verdict, "%s: %+v", site.name, d)
		}
	}
}

func TestRealFiles(t *testing.T) {
	packed, err := os.ReadFile(filepath.Join("..", "..", "..", "shared", "data", "real-files.tar.xz"))
	if errors.Is(err, os.ErrNotExist) && (os.Getenv("CI") == "" || os.Getenv("ROBOTSTEST_NO_SHARED") != "") {
		t.Skipf("the real files are not beside this checkout: %v", err)
	}
	require.NoError(t, err)
	unpacked, err := xz.NewReader(strings.NewReader(string(packed)))
	require.NoError(t, err)
	var files, clean, failed int
	for archive := tar.NewReader(unpacked); ; {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			break
		}
		require.NoError(t, err)
		if header.Typeflag != tar.TypeReg {
			continue
		}
		site, err := Read(header.Name, archive)
		require.NoError(t, err)
		r := site.Review(Options{})
		requireSound(t, site, r)
		files++
		if len(r.Findings) == 0 {
			clean++
		} else if r.Summary.Failed() {
			failed++
		}
	}
	t.Logf("%d files: %d with no finding, %d with an error", files, clean, failed)
	require.Equal(t, 3865, files)
	require.Greater(t, clean, files*2/3, "a check has become noisy")
	require.Less(t, failed, files/10, "a check has become too strict")
}

func FuzzReview(f *testing.F) {
	for _, m := range mistakes {
		if len(m.robots) < engineLimit {
			f.Add([]byte(strings.ReplaceAll(m.robots, " ; ", "\n")), "Googlebot /a.css?b=c#d allow")
		}
	}
	f.Fuzz(func(t *testing.T, robots []byte, expectation string) {
		var options Options
		if e, err := parseExpectation(expectation, 1); err == nil {
			options = Options{URLs: []string{e.URL}, Agents: []string{e.Agent}, Expectations: []review.Expectation{e}}
		}
		site := &Site{name: "robots.txt", robots: robots}
		requireSound(t, site, site.Review(options))
	})
}

// costlyLines make files in which a probe for every line would have to try every other.
var costlyLines = map[string]string{
	"wildcards": "Disallow: /*a%[1]d*b\nAllow: /c%[1]d\n",
	"groups":    "User-agent: b%d\nDisallow: a\n",
	"joins":     "User-agent: b%d\nCrawl-delay: 1\n",
	"repeats":   "User-agent: Googlebot\nAllow: /%d\n",
	"typos":     "Disalow /%d\n",
	"params":    "Clean-param: a%d\n",
}

func costlyFile(line string, size int) *Site {
	robots := []byte("User-agent: *\nDisallow: /a\n")
	for i := 0; len(robots) < size; i++ {
		robots = fmt.Appendf(robots, line, i)
	}
	return &Site{robots: append(robots, "Disallow: /"...)}
}

func TestAFileTooCostlyToProbeSaysSo(t *testing.T) {
	require.False(t, costlyFile(costlyLines["wildcards"], 10_000).Review(Options{}).Sampled)
	require.True(t, costlyFile(costlyLines["wildcards"], 200_000).Review(Options{}).Sampled)
}

// BenchmarkReview is read as a ratio: four times the size should take at most about four times as long.
func BenchmarkReview(b *testing.B) {
	for name, line := range costlyLines {
		for _, size := range []int{125_000, 500_000} {
			site := costlyFile(line, size)
			b.Run(fmt.Sprintf("%s/%d", name, size), func(b *testing.B) {
				for b.Loop() {
					site.Review(Options{})
				}
			})
		}
	}
}
