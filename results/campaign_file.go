package results

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/robotstest/robotstest/spec/textfile"
)

const notACampaign = "not a result of `robotstest fuzz` or `robotstest replay`"

// The limits on a stored campaign, which has some dozens of findings for each subject.
const (
	maxCampaignMiB     = 32
	maxCampaignEntries = 50_000
)

// LoadCampaign reads a stored campaign.
func LoadCampaign(path string) (*Campaign, error) {
	data, err := textfile.Load(path, maxCampaignMiB)
	if err != nil {
		return nil, err
	}
	campaign, err := decodeCampaign(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return campaign, nil
}

// ReadCampaign reads a campaign in UTF-8, or in UTF-16 with a byte order mark.
func ReadCampaign(r io.Reader) (*Campaign, error) {
	data, err := textfile.Read(r, maxCampaignMiB)
	if err != nil {
		return nil, err
	}
	return decodeCampaign(data)
}

func decodeCampaign(data []byte) (*Campaign, error) {
	// The outline is read first: a newer format may change any other field, and a
	// list of empty findings would take a hundred times its size in memory.
	var outline struct {
		Format          int
		Pairs, Findings []struct{}
		Subjects        []struct{ Causes []struct{} }
	}
	err := json.Unmarshal(data, &outline)
	entries := len(outline.Subjects) + len(outline.Pairs) + len(outline.Findings)
	for _, s := range outline.Subjects {
		entries += len(s.Causes)
	}
	var campaign Campaign
	switch {
	case outline.Format > CampaignFormat:
		return nil, fmt.Errorf("format %d is newer than this robotstest, which reads format %d; upgrade it", outline.Format, CampaignFormat)
	case entries > maxCampaignEntries:
		return nil, fmt.Errorf("more than the limit of %d subjects, pairs, causes and findings", maxCampaignEntries)
	case err == nil:
		err = json.Unmarshal(data, &campaign)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", notACampaign, err)
	}
	return &campaign, campaign.validate()
}

func (c *Campaign) validate() error {
	n := len(c.Subjects)
	if c.Format < 1 || c.Kind != KindFuzz && c.Kind != KindReplay || n == 0 || len(c.Pairs) != n*(n-1)/2 {
		return errors.New(notACampaign + ": it needs a format, a kind, subjects, and a pair for each two of them")
	}
	for i, f := range c.Findings {
		if !slices.ContainsFunc(c.Subjects, func(s Standing) bool { return s.Label == f.Subject }) || !slices.Contains(gravestFirst, f.Grade) {
			return fmt.Errorf("finding %d has the subject %q and the grade %q, one of which is unknown", i+1, f.Subject, f.Grade)
		}
	}
	return nil
}

// Save replaces the file at path with the campaign, or leaves it as it was.
func (c *Campaign) Save(path string) error {
	data, err := c.encode()
	if err != nil {
		return err
	}
	return textfile.Replace(path, data)
}

// Write writes the campaign as Save stores it.
func (c *Campaign) Write(w io.Writer) error {
	data, err := c.encode()
	if err == nil {
		_, err = w.Write(data)
	}
	return err
}

func (c *Campaign) encode() ([]byte, error) {
	data, err := json.MarshalIndent(c, "", "  ")
	return append(data, '\n'), err
}
