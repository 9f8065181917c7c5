package reference

import (
	"strings"

	"github.com/robotstest/robotstest/spec"
)

// Decision is a verdict and where in the file it comes from.
type Decision struct {
	Verdict spec.Verdict
	// Line holds the deciding rule; it is 0 when no rule decided.
	Line int
	// Group is the first line of that rule's group or, with no such rule, of the
	// first group that the crawler obeys; it is 0 when there is none.
	Group int
}

const robotsTxt = "/robots.txt"

var (
	ownURL            = newAxis("robots-txt-url")
	robotsTxtOrdinary = ownURL.quirk("robots-txt-not-special", "2.2.2/robots-txt-allowed", "Lets a broad rule ban /robots.txt itself.", onRules("Disallow: /", robotsTxt))
	robotsTxtBannable = ownURL.quirk("robots-txt-bannable", "2.2.2/robots-txt-reach", "Lets a rule that names /robots.txt ban it.", onRules("Disallow: "+robotsTxt, robotsTxt))
	robotsTxtAnyQuery = ownURL.quirk("robots-txt-any-query", "2.2.2/robots-txt-reach", "Always allows /robots.txt with a query too.", onRules("Disallow: /", robotsTxt+"?a"))
	robotsTxtVerbatim = ownURL.quirk("robots-txt-verbatim", "2.2.2/robots-txt-reach", "Always allows /robots.txt only when it is written with no escape.", onRules("Disallow: /", "/robots%2Etxt"))
)

// Decide says whether the agent may fetch the URL.
func (f *File) Decide(query spec.Query) Decision {
	groups := f.groupsFor(f.reading.crawler(query.Agent))
	if len(groups) == 0 {
		return Decision{Verdict: spec.Allow}
	}
	if f.reading.has(longDelayBansAll) && f.hasLongDelay(query.Agent) {
		return Decision{Verdict: spec.Disallow, Group: groups[0].line}
	}
	m := f.reading.matcher(f.reading.target(query.URL))
	decision := Decision{Verdict: spec.Allow, Group: groups[0].line}
	matched := f.appendMatches(make([]rule, 0, 8), &m, groups)
	if len(matched) == 0 && m.has(starBacksOwnGroup) {
		groups = f.narrow(f.starGroups(), starGroups)
		matched = f.appendMatches(matched, &m, groups)
	}
	if len(matched) == 0 || m.exempts(matched) || m.has(undecodableAllowed) && m.undecodable() {
		return decision
	}
	winner := m.winner(matched)
	decision.Line = winner.line
	for _, g := range groups {
		if g.line <= winner.line {
			decision.Group = g.line
		}
	}
	if !winner.allow {
		decision.Verdict = spec.Disallow
	}
	return decision
}

// appendMatches adds the groups' rules that match, in file order.
func (f *File) appendMatches(matched []rule, m *matcher, groups []*group) []rule {
	headsDecide := m.headsDecide()
	try := func(r *rule) {
		if !headsDecide || strings.HasPrefix(m.path, r.pattern[:r.head]) {
			if form, ok := m.match(*r); ok {
				matched = append(matched, form)
			}
		}
	}
	inTurn := len(groups) > 1 && m.has(groupsInTurn)
	if f.index != nil && headsDecide && !inTurn {
		for _, i := range f.index().lookUp(m.path) {
			for len(groups) > 0 && groups[0].till <= i {
				groups = groups[1:]
			}
			if len(groups) > 0 && groups[0].from <= i {
				try(&f.rules[i])
			}
		}
		return matched
	}
	for _, g := range groups {
		for i := g.from; i < g.till; i++ {
			try(&f.rules[i])
		}
		if inTurn && len(matched) > 0 {
			break
		}
	}
	return matched
}

// exempts reports whether the target is robots.txt itself, which rules do not reach.
func (m *matcher) exempts(matched []rule) bool {
	if before(m.path, "?") != robotsTxt {
		return false
	}
	switch m.on(ownURL) {
	case robotsTxtOrdinary:
		return false
	case robotsTxtAnyQuery:
		return true
	case robotsTxtVerbatim:
		return m.written == robotsTxt
	case robotsTxtBannable:
		for _, r := range matched {
			if r.pattern == robotsTxt && !r.allow {
				return false
			}
		}
	}
	return m.path == robotsTxt
}
