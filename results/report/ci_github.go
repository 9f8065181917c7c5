package report

import (
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/robotstest/robotstest/spec"
)

var (
	annotationText     = strings.NewReplacer("%", "%25", "\n", "%0A")
	annotationProperty = strings.NewReplacer("%", "%25", ":", "%3A", ",", "%2C")
)

// GitHub writes workflow commands, which GitHub Actions shows as annotations.
// It shows only the first few of a step, so there is one for each cause, not
// for each check. An annotation is an error only if it gates.
func (all Suites) GitHub(w io.Writer) error {
	var commands strings.Builder
	for _, suite := range all {
		about := visibleCells(append([]string{suite.Conclusion}, suite.Notes...))
		commands.WriteString(annotation(Test{}, suite.Name, about))
		for _, section := range suite.sections() {
			for _, alike := range section {
				first := alike[0]
				title := fmt.Sprintf("%s: %s (%d)", first.Heading, first.Cause, len(alike))
				commands.WriteString(annotation(first, title, append([]string{spec.Visible(suite.Name)}, first.describe()...)))
			}
		}
	}
	_, err := io.WriteString(w, commands.String())
	return err
}

func annotation(test Test, title string, lines []string) string {
	level := "notice"
	if test.gates() {
		level = "error"
	} else if test.Status != Passed {
		level = "warning"
	}
	properties := "title=" + annotationProperty.Replace(spec.Visible(title))
	if test.File != "" {
		file := annotationProperty.Replace(spec.Visible(filepath.ToSlash(filepath.Clean(test.File))))
		properties += fmt.Sprintf(",file=%s,line=%d", file, max(test.Line, 1))
	}
	return fmt.Sprintf("::%s %s::%s\n", level, properties, annotationText.Replace(strings.Join(lines, "\n")))
}
