// Package textproto reads and writes the test files of Google's
// robotstxt-spec-test.
package textproto

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"google.golang.org/protobuf/encoding/prototext"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/types/dynamicpb"

	"github.com/robotstest/robotstest/cases"
	"github.com/robotstest/robotstest/spec"
)

// Load is like [cases.Load], but reads .textproto files too.
func Load(paths ...string) ([]cases.Case, error) {
	return cases.Formats{".textproto": parseFile}.Load(paths...)
}

// parseFile returns the tests in one file, with the ids name/1, name/2 and so on.
// They speak to the google profile alone, whatever their test_type: the
// STANDARD label is older than RFC 9309 and contradicts it in places.
func parseFile(name string, data []byte) ([]cases.Case, error) {
	suite := dynamicpb.NewMessage(suiteDescriptor())
	if err := prototext.Unmarshal(data, suite); err != nil {
		cause := strings.TrimSpace(strings.TrimPrefix(err.Error(), "proto:"))
		return nil, fmt.Errorf("not in the format of Google's suite: %.200s", spec.Visible(cause))
	}
	var all []cases.Case
	for tests, i := field(suite, "tests").List(), 0; i < tests.Len(); i++ {
		c, err := readTest(tests.Get(i).Message())
		if err != nil {
			return nil, fmt.Errorf("test %d: %w", i+1, err)
		}
		c.ID = fmt.Sprintf("%s/%d", spec.Visible(name), i+1)
		all = append(all, c)
	}
	if len(all) == 0 {
		return nil, errors.New("holds no test; note that only LF ends a comment")
	}
	return all, nil
}

var verdicts = map[protoreflect.EnumNumber]spec.Verdict{allowed: spec.Allow, disallowed: spec.Disallow}

func readTest(test protoreflect.Message) (cases.Case, error) {
	c := cases.Case{Robots: field(test, "robotstxt").Bytes()}
	var reasons []string
	for list, i := field(test, "test_expectations").List(), 0; i < list.Len(); i++ {
		e := list.Get(i).Message()
		verdict, known := verdicts[field(e, "expected_outcome").Enum()]
		if !known || !e.Has(e.Descriptor().Fields().ByName("expected_outcome")) {
			return c, fmt.Errorf("expectation %d needs an expected_outcome of ALLOWED or DISALLOWED", i+1)
		}
		c.Checks = append(c.Checks, cases.Check{
			Query:  spec.Query{Agent: field(e, "useragent").String(), URL: field(e, "testurl").String()},
			Asks:   spec.CanMatch,
			Expect: map[string]spec.Expectation{spec.Google: {Want: string(verdict), Level: spec.LevelFail}},
		})
		reasons = append(reasons, field(e, "additional_explanation").String())
	}
	if len(c.Checks) == 0 {
		return c, errors.New("it has no test_expectations")
	}
	c.Why = strings.Join(strings.Fields(strings.Join(slices.Compact(reasons), " ")), " ")
	return c, nil
}
