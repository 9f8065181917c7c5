package reference

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/robotstest/robotstest/spec"
)

func onSitemap(value string) Witness { return onRules("Sitemap: "+value, "/").asking(spec.CanSitemaps) }

func onHost(lines string) Witness { return onRules(lines, "/").asking(spec.CanHost) }

var (
	sitemapsValidated  = quirk("sitemaps-validated", "records/sitemap/irregular", "Drops a Sitemap that is not an absolute http or https URL.", onSitemap("/s.xml"))
	sitemapsResolved   = quirk("sitemaps-resolved", "records/sitemap/irregular", "Resolves a relative Sitemap against the site.", onSitemap("/t.xml"))
	emptySitemapListed = quirk("empty-sitemap-listed", "records/sitemap/irregular", "Lists a Sitemap line that has no value.", onSitemap("\nSitemap: https://example.com/s.xml"))
	lineEndAsValue     = quirk("line-end-as-value", "records/sitemap/irregular", "Takes the line end for the value of an empty Sitemap or Host.", onSitemap(""))
	sitemapsDecoded    = quirk("sitemaps-decoded", "records/sitemap/listed", "Decodes the escapes in a Sitemap's URL.", onSitemap("https://example.com/a%2Fb.xml"))

	hostChoice      = newAxis("host-choice")
	firstHostWins   = hostChoice.quirk("first-host-wins", "2.2.4/other-records", "Returns the first Host line as written, valid or not.", onHost("Host: not a host"))
	lastHostWins    = hostChoice.quirk("last-host-wins", "2.2.4/other-records", "Returns the last Host line as written, not the first valid one.", onHost("Host: a.example\nHost: B.example"))
	lastHostLowered = hostChoice.quirk("last-host-lowered", "2.2.4/other-records", "Returns the last Host line in lower case, not the first valid one.", onHost("Host: a.example\nHost: C.example"))
)

const (
	yandexSitemapLimit = 1015
	maxPort            = 65535
)

// Records returns the file's other records as they apply to a query.
func (f *File) Records(query spec.Query) spec.Answer {
	cleaned := cleanURL(query.URL, f.values(cleanParamKey))
	return spec.Answer{Sitemaps: f.sitemaps(query.URL), Host: f.host(), CrawlDelay: f.reportedDelay(query.Agent), CleanURL: &cleaned}
}

func (f *File) values(kind fieldKind) []string {
	var values []string
	for _, other := range f.others {
		switch {
		case other.kind != kind:
		case other.value != "" || kind == sitemapKey && f.reading.has(emptySitemapListed):
			values = append(values, other.value)
		case f.reading.has(lineEndAsValue):
			values = append(values, "\n")
		}
	}
	return values
}

func (f *File) sitemaps(page string) []string {
	urls := f.values(sitemapKey)
	if f.reading.has(sitemapsResolved) {
		for i, url := range urls {
			if !strings.Contains(url, "://") {
				urls[i] = strings.TrimSuffix(page, afterAuthority(page)) + "/" + strings.TrimPrefix(url, "/")
			}
		}
	}
	if f.reading.has(sitemapsDecoded) {
		for i, url := range urls {
			urls[i] = strings.ToValidUTF8(unescape(url), "\uFFFD")
		}
	}
	return slices.DeleteFunc(urls, func(url string) bool {
		return f.reading.has(sitemapsValidated) &&
			(len(url) > yandexSitemapLimit || !validHost(url) || !hasPrefixFold(url, "http://") && !hasPrefixFold(url, "https://"))
	})
}

func (f *File) host() *string {
	hosts := f.values(hostKey)
	if len(hosts) == 0 {
		return nil
	}
	switch f.reading.on(hostChoice) {
	case firstHostWins:
		return &hosts[0]
	case lastHostWins:
		return &hosts[len(hosts)-1]
	case lastHostLowered:
		return new(lower(hosts[len(hosts)-1]))
	}
	if i := slices.IndexFunc(hosts, validHost); i >= 0 {
		return new(lower(hosts[i]))
	}
	return nil
}

const hostLabel = `[[:alnum:][:^ascii:]](?:[[:alnum:][:^ascii:]-]*[[:alnum:][:^ascii:]])?`

var hostSyntax = regexp.MustCompile(`^(?:[[:alpha:]]+://)?(?:\[[[:xdigit:]:.]+\]|` + hostLabel + `(?:\.` + hostLabel + `)*\.?)(?::(\d{0,5}))?(?:[/?].*)?$`)

func validHost(value string) bool {
	parts := hostSyntax.FindStringSubmatch(value)
	if parts == nil {
		return false
	}
	port, _ := strconv.Atoi(parts[1]) // no port reads as 0
	return port <= maxPort
}
