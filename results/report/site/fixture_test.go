package site

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/robotstest/robotstest/cases"
	"github.com/robotstest/robotstest/reference"
	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/runner"
	"github.com/robotstest/robotstest/spec"
)

const (
	longestWins = "rfc9309/2.2.2/most-specific"
	lineEnds    = "rfc9309/2.2/line-ends"
	innerDollar = "rfc9309/2.2.3/inner-dollar"
	sitemaps    = "records/sitemap/listed"
)

func check(asks spec.Capability, path, want, id string) cases.Check {
	cited, _ := spec.FindRequirement(id)
	expected := spec.Expectation{Want: want, Level: cited.Level, Requirement: id}
	return cases.Check{
		Query: spec.Query{Agent: "FooBot", URL: "https://example.com" + path}, Asks: asks,
		Expect: map[string]spec.Expectation{spec.RFC9309: expected, spec.Google: expected},
	}
}

// smallCorpus has three scored requirements and one open point.
func smallCorpus() []cases.Case {
	return []cases.Case{
		{
			ID: "precedence/longest", FormerIDs: []string{"old/longest"}, Why: "The longer rule comes last.", BuiltIn: true,
			Robots: []byte("User-agent: *\nDisallow: /a\nAllow: /a/b\n"),
			Checks: []cases.Check{check(spec.CanMatch, "/a/b", "allow", longestWins), check(spec.CanMatch, "/a", "disallow", longestWins)},
		},
		{
			ID: "lines/cr", BuiltIn: true, Robots: []byte("User-agent: *\rDisallow: /a \r"),
			Checks: []cases.Check{check(spec.CanMatch, "/a", "disallow", lineEnds), check(spec.CanMatch, "/b", "allow", lineEnds)},
		},
		{
			ID: "wildcards/dollar", BuiltIn: true, Robots: []byte("User-agent: *\nDisallow: /a$b\n"),
			Checks: []cases.Check{check(spec.CanMatch, "/c", "allow", innerDollar), check(spec.CanMatch, "/a$b", "disallow", innerDollar)},
		},
		{
			ID: "records/sitemap", BuiltIn: true, Robots: []byte("Sitemap: https://example.com/s.xml\n"),
			Checks: []cases.Check{check(spec.CanSitemaps, "/", "https://example.com/s.xml", sitemaps)},
		},
	}
}

// standIn is the reference under another name, or a parser that always gives one answer.
type standIn struct {
	*reference.Model
	about  spec.Subject
	quirks []string
	always *spec.Answer
}

func (p standIn) Subject() spec.Subject { return p.about }

func (p standIn) Ask(ctx context.Context, request spec.Request) ([]spec.Answer, error) {
	if p.always != nil {
		return slices.Repeat([]spec.Answer{*p.always}, len(request.Queries)), nil
	}
	return p.Model.Ask(ctx, request)
}

func named(name, version, language string) spec.Subject {
	return spec.Subject{Name: name, Version: version, Language: language, Capabilities: []spec.Capability{spec.CanMatch, spec.CanSitemaps}}
}

// run blames every wrong answer on the stand-in's first quirk, if it has one.
func (p standIn) run(t *testing.T, profile string, corpus []cases.Case) *results.Result {
	model, profileErr := reference.Profile(spec.RFC9309)
	model, err := model.With(p.quirks...)
	require.NoError(t, errors.Join(profileErr, err))
	p.Model = model
	result, err := runner.Run(t.Context(), p, profile, corpus, nil)
	require.NoError(t, err)
	for i, c := range result.Checks {
		if c.Wrong() && len(p.quirks) > 0 {
			result.Checks[i].Cause = p.quirks[0]
		}
	}
	result.Tally(map[string]results.Cause{"first-match": {Summary: "The first rule wins."}}, nil)
	result.Corpus, result.Date = cases.Digest(runner.ForProfiles(corpus, profile)), time.Date(2024, 5, 6, 7, 0, 0, 0, time.UTC)
	return result
}

