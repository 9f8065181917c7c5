// Package cases holds the corpus, and reads and writes the case format.
package cases

import "github.com/robotstest/robotstest/spec"

// Case is one robots.txt file and the checks on it.
type Case struct {
	ID string
	// FormerIDs are the ids that the case had before, so that baselines follow it.
	FormerIDs []string
	Why       string
	// Links are the addresses of the reports or documents that it came from.
	Links  []string
	Robots []byte
	Checks []Check
	// BuiltIn is set on the cases of the embedded corpus.
	BuiltIn bool
	// File and Line say where the case is written.
	File string
	Line int
}

// Check is one question about a case's file.
type Check struct {
	spec.Query
	Asks spec.Capability
	// Expect has an entry for each profile that the check speaks to.
	Expect map[string]spec.Expectation
}
