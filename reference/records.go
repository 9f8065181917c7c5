package reference

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/robotstest/robotstest/spec"
)

func onDelay(lines string) Witness { return onRules(lines, "/").asking(spec.CanCrawlDelay) }

var (
	sitemapsValidated = quirk("sitemaps-validated", "2.2.4/other-records", "Drops a Sitemap that is not an absolute http or https URL.", onRules("Sitemap: /s.xml", "/").asking(spec.CanSitemaps))
	lastHostWins      = quirk("last-host-wins", "2.2.4/other-records", "Returns the last Host line, not the first valid one.", onRules("Host: a.example\nHost: b.example", "/").asking(spec.CanHost))
	lastDelayWins     = quirk("last-delay-wins", "2.2.4/other-records", "Returns a group's last Crawl-delay, not its first.", onDelay("Crawl-delay: 1\nCrawl-delay: 2"))
	zeroDelayMissing  = quirk("zero-delay-missing", "2.2.4/other-records", "Reports a Crawl-delay of 0 as no delay.", onDelay("Crawl-delay: 0"))

	delaySyntax       = newAxis("delay-syntax")
	delayWholeOnly    = delaySyntax.quirk("delay-whole-seconds", "2.2.4/other-records", "Ignores a Crawl-delay with a fraction.", onDelay("Crawl-delay: 0.5"))
	delayYandexSyntax = delaySyntax.quirk("delay-yandex-syntax", "2.2.4/other-records", "Reads Crawl-delay up to 1024 seconds, cut to milliseconds, and an empty one as 0.", onDelay("Crawl-delay: 2000"))
)

const (
	yandexSitemapLimit = 1015
	yandexDelayLimit   = 1024
	maxPort            = 65535
)

// Records returns the file's other records as they apply to a query.
func (f *File) Records(query spec.Query) spec.Answer {
	cleaned := cleanURL(query.URL, f.values(cleanParamKey))
	return spec.Answer{Sitemaps: f.sitemaps(), Host: f.host(), CrawlDelay: f.crawlDelay(query.Agent), CleanURL: &cleaned}
}

func (f *File) values(kind fieldKind) []string {
	var values []string
	for _, other := range f.others {
		if other.kind == kind && other.value != "" {
			values = append(values, other.value)
		}
	}
	return values
}

func (f *File) sitemaps() []string {
	return slices.DeleteFunc(f.values(sitemapKey), func(url string) bool {
		return f.reading.has(sitemapsValidated) &&
			(len(url) > yandexSitemapLimit || !validHost(url) || !hasPrefixFold(url, "http://") && !hasPrefixFold(url, "https://"))
	})
}

func (f *File) host() *string {
	hosts := f.values(hostKey)
	if len(hosts) > 0 && f.reading.has(lastHostWins) {
		return &hosts[len(hosts)-1]
	}
	if i := slices.IndexFunc(hosts, validHost); i >= 0 {
		return new(lower(hosts[i]))
	}
	return nil
}

const hostLabel = `[[:alnum:][:^ascii:]](?:[[:alnum:][:^ascii:]-]*[[:alnum:][:^ascii:]])?`

var (
	hostSyntax = regexp.MustCompile(`^(?:[[:alpha:]]+://)?(?:\[[[:xdigit:]:.]+\]|` + hostLabel + `(?:\.` + hostLabel + `)*\.?)(?::(\d{0,5}))?(?:[/?].*)?$`)
	decimal    = regexp.MustCompile(`^(\d*)(?:\.(\d{0,3})\d*)?$`)
)

func validHost(value string) bool {
	parts := hostSyntax.FindStringSubmatch(value)
	if parts == nil {
		return false
	}
	port, _ := strconv.Atoi(parts[1]) // no port reads as 0
	return port <= maxPort
}

func (f *File) crawlDelay(agent string) *float64 {
	c := f.reading.crawler(agent)
	c.ignoresStar = false // a robot that skips the rules of * still takes its delay
	var delay *float64
	for _, g := range f.groupsFor(c) {
		for _, value := range g.delays {
			if seconds, ok := f.reading.seconds(value); ok && (delay == nil || f.reading.has(lastDelayWins)) {
				delay = &seconds
			}
		}
	}
	if delay != nil && *delay == 0 && f.reading.has(zeroDelayMissing) {
		return nil
	}
	return delay
}

func (r *reading) seconds(value string) (float64, bool) {
	parts := decimal.FindStringSubmatch(value)
	if parts == nil {
		return 0, false
	}
	if r.has(delayYandexSyntax) {
		seconds, err := strconv.ParseFloat("0"+parts[1]+"."+parts[2], 64)
		return seconds, err == nil && seconds < yandexDelayLimit+1
	}
	seconds, err := strconv.ParseFloat(value, 64)
	return seconds, err == nil && (!strings.Contains(value, ".") || !r.has(delayWholeOnly))
}
