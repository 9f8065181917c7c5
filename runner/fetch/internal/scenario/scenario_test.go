package scenario

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/robotstest/robotstest/spec"
)

func TestCasesAreWellFormed(t *testing.T) {
	ids := map[string]bool{}
	for _, file := range []File{Fetching(), Matching()} {
		assert.Equal(t, format, file.Format)
		used := map[string]bool{}
		for _, s := range file.Cases {
			assert.False(t, ids[s.ID], "%s is there twice", s.ID)
			ids[s.ID], used[s.Situation] = true, true
			assert.NotEmpty(t, s.Why, s.ID)
			assert.Contains(t, file.Situations, s.Situation, s.ID)
			for url, reply := range s.Serve {
				assert.Contains(t, []Failure{"", Drop, Stall, Cut}, reply.Failure, s.ID)
				assert.True(t, reply.Size == 0 || len(reply.Content()) == reply.Size, s.ID)
				if reply.Location != "" {
					assert.Contains(t, s.Serve, RobotsURL(reply.Target(url)), "%s redirects off the site", s.ID)
				}
			}
			for _, check := range s.Checks {
				assert.Contains(t, s.Serve, RobotsURL(check.URL), s.ID)
				for _, id := range slices.Concat(s.Requires, check.Requires) {
					_, known := spec.FindRequirement(id)
					assert.True(t, known, "%s cites %s", s.ID, id)
				}
				expect := s.Expectations(check)
				assert.True(t, strings.HasPrefix(expect[spec.RFC9309].Requirement, "rfc9309/"), s.ID)
				for _, e := range expect {
					assert.True(t, e.Level == spec.LevelOpen || e.Want == "allow" || e.Want == "disallow", s.ID)
				}
			}
		}
		assert.Len(t, file.Situations, len(used), "a situation is not used")
	}
}

func TestHopsCountsRedirects(t *testing.T) {
	s := Scenario{Serve: expand(map[string]Reply{"/robots.txt": {Status: 301, Location: "/file", Hops: 3}, "/file": {Status: 200, Body: "x\n"}})}
	assert.Equal(t, "GET /robots.txt: 301 to /hop/1\nGET /hop/1: 301 to /hop/2\nGET /hop/2: 301 to /file\nGET /file: 200\n  x\n", string(s.Transcript()))
}

func TestNewerFormatIsRefused(t *testing.T) {
	_, err := decode([]byte("format: 2\nnovelty: 1\n"))
	assert.ErrorContains(t, err, "format 2")
}
