package gen

import fuzz "github.com/google/gofuzz"

// rate is how often a feature shows within one file. Each file switches most
// features off and a few far up (swarm testing): a bug that needs one feature
// four times, or two together and no third, is then met often.
type rate float64

// rareRate is for features that are mostly off, because they blur the others.
type rareRate struct{ Rate rate }

func fuzzRate(r *rate, c fuzz.Continue) { *r = pick[rate](dice{c.Rand}, 0, 0, 0, 0.15, 0.4, 0.6, 0.8) }

func fuzzRareRate(r *rareRate, c fuzz.Continue) {
	if c.Intn(8) == 0 {
		r.Rate = pick[rate](dice{c.Rand}, 0.1, 0.3, 0.6)
	}
}

// style holds one file's habits. Fields are exported for gofuzz to fill.
type style struct {
	habits
	layout
	damage
	// The largest numbers of groups, of agents and rules in one, and of atoms in a pattern.
	groups, agents, rules, atoms int
	allow                        rate
	lineEnds                     []string
}

type habits struct {
	Star, Anchor, Repeat, Rival, StarAgent, AgentCase rate
	// OpenGroup has one empty rule, as sites write to let a crawler in.
	OpenGroup                                           rate
	EmptyRule, LeadingStar, StarRun, EmptyGroup, Orphan rareRate
	LongLine, BOM, Respell, OddURL, LongURL, FullURL    rareRate
}

type layout struct {
	BlankLine, CommentLine, Comment, Record, Blanks, KeyCase, OpenEnd rate
}

type damage struct {
	Key, Colon, Token, Pattern, Space, Byte, Junk rate
	Start                                         rareRate
}

// shapes are the largest numbers of groups, agents and rules, weighted by
// repetition. Each is large in one way at most, so that files stay quick.
var shapes = [][3]int{
	{1, 1, 2}, {1, 1, 3}, {1, 1, 4}, {1, 1, 4}, {1, 1, 6}, {1, 1, 8}, {1, 2, 12},
	{2, 2, 3}, {2, 2, 5}, {3, 2, 3}, {3, 3, 3}, {4, 3, 2},
	{6, 1, 2}, {8, 2, 2}, {12, 1, 1}, {2, 6, 2}, {2, 12, 2}, {1, 20, 2},
}

// lineEnds are the sets that a file draws its line ends from.
var lineEnds = [][]string{
	{"\n"}, {"\n"}, {"\n"}, {"\n"}, {"\n"}, {"\r\n"}, {"\r\n"}, {"\r"},
	{"\n", "\r\n", "\r"}, {"\n", "\r\n", "\r", "\n\r", "\r\r\n"},
}

// hugeShapes cross the sizes at which a fixed array or a small counter gives out.
var hugeShapes = [][3]int{{1, 1, 40}, {1, 1, 80}, {1, 1, 300}, {40, 1, 1}, {140, 1, 1}, {1, 70, 1}, {1, 300, 1}}

func (g *Generator) chooseStyle(damaged bool) {
	g.style = style{
		atoms:    pick(g.dice, 2, 2, 3, 3, 4, 6, 8, 12),
		allow:    pick[rate](g.dice, 0, 0.3, 0.5, 0.5, 0.6),
		lineEnds: pick(g.dice, lineEnds...),
	}
	g.fuzzer.Fuzz(&g.style.habits)
	if damaged {
		g.fuzzer.Fuzz(&g.style.damage)
	}
	if g.at(0.6) { // a plain layout leaves the rules themselves as the only suspects
		g.fuzzer.Fuzz(&g.style.layout)
	}
	shape := pick(g.dice, shapes...)
	if g.at(0.015) {
		shape = pick(g.dice, hugeShapes...)
	}
	g.style.groups, g.style.agents, g.style.rules = shape[0], shape[1], shape[2]
	g.alphabet, g.stem, g.names, g.patterns = g.chooseAlphabet(), g.chooseStem(), g.chooseNames(), g.patterns[:0]
}

// upTo returns a count in the upper two thirds of the range up to most.
func (d dice) upTo(most int) int { return d.between((most+2)/3, most) }
