package reference

import (
	"regexp"
	"strings"
)

var (
	wildcardSearch     = newAxis("wildcard-search")
	anchorAtFirstPlace = wildcardSearch.quirk("anchor-at-first-place", "2.2.3/end-anchor", "Tests a final $ only where the text after the last * first occurs.", onRules("Disallow: /*.php$", "/a.php.php"))
	starStopsEarly     = wildcardSearch.quirk("star-stops-at-first-character", "2.2.3/wildcard", "Ends a * where the next character first occurs, and never tries further on.", onRules("Disallow: /*ab", "/aab"))
	piecesOverlap      = wildcardSearch.quirk("wildcard-pieces-overlap", "2.2.3/wildcard", "Seeks the text before a * anywhere, and lets the text after it overlap that.", onRules("Disallow: /a*a", "/a"))
	bracketsAreSets    = wildcardSearch.quirk("brackets-are-sets", "2.2/pattern-characters", "Reads [ab] in a pattern with a * as a shell does: any one of a and b.", onRules("Disallow: /*[ab]", "/a"))
)

// globs holds how each quirk matches a pattern that has a *.
var globs = map[*Quirk]func(pattern string, anchored bool, path string) bool{
	anchorAtFirstPlace: func(pattern string, anchored bool, path string) bool {
		end := glob(pattern, false, path)
		return end >= 0 && (!anchored || end == len(path) || strings.HasSuffix(pattern, "*"))
	},
	starStopsEarly:  globWithoutRetry,
	piecesOverlap:   globOverlapping,
	bracketsAreSets: globWithSets,
}

// glob returns how much of path the pattern consumes at the least, or -1.
// Taking each piece at its first place is enough, as a * can absorb whatever
// lies between; so nothing is retried, and time is at worst pattern times path.
func glob(pattern string, anchored bool, path string) int {
	piece, pattern, starred := strings.Cut(pattern, "*")
	if !strings.HasPrefix(path, piece) || anchored && !starred && len(piece) < len(path) {
		return -1
	}
	end := len(piece)
	for starred {
		piece, pattern, starred = strings.Cut(pattern, "*")
		at := strings.Index(path[end:], piece)
		if at < 0 || anchored && !starred && !strings.HasSuffix(path, piece) {
			return -1
		}
		end += at + len(piece)
	}
	if anchored {
		return len(path)
	}
	return end
}

func globWithoutRetry(pattern string, anchored bool, path string) bool {
	for i, piece := range strings.Split(pattern, "*") {
		if i > 0 && piece != "" {
			path = path[len(before(path, piece[:1])):]
		}
		var found bool
		if path, found = strings.CutPrefix(path, piece); !found {
			return false
		}
	}
	return !anchored || path == "" || strings.HasSuffix(pattern, "*")
}

func globOverlapping(pattern string, anchored bool, path string) bool {
	const end = "\n" // in no pattern
	if anchored {
		pattern, path = pattern+end, path+end
	}
	for piece := range strings.SplitSeq(pattern, "*") {
		at := strings.Index(path, piece)
		if at < 0 {
			return false
		}
		path = path[at:]
	}
	return true
}

var quotedSet = regexp.MustCompile(`\\\[(!?)([\w-]+)\\\]`)

func globWithSets(pattern string, anchored bool, path string) bool {
	if strings.Contains(pattern, "[") {
		source := quotedSet.ReplaceAllString(regexp.QuoteMeta(pattern), "[$1$2]")
		source = "^" + strings.NewReplacer("[!", "[^", `\*`, ".*").Replace(source) + strings.Repeat("$", scoreIf(anchored, 1))
		if compiled, err := regexp.Compile(source); err == nil {
			return compiled.MatchString(path)
		}
	}
	return glob(pattern, anchored, path) >= 0
}
