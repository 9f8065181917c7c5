package reference

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/robotstest/robotstest/spec"
)

func allStrings(alphabet string, longest int) []string {
	all := []string{""}
	for i := 0; len(all[i]) < longest; i++ {
		for _, c := range alphabet {
			all = append(all, all[i]+string(c))
		}
	}
	return all
}

// naiveMatch is the definition, with no care for time.
func naiveMatch(pattern, path string) bool {
	switch {
	case pattern == "":
		return true
	case pattern == "$":
		return path == ""
	case pattern[0] == '*':
		return naiveMatch(pattern[1:], path) || path != "" && naiveMatch(pattern, path[1:])
	default:
		return path != "" && pattern[0] == path[0] && naiveMatch(pattern[1:], path[1:])
	}
}

func bans(file *File, path string) bool {
	return file.Decide(spec.Query{Agent: "FooBot", URL: "https://example.com" + path}).Verdict == spec.Disallow
}

func TestMatchAgreesWithDefinition(t *testing.T) {
	for _, name := range spec.Profiles() {
		model, paths := mustProfile(t, name), allStrings("ab$", 5)
		for _, pattern := range allStrings("ab*$", 5) {
			file := model.Parse([]byte("User-agent: *\nDisallow: /" + pattern))
			for _, path := range paths {
				if want := naiveMatch(pattern, path); want != bans(file, "/"+path) {
					require.Failf(t, "wrong match", "%s: pattern /%s, path /%s: want %v", name, pattern, path, want)
				}
			}
		}
	}
}

func TestPrecedenceAgreesWithDefinition(t *testing.T) {
	model, patterns, paths := mustProfile(t, spec.RFC9309), allStrings("ab*", 3), allStrings("ab", 4)
	for _, pattern := range patterns {
		patterns = append(patterns, pattern+"$")
	}
	for _, allow := range patterns {
		for _, ban := range patterns {
			file := model.Parse([]byte("User-agent: *\nDisallow: /" + ban + "\nAllow: /" + allow))
			for _, path := range paths {
				want := naiveMatch(ban, path) && (!naiveMatch(allow, path) || len(ban) > len(allow))
				if want != bans(file, "/"+path) {
					require.Failf(t, "wrong verdict", "allow /%s, disallow /%s, path /%s: want a ban %v", allow, ban, path, want)
				}
			}
		}
	}
}

// A backtracking matcher would not finish this before the test's time-out.
func TestManyWildcardsGetAnAnswer(t *testing.T) {
	file := mustProfile(t, spec.RFC9309).Parse([]byte("User-agent: *\nDisallow: /" + strings.Repeat("*a", 5000) + "b$"))
	require.False(t, bans(file, "/"+strings.Repeat("a", 20_000)))
	require.True(t, bans(file, "/"+strings.Repeat("a", 20_000)+"b"))
}

func TestDecisionNamesItsLineAndGroup(t *testing.T) {
	file := mustProfile(t, spec.RFC9309).Parse([]byte("User-agent: a\r\nDisallow: /x\r\n\r\nUser-agent: b\rUser-agent: a\nAllow: /x/y\n"))
	for url, want := range map[string]Decision{
		"https://example.com/x":   {spec.Disallow, 2, 1},
		"https://example.com/x/y": {spec.Allow, 6, 4},
		"https://example.com/z":   {spec.Allow, 0, 1},
	} {
		require.Equal(t, want, file.Decide(spec.Query{Agent: "a", URL: url}), url)
	}
}
