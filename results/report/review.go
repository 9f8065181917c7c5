package report

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/robotstest/robotstest/results/review"
	"github.com/robotstest/robotstest/spec"
)

// The wording that every format of a review shares.

const (
	urlsHeading        = "URLs"
	differencesHeading = "Where engines read this file differently"
	aiHeading          = "AI crawlers"
	sampledNote        = "The file is so large that only some of its rules were tried on a URL."
	onDemandNote       = "Most crawlers that fetch a page at a user's request may ignore robots.txt."
)

func reviewConclusion(r *review.Review) string {
	var counts []string
	for i, n := range []int{r.Summary.Errors, r.Summary.Warnings, r.Summary.Notes} {
		if n > 0 {
			counts = append(counts, plural(n, []string{"error", "warning", "note"}[i]))
		}
	}
	conclusion := cmp.Or(strings.Join(counts, ", "), "no mistakes found")
	if all := len(r.Expectations); all > 0 {
		conclusion += fmt.Sprintf("; %d of %s met", all-r.Summary.Missed, plural(all, "expectation"))
	}
	return conclusion
}

func reviewNotes(r *review.Review) (notes []string) {
	if r.Served != "" {
		notes = append(notes, "Served with "+r.Served)
	}
	if r.Sampled {
		notes = append(notes, sampledNote)
	}
	return notes
}

func findingPlace(f review.Finding) string {
	if f.Line == 0 {
		return string(f.Level)
	}
	return fmt.Sprintf("%s, line %d", f.Level, f.Line)
}

// alikeFindings groups the findings that the first of them can stand for.
func alikeFindings(r *review.Review) [][]review.Finding {
	return groupBy(r.Findings, func(f review.Finding) string {
		if f.Line == 0 {
			return f.Reason
		}
		return f.ID + string(f.Level)
	})
}

func alsoOn(others []review.Finding) string {
	const named = 8
	var lines []string
	for _, f := range others[:min(len(others), named)] {
		lines = append(lines, strconv.Itoa(f.Line))
	}
	switch {
	case len(others) == 1:
		return "Likewise on line " + lines[0] + "."
	case len(others) > named:
		return "Likewise on lines " + strings.Join(lines, ", ") + " and more."
	default:
		return "Likewise on lines " + strings.Join(lines, ", ") + "."
	}
}

func verdictWord(verdict spec.Verdict) string {
	return cmp.Or(map[spec.Verdict]string{spec.Allow: "allowed", spec.Disallow: "blocked"}[verdict], "no answer")
}

func crawlerName(agent string) string {
	if agent == "*" {
		return "any other"
	}
	return agent
}

func answerText(a review.Answer) string {
	return strings.TrimSuffix(fmt.Sprintf("%s (%s)", verdictWord(a.Verdict), a.Why), " ()")
}

func expectationText(e review.Expectation) string {
	return fmt.Sprintf("%s should be %s for %s; under %s: %s", Abridge(e.URL), verdictWord(e.Want), e.Agent, e.Got.Reader, answerText(e.Got))
}

func differenceLines(d review.Difference) []string {
	whom := d.Standard.Agent
	if whom == "*" {
		whom = "a crawler with no group of its own"
	}
	engine := map[string]string{spec.Googlebot: "Google's reading", spec.Yandex: "Yandex's reading"}[d.Engine.Reader]
	return []string{
		fmt.Sprintf("%s, for %s", Abridge(d.URL), whom),
		"The standard: " + answerText(d.Standard),
		strings.TrimSpace(fmt.Sprintf("%s: %s. %s", engine, answerText(d.Engine), d.Reason)),
	}
}

// urlTable gives one row to the answers that agree.
func urlTable(pages []review.Page) (header []string, rows [][]string) {
	for _, page := range pages {
		for _, alike := range groupBy(page.Answers, func(a review.Answer) string { return string(a.Verdict) + a.Why }) {
			for _, block := range answerBlocks(alike, page.Answers) {
				rows = append(rows, []string{Abridge(page.URL), verdictWord(alike[0].Verdict), alike[0].Why, block[0], block[1]})
			}
		}
	}
	return []string{"URL", "verdict", "decided by", "crawler", "as read by"}, rows
}

// answerBlocks returns pairs of a list of crawlers and a list of readers, in
// which every answer that the two lists have in common is among those alike.
func answerBlocks(alike, all []review.Answer) (blocks [][2]string) {
	readers := func(answers []review.Answer) string {
		return joinDistinct(answers, func(a review.Answer) string { return a.Reader })
	}
	crawlers := func(answers []review.Answer) string {
		return joinDistinct(answers, func(a review.Answer) string { return crawlerName(a.Agent) })
	}
	ofAgent := func(answers []review.Answer, agent string) []review.Answer {
		return slices.DeleteFunc(slices.Clone(answers), func(a review.Answer) bool { return a.Agent != agent })
	}
	for _, block := range groupBy(alike, func(a review.Answer) string {
		if own := ofAgent(alike, a.Agent); len(own) < len(ofAgent(all, a.Agent)) {
			return readers(own)
		}
		return "" // all who were asked agree
	}) {
		whom := crawlers(block)
		if len(block) == len(all) && strings.Contains(whom, ",") {
			whom = "all"
		}
		blocks = append(blocks, [2]string{whom, readers(block)})
	}
	return blocks
}

func joinDistinct[T any](items []T, name func(T) string) string {
	var names []string
	for _, same := range groupBy(items, name) {
		names = append(names, name(same[0]))
	}
	return strings.Join(names, ", ")
}

func cleanParamLines(pages []review.Page) (lines []string) {
	for _, page := range pages {
		if page.CleanURL != "" {
			lines = append(lines, fmt.Sprintf("By Clean-param, Yandex counts %s as %s", Abridge(page.URL), Abridge(page.CleanURL)))
		}
	}
	return lines
}

var purposeNames = map[review.Purpose]string{review.Training: "Training", review.Search: "Search", review.OnDemand: "At a user's request"}

// aiLines returns a line for each purpose, or one for all when they are treated alike.
func aiLines(crawlers []review.AICrawler, whole bool) (lines []string) {
	access := func(c review.AICrawler) string { return strings.ReplaceAll(string(c.Access), "-", " ") }
	if len(groupBy(crawlers, access)) == 1 && !whole {
		if crawlers[0].Access == review.Open {
			return []string{"None is blocked."}
		}
		return []string{fmt.Sprintf("All are %s.", access(crawlers[0]))}
	}
	for _, purpose := range groupBy(crawlers, func(c review.AICrawler) string { return string(c.Purpose) }) {
		slices.SortStableFunc(purpose, func(a, b review.AICrawler) int { return strings.Compare(string(a.Access), string(b.Access)) })
		var parts []string
		for _, alike := range groupBy(purpose, access) {
			if len(alike) == len(purpose) && !whole {
				parts = append(parts, "all are "+access(alike[0]))
			} else {
				parts = append(parts, access(alike[0])+": "+joinDistinct(alike, func(c review.AICrawler) string { return c.Agent }))
			}
		}
		lines = append(lines, fmt.Sprintf("%s - %s.", purposeNames[purpose[0].Purpose], strings.Join(parts, "; ")))
	}
	if slices.ContainsFunc(crawlers, func(c review.AICrawler) bool { return c.Purpose == review.OnDemand && c.Access != review.Open }) {
		lines = append(lines, onDemandNote)
	}
	return lines
}
