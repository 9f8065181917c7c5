package lint

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/robotstest/robotstest/reference"
	"github.com/robotstest/robotstest/reference/retrieve"
	"github.com/robotstest/robotstest/results/review"
	"github.com/robotstest/robotstest/spec"
)

var otherSite = mistake("other-site")

var ownCrawlers = map[string]string{spec.RFC9309: anyAgent, spec.Google: googleAgent, spec.Googlebot: googleAgent, spec.Yandex: yandexAgent}

func (c *checker) answerURLs(urls, agents []string) {
	var cleaning strings.Builder
	for _, l := range c.withKey(cleanParamKey) {
		cleaning.WriteString(l.Text + "\n")
	}
	// Records would go through the whole file's sitemaps again for each URL.
	cleaner := models()[spec.Yandex].Parse([]byte(cleaning.String()))
	for _, url := range urls {
		page := review.Page{URL: url}
		for i := range max(1, len(agents)) {
			for _, profile := range spec.Profiles() {
				agent := ownCrawlers[profile]
				if len(agents) > 0 {
					agent = agents[i]
				}
				page.Answers = append(page.Answers, c.answer(profile, agent, url))
			}
		}
		if c.governs(url) {
			if cleaned := *cleaner.Records(spec.Query{Agent: yandexAgent, URL: url}).CleanURL; cleaned != url {
				page.CleanURL = cleaned
			}
			c.checkURLCase(url, page.Answers[0].Agent)
			c.checkURLPrefix(url, page.Answers[0].Agent)
			c.checkURLAsset(url)
		} else {
			c.report(otherSite, review.Warning, nil,
				fmt.Sprintf("This file counts only for %s, and not for %s.", origin(c.name), brief(origin(url))),
				"Check that site's own robots.txt: each scheme, host and port has one.")
		}
		c.review.Pages = append(c.review.Pages, page)
	}
}

func (c *checker) answerExpectations(expectations []review.Expectation, profile string) {
	for _, e := range expectations {
		if e.Got = c.answer(cmp.Or(profile, engineOf(e.Agent)), e.Agent, e.URL); !e.Met() {
			c.summary.Missed++
		}
		c.review.Expectations = append(c.review.Expectations, e)
	}
}

func (c *checker) answer(profile, agent, url string) review.Answer {
	answer := review.Answer{Reader: profile, Agent: agent}
	switch access := c.access(profile); {
	case !c.governs(url):
		answer.Why = "the URL is on another site"
	case access == retrieve.AllowAll:
		answer.Verdict, answer.Why = spec.Allow, "the file was not served"
	case access == retrieve.DisallowAll:
		answer.Verdict, answer.Why = spec.Disallow, "the file was not served"
	case profile == spec.RFC9309 && strings.TrimPrefix(url, origin(url)) == robotsPath:
		answer.Verdict, answer.Why = spec.Allow, "robots.txt itself is always open"
	case profile == spec.Yandex && len(c.robots) > engineLimit:
		answer.Verdict, answer.Why = spec.Allow, "the file is over 500 KiB"
	default:
		return c.describe(profile, agent, c.files[profile].Decide(query(agent, url)))
	}
	return answer
}

func (c *checker) describe(profile, agent string, decision reference.Decision) review.Answer {
	answer := review.Answer{Reader: profile, Agent: agent, Verdict: decision.Verdict, Line: decision.Line}
	switch rule := c.line(decision.Line); {
	case rule != nil:
		answer.Why = fmt.Sprintf("line %d: %s", rule.Number, brief(rule.content()))
	case decision.Line > 0:
		answer.Why = fmt.Sprintf("line %d, past 500 KiB", decision.Line)
	case decision.Group > 0:
		answer.Why = fmt.Sprintf("no rule in the group at line %d", decision.Group)
	default:
		answer.Why = "no group applies"
	}
	return answer
}

// Asker is another parser, such as an adapter.
type Asker interface {
	Ask(ctx context.Context, request spec.Request) ([]spec.Answer, error)
}

// AddAnswers puts the review's URLs to another parser, for the agents that the
// standard's profile was asked for. A file that was not served is not put to it.
func (s *Site) AddAnswers(ctx context.Context, r *review.Review, name string, parser Asker) error {
	request := spec.Request{Op: spec.OpMatch, Robots: s.robots}
	var pages []*review.Page
	var agents []string
	for i, page := range r.Pages {
		for _, answer := range page.Answers {
			if answer.Reader == spec.RFC9309 && s.governs(page.URL) && s.access(spec.RFC9309) == retrieve.ByRules {
				request.Queries = append(request.Queries, query(answer.Agent, page.URL))
				pages, agents = append(pages, &r.Pages[i]), append(agents, answer.Agent)
			}
		}
	}
	if len(pages) == 0 {
		return nil
	}
	answers, err := parser.Ask(ctx, request)
	for i, answer := range answers {
		if answer.Error != "" {
			answer.Verdict = ""
		}
		pages[i].Answers = append(pages[i].Answers, review.Answer{Reader: name, Agent: agents[i], Verdict: answer.Verdict, Why: brief(answer.Error)})
	}
	return err
}
