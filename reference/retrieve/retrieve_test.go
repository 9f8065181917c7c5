package retrieve

import (
	"compress/gzip"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/robotstest/robotstest/spec"
)

// What each status means is tested in runner/fetch, where every profile takes the fetch cases.

func serve(t *testing.T, handler http.HandlerFunc) string {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL
}

func TestLocation(t *testing.T) {
	for page, want := range map[string]string{
		"https://example.com":                "https://example.com/robots.txt",
		"HTTP://example.com:8080/a/b?c#d":    "http://example.com:8080/robots.txt",
		"http://user:secret@example.com/%zz": "http://example.com/robots.txt",
		"http://[::1]:81?q=/a":               "http://[::1]:81/robots.txt",
		"ftp://example.com/":                 "",
		"example.com/a":                      "",
		"http://:80/":                        "",
		"":                                   "",
	} {
		got, err := Location(page)
		assert.Equal(t, want, got, page)
		assert.Equal(t, want == "", err != nil, page)
	}
}

func TestResponseTellsTheWholeChain(t *testing.T) {
	origin := serve(t, func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/robots.txt" {
			http.Redirect(w, r, "/moved", http.StatusFound)
			return
		}
		w.Header().Set("Content-Type", "text/x-rules")
		fmt.Fprint(w, "\xff\r\n", r.UserAgent())
	})
	assert.Equal(t, Response{
		Redirects: []Redirect{{302, origin + "/robots.txt", origin + "/moved"}},
		URL:       origin + "/moved", Status: 200, ContentType: "text/x-rules", Body: []byte("\xff\r\nFooBot"),
	}, Client{UserAgent: "FooBot"}.Get(t.Context(), origin+"/robots.txt"))
}

func TestRedirectsThatLeadNowhereMeanNoFile(t *testing.T) {
	for location, followed := range map[string]int{"/robots.txt": MaxRedirects, "": 0, "http://[": 0, "file:///robots.txt": 0} {
		response := Client{}.Get(t.Context(), serve(t, func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Location", location)
			w.WriteHeader(http.StatusMovedPermanently)
		}))
		require.NoError(t, response.Err, location)
		assert.Len(t, response.Redirects, followed, location)
		for _, profile := range spec.Profiles() {
			assert.Equal(t, AllowAll, response.Access(profile), "%q under %s", location, profile)
		}
	}
}

func TestEndlessCompressedBodyStopsAtTheCap(t *testing.T) {
	response := Client{}.Get(t.Context(), serve(t, func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Encoding", "gzip")
		packer, _ := gzip.NewWriterLevel(w, gzip.NoCompression)
		for err := error(nil); err == nil; {
			_, err = io.WriteString(packer, strings.Repeat("#\n", 1<<15))
		}
	}))
	require.NoError(t, response.Err)
	assert.True(t, response.Truncated)
	assert.Equal(t, MaxBytes, len(response.Body))
	assert.Equal(t, ByRules, response.Access(spec.RFC9309))
}

func TestTimeOutCoversHeadersAndBody(t *testing.T) {
	for _, startsBody := range []bool{false, true} {
		response := Client{Timeout: 50 * time.Millisecond}.Get(t.Context(), serve(t, func(w http.ResponseWriter, r *http.Request) {
			if startsBody {
				fmt.Fprintln(w, "User-agent: *")
				w.(http.Flusher).Flush()
			}
			<-r.Context().Done()
		}))
		assert.ErrorContains(t, response.Err, "no whole reply within 50ms")
		assert.Equal(t, DisallowAll, response.Access(spec.RFC9309))
		assert.Equal(t, AllowAll, response.Access(spec.Yandex))
	}
}
