package scenario

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func FuzzDecode(f *testing.F) {
	f.Add([]byte("format: 1\ncases:\n- serve: {/robots.txt: {status: 301, hops: 3, location: /a}}\n  checks: [{url: /b}]\n"))
	f.Add([]byte("cases:\n- serve: {0: {hops: 2}}"))
	f.Add(crawlYAML)
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := decode(data)
		if err != nil {
			return
		}
		for _, s := range file.Cases {
			for _, check := range s.Checks {
				require.False(t, strings.HasPrefix(check.URL, "/"), "%q is left relative", check.URL)
			}
		}
	})
}
