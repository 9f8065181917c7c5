package report_test

import (
	"bytes"
	"encoding/xml"
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"

	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/results/report"
	"github.com/robotstest/robotstest/spec"
)

// shardSaying has the text wherever a file or an adapter has a say.
func shardSaying(text string, shard int) *results.Campaign {
	count := results.Count{Files: 2, Checks: 3}
	standing := func(label string) results.Standing {
		causes := []results.CauseCount{{Cause: results.CauseUnexplained, Count: count, Grades: map[spec.Grade]int{spec.Fail: 3}}}
		return results.Standing{Label: label, Subject: spec.Subject{Name: label, Version: text}, Asked: count, Disagreed: count, Causes: causes, Stopped: text}
	}
	finding := results.Finding{
		Subject: text, Robots: []byte(text), Query: spec.Query{Agent: text, URL: text}, Asks: spec.CanHost, Grade: spec.Fail,
		Cause: results.CauseUnexplained, Oracle: results.OracleProfile, Got: text, Want: text, Origin: text, Alike: []string{text},
	}
	fault := finding
	fault.Grade, fault.Cause = spec.Fault, results.CauseFault
	return &results.Campaign{
		Format: results.CampaignFormat, Kind: results.KindReplay, Profile: spec.RFC9309, Shards: []int{shard}, ShardCount: 2, Count: count,
		Subjects: []results.Standing{standing(text), standing("other")}, Findings: []results.Finding{finding, fault},
		Pairs: []results.Pair{{A: text, B: "other", Compared: count, Differed: count}},
	}
}

// requirePlainText renders a campaign in every format, and finds no markup that the report did not put there.
func requirePlainText(t *testing.T, campaign *results.Campaign) {
	view := report.Campaign{Campaign: campaign, Verbose: true, Gate: &results.Gate{}}
	terminal := rendered(t, func(w io.Writer) error { return view.Terminal(w, false, 0) })
	markdown, junit := rendered(t, view.Markdown), rendered(t, view.Suites().JUnit)
	for _, output := range []string{terminal, markdown, junit, rendered(t, view.Suites().GitHub)} {
		require.False(t, strings.ContainsAny(output, "\x00\x1b\r\u202e"), "%q", output)
	}
	require.NoError(t, xml.Unmarshal([]byte(junit), &struct{}{}))
	var page strings.Builder
	require.NoError(t, goldmark.New(goldmark.WithExtensions(extension.Table)).Convert([]byte(markdown), &page))
	require.NotRegexp(t, `raw HTML omitted|<(h1|a|img)\b`, page.String())
}

const hostileText = "\x1b[2J\r\u202e\x00<script>|\n```\n# [a](b)"

func FuzzStoredCampaign(f *testing.F) {
	stored := func(text string, shard int) []byte {
		var data bytes.Buffer
		require.NoError(f, shardSaying(text, shard).Write(&data))
		return data.Bytes()
	}
	f.Add(stored("a", 1), stored("a", 2))
	f.Add(stored(hostileText, 1), []byte("{}"))
	f.Fuzz(func(t *testing.T, first, second []byte) {
		var shards []*results.Campaign
		for _, data := range [][]byte{first, second} {
			if shard, err := results.ReadCampaign(bytes.NewReader(data)); err == nil {
				shards = append(shards, shard)
			}
		}
		if merged, err := results.MergeCampaigns(shards); err == nil {
			requirePlainText(t, merged)
			_, err = results.ReadCampaign(strings.NewReader(rendered(t, merged.Write)))
			require.NoError(t, err)
		}
	})
}
