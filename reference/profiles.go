package reference

import (
	"slices"

	"github.com/robotstest/robotstest/spec"
)

type profile struct {
	name         string
	quirks       []*Quirk
	capabilities []spec.Capability
	// source is the requirement that the judge cites for an engine's verdicts.
	// It is empty for the RFC, where the judge weighs the readings instead.
	source string
}

var googleLibrary = []*Quirk{
	partialBOMSkipped, linesCut, nulEndsLine, asciiSpaceTrimmed, colonOptional, typosAccepted, keysByPrefix,
	tokenCutAtNonLetter,
	urlUnreservedKept, ruleUnreservedKept, escapedSpecialsDistinct, queryEscapesDistinct,
	indexPageOpensDirectory, robotsTxtOrdinary,
}

var profiles = map[string]*profile{
	spec.RFC9309: {
		name:         spec.RFC9309,
		capabilities: []spec.Capability{spec.CanMatch, spec.CanSitemaps, spec.CanCrawlDelay},
	},
	spec.Google: {
		name:         spec.Google,
		quirks:       slices.Concat(googleLibrary, []*Quirk{noSizeLimit, urlNonASCIIRaw, urlHexCaseKept}),
		capabilities: []spec.Capability{spec.CanMatch, spec.CanSitemaps},
		source:       "google/matching/pattern",
	},
	spec.Googlebot: {
		name:         spec.Googlebot,
		quirks:       slices.Concat(googleLibrary, []*Quirk{googleCrawlerTokens}),
		capabilities: []spec.Capability{spec.CanMatch, spec.CanSitemaps},
		source:       "google/matching/pattern",
	},
	spec.Yandex: {
		name: spec.Yandex,
		quirks: []*Quirk{
			oversizeAllowsAll, nulEndsLine, asciiSpaceTrimmed,
			blankEndsAgentRun, commentEndsAgentRun, sitemapEndsAgentRun, delayEndsAgentRun, hostEndsAgentRun, rateEndsAgentRun, unknownEndsAgentRun,
			tokenWhole, yandexRobots,
			ruleNonASCIIRaw, ruleHexCaseKept, urlUnreservedKept, ruleUnreservedKept, escapedSpecialsDistinct, queryEscapesDistinct,
			emptyDisallowAllowsRoot, lengthLiteral, robotsTxtOrdinary,
			sitemapsValidated, delayYandexSyntax, emptyDelayZero,
		},
		capabilities: []spec.Capability{spec.CanMatch, spec.CanSitemaps, spec.CanHost, spec.CanCrawlDelay, spec.CanCleanURL},
		source:       "yandex/matching/pattern",
	},
}
