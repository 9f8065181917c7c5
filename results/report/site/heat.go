package site

import (
	"cmp"
	"slices"

	"github.com/robotstest/robotstest/results"
)

// heatMap is a campaign's matrix of disagreements.
type heatMap struct {
	*results.Campaign
	Rows []heatRow
}

type heatRow struct {
	results.Standing
	// Release is nil when the site has no result for the subject.
	Release *release
	Name    string
	Cells   []heatCell
}

type heatCell struct {
	results.Pair
	Other string
	Same  bool
	// Heat is 0 for no disagreement, and one more for each of heatSteps that it reaches.
	Heat int
	// Cause is the one that parted the two on the most files.
	Cause string
}

// heatSteps are shares of files. They are spaced widely, because subjects differ
// on a few real files in a hundred, and on most generated ones.
var heatSteps = []float64{0, 0.01, 0.05, 0.15, 0.30, 0.50}

// HeatMaps has one map for each campaign, those of real files first.
func (s *site) HeatMaps() (all []heatMap) {
	for _, campaign := range s.Campaigns {
		all = append(all, s.newHeatMap(campaign))
	}
	slices.SortStableFunc(all, func(a, b heatMap) int { return trueFirst(a.Kind == results.KindReplay, b.Kind == results.KindReplay) })
	return all
}

func (s *site) newHeatMap(campaign *results.Campaign) heatMap {
	pairs := map[[2]string]results.Pair{}
	for _, pair := range campaign.Pairs {
		pairs[[2]string{pair.A, pair.B}], pairs[[2]string{pair.B, pair.A}] = pair, pair
	}
	m := heatMap{Campaign: campaign}
	for _, standing := range alikeTogether(campaign.Subjects, pairs) {
		r := heatRow{Standing: standing, Release: s.releaseOf(standing.Subject), Name: standing.Label}
		if r.Release != nil {
			r.Name = r.Release.Short()
		}
		m.Rows = append(m.Rows, r)
	}
	for i, a := range m.Rows {
		for j, b := range m.Rows {
			c := newHeatCell(pairs[[2]string{a.Label, b.Label}])
			c.Other, c.Same = b.Name, i == j
			m.Rows[i].Cells = append(m.Rows[i].Cells, c)
		}
	}
	return m
}

func newHeatCell(pair results.Pair) heatCell {
	c := heatCell{Pair: pair}
	for _, step := range heatSteps {
		if pair.Differed.Files > 0 && distance(pair) >= step {
			c.Heat++
		}
	}
	for cause, files := range pair.Causes {
		if cmp.Or(files-pair.Causes[c.Cause], cmp.Compare(c.Cause, cause)) > 0 {
			c.Cause = cause
		}
	}
	return c
}

// distance counts two subjects that were never compared as wholly unlike.
func distance(pair results.Pair) float64 {
	if pair.Compared.Files == 0 {
		return 1
	}
	return float64(pair.Differed.Files) / float64(pair.Compared.Files)
}

// alikeTogether starts with the subject nearest to the profile, and goes on each
// time to the nearest that is left, so that families show as pale blocks.
func alikeTogether(subjects []results.Standing, pairs map[[2]string]results.Pair) []results.Standing {
	order := slices.Clone(subjects)
	slices.SortStableFunc(order, func(a, b results.Standing) int {
		return cmp.Or(trueFirst(a.Asked.Files > 0, b.Asked.Files > 0), a.Disagreed.Files-b.Disagreed.Files)
	})
	for i := 1; i < len(order); i++ {
		from := func(to results.Standing) float64 { return distance(pairs[[2]string{order[i-1].Label, to.Label}]) }
		slices.SortStableFunc(order[i:], func(a, b results.Standing) int { return cmp.Compare(from(a), from(b)) })
	}
	return order
}
