package lint

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/robotstest/robotstest/results/review"
	"github.com/robotstest/robotstest/spec"
)

var (
	blocksEverything = mistake("blocks-everything")
	blocksAssets     = mistake("blocks-assets")
	broadPrefix      = mistake("broad-prefix")
	idleAllow        = mistake("allow-opens-nothing")
	contradiction    = mistake("contradiction")
	letterCase       = mistake("letter-case")
)

var searchEngines = []string{anyAgent, googleAgent, "bingbot", yandexAgent}

// checkSiteOpen leaves alone a site that admits Google alone, and one that shuts out
// a single other engine: neither is what a staging file looks like.
func (c *checker) checkSiteOpen() {
	rule := c.blocksSite(googleAgent)
	if rule == nil || rule.group == nil {
		return
	}
	level, extent := review.Warning, "the whole site"
	if slices.ContainsFunc(rule.group.rules, func(l *line) bool { return l.key == allowKey && l.isPathRule() }) {
		level, extent = review.Note, "the home page, and all that no Allow opens,"
	}
	whom := "search engines"
	if !c.blocks(anyAgent, "/") {
		whom = "Google"
	}
	c.report(blocksEverything, level, rule, fmt.Sprintf("This closes %s to %s.", extent, whom),
		"If it is left over from a test site, remove it, or leave Disallow: with nothing after it.")
}

const assetFolder = `^(/[\w.-]+)?/(%s)/?\*?$`

// assets pairs the rules that aim at a kind of file with a file that shows their effect.
var assets = []struct {
	what, example     string
	level             review.Level
	folder, extension *regexp.Regexp
}{
	{"style sheets", "style.css", review.Warning,
		regexp.MustCompile(`(?i)` + fmt.Sprintf(assetFolder, `css|styles?|stylesheets`) + `|^/(assets|static|_next|_next/static|wp-content|wp-content/themes)/?\*?$`),
		regexp.MustCompile(`(?i)\*\.css[$*]?$`)},
	{"scripts", "app.js", review.Warning,
		regexp.MustCompile(`(?i)` + fmt.Sprintf(assetFolder, `js|javascripts?`) + `|^/(scripts|wp-includes)/?\*?$`),
		regexp.MustCompile(`(?i)\*\.js[$*]?$`)},
	{"images", "photo.jpg", review.Note,
		regexp.MustCompile(`(?i)^/(images?|img|wp-content/uploads)/?\*?$`),
		regexp.MustCompile(`(?i)\*\.(jpe?g|png|gif|webp|svg)[$*]?$`)},
}

const assetFix = "Remove the rule, or add an Allow for the files that pages need."

func (c *checker) checkAssets() {
	rules := c.rulesOf(googleAgent)
	if len(c.groupsOf(googleAgent)) == 0 {
		rules = c.rulesOf(anyAgent)
	}
	// Beside /includes/, as in Drupal's file, /scripts/ holds programs for the server.
	if slices.ContainsFunc(rules, func(l *line) bool { return l.value == "/includes/" }) {
		rules = filter(rules, func(l *line) bool { return l.value != "/scripts/" })
	}
	for _, asset := range assets {
		// An owner who has opened such files elsewhere has chosen which ones pages need.
		chosen := slices.ContainsFunc(rules, func(l *line) bool { return l.key == allowKey && asset.extension.MatchString(l.value) })
		for _, rule := range bans(rules) {
			path := sample(rule.value)
			if !chosen && asset.folder.MatchString(rule.value) {
				path = strings.TrimSuffix(path, "/") + "/" + asset.example
			} else if !asset.extension.MatchString(rule.value) {
				continue
			}
			if c.affords(path) && c.decide(googleAgent, path).Line == rule.Number {
				c.report(blocksAssets, asset.level, rule,
					fmt.Sprintf("This blocks %s, such as %s, so Google cannot see pages as visitors do.", asset.what, brief(path)), assetFix)
			}
		}
	}
}

