package reference

import (
	"regexp"
	"strconv"

	"github.com/robotstest/robotstest/spec"
)

func onDelay(value string) Witness {
	return onRules("Crawl-delay: "+value+"\nDisallow: /a", "/").asking(spec.CanCrawlDelay)
}

const irregularDelay = "records/crawl-delay/irregular"

var (
	lastDelayWins    = quirk("last-delay-wins", irregularDelay, "Returns a group's last Crawl-delay, not its first.", onDelay("1\nCrawl-delay: 2"))
	zeroDelayMissing = quirk("zero-delay-missing", irregularDelay, "Reports a Crawl-delay of 0 as no delay.", onDelay("0"))
	emptyDelayZero   = quirk("empty-delay-is-zero", irregularDelay, "Reads an empty Crawl-delay as 0.", onDelay(""))
	negativeDelay    = quirk("negative-delay-kept", irregularDelay, "Returns a negative Crawl-delay.", onDelay("-1"))

	delaySyntax       = newAxis("delay-syntax")
	delayWholeOnly    = delaySyntax.quirk("delay-whole-seconds", irregularDelay, "Ignores a Crawl-delay with a fraction.", onDelay("0.5"))
	delayExponent     = delaySyntax.quirk("delay-with-exponent", irregularDelay, "Accepts a Crawl-delay with an exponent.", onDelay("1e3"))
	delayLeadingWhole = delaySyntax.quirk("delay-leading-digits", irregularDelay, "Reads a Crawl-delay as far as its digits go, losing any fraction.", onDelay("2.5"))
	delayLeading      = delaySyntax.quirk("delay-leading-number", irregularDelay, "Reads the number that starts a Crawl-delay, whatever follows.", onDelay("2.5s"))
	delayYandexSyntax = delaySyntax.quirk("delay-yandex-syntax", irregularDelay, "Reads Crawl-delay up to 1024 seconds, cut to milliseconds.", onDelay("2000"))
)

// delayNumbers finds, under each syntax, the number in a value.
var delayNumbers = map[*Quirk]*regexp.Regexp{
	nil:               regexp.MustCompile(`^(-?\d*\.?\d*)$`),
	delayWholeOnly:    regexp.MustCompile(`^(-?\d+)$`),
	delayExponent:     regexp.MustCompile(`^([-+]?\d*\.?\d*(?:[eE][-+]?\d+)?)$`),
	delayLeadingWhole: regexp.MustCompile(`^(-?\d+)`),
	delayLeading:      regexp.MustCompile(`^(-?\d+(?:\.\d+)?)`),
	delayYandexSyntax: regexp.MustCompile(`^(\d*(?:\.\d{0,3})?)\d*$`),
}

const yandexDelayLimit = 1024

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
	if value == "" {
		return 0, r.has(emptyDelayZero)
	}
	syntax := r.on(delaySyntax)
	number := delayNumbers[syntax].FindStringSubmatch(value)
	if number == nil {
		return 0, false
	}
	if syntax == delayYandexSyntax {
		seconds, err := strconv.ParseFloat("0"+number[1], 64)
		return seconds, err == nil && seconds < yandexDelayLimit+1
	}
	seconds, err := strconv.ParseFloat(number[1], 64)
	return seconds, err == nil && (seconds >= 0 || r.has(negativeDelay))
}
