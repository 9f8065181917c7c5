package lint

import (
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/robotstest/robotstest/results/review"
	"github.com/robotstest/robotstest/spec"
)

var (
	noindexLine     = mistake("noindex")
	ignoredByGoogle = mistake("ignored-by-google")
	delayValue      = mistake("crawl-delay-value")
	hostLine        = mistake("host")
	sitemapAddress  = mistake("sitemap-address")
	sitemapHost     = mistake("sitemap-host")
	cleanParamValue = mistake("clean-param-value")
)

var (
	seconds  = regexp.MustCompile(`^(\d+\.?\d*|\.\d+)$`)
	testHost = regexp.MustCompile(`^(localhost|127\.[\d.]+|(staging|stage|preprod|uat)[.-].*\..*|.*\.(local|localhost))$`)
)

func (c *checker) checkRecords() {
	for _, l := range c.lines {
		switch {
		case runsOn(l):
		case l.key == noindexKey || l.key == "nofollow":
			c.report(noindexLine, review.Warning, l, spelling(l.key)+" does nothing in robots.txt; Google has ignored it since 2019.",
				fmt.Sprintf(`Remove the line. Put <meta name="robots" content="%s"> in the page, and leave the page open to crawlers.`, l.key))
		case l.key == delayKey && !seconds.MatchString(l.value):
			c.report(delayValue, review.Warning, l, "The delay is not a plain number, so crawlers ignore it.", "Write seconds, with a point for a fraction: Crawl-delay: 0.5")
		case l.key == sitemapKey && l.value != "":
			c.checkSitemap(l)
		case l.key == cleanParamKey && !cleansAnything(l):
			c.report(cleanParamValue, review.Warning, l, "Yandex cannot use this line.",
				"Join the names with &, and give at most one path, without ? or $: Clean-param: sort&ref /catalog/")
		}
	}
	c.checkGoogleRecords()
	c.checkHosts()
}

// checkGoogleRecords looks at the records that stand directly under Google's name, and no other.
func (c *checker) checkGoogleRecords() {
	var onlyGoogle, afterAgent bool
	for _, l := range c.lines {
		switch {
		case l.key == agentKey:
			onlyGoogle = (onlyGoogle || !afterAgent) && googleAgents.MatchString(l.agent())
		case onlyGoogle && l.key == delayKey:
			c.report(ignoredByGoogle, review.Warning, l, "Google ignores Crawl-delay.", "Remove the line. Google slows down when the server answers 429 or 503.")
		case onlyGoogle && l.key == hostKey && !c.isSetApart(l):
			c.report(ignoredByGoogle, review.Warning, l, "Google ignores Host.", "Remove the line, and redirect the site's other addresses to the main one.")
		}
		afterAgent = l.key == agentKey || afterAgent && l.key == ""
	}
}

// isSetApart reports whether a blank line or a comment parts the line from the group above.
func (c *checker) isSetApart(l *line) bool {
	above := c.line(l.Number - 1)
	return above.key == "" || above.key == sitemapKey
}

func (c *checker) checkHosts() {
	hosts := c.withKey(hostKey)
	for _, l := range hosts {
		switch {
		case !strings.EqualFold(l.value, hosts[0].value):
			c.report(hostLine, review.Warning, l, fmt.Sprintf("Only the first Host counts, and that is on line %d.", hosts[0].Number), "Remove this line.")
		case c.site != nil && c.site.Scheme == "https" && strings.EqualFold(l.value, c.site.Host):
			c.report(hostLine, review.Note, l, "Without https:// this names the http site as the main one.",
				"Remove the line, which Yandex has ignored since 2018, or write Host: https://"+c.site.Host)
		}
	}
}

func (c *checker) checkSitemap(l *line) {
	address, err := url.Parse(origin(l.value))
	if err != nil || !isWeb(address) {
		example := "https://example.com"
		if c.site != nil {
			example = origin(c.site.String())
		}
		c.report(sitemapAddress, review.Error, l, "A sitemap needs its full address, or search engines may ignore it.", "Write it like this: Sitemap: "+example+"/sitemap.xml")
		return
	}
	host := bareHost(address)
	switch {
	case slices.Contains(c.hosts, host):
	case testHost.MatchString(host):
		c.report(sitemapHost, review.Warning, l, "The sitemap seems to be on a test site.", "Give its address on the public site.")
	case len(c.hosts) > 0:
		c.report(sitemapHost, review.Warning, l, fmt.Sprintf("The sitemap is on %s, but this site is %s.", brief(host), c.hosts[0]),
			"Correct the address, unless the sitemap is kept there on purpose.")
	}
}

// cleansAnything tries a Clean-param line on a URL made for it.
func cleansAnything(l *line) bool {
	names, path, _ := strings.Cut(l.value, " ")
	name, _, _ := strings.Cut(strings.TrimLeft(names, "&"), "&")
	probe := query(yandexAgent, sample(strings.TrimSpace(path))+"?"+name+"=1")
	return *models()[spec.Yandex].Parse([]byte("Clean-param: " + l.value)).Records(probe).CleanURL != probe.URL
}
