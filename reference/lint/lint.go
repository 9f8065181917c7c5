// Package lint reviews one site's robots.txt for its owner: the mistakes in it,
// its verdicts on given URLs, and where engines read it differently.
package lint

import (
	"net/url"
	"slices"
	"sync"

	"github.com/robotstest/robotstest/reference"
	"github.com/robotstest/robotstest/results/review"
	"github.com/robotstest/robotstest/spec"
)

// Options say what to look at besides the file itself.
type Options struct {
	// URLs are full addresses, or paths that start with a slash.
	URLs []string
	// Agents are asked about each URL. With none, each profile answers for its own crawler.
	Agents []string
	// Expectations need no answers yet.
	Expectations []review.Expectation
	// Profile judges the expectations. With none, each agent's own engine does.
	Profile string
	// Original is the file that this one should be a copy of.
	Original *Site
	// Ignore holds the ids of findings to leave out.
	Ignore []string
}

// checker is one review in the making.
type checker struct {
	*Site
	outline
	findings
	review *review.Review
	files  map[string]*reference.File // by profile
	// banned reads the file as if it had no Allow, and caseless as if capitals did not count.
	banned, caseless func() *reference.File
	// hosts are the names that the site is known under; none for a file on disk.
	hosts []string
	spent int // of the running check's probeBudget
}

// Review checks the site's file. Its time is linear in the size of the file, for each URL given.
func (s *Site) Review(options Options) *review.Review {
	c := s.newChecker(options.Ignore)
	c.checkServing()
	c.checkCopy(options.Original)
	if c.checkFile() {
		for _, check := range []func(){
			c.checkKeys, c.checkEncoding, c.checkPatterns, c.checkRecords, c.checkAgentNames, c.checkJoins, c.checkOwnGroups,
			c.checkSiteOpen, c.checkAssets, c.checkPrefixes, c.checkAllows, c.checkAINames, c.findDifferences,
		} {
			c.spent = 0
			check()
		}
		c.spent = 0
		c.listAICrawlers()
	}
	c.answerURLs(append(slices.Clone(s.pages), options.URLs...), options.Agents)
	c.answerExpectations(options.Expectations, options.Profile)
	c.review.Findings, c.review.Summary = c.sorted(), c.summary
	return c.review
}

func (s *Site) newChecker(ignore []string) *checker {
	c := &checker{
		Site: s, outline: newOutline(withinLimit(s.robots)), files: map[string]*reference.File{},
		findings: findings{ignored: slices.Clone(ignore), seen: map[review.Finding]int{}},
		review: &review.Review{
			Format: review.Format, Source: s.name, Pages: []review.Page{}, Differences: []review.Difference{},
			AICrawlers: []review.AICrawler{}, Expectations: []review.Expectation{},
		},
	}
	for name, model := range models() {
		c.files[name] = model.Parse(s.robots)
	}
	variant := func(quirk string) func() *reference.File {
		return sync.OnceValue(func() *reference.File { return must(models()[spec.RFC9309].With(quirk)).Parse(s.robots) })
	}
	c.banned, c.caseless = variant("allow-ignored"), variant("path-case-ignored")
	if s.response != nil {
		c.hosts = []string{bareHost(s.site)}
		if last, err := url.Parse(s.response.URL); err == nil {
			c.hosts = append(c.hosts, bareHost(last))
		}
	}
	return c
}
