package reference

import "strings"

type rule struct {
	written string
	// pattern is normalised. Every * in it is a wildcard; the end anchor is kept apart.
	pattern string
	// head is how much of the pattern is bare text, which has to start the path.
	head     int
	line     int
	allow    bool
	anchored bool
	// plain marks a pattern that is a bare prefix and that no reading of escapes changes.
	plain bool
}

// needsWildcards reports whether the pattern says more than a prefix could.
func (r rule) needsWildcards() bool {
	return r.anchored || strings.Contains(strings.TrimRight(r.pattern, "*"), "*")
}

var (
	emptyDisallow           = newAxis("empty-disallow")
	emptyDisallowAllowsRoot = emptyDisallow.quirk("empty-disallow-allows-root", "2.2/empty-rule", "Reads an empty Disallow as Allow: /.", onRules("Disallow: /\nDisallow:", "/"))
	emptyDisallowAllowsAll  = emptyDisallow.quirk("empty-disallow-allows-all", "2.2/empty-rule", "Lets an empty Disallow cancel the rules below it.", onRules("Disallow:\nDisallow: /a", "/a"))
	emptyDisallowBansAll    = emptyDisallow.quirk("empty-disallow-bans-all", "2.2/empty-rule", "Reads an empty Disallow as a ban on everything.", onRules("Disallow:", "/"))
	emptyAllow              = newAxis("empty-allow")
	emptyAllowBansAll       = emptyAllow.quirk("empty-allow-bans-all", "2.2/empty-rule", "Reads an empty Allow as a ban on everything.", onRules("Allow:", "/"))
	emptyAllowAllowsAll     = emptyAllow.quirk("empty-allow-allows-all", "2.2/empty-rule", "Lets an empty Allow cancel the rules below it.", onRules("Allow:\nDisallow: /a", "/a"))
	allowIgnored            = quirk("allow-ignored", "2.2.2/compare-rules", "Does not know Allow.", onRules("Allow: /a\nDisallow: /", "/a"))

	noSlash         = newAxis("no-leading-slash")
	slashAdded      = noSlash.quirk("slash-added", "2.2/no-leading-slash", "Puts a slash before a pattern that has none.", onRules("Disallow: a", "/a"))
	starAdded       = noSlash.quirk("slashless-matches-anywhere", "2.2/no-leading-slash", "Seeks a pattern with no leading slash anywhere in the path.", onRules("Disallow: a", "/b/a"))
	urlRuleAccepted = noSlash.quirk("url-as-rule", "2.2/no-leading-slash", "Takes the path of a rule that is a whole URL.", onRules("Disallow: https://example.com/a", "/a"))
	slashlessSkip   = noSlash.quirk("slashless-line-skipped", "2.2/no-leading-slash", "Skips a rule with no leading slash, so its group may run into the next.", betweenAgents("Disallow: a"))
	loneStarIgnored = quirk("lone-star-ignored", "5.1/leading-wildcard", "Never matches a pattern that is nothing but *.", onRules("Disallow: *", "/a"))

	doubleSlash        = newAxis("leading-double-slash")
	doubleSlashIgnored = doubleSlash.quirk("double-slash-rule-ignored", "2.2.2/prefix", "Takes a pattern that starts with // for another host's, and ignores it.", onRules("Disallow: /\nAllow: //a\nAllow: /a", "//a"))
	emptyHostDropped   = doubleSlash.quirk("empty-host-dropped", "2.2.2/prefix", "Reads a pattern as a URL, so a leading // with no host after it is lost.", onRules("Disallow: //", "/a"))

	slashBeforeStar = quirk("slash-before-star", "5.1/leading-wildcard", "Puts a slash before a pattern that starts with *.", onRules("Disallow: */b", "/b"))

	spaces          = newAxis("space-in-pattern")
	spaceEnds       = spaces.quirk("space-ends-pattern", "2.2/space-in-pattern", "Cuts a pattern at its first blank.", onRules("Disallow: /a b", "/a"))
	spaceSplits     = spaces.quirk("space-splits-patterns", "2.2/space-in-pattern", "Takes each word of a rule for a pattern.", onRules("Disallow: /a /b", "/b"))
	spaceRemoved    = spaces.quirk("space-removed", "2.2/space-in-pattern", "Removes the blanks in a pattern.", onRules("Disallow: /a b", "/ab"))
	spacedRuleSkip  = spaces.quirk("spaced-line-skipped", "2.2/space-in-pattern", "Skips a rule with a blank in its pattern.", onRules("Disallow: /a b", "/a b"))
	innerDollar     = newAxis("inner-dollar")
	innerDollarEnds = innerDollar.quirk("inner-dollar-ends", "2.2.3/inner-dollar", "Takes the first $ for the end anchor, wherever it stands.", onRules("Disallow: /a$b", "/a"))
	innerDollarVoid = innerDollar.quirk("inner-dollar-never-matches", "2.2.3/inner-dollar", "Never matches a pattern with a $ before its end.", onRules("Disallow: /a$b", "/a$b"))

	noWildcards        = quirk("no-wildcards", "2.2.3/wildcard", "Takes * in a pattern for an ordinary character.", onRules("Disallow: /*b", "/ab"))
	noEndAnchor        = quirk("no-end-anchor", "2.2.3/end-anchor", "Takes a final $ for an ordinary character.", onRules("Disallow: /a$", "/a"))
	escapedSpecialsAct = quirk("escaped-specials-act", "2.2.2/same-spelling", "Decodes a pattern first, so %2A is a wildcard and %24 an end anchor.", onRules("Disallow: /a%24", "/a%24"))
	colonDropsRule     = quirk("colon-drops-rule", "2.2/pattern-characters", "Skips a rule that has a colon in its pattern.", onRules("Disallow: /a:b", "/a:b"))
	wideSpaceDropsRule = quirk("unicode-space-drops-rule", "2.2/pattern-characters", "Skips a rule that has a Unicode space, such as U+00A0, inside its pattern.", onRules("Disallow: /a\u00a0b", "/a%C2%A0b"))
	anchorAlsoLiteral  = quirk("anchor-also-literal", "2.2.3/end-anchor", "Lets a final $ match a $ in the URL as well as its end.", onRules("Disallow: /a$", "/a$b"))
	ruleTailDrops      = quirk("rule-drops-empty-parts", "2.2.2/prefix", "Reads a pattern as a URL, so a ; or %23 that ends it is lost.", onRules("Disallow: /a;", "/a"))
	ruleQuestionDrops  = quirk("rule-drops-empty-query", "2.2.2/prefix", "Drops a ? that ends a pattern.", onRules("Disallow: /a?", "/a"))
)

