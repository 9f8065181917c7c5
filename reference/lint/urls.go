package lint

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/robotstest/robotstest/results/review"
	"github.com/robotstest/robotstest/spec"
)

// The mistakes that only a real address can show.

func (c *checker) checkURLCase(url, agent string) {
	if c.files[spec.RFC9309].Decide(query(agent, url)).Verdict == spec.Disallow || c.blocks(agent, url) || !c.affords(url) {
		return
	}
	if caseless := c.caseless().Decide(query(agent, url)); caseless.Verdict == spec.Disallow {
		c.report(letterCase, review.Warning, c.line(caseless.Line),
			fmt.Sprintf("This does not block %s, because capital and small letters differ.", brief(pathOf(url))),
			"If it should, add a rule spelt as the address is.")
	}
}

func (c *checker) checkURLPrefix(url, agent string) {
	decision := c.decide(agent, url)
	rule := c.line(decision.Line)
	if rule == nil || decision.Verdict == spec.Allow {
		return
	}
	prefix := strings.TrimRight(rule.value, "*")
	rest, under := strings.CutPrefix(pathOf(url), prefix)
	if under && prefix != "" && rest != "" && isWordByte(prefix[len(prefix)-1]) && !strings.ContainsAny(rest[:1], "/.;") {
		c.report(broadPrefix, review.Note, rule,
			fmt.Sprintf("This blocks every address that starts with %s, and so also %s.", brief(prefix), brief(prefix+rest)), narrowFix(prefix))
	}
}

var assetExtensions = strings.Fields(".css .js .mjs .jpg .jpeg .png .gif .webp .svg")

func (c *checker) checkURLAsset(url string) {
	if !slices.Contains(assetExtensions, path.Ext(pathOf(url))) {
		return
	}
	if decision := c.decide(googleAgent, url); decision.Verdict == spec.Disallow && !c.blocks(googleAgent, "/") {
		c.report(blocksAssets, review.Warning, c.line(decision.Line),
			fmt.Sprintf("This blocks %s, so Google cannot see pages as visitors do.", brief(pathOf(url))), assetFix)
	}
}
