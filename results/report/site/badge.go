package site

import (
	"fmt"
	"html"
	"unicode/utf8"

	"github.com/robotstest/robotstest/spec"
)

// badge is a parser's standing under one profile. Its address names no version,
// so that a README which embeds it follows the newest release.
type badge struct {
	Path, Label, Value string
	Link               string
	colour             string
}

const (
	green = "#1a7f37"
	amber = "#9a6700"
	red   = "#cf222e"
	grey  = "#656d76"
)

// Badges lists the parser's badges.
func (s *site) Badges(p *parser) (all []badge) {
	for _, t := range s.Tabs {
		var newest *column
		for _, r := range p.Releases {
			for _, c := range t.Columns() {
				if newest == nil && c.Release == r {
					newest = c
				}
			}
		}
		if newest != nil {
			b := badge{Path: "badge/" + slug(t.Name) + "/" + slug(p.Name) + ".svg", Label: text(t.Title), Link: p.Page}
			b.Value, b.colour = verdict(newest)
			all = append(all, b)
		}
	}
	return all
}

// verdict is green only when nothing is wrong and most requirements were answered.
func verdict(c *column) (value, colour string) {
	value = c.Score.String() + " met"
	if c.Filtered {
		value += " (some cases)"
	}
	switch {
	case c.NotRun != "":
		return notRun, grey
	case c.Score.Broken() > 0:
		return fmt.Sprintf("%s, %d failing", value, c.Score.Broken()), red
	case c.Summary.Fault > 0:
		return value + ", " + plural(c.Summary.Fault, string(spec.Fault)), red
	case c.Score.Unsupported >= c.Score.Pass:
		return fmt.Sprintf("%s, %d unsupported", value, c.Score.Unsupported), grey
	case c.Score.Warn > 0:
		return value + ", " + plural(c.Score.Warn, "warning"), amber
	default:
		return value + ", none failing", green
	}
}

func (s *site) addBadges(out files) {
	for _, p := range s.Parsers {
		for _, b := range s.Badges(p) {
			out[b.Path] = b.svg()
		}
	}
}

const badgeSVG = `<svg xmlns="http://www.w3.org/2000/svg" width="%[1]d" height="20" role="img">
<title>%[4]s: %[5]s</title>
<clipPath id="round"><rect width="%[1]d" height="20" rx="3"/></clipPath>
<g clip-path="url(#round)"><rect width="%[1]d" height="20" fill="%[6]s"/><rect width="%[2]d" height="20" fill="#3d444d"/></g>
<g fill="#fff" font-family="Verdana,DejaVu Sans,sans-serif" font-size="11" text-anchor="middle">
<text x="%[7]d" y="14">%[4]s</text><text x="%[3]d" y="14">%[5]s</text>
</g>
</svg>
`

func (b badge) svg() []byte {
	width := func(label string) int { return 14 + 13*utf8.RuneCountInString(label)/2 }
	left, right := width(b.Label), width(b.Value)
	return fmt.Appendf(nil, badgeSVG, left+right, left, left+right/2, html.EscapeString(b.Label), html.EscapeString(b.Value), b.colour, left/2)
}