// languagePrefix is a rule such as /de, which also blocks /design. Other
// prefixes are judged only against the URLs that the owner gives.
var languagePrefix = regexp.MustCompile(`^/(ar|ca|da|de|en|es|fi|fr|he|it|no|pl|ro|ru|th|tr)\*?$`)

func (c *checker) checkPrefixes() {
	for _, agent := range searchEngines {
		for _, rule := range bans(c.rulesOf(agent)) {
			if path := sample(rule.value); languagePrefix.MatchString(rule.value) && c.affords(path) && c.decide(agent, path+"x").Line == rule.Number {
				c.report(broadPrefix, review.Note, rule, fmt.Sprintf("This blocks every address that starts with %s, not only that folder.", path), narrowFix(path))
			}
		}
	}
}

func narrowFix(path string) string {
	return fmt.Sprintf("Write %s/ for the folder, or %[1]s$ for the one page.", brief(path))
}

// checkAllows finds the Allow rules that fail at an evident purpose. One that
// merely repeats the default, as Allow: / does, is common and harmless.
func (c *checker) checkAllows() {
	for _, g := range c.groups {
		closed := bans(g.rules)
		slices.SortStableFunc(closed, func(a, b *line) int { return compareFolded(a, b.value) })
		for _, allow := range g.rules {
			if allow.key != allowKey || !allow.isPathRule() || len(closed) == 0 {
				continue
			}
			// The rules that share the longest start with it sort next to it.
			at, _ := slices.BinarySearchFunc(closed, allow.value, compareFolded)
			c.checkAllow(allow, closed[max(0, at-1):min(len(closed), at+1)])
		}
	}
}

func compareFolded(l *line, value string) int {
	return strings.Compare(strings.ToLower(l.value), strings.ToLower(value))
}

func (c *checker) checkAllow(allow *line, neighbours []*line) {
	for _, ban := range neighbours {
		if ban.value == allow.value {
			c.report(contradiction, review.Warning, ban, fmt.Sprintf("Line %d allows the same path, and Allow wins, so this rule blocks nothing.", allow.Number),
				"Remove one of the two lines.")
			return
		}
	}
	path := sample(allow.value)
	if strings.Contains(strings.TrimRight(allow.value, "*"), "*") || !c.affords(path) {
		return
	}
	agent := allow.group.speaker()
	if decision := c.decide(agent, path); decision.Verdict == spec.Disallow && (strings.HasSuffix(allow.value, "$") || c.blocks(agent, path+"x")) {
		c.report(idleAllow, review.Warning, allow, fmt.Sprintf("This opens nothing: the rule on line %d is longer, and the longest rule wins.", decision.Line),
			"Make the Allow longer than that rule, or narrow that rule.")
		return
	}
	for _, ban := range neighbours {
		if !nearlyUnder(path, ban.value) || c.banned().Decide(query(agent, path)).Verdict == spec.Disallow {
			continue
		}
		id, cause := idleAllow, "does not block it"
		if strings.HasPrefix(strings.ToLower(path), strings.ToLower(ban.value)) {
			id, cause = letterCase, "differs in capital letters, which count"
		}
		c.report(id, review.Warning, allow, fmt.Sprintf("This opens nothing: Disallow: %s on line %d %s.", brief(ban.value), ban.Number, cause),
			"Check the spelling of both paths, or remove the Allow.")
	}
}

// nearlyUnder reports whether the path would lie under the prefix but for letter case or the prefix's last letter.
func nearlyUnder(path, prefix string) bool {
	const shortestStem = 4
	path, prefix = strings.ToLower(path), strings.ToLower(prefix)
	stem := prefix[:len(prefix)-1]
	return len(path) > len(prefix) && (strings.HasPrefix(path, prefix) ||
		len(stem) >= shortestStem && isWordByte(prefix[len(stem)]) && strings.HasPrefix(path, stem+"/"))
}

func isWordByte(b byte) bool {
	return 'a' <= b && b <= 'z' || 'A' <= b && b <= 'Z' || '0' <= b && b <= '9'
}
