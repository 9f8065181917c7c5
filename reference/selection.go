package reference

import "slices"

var (
	emptyGroupIgnored = quirk("empty-group-ignored", "2.1/empty-last-group", "Falls back to * when the crawler's own group has no rules.", onRules("Disallow: /\nUser-agent: FooBot", "/"))
	starBacksOwnGroup = quirk("star-backs-own-group", "2.2.1/star-fallback", "Turns to the * group when no rule of the crawler's own group matches.", onRules("Disallow: /\nUser-agent: FooBot\nDisallow: /a", "/"))
	starHidesNames    = quirk("star-hides-names", "2.1/group", "Takes a group that lists * for a * group only, whoever else it names.", onFile("User-agent: FooBot\nUser-agent: *\nDisallow: /\nUser-agent: FooBot\nDisallow: /a\n", "/"))

	shortTokens     = newAxis("one-letter-tokens")
	starBeatsLetter = shortTokens.quirk("star-beats-one-letter", "2.2.1/star-fallback", "Prefers * to a group whose token is one letter long.", onFile("User-agent: F\nDisallow: /\nUser-agent: *\nDisallow: /a\n", "/").as("F"))
	starTiesLetter  = shortTokens.quirk("star-ties-one-letter", "2.2.1/star-fallback", "Obeys whichever comes first of * and a group whose token is one letter long.", onRules("Disallow: /a\nUser-agent: F\nDisallow: /", "/").as("F"))

	namedGroups     = newAxis("named-groups")
	firstNamedGroup = namedGroups.quirk("first-group-only", "2.2.1/merge-groups", "Obeys only the first group that names the crawler.", onFile("User-agent: FooBot\nDisallow: /a\nUser-agent: FooBot\nDisallow: /b\n", "/b"))
	lastNamedGroup  = namedGroups.quirk("last-group-only", "2.2.1/merge-groups", "Obeys only the last group that names the crawler.", onFile("User-agent: FooBot\nDisallow: /a\nUser-agent: FooBot\nDisallow: /b\n", "/a"))
	groupsInTurn    = namedGroups.quirk("groups-tried-in-turn", "2.2.1/merge-groups", "Lets the first of the crawler's groups that has a matching rule decide.", onFile("User-agent: FooBot\nDisallow: /a\nUser-agent: FooBot\nAllow: /a/b\n", "/a/b"))
	lastAdjacent    = namedGroups.quirk("returning-agent-starts-afresh", "2.2.1/merge-groups", "Forgets an agent's rules when its name returns after another's.", onFile("User-agent: FooBot\nDisallow: /a\nUser-agent: BarBot\nAllow: /\nUser-agent: FooBot\nDisallow: /b\n", "/a"))
	rulesShared     = namedGroups.quirk("stacked-agents-share-rules", "2.2.1/merge-groups", "Keeps one list for all the agents of a group, so rules that one gets later reach the others.", onFile("User-agent: FooBot\nUser-agent: BarBot\nDisallow: /a\nUser-agent: BarBot\nDisallow: /b\n", "/b"))
	starGroups      = newAxis("star-groups")
	firstStarGroup  = starGroups.quirk("first-star-group-only", "2.2.1/merge-star-groups", "Obeys only the first * group.", onRules("Disallow: /a\nUser-agent: *\nDisallow: /b", "/b"))
	lastStarGroup   = starGroups.quirk("last-star-group-only", "2.2.1/merge-star-groups", "Obeys only the last * group.", onRules("Disallow: /a\nUser-agent: *\nDisallow: /b", "/a"))
)

// groupsFor returns the groups that the crawler obeys.
func (f *File) groupsFor(c crawler) []*group {
	r := &f.reading
	named, score := f.bestGroups(func(g *group) int {
		if len(g.agents) > 1 && g.isStar() && r.has(starHidesNames) {
			return 0
		}
		score := 0
		for _, token := range g.agents {
			score = max(score, c.affinity(token), scoreIf(token == everyCrawler, 1))
		}
		return score
	})
	if c.ignoresStar || score > 1 {
		return f.narrow(named, namedGroups)
	}
	stars := f.starGroups()
	if len(named) == 0 || len(stars) > 0 && r.starOutranks(stars[0], named[0], c) {
		return f.narrow(stars, starGroups)
	}
	return f.narrow(named, namedGroups)
}

func (f *File) starGroups() []*group {
	stars, _ := f.bestGroups(func(g *group) int { return scoreIf(g.isStar(), 1) })
	return stars
}

func (g *group) isStar() bool { return slices.Contains(g.agents, "*") }

// starOutranks reports whether * beats a token that is no longer than itself.
func (r *reading) starOutranks(star, named *group, c crawler) bool {
	rank := r.on(shortTokens)
	return (rank == starBeatsLetter || rank == starTiesLetter && star.line < named.line) &&
		slices.ContainsFunc(named.agents, func(token string) bool { return len(token) == 1 && c.affinity(token) > 0 })
}

// bestGroups returns the groups with the highest positive score, and that score.
func (f *File) bestGroups(scoreOf func(*group) int) (best []*group, bestScore int) {
	for i := range f.groups {
		g := &f.groups[i]
		score := scoreOf(g)
		if score == 0 || score < bestScore || !g.filled && f.reading.has(emptyGroupIgnored) {
			continue
		}
		if score > bestScore {
			best, bestScore = best[:0], score
		}
		best = append(best, g)
	}
	return best, bestScore
}

// narrow applies the quirks of merging to the groups that name one crawler, or to the * groups.
func (f *File) narrow(groups []*group, merging *axis) []*group {
	if len(groups) > 0 && f.reading.has(rulesShared) {
		return f.sharedList(groups[len(groups)-1])
	}
	if len(groups) < 2 {
		return groups
	}
	if f.reading.has(lastAdjacent) {
		from := len(groups) - 1
		for from > 0 && groups[from-1].number+1 == groups[from].number {
			from--
		}
		return groups[from:]
	}
	switch f.reading.on(merging) {
	case firstNamedGroup, firstStarGroup:
		return groups[:1]
	case lastNamedGroup, lastStarGroup:
		return groups[len(groups)-1:]
	default:
		return groups
	}
}

// sharedList returns the groups that write to the same list as last, where each
// group takes over the list of its first agent and hands it to all the rest.
func (f *File) sharedList(last *group) (shared []*group) {
	lists, listOf := make([]int, len(f.groups)), map[string]int{}
	for i, g := range f.groups {
		lists[i] = i
		for j, token := range g.agents {
			if list, known := listOf[lower(token)]; known && j == 0 {
				lists[i] = list
			}
			listOf[lower(token)] = lists[i]
		}
	}
	for i, list := range lists {
		if list == lists[last.number] {
			shared = append(shared, &f.groups[i])
		}
	}
	return shared
}
