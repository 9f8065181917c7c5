package lint

import (
	"strings"

	"github.com/robotstest/robotstest/results/review"
)

var formerAIName = mistake("former-ai-name")

// aiCrawlers is as of November 2026; README.md has the sources.
var aiCrawlers = []struct {
	purpose review.Purpose
	agents  string
}{
	{review.Training, `GPTBot ClaudeBot Google-Extended Applebot-Extended meta-externalagent Amazonbot CCBot Bytespider
		AI2Bot Ai2Bot-Dolma cohere-training-data-crawler`},
	{review.Search, `OAI-SearchBot Claude-SearchBot PerplexityBot Googlebot Applebot meta-webindexer Amzn-SearchBot
		DuckAssistBot YandexAdditional YandexAdditionalBot`},
	{review.OnDemand, `ChatGPT-User Claude-User Perplexity-User meta-externalfetcher Amzn-User MistralAI-User cohere-ai`},
}

func (c *checker) listAICrawlers() {
	for _, kind := range aiCrawlers {
		for _, agent := range strings.Fields(kind.agents) {
			access, line := c.accessOf(agent)
			c.review.AICrawlers = append(c.review.AICrawlers, review.AICrawler{Agent: agent, Purpose: kind.purpose, Access: access, Line: line})
		}
	}
}

func (c *checker) accessOf(agent string) (access review.Access, line int) {
	// Apple documents that its crawler takes Google's group when it has none.
	if agent == "Applebot" && len(c.groupsOf(agent)) == 0 {
		agent = googleAgent
	}
	if rule := c.blocksSite(agent); rule != nil {
		return review.Blocked, rule.Number
	}
	if c.blocks(agent, anyPage) {
		return review.PartlyBlocked, c.decide(agent, anyPage).Line
	}
	for _, rule := range bans(c.rulesOf(agent)) {
		if path := sample(rule.value); c.affords(path) && c.blocks(agent, path) && !c.blocks(anyAgent, path) {
			return review.PartlyBlocked, rule.Number
		}
	}
	return review.Open, 0
}

func (c *checker) checkAINames() {
	if len(c.groupsOf("ClaudeBot")) > 0 || c.blocksSite("ClaudeBot") != nil {
		return
	}
	for _, l := range c.withKey(agentKey) {
		if name := strings.ToLower(l.agent()); (name == "anthropic-ai" || name == "claude-web") && c.affords("/") && c.blocksSite(name) != nil {
			c.report(formerAIName, review.Warning, l, "Anthropic no longer lists this name, and its crawler ClaudeBot is not blocked.", "Add the line User-agent: ClaudeBot below this one.")
		}
	}
}
