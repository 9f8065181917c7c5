package report

import (
	"encoding/xml"
	"fmt"
	"io"
	"strings"

	"github.com/robotstest/robotstest/spec"
)

type junitCounts struct {
	Tests    int `xml:"tests,attr"`
	Failures int `xml:"failures,attr"`
	Errors   int `xml:"errors,attr"`
	Skipped  int `xml:"skipped,attr"`
}

type junitReport struct {
	XMLName xml.Name `xml:"testsuites"`
	Name    string   `xml:"name,attr"`
	junitCounts
	Suites []junitSuite `xml:"testsuite"`
}

type junitSuite struct {
	Name string `xml:"name,attr"`
	junitCounts
	Cases  []junitCase `xml:"testcase"`
	Output string      `xml:"system-out"`
}

type junitCase struct {
	Class   string        `xml:"classname,attr"`
	Name    string        `xml:"name,attr"`
	Failure *junitMessage `xml:"failure"`
	Error   *junitMessage `xml:"error"`
	Skipped *junitMessage `xml:"skipped"`
	Output  string        `xml:"system-out,omitempty"`
}

type junitMessage struct {
	Message string `xml:"message,attr"`
	Type    string `xml:"type,attr,omitempty"`
	Text    string `xml:",chardata"`
}

// JUnit writes JUnit XML, in which a test is a failure or an error only if it gates.
func (all Suites) JUnit(w io.Writer) error {
	report := junitReport{Name: "robotstest"}
	for _, suite := range all {
		written := junitSuite{Name: spec.Visible(suite.Name)}
		written.Output = strings.Join(visibleCells(append([]string{suite.Conclusion}, suite.Notes...)), "\n")
		uses := map[[2]string]int{}
		for _, test := range suite.Tests {
			// GitLab keeps one test for each name, and abridged names can coincide.
			id := [2]string{test.Class, test.Name}
			if uses[id]++; uses[id] > 1 {
				test.Name += fmt.Sprintf(" (%d)", uses[id])
			}
			written.Cases = append(written.Cases, newJUnitCase(test))
			written.count(test.Status)
			report.count(test.Status)
		}
		report.Suites = append(report.Suites, written)
	}
	data, err := xml.MarshalIndent(report, "", "  ")
	if err == nil {
		_, err = fmt.Fprintf(w, "%s%s\n", xml.Header, data)
	}
	return err
}

func newJUnitCase(test Test) junitCase {
	written := junitCase{Class: spec.Visible(test.Class), Name: spec.Visible(test.Name)}
	message := spec.Visible(test.Message)
	if test.Heading != "" {
		message = spec.Visible(test.Heading) + ": " + message
	}
	switch test.Status {
	case Failed:
		written.Failure = &junitMessage{message, spec.Visible(test.Cause), strings.Join(test.describe(), "\n")}
	case Errored:
		written.Error = &junitMessage{message, spec.Visible(test.Cause), strings.Join(test.describe(), "\n")}
	case Skipped:
		written.Skipped = &junitMessage{Message: message}
	default:
		written.Output = message
	}
	return written
}

func (c *junitCounts) count(status Status) {
	c.Tests++
	switch status {
	case Failed:
		c.Failures++
	case Errored:
		c.Errors++
	case Skipped:
		c.Skipped++
	}
}
