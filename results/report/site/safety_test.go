package site

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"encoding/xml"
	"io/fs"
	"net/url"
	"path"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/net/html"

	"github.com/robotstest/robotstest/results"
)

func elements(t *testing.T, page []byte) (found []*html.Node) {
	document, err := html.Parse(bytes.NewReader(page))
	require.NoError(t, err)
	for node := range document.Descendants() {
		if node.Type == html.ElementNode {
			found = append(found, node)
		}
	}
	return found
}

func TestEveryLinkLeadsSomewhereAndNothingLoadsFromOutside(t *testing.T) {
	whole := sample(t)
	for name, in := range map[string]Input{
		"hostile":          hostile(t),
		"a campaign alone": {Campaigns: whole.Campaigns},
		"nothing that ran": {Results: whole.Results[len(whole.Results)-1:]},
		"no checks":        {Results: []*results.Result{results.New("google", named("idle", "", ""))}},
	} {
		t.Run(name, func(t *testing.T) { checkLinks(t, built(t, in)) })
	}
}

func checkLinks(t *testing.T, out files) {
	targets, links := map[string]bool{}, map[string]string{}
	for name, data := range out {
		targets[name+"#"] = true
		if path.Ext(name) != ".html" {
			continue
		}
		for _, element := range elements(t, data) {
			for _, attribute := range element.Attr {
				switch attribute.Key {
				case "id":
					assert.False(t, targets[name+"#"+attribute.Val], "%s has the id %s twice", name, attribute.Val)
					targets[name+"#"+attribute.Val] = true
				case "href", "src":
					address, err := url.Parse(attribute.Val)
					require.NoError(t, err)
					if address.IsAbs() {
						assert.Equal(t, "a", element.Data, "%s loads %s", name, address)
						continue
					}
					target := name
					if address.Path != "" {
						target = path.Join(path.Dir(name), address.Path)
					}
					links[target+"#"+address.Fragment] = name
				}
			}
		}
	}
	assert.Contains(t, links, frontPage+"#")
	for link, from := range links {
		assert.True(t, targets[link], "%s links to %s", from, link)
	}
}

var (
	invisible    = regexp.MustCompile(`[\x00-\x09\x0b-\x1f\x7f\x{202e}]`)
	markdownCode = regexp.MustCompile("`` .*? ``|`[^`]*`")
)

func TestForeignTextStaysTextInEveryFormat(t *testing.T) {
	out, seen := built(t, hostile(t)), map[string]bool{}
	for name, data := range out {
		require.True(t, fs.ValidPath(name), name)
		format := path.Ext(name)
		if format == ".txt" {
			continue // a case's exact bytes
		}
		seen[format] = seen[format] || bytes.Contains(data, []byte("onerror"))
		assert.True(t, utf8.Valid(data), name)
		if format != ".json" {
			assert.Empty(t, invisible.FindAllString(string(data), 1), name)
		}
		switch format {
		case ".html":
			assert.NotContains(t, string(data), "ZgotmplZ", name)
			for _, element := range elements(t, data) {
				for _, attribute := range element.Attr {
					assert.NotEqual(t, "onerror", attribute.Key, name)
				}
			}
		case ".svg":
			assert.NoError(t, xml.Unmarshal(data, new(struct{})), name)
			assert.NotContains(t, string(data), "<img", name)
		case ".json":
			assert.True(t, json.Valid(data), name)
		case ".csv":
			records, err := csv.NewReader(bytes.NewReader(data)).ReadAll()
			require.NoError(t, err, name)
			for _, record := range records {
				for _, field := range record {
					assert.NotRegexp(t, `^\s*[=+@-]`, field, name)
				}
			}
		case ".md":
			checkMarkdown(t, name, string(data))
		}
	}
	for _, format := range []string{".html", ".json", ".csv", ".md"} {
		assert.True(t, seen[format], "the hostile text never reached a %s file", format)
	}
}

func checkMarkdown(t *testing.T, name, text string) {
	for block := range strings.SplitSeq(strings.TrimSpace(text), "\n\n") {
		lines := strings.Split(strings.ReplaceAll(block, `\|`, ""), "\n")
		for _, line := range lines {
			assert.Equal(t, strings.Count(lines[0], "|"), strings.Count(line, "|"), "%s: %s", name, line)
			assert.NotRegexp(t, `[<\[]`, markdownCode.ReplaceAllString(line, ""), name)
		}
	}
}
