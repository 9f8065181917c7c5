// Package export writes cases as one JSON file, for tests in any language.
package export

import (
	_ "embed" // for the schema
	"encoding/json"
	"io"
	"slices"
	"unicode/utf8"

	"github.com/robotstest/robotstest/cases"
	"github.com/robotstest/robotstest/spec"
)

const format = 1

// Schema is the JSON Schema of what [Write] writes.
//
//go:embed export.schema.json
var Schema string

type document struct {
	Format       int                `json:"format"`
	Corpus       string             `json:"corpus"`
	Requirements []spec.Requirement `json:"requirements"`
	Cases        []exportedCase     `json:"cases"`
}

type exportedCase struct {
	ID        string          `json:"id"`
	FormerIDs []string        `json:"former_ids,omitempty"`
	Why       string          `json:"why"`
	Links     []string        `json:"links,omitempty"`
	Robots    []byte          `json:"robots"`
	Checks    []exportedCheck `json:"checks"`
}

type exportedCheck struct {
	spec.Query
	Asks   spec.Capability             `json:"asks"`
	Expect map[string]spec.Expectation `json:"expect"`
}

// Write writes the cases with the requirements that they cite, and returns the
// number of checks. It leaves out a check whose text is not UTF-8, which JSON
// would turn into another question.
func Write(w io.Writer, all []cases.Case) (checks int, err error) {
	doc, cited := document{Format: format, Corpus: cases.Digest(all), Cases: []exportedCase{}}, map[string]bool{}
	for _, c := range all {
		exported := exportedCase{ID: c.ID, FormerIDs: c.FormerIDs, Why: c.Why, Links: c.Links, Robots: append([]byte{}, c.Robots...)}
		for _, check := range c.Checks {
			if !fitsJSON(check) {
				continue
			}
			exported.Checks = append(exported.Checks, exportedCheck{check.Query, check.Asks, check.Expect})
			for _, expectation := range check.Expect {
				cited[expectation.Requirement] = true
			}
		}
		if len(exported.Checks) > 0 {
			doc.Cases, checks = append(doc.Cases, exported), checks+len(exported.Checks)
		}
	}
	doc.Requirements = slices.DeleteFunc(spec.Requirements(), func(r spec.Requirement) bool { return !cited[r.ID] })
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", " ")
	encoder.SetEscapeHTML(false)
	return checks, encoder.Encode(doc)
}

func fitsJSON(check cases.Check) bool {
	for _, expectation := range check.Expect {
		if !utf8.ValidString(expectation.Want) {
			return false
		}
	}
	return utf8.ValidString(check.Agent) && utf8.ValidString(check.URL)
}
