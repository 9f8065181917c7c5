package lint

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/robotstest/robotstest/results/review"
)

const closesCart = "User-agent: *\nDisallow: /cart\n"

func replies(status int, contentType, body string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", contentType)
		w.WriteHeader(status)
		fmt.Fprint(w, strings.ReplaceAll(body, "HOST", r.Host))
	}
}

func text(body string) http.HandlerFunc { return replies(200, "text/plain; charset=utf-8", body) }

func redirects(hops int) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if made := strings.Count(r.URL.Path, "/x"); made < hops {
			http.Redirect(w, r, strings.Repeat("/x", made+1), http.StatusFound)
			return
		}
		text(closesCart)(w, r)
	}
}

// verdicts holds the first letter of each profile's verdict on /cart.
var deploys = []struct {
	name           string
	serve          http.HandlerFunc
	path           string
	options        Options
	want, verdicts string
}{
	{name: "healthy", serve: text(closesCart + "Sitemap: http://HOST/s.xml"), verdicts: "dddd"},
	{name: "missing", serve: replies(404, "text/html", "<html>"), want: "warning http-status 0", verdicts: "aaaa"},
	{name: "forbidden", serve: replies(403, "text/plain", closesCart), want: "error http-status 0", verdicts: "aaaa"},
	{name: "throttled", serve: replies(429, "text/plain", ""), want: "error http-status 0", verdicts: "adda"},
	{name: "down", serve: replies(503, "text/plain", ""), want: "error http-status 0", verdicts: "ddda"},
	{name: "not 200", serve: replies(203, "text/plain", closesCart), want: "warning http-status 0", verdicts: "ddda"},
	{name: "dropped", serve: func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }, want: "error unreachable 0", verdicts: "ddda"},
	{name: "error page", serve: replies(200, "text/html", "<html>Not found"), want: "error not-robots-txt 0", verdicts: "aaaa"},
	{name: "wrong type", serve: replies(200, "text/html", closesCart), want: "warning content-type 0", verdicts: "dddd"},
	{name: "five redirects", serve: redirects(5), want: "warning redirect 0", verdicts: "dddd"},
	{name: "six redirects", serve: redirects(6), want: "error redirect 0", verdicts: "aaad"},
	{name: "endless redirects", serve: redirects(99), want: "error redirect 0", verdicts: "aaaa"},
	{name: "past the cap", serve: text(closesCart + strings.Repeat("#", 9<<20)), want: "error too-large 0", verdicts: "ddda"},
	{name: "foreign sitemap", serve: text(closesCart + "Sitemap: https://example.com/s.xml"), want: "warning sitemap-host 3", verdicts: "dddd"},
	{name: "in a folder", serve: text(closesCart), path: "/blog/robots.txt", want: "error wrong-place 0", verdicts: "dddd"},
	{name: "in capitals", serve: text(closesCart), path: "/Robots.txt", want: "error wrong-place 0", verdicts: "dddd"},
	{name: "same but for line ends", serve: text(closesCart), options: copyOf("\ufeffUser-agent: *\r\nDisallow: /cart"), verdicts: "dddd"},
	{name: "stale", serve: text(closesCart), options: copyOf("User-agent: *\nDisallow:\n"), want: "error differs-from-original 2", verdicts: "dddd"},
	{name: "longer", serve: text(closesCart), options: copyOf("User-agent: *\n"), want: "error differs-from-original 2", verdicts: "dddd"},
	{name: "other site", serve: text(closesCart), options: Options{URLs: []string{"https://example.com/cart"}}, want: "warning other-site 0", verdicts: "dddd"},
}

func copyOf(robots string) Options {
	return Options{Original: &Site{name: "robots.txt", robots: []byte(robots)}}
}

func reviewServed(t *testing.T, serve http.HandlerFunc, path string, timeout time.Duration, options Options) *review.Review {
	t.Helper()
	server := httptest.NewServer(serve)
	defer server.Close()
	site, err := Load(t.Context(), server.URL+path, timeout)
	require.NoError(t, err)
	options.URLs = append([]string{server.URL + "/cart"}, options.URLs...)
	return site.Review(options)
}

func TestDeploys(t *testing.T) {
	for _, d := range deploys {
		r := reviewServed(t, d.serve, d.path, 0, d.options)
		assert.Equal(t, d.want, listed(r), d.name)
		assert.Equal(t, d.verdicts, initials(r.Pages[0]), d.name)
	}
}

func TestAStalledServerTimesOut(t *testing.T) {
	r := reviewServed(t, func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }, "", 50*time.Millisecond, Options{})
	assert.Equal(t, "error unreachable 0", listed(r))
}

func TestAPageStandsForItsSite(t *testing.T) {
	r := reviewServed(t, text(closesCart), "/shop?a=1", 0, Options{})
	assert.True(t, strings.HasSuffix(r.Source, "/robots.txt"), r.Source)
	assert.Equal(t, "aaaa", initials(r.Pages[0]))
	assert.Len(t, r.Pages, 2)
}

func TestAFileGovernsOneSchemeHostAndPort(t *testing.T) {
	site := Site{site: &url.URL{Scheme: "https", Host: "bücher.example"}}
	for address, want := range map[string]bool{
		"/a": true, "HTTPS://Bücher.example:443/%zz": true, "https://xn--bcher-kva.example": true,
		"http://bücher.example/": false, "https://www.bücher.example/": false, "https://bücher.example:8443/": false,
	} {
		assert.Equal(t, want, site.governs(address), address)
	}
}
