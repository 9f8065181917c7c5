package fuzz

import (
	"bytes"
	"fmt"
	"path/filepath"

	"github.com/robotstest/robotstest/cases"
	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/spec"
	"github.com/robotstest/robotstest/spec/textfile"
)

// Save stores a campaign in dir, and each of its findings as a case in a file
// named after the finding's ID. The cases of earlier campaigns stay.
func Save(dir string, campaign *results.Campaign) error {
	name := string(campaign.Kind)
	if len(campaign.Shards) == 1 {
		name += fmt.Sprintf("-%d-of-%d", campaign.Shards[0], campaign.ShardCount)
	}
	if err := campaign.Save(filepath.Join(dir, name+".json")); err != nil {
		return err
	}
	for _, finding := range campaign.Findings {
		var text bytes.Buffer
		if err := cases.Write(&text, []cases.Case{caseOf(campaign, finding)}); err != nil {
			return err
		}
		if err := textfile.Replace(CasePath(dir, campaign, finding), text.Bytes()); err != nil {
			return err
		}
	}
	return nil
}

// CasePath returns the file in which Save puts a finding.
func CasePath(dir string, campaign *results.Campaign, finding results.Finding) string {
	return filepath.Join(dir, campaign.FindingID(finding)+".yaml")
}

func caseOf(campaign *results.Campaign, f results.Finding) cases.Case {
	why := fmt.Sprintf("%s answered %s.", f.Subject, f.Got)
	if f.Grade == spec.Fault {
		why = fmt.Sprintf("%s gave no answer: %.200s", f.Subject, f.Got)
	}
	if summary := campaign.Summaries[f.Cause]; summary != "" {
		why += " " + summary
	}
	check := cases.Check{Query: f.Query, Asks: f.Asks, Expect: map[string]spec.Expectation{campaign.Profile: f.Expect}}
	return cases.Case{ID: campaign.FindingID(f), Why: why, Robots: f.Robots, Checks: []cases.Check{check}}
}
