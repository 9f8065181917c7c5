// Package site turns stored results into a static web site, with badges and
// tables to download. It works from disk, and makes no outside request.
package site

import (
	"context"
	"errors"
	"fmt"

	"github.com/robotstest/robotstest/cases"
	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/results/internal/folder"
)

// Input is what a site is made from. The same input gives the same bytes.
type Input struct {
	Results   []*results.Result
	Campaigns []*results.Campaign
	// Corpus supplies the file and the prose of each case that a result names but does not carry.
	Corpus []cases.Case
}

// Write builds the site in dir, which must be new, empty or an earlier site.
// If it fails, dir is as it was. It warns of results that it had to keep apart.
func Write(ctx context.Context, dir string, in Input) (warnings []string, err error) {
	if len(in.Results)+len(in.Campaigns) == 0 {
		return nil, errors.New("there are no results to report")
	}
	s := arrange(in)
	out, err := s.build(ctx)
	if err != nil {
		return nil, err
	}
	for _, t := range s.Tabs {
		if len(t.Sheets) > 1 {
			warnings = append(warnings, fmt.Sprintf("the results under %s come from %d different corpora, and stand in separate tables", t.Title, len(t.Sheets)))
		}
	}
	return warnings, folder.Replace(ctx, dir, out)
}

// site is the stored results, arranged in each of the ways that pages show them.
type site struct {
	Input
	Tabs         []*tab
	Parsers      []*parser
	Requirements []*requirement
	Cases        []*testCase

	requirements map[string]*requirement
	cases        map[string]*testCase
}

// files holds a site's files, by slash-separated path.
type files map[string][]byte

func arrange(in Input) *site {
	s := &site{Input: in}
	s.arrangeSheets()
	s.arrangeParsers()
	s.arrangeRequirements()
	s.arrangeCases()
	return s
}

func (s *site) build(ctx context.Context) (files, error) {
	out := files{}
	s.addBadges(out)
	s.addCaseFiles(out)
	return out, errors.Join(s.addExports(out), addAssets(out), s.addPages(ctx, out))
}

// Sheets lists the sheets of every tab.
func (s *site) Sheets() (all []*sheet) {
	for _, t := range s.Tabs {
		all = append(all, t.Sheets...)
	}
	return all
}

// columns lists the results of every tab, each tab's in order of rank.
func (s *site) columns() (all []*column) {
	for _, t := range s.Tabs {
		all = append(all, t.Columns()...)
	}
	return all
}

// groupBy splits items by a key, and returns the groups in order of first appearance.
func groupBy[T any, K comparable](items []T, key func(T) K) (groups [][]T) {
	position := map[K]int{}
	for _, item := range items {
		k := key(item)
		i, seen := position[k]
		if !seen {
			i, position[k] = len(groups), len(groups)
			groups = append(groups, nil)
		}
		groups[i] = append(groups[i], item)
	}
	return groups
}

func first[T any](items []T, n int) []T { return items[:min(len(items), n)] }
