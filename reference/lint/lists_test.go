package lint

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
)

func FuzzLists(f *testing.F) {
	f.Add([]byte("\uFEFFurl\r\n/a # note\r\n\"https://example.com/b?c\"\r"))
	f.Add([]byte("Agent;URL;Verdict\nGooglebot/2.1;/cart;Blocked;\n*\t/a b\tallow"))
	path := filepath.Join(f.TempDir(), "list.txt")
	f.Fuzz(func(t *testing.T, list []byte) {
		require.NoError(t, os.WriteFile(path, list, 0o600))
		urls, err := LoadURLs(path)
		require.Equal(t, err == nil, len(urls) > 0)
		expectations, err := LoadExpectations(path)
		require.Equal(t, err == nil, len(expectations) > 0)
		for _, e := range expectations {
			require.NotEmpty(t, e.Agent)
			require.NotEmpty(t, e.Want)
			urls = append(urls, e.URL)
		}
		for _, url := range urls {
			require.Regexp(t, `^(/|(?i:https?)://)[^\r\n\t]*$`, url)
		}
	})
}
