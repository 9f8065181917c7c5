package report

import (
	"fmt"
	"io"
	"strings"

	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/spec"
)

// Suites returns a suite for each subject, with a test for the campaign as a whole and one for each finding.
func (c Campaign) Suites() (suites Suites) {
	for _, s := range c.Subjects {
		suite := Suite{
			Name:       fmt.Sprintf("%s %s under %s", c.Kind, s.Label, c.Profile),
			Conclusion: fmt.Sprintf("%s in %s", plural(len(s.Causes), "cause"), plural(s.Asked.Files, "file")),
			Notes:      c.notesOn(s),
		}
		whole := Test{Class: s.Label, Name: string(c.Kind), Message: suite.Conclusion}
		for _, lapse := range c.Lapses(s) {
			if c.stops(lapse) {
				whole.Status, whole.Heading, whole.Cause = statusOf(lapse.Grade, true), gradeHeadings[lapse.Grade], lapse.Name
				whole.Detail = suite.Notes
			}
		}
		suite.Tests = []Test{whole}
		for _, f := range c.Findings {
			if f.Subject == s.Label {
				suite.Tests = append(suite.Tests, c.test(f))
			}
		}
		suites = append(suites, suite)
	}
	return suites
}

func (c Campaign) stops(charge results.Charge) bool { return c.Gate != nil && c.Gate.Stops(charge) }

func (c Campaign) test(f results.Finding) Test {
	test := Test{
		Class: f.Subject, Name: c.FindingID(f), Status: statusOf(f.Grade, c.stops(c.ChargeOf(f))),
		Heading: gradeHeadings[f.Grade], Cause: f.Cause, Message: claim(f), Detail: c.reproducer(f),
	}
	if c.known(f) {
		test.Heading, test.Message = "", "known: "+test.Message
	}
	return test
}

// Markdown writes a job summary: the tables, and then the findings.
func (c Campaign) Markdown(w io.Writer) error {
	page := &markdownCanvas{}
	c.headline(page)
	c.tables(page)
	c.findings(page)
	if page.err == nil {
		_, page.err = io.WriteString(w, strings.Join(page.blocks, "\n\n")+"\n")
	}
	return page.err
}

type markdownCanvas struct {
	blocks []string
	err    error
}

func (m *markdownCanvas) heading(_ spec.Grade, text string) {
	marker := "### "
	if len(m.blocks) == 0 {
		marker = "## "
	}
	m.blocks = append(m.blocks, marker+markdownText(text))
}

func (m *markdownCanvas) paragraph(_, text string) { m.blocks = append(m.blocks, markdownText(text)) }

func (m *markdownCanvas) table(header []string, rows [][]string) {
	var table strings.Builder
	if m.err == nil {
		m.err = MarkdownTable(&table, header, rows)
	}
	m.blocks = append(m.blocks, strings.TrimSpace(table.String()))
}

func (m *markdownCanvas) block(lines []string) {
	text := strings.Join(visibleCells(lines), "\n")
	fence := markdownFence(text, 3)
	m.blocks = append(m.blocks, fence+"text\n"+text+"\n"+fence)
}
