package results

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/google/renameio/v2/maybe"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const notACampaign = "not a result of `robotstest fuzz` or `robotstest replay`"

// LoadCampaign reads a stored campaign.
func LoadCampaign(path string) (*Campaign, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	campaign, err := ReadCampaign(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return campaign, nil
}

// ReadCampaign reads a campaign in UTF-8, or in UTF-16 with a byte order mark.
func ReadCampaign(r io.Reader) (*Campaign, error) {
	data, err := io.ReadAll(io.LimitReader(transform.NewReader(r, unicode.BOMOverride(transform.Nop)), maxFileBytes+1))
	if err != nil {
		return nil, err
	}
	if len(data) > maxFileBytes {
		return nil, fmt.Errorf("larger than %d MiB, the limit for a result", maxFileBytes>>20)
	}
	var campaign Campaign
	err = json.Unmarshal(data, &campaign)
	if campaign.Format > CampaignFormat {
		return nil, fmt.Errorf("format %d is newer than this robotstest, which reads format %d; upgrade it", campaign.Format, CampaignFormat)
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
	return maybe.WriteFile(path, data, 0o644)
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
