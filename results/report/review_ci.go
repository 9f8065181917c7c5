package report

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/robotstest/robotstest/results/review"
)

// ReviewMarkdown writes a review for a job summary or a comment.
func ReviewMarkdown(w io.Writer, r *review.Review) error {
	var out strings.Builder
	fmt.Fprintf(&out, "## %s: %s\n", markdownText(r.Source), reviewConclusion(r))
	list := func(heading string, items []string) {
		if len(items) > 0 {
			fmt.Fprintf(&out, "%s\n- %s\n", heading, strings.Join(markdownCells(items), "\n- "))
		}
	}
	list("", reviewNotes(r))
	for _, alike := range alikeFindings(r) {
		f := alike[0]
		fmt.Fprintf(&out, "\n### %s %s\n\n", findingPlace(f), markdownCode(f.ID))
		if f.Text != "" {
			fmt.Fprintf(&out, "> %s\n\n", markdownCode(f.Text))
		}
		fmt.Fprintf(&out, "%s\n\n**Fix:** %s\n", markdownText(f.Reason), markdownText(f.Fix))
		if len(alike) > 1 {
			fmt.Fprintf(&out, "\n%s\n", alsoOn(alike[1:]))
		}
	}
	var missed []string
	for _, e := range r.Expectations {
		if !e.Met() {
			missed = append(missed, fmt.Sprintf("Line %d: %s", e.Line, expectationText(e)))
		}
	}
	list("\n### Missed expectations\n", missed)
	if len(r.Pages) > 0 {
		fmt.Fprintf(&out, "\n### %s\n\n", urlsHeading)
		header, rows := urlTable(r.Pages)
		if err := MarkdownTable(&out, header, rows); err != nil {
			return err
		}
		list("", cleanParamLines(r.Pages))
	}
	list("\n### "+differencesHeading+"\n", differenceTexts(r))
	list("\n### "+aiHeading+"\n", aiLines(r.AICrawlers, false))
	_, err := io.WriteString(w, out.String())
	return err
}

// ReviewJUnit writes a test for each finding, expectation and URL. Only what makes the review fail is a failure.
func ReviewJUnit(w io.Writer, r *review.Review) error {
	suite := Suite{Name: r.Source, Conclusion: reviewConclusion(r)}
	suite.Notes = slices.Concat(reviewNotes(r), cleanParamLines(r.Pages), differenceTexts(r), aiLines(r.AICrawlers, false))
	if r.Summary.Errors == 0 {
		suite.Tests = append(suite.Tests, Test{Class: "findings", Name: "no errors"})
	}
	for _, f := range r.Findings {
		test := Test{Class: "findings", Name: f.ID + ": " + findingPlace(f), Cause: f.ID, Status: Warned, Message: f.Reason + " Fix: " + f.Fix}
		if f.Level == review.Error {
			test.Status, test.Detail = Failed, []string{f.Text}
		}
		suite.Tests = append(suite.Tests, test)
	}
	for _, e := range r.Expectations {
		test := Test{Class: "expectations", Name: fmt.Sprintf("%s %s %s", e.Agent, Abridge(e.URL), e.Want), Message: expectationText(e)}
		if !e.Met() {
			test.Status, test.Cause = Failed, "missed"
		}
		suite.Tests = append(suite.Tests, test)
	}
	for _, page := range r.Pages {
		var answers []string
		for _, a := range page.Answers {
			answers = append(answers, fmt.Sprintf("%s, for %s: %s", a.Reader, a.Agent, answerText(a)))
		}
		suite.Tests = append(suite.Tests, Test{Class: "urls", Name: Abridge(page.URL), Message: strings.Join(answers, "; ")})
	}
	return Suites{suite}.JUnit(w)
}

func differenceTexts(r *review.Review) (texts []string) {
	for _, d := range r.Differences {
		texts = append(texts, "On "+strings.Join(differenceLines(d), ". "))
	}
	return texts
}
