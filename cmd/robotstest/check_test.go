package main

import (
	"encoding/xml"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestCheckAfterADeploy(t *testing.T) {
	served := t.TempDir()
	robots, expected := filepath.Join(served, "robots.txt"), filepath.Join(served, "expected.txt")
	require.NoError(t, os.WriteFile(robots, []byte("User-agent: *\nDisallow: /cart\n"), 0o600))
	require.NoError(t, os.WriteFile(expected, []byte("Googlebot /cart disallow\n"), 0o600))
	server := httptest.NewServer(http.FileServer(http.Dir(served)))
	defer server.Close()
	check := func(args ...string) (int, string) {
		var out strings.Builder
		return execute(t.Context(), append([]string{"check", server.URL, "--expect", expected}, args...), &out, &out), out.String()
	}

	code, out := check("--same-as", robots)
	assert.Equal(t, exitClean, code, out)
	assert.Contains(t, out, "no mistakes found; 1 of 1 expectation met\nServed with status 200, text/plain")

	require.NoError(t, os.Remove(robots))
	code, out = check("--format", "junit")
	assert.Equal(t, exitFailed, code, out)
	var counts struct {
		Failures int `xml:"failures,attr"`
	}
	require.NoError(t, xml.Unmarshal([]byte(out), &counts))
	assert.Equal(t, 1, counts.Failures)
}
