package lint

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/robotstest/robotstest/results/review"
	"github.com/robotstest/robotstest/spec"
	"github.com/robotstest/robotstest/spec/textfile"
)

const (
	listLimitMiB = 8
	listEntries  = 50_000 // as many URLs as a sitemap may hold
	urlLimit     = 8192
)

var (
	lineEnd = regexp.MustCompile(`\r\n|\r|\n`)
	// A # that touches a URL starts its fragment.
	listComment = regexp.MustCompile(`(^"?|\s)#.*`)
	// Only the outer fields end at a comma or a semicolon, because a URL may hold those.
	expectationFields = regexp.MustCompile(`^([^\s,;]+)[\s,;]+(.*?)[\s,;]+([^\s,;]+)[\s,;]*$`)
	agentToken        = regexp.MustCompile(`^(\*|[\w.-]+)(/[\w.]*)?$`)
	secondURL         = regexp.MustCompile(`\t|\s(/|https?://)`)
	webAddress        = regexp.MustCompile(`^(/|(?i:https?)://[^/?#\s])`)
)

var verdictWords = map[string]spec.Verdict{
	"allow": spec.Allow, "allowed": spec.Allow,
	"disallow": spec.Disallow, "disallowed": spec.Disallow, "block": spec.Disallow, "blocked": spec.Disallow,
}

// ParseURL checks an address that a person typed.
func ParseURL(text string) (string, error) {
	switch text = unquote(text); {
	case len(text) > urlLimit:
		return "", fmt.Errorf("the URL %s is longer than %d bytes", brief(text), urlLimit)
	case !webAddress.MatchString(text):
		return "", fmt.Errorf("%q is not a URL; start it with / or https://", brief(text))
	case secondURL.MatchString(text):
		return "", fmt.Errorf("%q is more than one URL; give each a line of its own", brief(text))
	default:
		return text, nil
	}
}

// ParseAgent returns a crawler's name without any version.
func ParseAgent(text string) (string, error) {
	parts := agentToken.FindStringSubmatch(unquote(text))
	if parts == nil {
		return "", fmt.Errorf("%q is not a crawler's short name, such as Googlebot, or * for any other", brief(text))
	}
	return parts[1], nil
}

func unquote(text string) string { return strings.Trim(strings.TrimSpace(text), `"`) }

// LoadURLs reads a file with a URL on each line.
func LoadURLs(path string) ([]string, error) {
	return loadList(path, []string{"url", "urls", "address"}, func(text string, _ int) (string, error) { return ParseURL(text) })
}

// LoadExpectations reads a file with an agent, a URL and a verdict on each line.
func LoadExpectations(path string) ([]review.Expectation, error) {
	return loadList(path, []string{"agent url verdict"}, parseExpectation)
}

func parseExpectation(text string, number int) (e review.Expectation, err error) {
	fields := expectationFields.FindStringSubmatch(text)
	if fields == nil || fields[2] == "" {
		return e, fmt.Errorf("%q is not an agent, a URL and a verdict, as in: Googlebot /cart disallow", brief(text))
	}
	e.Line, e.Want = number, verdictWords[strings.ToLower(unquote(fields[3]))]
	if e.Want == "" {
		return e, fmt.Errorf("the line ends with %q, not with allow or disallow", brief(fields[3]))
	}
	if e.Agent, err = ParseAgent(fields[1]); err == nil {
		e.URL, err = ParseURL(fields[2])
	}
	return e, err
}

// loadList skips comments, empty rows, and a spreadsheet's row of headings.
func loadList[T any](path string, headings []string, parse func(text string, number int) (T, error)) ([]T, error) {
	text, err := textfile.Load(path, listLimitMiB)
	if err != nil {
		return nil, err
	}
	var entries []T
	number := 0
	for row := range strings.Lines(lineEnd.ReplaceAllString(string(text), "\n")) {
		number++
		row = strings.TrimSpace(listComment.ReplaceAllString(row, ""))
		words := strings.FieldsFunc(strings.ToLower(row), func(c rune) bool { return strings.ContainsRune(" \t,;\"", c) })
		if len(words) == 0 || slices.Contains(headings, strings.Join(words, " ")) {
			continue
		}
		entry, err := parse(row, number)
		if err != nil {
			return nil, fmt.Errorf("%s:%d: %w", path, number, err)
		}
		if entries = append(entries, entry); len(entries) > listEntries {
			return nil, fmt.Errorf("%s: more than the limit of %d lines", path, listEntries)
		}
	}
	if len(entries) == 0 {
		return nil, fmt.Errorf("%s: there is nothing in it to check", path)
	}
	return entries, nil
}