// sample has a parser of each sort, under two profiles, and a replay.
func sample(t *testing.T) Input {
	in := Input{Corpus: smallCorpus()}
	old, mute := named("mended", "1.9", "Python"), named("mute", "1", "Ruby")
	mute.Capabilities = nil
	for _, profile := range []string{spec.Google, spec.RFC9309} {
		for _, p := range []standIn{
			{about: named("lax", "1", "Go"), always: &spec.Answer{Verdict: spec.Allow}},
			{about: mute},
			{about: old, quirks: []string{"first-match"}},
			{about: named("mended", "1.10", "Python")},
			{about: named("crashes", "1", "Go"), always: &spec.Answer{Error: "boom"}},
		} {
			in.Results = append(in.Results, p.run(t, profile, in.Corpus))
		}
	}
	absent := results.New(spec.RFC9309, named("absent", "3", "Perl"))
	absent.NotRun = "perl is not installed"
	in.Results = append(in.Results, absent)
	in.Campaigns = []*results.Campaign{replayOf(old, named("lax", "1", "Go"), "first-match")}
	return in
}

// replayOf has two subjects that differ on 25 files of 200, by a cause in the first.
func replayOf(a, b spec.Subject, cause string) *results.Campaign {
	all, some := results.Count{Files: 200, Checks: 900}, results.Count{Files: 25, Checks: 40}
	return &results.Campaign{
		Format: results.CampaignFormat, Kind: results.KindReplay, Profile: spec.RFC9309, Count: all,
		Subjects: []results.Standing{
			{Label: a.Name, Subject: a, Asked: all, Disagreed: some, Causes: []results.CauseCount{{Cause: cause, Count: some}}},
			{Label: b.Name, Subject: b, Asked: all},
		},
		Pairs:     []results.Pair{{A: a.Name, B: b.Name, Compared: all, Differed: some, Causes: map[string]int{cause: 25}}},
		Summaries: map[string]string{cause: cause},
		Findings: []results.Finding{
			{Subject: a.Name, Cause: cause, Grade: spec.Fail, Robots: []byte("Allow: /" + cause + "\n"), Query: spec.Query{Agent: "A", URL: "/b"}, Want: "allow"},
			{Subject: a.Name, Cause: "permitted", Grade: spec.Open},
		},
	}
}

const nasty = "=1+1|<img src=x onerror=alert(1)>\"'`[a](b)\x1b[31m\x00\r\n\u202e/../../x\xff"

// hostile has nasty in every text that a result or a campaign can carry.
func hostile(t *testing.T) Input {
	in := sample(t)
	about := spec.Subject{
		Name: nasty, Version: nasty, Runtime: nasty, Language: nasty, Family: nasty, Input: nasty,
		Capabilities: []spec.Capability{nasty},
	}
	key := results.Key{Case: nasty, Asks: nasty, Agent: nasty, URL: nasty + strings.Repeat("long", 500)}
	other := key
	other.URL = ""
	for _, profile := range []string{spec.RFC9309, nasty} {
		result := results.New(profile, about)
		result.Corpus, result.Tool, result.Notes, result.Files = nasty, nasty, []string{nasty}, map[string][]byte{nasty: []byte(nasty)}
		result.Add(
			results.Check{Key: key, Requirement: nasty, Grade: spec.Fail, Got: nasty, Want: nasty + "2", Cause: nasty},
			results.Check{Key: other, Grade: spec.Fault, Error: nasty},
			results.Check{Key: results.Key{Case: nasty + "unknown"}, Requirement: innerDollar, Grade: spec.Open, Got: nasty},
		)
		result.Causes = []results.Cause{{Quirk: nasty, Summary: nasty, Direction: nasty, Requirement: nasty}}
		absent := results.New(profile, spec.Subject{Name: nasty + "absent"})
		absent.NotRun = nasty
		in.Results = append(in.Results, result, absent)
	}
	replay := replayOf(about, spec.Subject{Name: nasty + "other"}, nasty)
	replay.Subjects[0].Stopped = nasty
	in.Campaigns = append(in.Campaigns, replay)
	return in
}

func built(t *testing.T, in Input) files {
	out, err := arrange(in).build(t.Context())
	require.NoError(t, err)
	return out
}