var (
	plainBytes     = setOf(letters + digits + "-._~/")
	decodeSpecials = strings.NewReplacer("%2A", "*", "%2a", "*", "%24", "$")
)

// appendRules adds the rules on one line, and reports whether the line counts as a rule.
func (r *reading) appendRules(rules []rule, f field, number int) (_ []rule, counts bool) {
	base := rule{line: number, allow: f.kind == allowKey}
	switch {
	case base.allow && r.has(allowIgnored):
		return rules, false
	case f.value == "":
		return r.appendEmptyRule(rules, base), !r.has(emptyRuleInvisible)
	case f.value[0] == '/' && !strings.HasPrefix(f.value, "//") && plainBytes.covers(f.value):
		base.written, base.pattern, base.head, base.plain = f.value, f.value, len(f.value), true
		return append(rules, base), true
	case r.has(colonDropsRule) && strings.Contains(f.value, ":"), r.has(wideSpaceDropsRule) && strings.ContainsFunc(f.value, isWideSpace):
		return rules, false
	case r.has(escapedSpecialsAct):
		f.value = decodeSpecials.Replace(f.value)
	}
	for _, written := range r.splitAtBlanks(f.value, number) {
		if written, ok := r.repairStart(written, number); ok {
			rules, counts = r.appendRule(rules, base, written), true
		}
	}
	return rules, counts
}

func (r *reading) appendEmptyRule(rules []rule, empty rule) []rule {
	choice := emptyDisallow
	if empty.allow {
		choice = emptyAllow
	}
	switch r.on(choice) {
	case emptyDisallowAllowsRoot:
		empty.allow, empty.written, empty.pattern = true, "/", "/"
	case emptyDisallowAllowsAll, emptyAllowAllowsAll:
		empty.allow = true
	case emptyDisallowBansAll, emptyAllowBansAll:
		empty.allow = false
	default:
		return rules
	}
	return append(rules, empty)
}

func (r *reading) splitAtBlanks(value string, number int) []string {
	if strings.ContainsAny(value, " \t") {
		words := strings.FieldsFunc(value, isBlank)
		switch r.at(spaces, number) {
		case spaceEnds:
			return words[:1]
		case spaceSplits:
			return words
		case spaceRemoved:
			return []string{strings.Join(words, "")}
		case spacedRuleSkip:
			return nil
		}
	}
	return []string{value}
}

func (r *reading) repairStart(written string, number int) (_ string, counts bool) {
	if written[0] == '/' {
		return written, true
	}
	if written[0] == '*' {
		if r.has(slashBeforeStar) {
			return "/" + written, true
		}
		return written, true
	}
	switch r.at(noSlash, number) {
	case slashAdded:
		return "/" + written, true
	case starAdded:
		return "*" + written, true
	case urlRuleAccepted:
		if strings.Contains(written, "://") {
			return "/" + strings.TrimPrefix(afterAuthority(written), "/"), true
		}
	case slashlessSkip:
		return "", false
	}
	return written, true
}

func (r *reading) appendRule(rules []rule, added rule, written string) []rule {
	if i := strings.IndexByte(written, '$'); i >= 0 && i < len(written)-1 {
		switch r.at(innerDollar, added.line) {
		case innerDollarEnds:
			written = written[:i+1]
		case innerDollarVoid:
			return rules
		}
	}
	if strings.HasPrefix(written, "//") && r.has(doubleSlashIgnored) || strings.Trim(written, "*") == "" && r.has(loneStarIgnored) {
		return rules
	}
	if strings.HasSuffix(written, "?") && r.has(ruleQuestionDrops) {
		written = written[:len(written)-1]
	}
	if r.has(ruleTailDrops) {
		written = strings.TrimSuffix(strings.TrimSuffix(written, "%23"), ";")
	}
	added.written = written
	if strings.HasSuffix(written, "$") && !r.has(noEndAnchor) {
		if r.has(anchorAlsoLiteral) {
			rules = r.appendRule(rules, added, strings.ReplaceAll(written, "$", "%24"))
		}
		written, added.anchored = written[:len(written)-1], true
	}
	if strings.Contains(written, "*") && r.has(noWildcards) {
		written = strings.ReplaceAll(written, "*", "%2A")
	}
	added.pattern = r.dropEmptyHost(r.normalise(written, ruleSide))
	added.head = plainBytes.span(added.pattern)
	return append(rules, added)
}

func (r *reading) dropEmptyHost(s string) string {
	if rest, found := strings.CutPrefix(s, "//"); found && before(rest, "/?") == "" && r.has(emptyHostDropped) {
		return rest
	}
	return s
}
