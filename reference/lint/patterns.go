package lint

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"github.com/robotstest/robotstest/results/review"
)

var (
	ruleOutsideGroup = mistake("rule-outside-group")
	noLeadingSlash   = mistake("no-leading-slash")
	spaceInPath      = mistake("space-in-path")
	hashInPath       = mistake("hash-in-path")
	patternSyntax    = mistake("pattern-syntax")
	secretPath       = mistake("secret-path")
)

var (
	siteAddress = regexp.MustCompile(`(?i)^((https?://|www\.)[^/]*|([\w-]+\.)+(com|net|org|edu|gov)\b[^/]*)`)
	// A space between two words may be part of a file's name; next to punctuation it is not.
	looseSpace   = regexp.MustCompile(`^/\s|\s[*$]|[*]\s`)
	hashRoute    = regexp.MustCompile(`/#[/!]`)
	severalPaths = regexp.MustCompile(`[,;]?\s+/|,/`)
	regexpSyntax = regexp.MustCompile(`\\[.?/d]|\[(0-9|a-z|A-Z|\^)|\(\.\*\)|\(\w+\|\w+`)
	secretName   = regexp.MustCompile(`(?i)(/([\w-]*[_-])?backups?([_.-]?\d[\d_-]*)?|^/(dumps?|secrets?([_-][\w-]+)?)|/admin[/_-]?archives?|/\.(git|env|htpasswd))(/|\$?$)` +
		`|/[\w.-]*\w\.(sql|bak)(\.\w+)?\$?$|(backup|dump|admin)[^*]*\.(zip|tar|tgz|gz|rar|7z)\$?$|/passwords?\.(txt|csv|xlsx?)`)
)

// checkPatterns reports the first fault of each rule, as the others tend to follow from it.
func (c *checker) checkPatterns() {
	for _, l := range c.lines {
		if !l.isRule() || l.value == "" || runsOn(l) {
			continue
		}
		switch {
		case l.group == nil:
			c.report(ruleOutsideGroup, errorIf(c.isUnmet(l, l.value)), l, "No User-agent line stands above this rule, so crawlers ignore it.",
				"Put User-agent: * above it.")
		case siteAddress.MatchString(l.value):
			path := "/" + strings.TrimPrefix(siteAddress.ReplaceAllString(l.value, ""), "/")
			c.report(noLeadingSlash, errorIf(c.isUnmet(l, path)), l, "A rule takes a path, not a full address, so this one does nothing.",
				fmt.Sprintf("In the robots.txt of that very site, and no other, write %s: %s", spelling(l.key), brief(path)))
		case strings.EqualFold(l.value, "none") || strings.EqualFold(l.value, "nothing"): // matches nothing, as is meant
		case !l.isPathRule():
			path := strings.TrimPrefix(strings.TrimFunc(l.value, isPadding), "./")
			c.reportDead(noLeadingSlash, l, "The path does not start with /", withStart(path))
		case strings.ContainsFunc(l.value, isInvisible):
			c.checkSpaces(l)
		case strings.Contains(l.Text, l.value+"#") && !strings.Contains(l.Text, l.value+"# "):
			c.report(hashInPath, errorIf(l.key == disallowKey && l.value == "/" && hashRoute.MatchString(l.Text)), l, fmt.Sprintf("A # starts a comment, so this rule is for everything under %s.", brief(l.value)),
				"Remove the rule: crawlers never ask for the part of an address after #. If it is a comment, put a space before it.")
		case regexpSyntax.MatchString(l.value):
			c.report(patternSyntax, review.Warning, l, "Only * and a final $ are special in a rule; brackets and backslashes stand for themselves.",
				"Write the path as it is in the address, with * for any text.")
		case strings.Contains(l.value, "$*") || strings.HasSuffix(l.value, "$/"):
			c.report(patternSyntax, review.Warning, l, "A $ means \"ends here\" only as the last character.", "Move the $ to the end, or remove it.")
		case l.key == disallowKey && secretName.MatchString(l.value):
			c.report(secretPath, review.Warning, l, "Anyone can read robots.txt, so this line shows where to look for private files.",
				"Remove the line, and protect the files with a password or take them off the site.")
		}
	}
}

func isInvisible(c rune) bool { return c == ' ' || !unicode.IsPrint(c) }

func isPadding(c rune) bool { return isInvisible(c) || strings.ContainsRune(`"'“”:`, c) }

// withStart guesses where a pattern with no leading slash was meant to apply.
func withStart(path string) string {
	switch {
	case strings.IndexAny(path, "/*") == 0:
		return path
	case strings.IndexAny(path, ".?&") == 0:
		return "/*" + path
	default:
		return "/" + path
	}
}

// reportDead is for a rule that cannot match as it is written.
func (c *checker) reportDead(id kind, l *line, fault, repaired string) {
	fix := fmt.Sprintf("Write %s: %s", spelling(l.key), brief(repaired))
	if strings.Trim(repaired, "/*$.") == "" {
		fix = "Write the path that is meant, or remove the line." // a guess could close the whole site
	}
	c.report(id, errorIf(c.isUnmet(l, repaired)), l, fault+", so the rule does nothing.", fix)
}

func (c *checker) checkSpaces(l *line) {
	words := strings.FieldsFunc(l.value, isInvisible)
	switch {
	case !strings.ContainsAny(l.value, " \t"):
		c.reportDead(spaceInPath, l, "The path holds an invisible character", strings.Join(words, ""))
	case severalPaths.MatchString(l.value):
		c.report(spaceInPath, errorIf(c.isUnmet(l, severalPaths.Split(l.value, 2)[0])), l,
			"Crawlers read all this as one path with a space in it, which matches nothing.", "Give each path a line of its own, with no spaces in it.")
	case looseSpace.MatchString(l.value):
		c.reportDead(spaceInPath, l, "The spaces count as part of the path", strings.Join(words, ""))
	default:
		c.report(spaceInPath, review.Warning, l, "An address never holds a plain space, so Google and Yandex match nothing with this rule.",
			"Write %20 for a space in a name, and # before a comment.")
	}
}
