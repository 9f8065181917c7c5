package site

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/robotstest/robotstest/cases"
	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/results/report"
)

// testCase is the subject of a case's page.
type testCase struct {
	ID, Page string
	// Files has several entries when results of different corpora use the id for different files.
	Files []*caseFile
	// written is the case as this build has it, or nil.
	written *cases.Case
}

// caseFile is one robots.txt and the questions about it.
type caseFile struct {
	Case *testCase
	// Written is nil for a file that came with a result.
	Written *cases.Case
	Robots  []byte
	// Download is empty when neither this build nor a result has the file.
	Download string
	// Foreign is set when the file is this build's, and some answer comes from another corpus.
	Foreign   bool
	Questions []*question
	byKey     map[results.Key]*question
}

func casePage(id string) string { return "case/" + slug(id) + ".html" }

func (s *site) arrangeCases() {
	s.cases = map[string]*testCase{}
	written := map[string]*cases.Case{}
	for i, c := range s.Corpus {
		for _, id := range append([]string{c.ID}, c.FormerIDs...) {
			written[id] = &s.Corpus[i]
		}
	}
	for _, sh := range s.Sheets() {
		for _, c := range sh.Columns {
			for _, ofCase := range groupBy(c.Checks, func(check results.Check) string { return check.Case }) {
				id := ofCase[0].Case
				if s.cases[id] == nil {
					s.cases[id] = &testCase{ID: id, Page: casePage(id), written: written[id]}
					s.Cases = append(s.Cases, s.cases[id])
				}
				file := s.cases[id].fileOf(c)
				for _, check := range ofCase {
					file.question(check.Key).record(c, check, s.requirementOf(check))
				}
			}
		}
	}
	slices.SortFunc(s.Cases, func(a, b *testCase) int { return cmp.Compare(a.ID, b.ID) })
}

// fileOf returns the file that a result was given under the case's id.
func (t *testCase) fileOf(c *column) *caseFile {
	robots, carried := c.Files[t.ID]
	file := &caseFile{Case: t, Robots: robots, byKey: map[results.Key]*question{}}
	if !carried && t.written != nil {
		file.Written, file.Robots = t.written, t.written.Robots
	}
	if carried || file.Written != nil {
		file.Download = "case/" + slug(t.ID) + ".txt"
	}
	i := slices.IndexFunc(t.Files, func(f *caseFile) bool {
		return f.Written == file.Written && (f.Download == "") == (file.Download == "") && string(f.Robots) == string(file.Robots)
	})
	if i < 0 {
		if i = len(t.Files); i > 0 && file.Download != "" {
			file.Download = fmt.Sprintf("case/%s~%d.txt", slug(t.ID), i+1)
		}
		t.Files = append(t.Files, file)
	}
	t.Files[i].Foreign = t.Files[i].Foreign || file.Written != nil && !c.Sheet.Current
	return t.Files[i]
}

func (f *caseFile) question(key results.Key) *question {
	if f.byKey[key] == nil {
		f.byKey[key] = &question{Key: key, File: f, Number: len(f.Questions) + 1}
		f.Questions = append(f.Questions, f.byKey[key])
	}
	return f.byKey[key]
}

func (s *site) addCaseFiles(out files) {
	for _, c := range s.Cases {
		for _, f := range c.Files {
			if f.Download != "" {
				out[f.Download] = f.Robots
			}
		}
	}
}

// listedWhole is the largest file that a case's own page shows in full.
const listedWhole = 4096

// listedLine is one line of a file or, with no number, a remark on the file.
type listedLine struct {
	Number, Text string
}

// Lines lists the file, with the middle left out if it is long or brief is set.
func (f *caseFile) Lines(brief bool) (lines []listedLine) {
	for _, line := range report.Listing(f.Robots, !brief && len(f.Robots) <= listedWhole) {
		number, text, numbered := strings.Cut(line, " |")
		if !numbered {
			number, text = "", line
		}
		lines = append(lines, listedLine{strings.TrimSpace(number), strings.TrimPrefix(text, " ")})
	}
	return lines
}

// Why is the reason for the case, if this build knows it.
func (t *testCase) Why() string {
	if i := slices.IndexFunc(t.Files, func(f *caseFile) bool { return f.Written != nil }); i >= 0 {
		return t.Files[i].Written.Why
	}
	return ""
}

// CasesByTopic groups the cases by the first part of their ids.
func (s *site) CasesByTopic() [][]*testCase { return groupBy(s.Cases, (*testCase).Topic) }

// Topic is the first part of the id.
func (t *testCase) Topic() string {
	if topic, _, nested := strings.Cut(t.ID, "/"); nested {
		return topic
	}
	return strings.ToLower(otherFeature)
}
