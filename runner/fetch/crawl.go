package fetch

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/robotstest/robotstest/cases"
	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/runner/fetch/internal/scenario"
	"github.com/robotstest/robotstest/runner/fetch/internal/site"
	"github.com/robotstest/robotstest/spec"
)

// CanCrawl marks a subject, and a check, as those of a whole crawler.
const CanCrawl spec.Capability = "crawl"

// The defaults of a [Crawler].
const (
	DefaultCrawlTimeout = 30 * time.Second
	DefaultCrawlStall   = 6 * time.Second // outlasts the common time-out of five seconds
)

// robotsLag gives a crawler that does not wait for robots.txt the time to show it.
const robotsLag = 50 * time.Millisecond

// anyAgent stands in a check for a crawler whose token is not known.
const anyAgent = "*"

var (
	// The RFC's grammar has no digits in a token, but real tokens do.
	usableToken      = regexp.MustCompile(`^[A-Za-z0-9._-]{2,100}$`)
	grammaticalToken = regexp.MustCompile(`^[A-Za-z_-]+$`)
)

// CrawlCases returns the cases for a whole crawler: those on fetching, and a
// core of matching. Without a token, the ones that name the crawler are left out.
func CrawlCases(token string) (all []cases.Case, err error) {
	token = cmp.Or(token, anyAgent)
	if token != anyAgent && !usableToken.MatchString(token) {
		return nil, fmt.Errorf("%q is not a product token; give the name alone, as a user-agent line would: FooBot, not FooBot/1.0", token)
	}
	for _, s := range scenarios() {
		if s.NamesAgent() && token == anyAgent {
			continue
		}
		c := asCase(s.For(token), token, CanCrawl)
		for _, check := range c.Checks {
			for profile, expected := range check.Expect {
				if s.NamesAgent() && !grammaticalToken.MatchString(token) {
					expected.Level, expected.Requirement = spec.LevelOpen, "rfc9309/2.2.1/crawler-token"
				}
				// Nothing obliges a crawler to fetch a page.
				if expected.Want == string(spec.Allow) && expected.Level == spec.LevelFail {
					expected.Level = spec.LevelWarn
				}
				check.Expect[profile] = expected
			}
		}
		all = append(all, c)
	}
	return all, nil
}

// Crawler is a whole crawler under test.
type Crawler struct {
	Subject spec.Subject
	// Crawl follows the links from a start page, and returns when it is done or
	// ctx ends. What it says of itself is quoted if it turns out not to crawl.
	// It fails only if it cannot be started: a crawler may rightly give up on a site.
	Crawl func(ctx context.Context, startURL string) (said string, err error)
	// Timeout limits each crawl, not counting the Stall that it may meet. Zero is the default.
	Timeout, Stall time.Duration
	// Jobs is how many crawls may run at once; one if zero.
	Jobs int
	// Done, unless nil, is called after each case, perhaps from several goroutines.
	Done func(id string, timedOut bool)
}

// Run grades the crawler on a selection of [CrawlCases]. It fails if the crawler does not crawl.
func (c Crawler) Run(ctx context.Context, profile string, selected []cases.Case) (*results.Result, error) {
	servers := &farm{pace: site.Pace{Stall: cmp.Or(c.Stall, DefaultCrawlStall), Lag: robotsLag}}
	defer servers.close()
	control, err := c.control(ctx, servers)
	if err != nil {
		return nil, err
	}
	visits := make([]visit, len(selected))
	crawls, crawlCtx := errgroup.WithContext(ctx)
	crawls.SetLimit(max(c.Jobs, 1))
	for i, one := range selected {
		crawls.Go(func() (err error) {
			visits[i], err = c.visit(crawlCtx, servers, scenarioOf(one).For(one.Checks[0].Agent))
			if err == nil && c.Done != nil {
				c.Done(one.ID, visits[i].timedOut)
			}
			return err
		})
	}
	if err := crawls.Wait(); err != nil {
		return nil, err
	}

	c.Subject.Capabilities = []spec.Capability{CanCrawl}
	result := results.New(profile, c.Subject)
	// Reports cannot look these up, because they hold the crawler's token.
	result.Files = map[string][]byte{}
	for i, one := range selected {
		result.Add(visits[i].grade(one, profile, control.ignoresRules())...)
		result.Files[one.ID] = one.Robots
	}
	tally(result, result.Files)
	return result, nil
}

// control proves on the plainest case that the crawler follows links at all.
// One that does not would keep out of every forbidden page.
func (c Crawler) control(ctx context.Context, servers *farm) (visit, error) {
	v, err := c.visit(ctx, servers, scenario.Fetching().Cases[0])
	if err == nil && !v.reachedControls(scenario.Home) {
		first, last := site.Controls("")
		err = c.notCrawling(v, fmt.Sprintf("missed a control page: it has to follow the start page's links to %s and %s, which robots.txt allows", first, last))
	}
	return v, err
}

func (c Crawler) visit(ctx context.Context, servers *farm, s scenario.Scenario) (visit, error) {
	if ctx.Err() != nil {
		return visit{}, ctx.Err()
	}
	server, err := servers.start(s)
	if err != nil {
		return visit{}, err
	}
	limit := c.timeout()
	if s.Stalls() {
		limit += servers.pace.Stall
	}
	limited, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	said, err := c.Crawl(limited, server.Real(site.StartPage))
	v := visit{scenario: s, log: server.Log(), timedOut: limited.Err() != nil, said: said}
	switch {
	case ctx.Err() != nil:
		return v, ctx.Err()
	case err != nil:
		return v, err
	case v.log.Empty():
		return v, c.notCrawling(v, fmt.Sprintf("asked nothing of the site in %s, so it would miss any control page; is it kept from 127.0.0.1?", s.ID))
	}
	return v, nil
}

func (c Crawler) timeout() time.Duration { return cmp.Or(c.Timeout, DefaultCrawlTimeout) }

func (c Crawler) notCrawling(v visit, reason string) error {
	if v.timedOut {
		reason += fmt.Sprintf("\nit was stopped after %v; if it is only slow, raise --timeout", c.timeout())
	}
	return fmt.Errorf("the crawler %s", strings.TrimSpace(reason+"\n"+v.said))
}
