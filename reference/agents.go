package reference

import (
	"strings"
)

var tokenBytes = setOf(letters + "_-")

var (
	oddTokens           = newAxis("odd-tokens")
	tokenCutAtNonLetter = oddTokens.quirk("token-cut-at-non-letter", "2.2.1/malformed-token", "Cuts a user-agent value at its first character outside the token grammar.", onAgent("FooBot2"))
	tokenWhole          = oddTokens.quirk("token-whole", "2.2.1/malformed-token", "Compares the whole user-agent value, version and all.", onAgent("FooBot/1.0"))
	tokenCutAtSlash     = oddTokens.quirk("token-cut-at-slash", "2.2.1/malformed-token", "Cuts a user-agent value at a slash but not at a blank.", onAgent("FooBot x"))
	tokenWholeOrCut     = oddTokens.quirk("token-whole-or-cut", "2.2.1/malformed-token", "Compares a user-agent value both whole and cut at its first character outside the token grammar.", onAgent("FooBot.2"))
	tokenList           = oddTokens.quirk("token-list", "2.2.1/malformed-token", "Takes every word of a user-agent value for a token.", onAgent("BarBot, FooBot"))
	tokenNamesAll       = oddTokens.quirk("odd-token-is-star", "2.2.1/malformed-token", "Takes an empty user-agent value, or one that holds a *, for *.", onAgent(""))
	tokenStarsRemoved   = oddTokens.quirk("token-stars-removed", "2.2.1/malformed-token", "Compares the whole user-agent value, less any * in it.", onAgent("*FooBot*"))
	tokenLineSkipped    = oddTokens.quirk("odd-agent-line-skipped", "2.2.1/malformed-agent-line", "Skips a user-agent line outside the grammar, so its rules join the group above.", onRules("Allow: /a\nUser-agent: 1bot\nDisallow: /", "/"))

	emptyToken         = newAxis("empty-token")
	emptyTokenStar     = emptyToken.quirk("empty-token-is-star", "2.2.1/malformed-token", "Takes an empty user-agent value for *.", onAgent(""))
	emptyTokenNamesAll = emptyToken.quirk("empty-token-names-all", "2.2.1/malformed-token", "Lets an empty user-agent value name every crawler, ahead of *.", onRules("Allow: /\nUser-agent:\nDisallow: /", "/"))
	emptyTokenSkipped  = emptyToken.quirk("empty-agent-line-skipped", "2.2.1/malformed-agent-line", "Skips a user-agent line with no value, so its rules join the group above.", onRules("Allow: /a\nUser-agent:\nDisallow: /", "/"))

	crawlerVersionCut = quirk("crawler-version-cut", "2.2.1/crawler-token", "Cuts the crawler's own name at a slash.", onAgent("FooBot").as("FooBot/1.0"))

	agentMatch          = newAxis("agent-match")
	agentByPrefix       = agentMatch.quirk("agent-by-prefix", "2.2.1/whole-token", "Obeys the longest user-agent value that starts the crawler's name.", onAgent("Foo"))
	agentBySubstring    = agentMatch.quirk("agent-by-substring", "2.2.1/whole-token", "Obeys the longest user-agent value found anywhere in the crawler's name.", onAgent("Bot"))
	agentAnyPrefix      = agentMatch.quirk("agent-any-prefix", "2.2.1/whole-token", "Takes any user-agent value that starts the crawler's name, the longest or not.", onAgent("F"))
	agentAnySubstring   = agentMatch.quirk("agent-any-substring", "2.2.1/whole-token", "Takes any user-agent value found in the crawler's name, the longest or not.", onAgent("oo"))
	googleCrawlerTokens = agentMatch.quirk("google-crawler-tokens", "2.2.1/star-fallback", "Lets Google's crawlers fall back to a second token, and its AdsBot family ignore *.", onAgent("Googlebot").as("Googlebot-Image"))
	yandexRobots        = agentMatch.quirk("yandex-robots", "2.2.1/whole-token", "Lets Yandex's robots answer to the start of their names, and some ignore *.", onAgent("Yandex").as("YandexBot"))
)

// everyCrawler is a token that no line can hold.
const everyCrawler = "\n"

func isToken(s string) bool { return s != "" && tokenBytes.covers(s) }

// tokens returns the names in a user-agent value, and whether the line counts at all.
func (r *reading) tokens(value string, number int) (tokens []string, counts bool) {
	if value == "*" || isToken(value) {
		return []string{value}, true
	}
	if value == "" {
		switch r.at(emptyToken, number) {
		case emptyTokenStar:
			return []string{"*"}, true
		case emptyTokenNamesAll:
			return []string{everyCrawler}, true
		case emptyTokenSkipped:
			return nil, false
		}
	}
	token := before(value, "/ \t")
	switch r.at(oddTokens, number) {
	case tokenCutAtNonLetter:
		if before(value, " \t\v\f") == "*" {
			return []string{"*"}, true
		}
		token = value[:tokenBytes.span(value)]
	case tokenWhole:
		token = value
	case tokenWholeOrCut:
		return []string{value, value[:tokenBytes.span(value)]}, true
	case tokenCutAtSlash:
		token = trimBlanks(before(value, "/"))
	case tokenList:
		return strings.FieldsFunc(value, func(c rune) bool { return c != '*' && (c > '~' || !tokenBytes[c]) }), true
	case tokenNamesAll:
		if value == "" || strings.Contains(value, "*") {
			token = "*"
		}
	case tokenStarsRemoved:
		token = strings.ReplaceAll(value, "*", "")
	case tokenLineSkipped:
		return nil, false
	}
	return []string{token}, true
}

// crawler is how one crawler finds its group.
type crawler struct {
	// affinity is positive when a token names the crawler; the highest wins.
	affinity    func(token string) int
	ignoresStar bool
}

func scoreIf(names bool, score int) int {
	if names {
		return score
	}
	return 0
}

func (r *reading) crawler(agent string) crawler {
	if strings.Contains(agent, "/") && r.has(crawlerVersionCut) {
		agent = trimBlanks(before(agent, "/"))
	}
	switch r.on(agentMatch) {
	case googleCrawlerTokens:
		return googleCrawler(agent)
	case yandexRobots:
		return yandexRobot(agent)
	case agentByPrefix:
		return crawler{affinity: func(token string) int { return scoreIf(hasPrefixFold(agent, token), len(token)) }}
	case agentBySubstring:
		return crawler{affinity: func(token string) int { return scoreIf(strings.Contains(lower(agent), lower(token)), len(token)) }}
	case agentAnyPrefix:
		return crawler{affinity: func(token string) int { return scoreIf(token != "" && hasPrefixFold(agent, token), 1) }}
	case agentAnySubstring:
		return crawler{affinity: func(token string) int { return scoreIf(token != "" && strings.Contains(lower(agent), lower(token)), 1) }}
	default:
		return crawler{affinity: func(token string) int { return scoreIf(equalFold(agent, token), 1) }}
	}
}
