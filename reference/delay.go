package reference

import (
	"regexp"
	"slices"
	"strconv"

	"github.com/robotstest/robotstest/spec"
)

func onDelay(value string) Witness {
	return onRules("Crawl-delay: "+value+"\nDisallow: /a", "/").asking(spec.CanCrawlDelay)
}

const irregularDelay = "records/crawl-delay/irregular"

var (
	lastDelayWins      = quirk("last-delay-wins", irregularDelay, "Returns a group's last Crawl-delay, not its first.", onDelay("1\nCrawl-delay: 2"))
	zeroDelayMissing   = quirk("zero-delay-missing", irregularDelay, "Reports a Crawl-delay of 0 as no delay.", onDelay("0"))
	emptyDelayZero     = quirk("empty-delay-is-zero", irregularDelay, "Reads an empty Crawl-delay as 0.", onDelay(""))
	badDelayZero       = quirk("bad-delay-is-zero", irregularDelay, "Reads a Crawl-delay that is no number as 0.", onDelay("soon"))
	starDelayInherited = quirk("star-delay-inherited", irregularDelay, "Gives the Crawl-delay of * to a crawler whose own group has none.", onDelay("1\nAllow: /\nUser-agent: FooBot"))
	earlyDelayApplies  = quirk("early-delay-applies", irregularDelay, "Gives a Crawl-delay above the first user-agent line to every crawler that has none.", onFile("Crawl-delay: 1\n", "/").asking(spec.CanCrawlDelay))
	delayLooksUp       = quirk("delay-for-agents-above", irregularDelay, "Gives a Crawl-delay among user-agent lines only to those above it.", onFile("User-agent: BarBot\nCrawl-delay: 1\nUser-agent: FooBot\nDisallow: /a\n", "/").asking(spec.CanCrawlDelay))
	longDelayBansAll   = quirk("long-delay-bans-all", "2.2.4/no-interference", "Bans everything when the Crawl-delay is over five minutes.", onRules("Crawl-delay: 301", "/"))
	negativeDelay      = quirk("negative-delay-kept", irregularDelay, "Returns a negative Crawl-delay.", onDelay("-1"))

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

const (
	yandexDelayLimit = 1024
	longDelay        = 300
)

type delay struct {
	value       string
	agentsAbove int // how many of its group's agents come before it
}

func (f *File) crawlDelay(agent string) *float64 {
	r := &f.reading
	c := r.crawler(agent)
	c.ignoresStar = false // a robot that skips the rules of * still takes its delay
	seconds := r.chooseDelay(r.delaysIn(f.groupsFor(c), c))
	if seconds == nil && r.has(starDelayInherited) {
		seconds = r.chooseDelay(r.delaysIn(f.starGroups(), c))
	}
	if seconds == nil && r.has(earlyDelayApplies) {
		seconds = r.chooseDelay(f.values(delayKey))
	}
	if seconds != nil && *seconds == 0 && r.has(zeroDelayMissing) {
		return nil
	}
	return seconds
}

// reportedDelay is crawlDelay, unless that has been turned into a ban.
func (f *File) reportedDelay(agent string) *float64 {
	if f.reading.has(longDelayBansAll) && f.hasLongDelay(agent) {
		return nil
	}
	return f.crawlDelay(agent)
}

func (f *File) hasLongDelay(agent string) bool {
	seconds := f.crawlDelay(agent)
	return seconds != nil && *seconds > longDelay
}

func (r *reading) delaysIn(groups []*group, c crawler) (values []string) {
	concerns := func(token string) bool { return token == "*" || c.affinity(token) > 0 }
	for _, g := range groups {
		first := slices.IndexFunc(g.agents, concerns)
		for _, d := range g.delays {
			if first < d.agentsAbove || !r.has(delayLooksUp) {
				values = append(values, d.value)
			}
		}
	}
	return values
}

func (r *reading) chooseDelay(values []string) (chosen *float64) {
	for _, value := range values {
		seconds, ok := r.seconds(value)
		if !ok && value != "" && r.has(badDelayZero) {
			seconds, ok = 0, true
		}
		if ok && (chosen == nil || r.has(lastDelayWins)) {
			chosen = &seconds
		}
	}
	return chosen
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
