package cases_test

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/robotstest/robotstest/cases"
	"github.com/robotstest/robotstest/runner/fetch"
	"github.com/robotstest/robotstest/spec"
)

var refresh = flag.Bool("refresh", false, "rewrite the generated part of spec/README.md")

// citers returns, for each requirement, the ids of the cases that cite it.
func citers(t *testing.T) map[string][]string {
	t.Helper()
	crawls, err := fetch.CrawlCases("FooBot")
	require.NoError(t, err)
	crawls = slices.DeleteFunc(crawls, func(c cases.Case) bool { return !strings.HasPrefix(c.ID, "crawl/") })
	ids := map[string][]string{}
	for _, c := range slices.Concat(cases.BuiltIn(), fetch.Cases(), crawls) {
		for _, check := range c.Checks {
			for e := range maps.Values(check.Expect) {
				if !slices.Contains(ids[e.Requirement], c.ID) {
					ids[e.Requirement] = append(ids[e.Requirement], c.ID)
				}
			}
		}
	}
	return ids
}

func TestEveryRequirementHasACaseOrAReason(t *testing.T) {
	ids := citers(t)
	for _, r := range spec.Requirements() {
		assert.NotEqual(t, r.Untested != "", len(ids[r.ID]) > 0, "%s has the cases %v and the reason %q", r.ID, ids[r.ID], r.Untested)
	}
}

func TestRequirementTableIsCurrent(t *testing.T) {
	const path, marker = "../spec/README.md", "<!-- Generated from here on by: go test ./cases -run RequirementTable -refresh -->\n"
	page, err := os.ReadFile(path)
	require.NoError(t, err)
	prose, _, found := strings.Cut(string(page), marker)
	require.True(t, found, "%s has lost its marker", path)
	for _, r := range spec.Requirements() {
		assert.Contains(t, prose, "`"+r.Evidence+"`", "the page does not explain the evidence of %s", r.ID)
	}
	current := prose + marker + requirementTables(citers(t))
	if *refresh {
		require.NoError(t, os.WriteFile(path, []byte(current), 0o644))
	} else if string(page) != current {
		t.Errorf("%s is out of date; run: go test ./cases -run RequirementTable -refresh", path)
	}
}

var markdownCell = strings.NewReplacer("*", `\*`, "_", `\_`, "$", `\$`, "|", `\|`, "<", `\<`, "~", `\~`)

func requirementTables(ids map[string][]string) string {
	var page, untested strings.Builder
	for _, source := range []struct{ prefix, title string }{
		{"rfc9309/", "RFC 9309"}, {"records/", "Sitemap and Crawl-delay"}, {"google/", "Google"}, {"yandex/", "Yandex"},
	} {
		fmt.Fprintf(&page, "\n## %s\n\n| Requirement | Says | Level | Evidence | Cases |\n|---|---|---|---|---|\n", source.title)
		for _, r := range spec.Requirements() {
			if !strings.HasPrefix(r.ID, source.prefix) {
				continue
			}
			says := r.Summary
			if r.Retired != "" {
				says += " Retired on " + r.Retired + "."
			}
			row := fmt.Sprintf("| [`%s`](%s) | %s |", r.ID, r.Source, markdownCell.Replace(says))
			if r.Untested != "" {
				fmt.Fprintf(&untested, "%s %s |\n", row, markdownCell.Replace(r.Untested))
			} else {
				fmt.Fprintf(&page, "%s %s | %s | %s |\n", row, r.Level, r.Evidence, someCases(ids[r.ID]))
			}
		}
	}
	return page.String() + "\n## Not tested\n\n| Requirement | Says | Why no case |\n|---|---|---|\n" + untested.String()
}

func someCases(ids []string) string {
	const shown = 3
	text := "`" + strings.Join(ids[:min(shown, len(ids))], "`, `") + "`"
	if len(ids) > shown {
		text += fmt.Sprintf(" and %d more", len(ids)-shown)
	}
	return text
}
