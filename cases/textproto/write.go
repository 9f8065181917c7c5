package textproto

import (
	"bufio"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/robotstest/robotstest/cases"
	"github.com/robotstest/robotstest/spec"
)

// Write writes the verdicts that a profile demands, and returns their number.
// The format has no levels and no records, so a check that only warns, is open
// or asks for a record is left out. A check is GOOGLE_SPECIFIC unless RFC 9309
// demands the same verdict.
//
// It does not use prototext, whose spacing changes from build to build on purpose.
func Write(w io.Writer, all []cases.Case, profile string) (checks int, err error) {
	out := bufio.NewWriter(w)
	for _, c := range all {
		var demanded []cases.Check
		for _, check := range c.Checks {
			if check.Asks == spec.CanMatch && check.Expect[profile].Level == spec.LevelFail {
				demanded = append(demanded, check)
			}
		}
		if len(demanded) > 0 {
			writeTest(out, c, demanded, profile)
			checks += len(demanded)
		}
	}
	return checks, out.Flush()
}

func writeTest(out io.Writer, c cases.Case, checks []cases.Check, profile string) {
	fmt.Fprintf(out, "# %s\ntests {\n  robotstxt: \"\"\n", spec.Visible(c.ID))
	for line := range strings.Lines(string(c.Robots)) {
		fmt.Fprintf(out, "    %s\n", quote(line))
	}
	for _, check := range checks {
		want, outcome, kind := check.Expect[profile].Want, "ALLOWED", "GOOGLE_SPECIFIC"
		if want == string(spec.Disallow) {
			outcome = "DISALLOWED"
		}
		if rfc := check.Expect[spec.RFC9309]; rfc.Level == spec.LevelFail && rfc.Want == want {
			kind = "STANDARD"
		}
		fmt.Fprintf(out, "  test_expectations {\n    testurl: %s\n    useragent: %s\n    expected_outcome: %s\n", quote(check.URL), quote(check.Agent), outcome)
		fmt.Fprintf(out, "    additional_explanation: %s\n    test_type: %s\n  }\n", quote(strings.TrimSuffix(c.ID+": "+c.Why, ": ")), kind)
	}
	fmt.Fprintln(out, "}")
}

// quote writes every byte outside printable ASCII in octal, which all readers
// of the format take the same way.
func quote(text string) string {
	var quoted strings.Builder
	for _, b := range []byte(text) {
		switch {
		case strings.IndexByte("\n\r\t\"\\", b) >= 0:
			quoted.WriteString(strconv.Quote(string(b))[1:3])
		case b < ' ' || b > '~':
			fmt.Fprintf(&quoted, `\%03o`, b)
		default:
			quoted.WriteByte(b)
		}
	}
	return `"` + quoted.String() + `"`
}
