package spec

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestOnlyWhatIsOutsideTheGrammarMayBeRefused(t *testing.T) {
	for _, url := range []string{"https://example.com", "https://[::1]:8080/a;b?c=%2f&d=*$#e?/", "https://example.com/é"} {
		assert.False(t, MayRefuse(RFC9309, Query{Agent: "Foo_Bot-x", URL: url}), url)
	}
	for _, path := range []string{"/a b", "/a|b", "/100%", "/%zz", "/a#b#c", "/?a[]=1", "/a\n"} {
		query := Query{Agent: "FooBot", URL: "https://example.com" + path}
		assert.True(t, MayRefuse(RFC9309, query), path)
		assert.False(t, MayRefuse(Google, query), path)
	}
	assert.True(t, MayRefuse(RFC9309, Query{Agent: "MJ12bot", URL: "https://example.com/"}))
}
