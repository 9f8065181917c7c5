package cases

import (
	"bufio"
	"cmp"
	"crypto/sha256"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/robotstest/robotstest/spec"
)

// Digest identifies what the cases ask and expect. Their prose, their order
// and the files that they came from play no part.
func Digest(all []Case) string {
	sum := sha256.New()
	for _, c := range slices.SortedFunc(slices.Values(all), func(a, b Case) int { return cmp.Compare(a.ID, b.ID) }) {
		fmt.Fprintf(sum, "%q %x\n", c.ID, sha256.Sum256(c.Robots))
		for _, check := range c.Checks {
			fmt.Fprintf(sum, "%q %q %q", check.Agent, check.URL, check.Asks)
			for _, profile := range spec.Profiles() {
				e := check.Expect[profile]
				fmt.Fprintf(sum, " %q %q %q", e.Want, e.Level, e.Requirement)
			}
			fmt.Fprintln(sum)
		}
	}
	return fmt.Sprintf("sha256:%x", sum.Sum(nil))
}

// Write writes the cases as YAML that [Load] reads back byte for byte.
func Write(w io.Writer, all []Case) error {
	out := bufio.NewWriter(w)
	fmt.Fprintf(out, "format: %d\ncases:", format)
	if len(all) == 0 {
		fmt.Fprint(out, " []")
	}
	for _, c := range all {
		fmt.Fprintf(out, "\n- id: %s\n", quote(c.ID))
		if len(c.FormerIDs) > 0 {
			fmt.Fprintf(out, "  former_ids: %s\n", quoteAll(c.FormerIDs))
		}
		if c.Why != "" {
			fmt.Fprintf(out, "  why: %s\n", quote(c.Why))
		}
		if len(c.Links) > 0 {
			fmt.Fprintf(out, "  links: %s\n", quoteAll(c.Links))
		}
		fmt.Fprintf(out, "  robots:%s  checks:\n", formatBody(string(c.Robots)))
		for _, check := range c.Checks {
			if len(check.Expect) == 0 {
				return fmt.Errorf("case %q: a check speaks to no profile", c.ID)
			}
			fmt.Fprintf(out, "    - {%s}\n", strings.Join(checkFields(check), ", "))
		}
	}
	return out.Flush()
}

// formatBody uses a block where that hides nothing, and escapes otherwise.
func formatBody(body string) string {
	lines := slices.Collect(strings.Lines(body))
	hides := func(line string) bool {
		text, ended := strings.CutSuffix(line, "\n")
		return !ended || spec.Visible(text) != text || strings.TrimSpace(text) != text
	}
	if len(lines) == 0 {
		return ` ""` + "\n"
	}
	if lines[0] != "\n" && lines[len(lines)-1] != "\n" && !slices.ContainsFunc(lines, hides) {
		return " |\n    " + strings.Join(lines, "    ")
	}
	for i, line := range lines {
		lines[i] = "      - " + quoteEscaped(line) + "\n"
	}
	return "\n    escaped:\n" + strings.Join(lines, "")
}

func checkFields(check Check) []string {
	profiles := slices.DeleteFunc(spec.Profiles(), func(p string) bool { _, speaks := check.Expect[p]; return !speaks })
	base := check.Expect[profiles[0]]
	question := string(check.Asks)
	if check.Asks == spec.CanMatch {
		question = "want"
	}
	written := []string{
		"agent: " + formatText(check.Agent),
		"url: " + formatText(check.URL),
		question + ": " + formatWant(base.Want, check.Asks),
	}
	if base.Requirement != "" {
		written = append(written, "requires: "+quote(base.Requirement))
	}
	if len(profiles) < len(spec.Profiles()) {
		written = append(written, "profiles: ["+strings.Join(profiles, ", ")+"]")
	}
	googleOverridden := false
	for _, profile := range profiles {
		e := check.Expect[profile]
		implied := spec.Expectation{Want: base.Want, Level: defaultLevel(profile, base.Requirement), Requirement: base.Requirement}
		if profile == spec.Googlebot && googleOverridden {
			implied = check.Expect[spec.Google]
		}
		if implied.Want == "" {
			implied.Level = spec.LevelOpen
		}
		if e != implied {
			googleOverridden = googleOverridden || profile == spec.Google
			written = append(written, fmt.Sprintf("%s: {want: %s, level: %s, requires: %s}",
				profile, formatWant(e.Want, check.Asks), e.Level, quote(e.Requirement)))
		}
	}
	return written
}

func formatWant(want string, asks spec.Capability) string {
	switch {
	case want == "":
		return undecided
	case asks == spec.CanMatch || asks == spec.CanCrawlDelay || want == spec.None:
		return want
	case asks == spec.CanSitemaps:
		return quoteAll(strings.Split(want, "\n"))
	case asks == spec.CanCleanURL:
		return formatText(want)
	default:
		return quote(want)
	}
}

// formatText escapes what YAML cannot carry, and a leading slash's text too,
// which would otherwise gain an origin.
func formatText(text string) string {
	if spec.Visible(text) != text || strings.HasPrefix(text, "/") {
		return "{escaped: " + quoteEscaped(text) + "}"
	}
	return quote(text)
}

func quoteEscaped(text string) string { return "'" + strings.ReplaceAll(escape(text), "'", "''") + "'" }

// quote relies on Go's escapes for valid UTF-8 being YAML's too.
func quote(text string) string { return strconv.Quote(strings.ToValidUTF8(text, "\uFFFD")) }

func quoteAll(texts []string) string {
	quoted := make([]string, len(texts))
	for i, text := range texts {
		quoted[i] = quote(text)
	}
	return "[" + strings.Join(quoted, ", ") + "]"
}
