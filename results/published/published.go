// Package published holds the results of every built-in parser, as they ship in
// the binary. `go run ./results/publish` regenerates them.
//
// Each profile's own run is stored whole. Every other run is stored as the
// answers in which it departs from that one, in about a twentieth of the space.
package published

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/results/crawlers"
)

// The folders of a stored set.
const (
	profilesDir  = "profiles"
	parsersDir   = "parsers"
	campaignsDir = "campaigns"
)

//go:embed all:data
var data embed.FS

// Set is the results of many subjects on one corpus, and their campaigns.
type Set struct {
	Results   []*results.Result
	Campaigns []*results.Campaign
}

// Load returns the results that this build ships.
func Load() (Set, error) {
	files, err := fs.Sub(data, "data")
	if err != nil {
		return Set{}, err
	}
	set, err := Read(files)
	if err != nil {
		return set, err
	}
	return set.WithCrawlers(crawlers.Files)
}

// WithCrawlers adds the results of whole crawlers, which results/crawlers makes and stores by itself.
func (s Set) WithCrawlers(files fs.FS) (Set, error) {
	err := each(files, "*.json", func(data []byte) error {
		result, err := results.Read(bytes.NewReader(data))
		s.Results = append(slices.Clip(s.Results), result)
		return err
	})
	return s, err
}

// Read reads a set from the files that [Set.Files] gave.
func Read(files fs.FS) (set Set, err error) {
	bases := map[string]*results.Result{}
	err = errors.Join(
		each(files, profilesDir+"/*", func(data []byte) error {
			base, err := results.Read(bytes.NewReader(data))
			if err == nil {
				bases[base.Profile], set.Results = base, append(set.Results, base)
			}
			return err
		}),
		each(files, parsersDir+"/*", func(data []byte) error {
			unpacked, err := unpack(data, bases)
			set.Results = append(set.Results, unpacked...)
			return err
		}),
		each(files, campaignsDir+"/*", func(data []byte) error {
			campaign, err := results.ReadCampaign(bytes.NewReader(data))
			set.Campaigns = append(set.Campaigns, campaign)
			return err
		}),
	)
	return set, err
}

func each(files fs.FS, pattern string, read func(data []byte) error) error {
	names, err := fs.Glob(files, pattern)
	for _, name := range names {
		data, err := fs.ReadFile(files, name)
		if err == nil {
			err = read(data)
		}
		if err != nil {
			return fmt.Errorf("published %s: %w", name, err)
		}
	}
	return err
}

// Files returns the set's files by path: one for each profile, each release of
// a parser, and each campaign. The set must have each profile's run of itself.
func (s Set) Files() (map[string][]byte, error) {
	files, bases := map[string][]byte{}, map[string]*results.Result{}
	for _, result := range s.Results {
		if result.Subject.Name == result.Profile {
			var whole bytes.Buffer
			if err := result.Write(&whole); err != nil {
				return nil, err
			}
			bases[result.Profile], files[path.Join(profilesDir, result.Profile+".json")] = result, whole.Bytes()
		}
	}
	for _, result := range s.Results {
		if result == bases[result.Profile] {
			continue
		}
		packed, err := pack(result, bases[result.Profile])
		if err != nil {
			return nil, fmt.Errorf("%s under %s: %w", result.Subject.Name, result.Profile, err)
		}
		name := path.Join(parsersDir, fileName(result.Subject.Name+"@"+result.Subject.Version)+".jsonl")
		files[name] = append(files[name], packed...)
	}
	for _, campaign := range s.Campaigns {
		var whole bytes.Buffer
		if err := campaign.Write(&whole); err != nil {
			return nil, err
		}
		files[path.Join(campaignsDir, string(campaign.Kind)+".json")] = whole.Bytes()
	}
	return files, nil
}

// fileName keeps to what go:embed and module archives accept. Two releases that
// came to share a file would lose nothing, because each run carries its subject.
func fileName(release string) string {
	return strings.Map(func(r rune) rune {
		if 'a' <= r && r <= 'z' || '0' <= r && r <= '9' || r == '.' || r == '@' {
			return r
		}
		return '-'
	}, strings.ToLower(release))
}
