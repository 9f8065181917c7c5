package baseline

import (
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/results/diff"
	"github.com/robotstest/robotstest/spec"
	"github.com/robotstest/robotstest/spec/textfile"
)

const (
	format     = 1
	maxFileMiB = 32
)

var errEmpty = errors.New("the file is empty")

// Load reads the baseline at path, which must be one for the profile. The
// error for a missing file wraps [fs.ErrNotExist].
func Load(path, profile string) (*Baseline, error) {
	text, err := textfile.Load(path, maxFileMiB)
	if err != nil {
		return nil, err
	}
	b, err := parse(path, string(text))
	if err != nil {
		return nil, err
	}
	if b.profile != profile {
		return nil, fmt.Errorf("%s is a baseline for the profile %s, and this run is under %s; keep one file for each profile", path, b.profile, profile)
	}
	return b, nil
}

// LoadOrNew is like [Load], but starts a new baseline where the file is
// missing or empty. Any other file that does not load is an error, so that an
// update cannot destroy it.
func LoadOrNew(path, profile string) (*Baseline, error) {
	b, err := Load(path, profile)
	if !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, errEmpty) {
		return b, err
	}
	b = empty(path)
	b.profile = profile
	b.comments.add(wordHeader, comment{above: preamble})
	return b, nil
}

func parse(path, text string) (*Baseline, error) {
	if strings.TrimSpace(text) == "" {
		return nil, fmt.Errorf("%s:1: %w", path, errEmpty)
	}
	p := parser{Baseline: empty(path)}
	if strings.Contains(text, "\r\n") {
		p.lineEnd = "\r\n"
	}
	for line := range strings.Lines(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)) {
		p.number++
		if err := p.line(strings.TrimSuffix(line, "\n")); err != nil {
			return nil, fmt.Errorf("%s:%d: %w", path, p.number, err)
		}
	}
	if err := p.finish(); err != nil {
		return nil, fmt.Errorf("%s:%d: %w", path, p.number, err)
	}
	return p.Baseline, nil
}

// parser takes the lines after the header in any order, as edits and merges leave them.
type parser struct {
	*Baseline
	number       int
	begun, ended bool
	// pending are the comments that wait for the line below them.
	pending []string
}

var (
	errNoHeader    = fmt.Errorf("not a baseline, which begins with `%s %d`", wordHeader, format)
	conflictMarker = regexp.MustCompile(`^(<{7}|={7}|>{7}|\|{7})`)
	fingerprintRE  = regexp.MustCompile(fmt.Sprintf(`^[0-9a-f]{%d}$`, 2*fingerprintBytes))
)

func (p *parser) line(line string) error {
	if conflictMarker.MatchString(line) {
		return errors.New("an unresolved merge conflict; keep either side, then update the baseline")
	}
	words, beside, err := split(line)
	switch {
	case err != nil && !p.begun:
		return errNoHeader
	case err != nil:
		return err
	case len(words) > 0:
		anchor, err := p.statement(strings.ToLower(words[0]), words[1:])
		if len(p.pending) > 0 || beside != "" {
			p.comments.add(anchor, comment{above: p.pending, beside: beside, about: join(words...)})
		}
		p.pending = nil
		return err
	case beside != "":
		p.pending = append(p.pending, beside)
	}
	return nil
}

// statement records one line, and returns the anchor for its comments.
func (p *parser) statement(keyword string, words []string) (anchor string, err error) {
	switch {
	case !p.begun:
		return wordHeader, p.header(keyword, words)
	case slices.Contains(entryGrades, spec.Grade(keyword)):
		return p.entry(spec.Grade(keyword), words)
	case keyword == wordSeen && len(words) > 1:
		return join(wordSeen, words[0]), p.seenLine(words[0], words[1:])
	case keyword == wordCause && len(words) == 1:
		p.AcceptCauses(words[0])
		return join(wordCause, words[0]), nil
	case keyword == wordProfile && len(words) == 1 && p.profile == "":
		p.profile = strings.ToLower(words[0])
		return wordProfile, nil
	case keyword == wordEnd && len(words) == 0:
		p.ended = true
		return wordEnd, nil
	default:
		return "", fmt.Errorf("cannot read this %.40q line; expected an entry such as `%s`, `cause QUIRK`, `seen CASE FINGERPRINT...` or a # comment", keyword, entryForm(spec.Fail))
	}
}

func (p *parser) header(keyword string, words []string) error {
	if keyword != wordHeader || len(words) == 0 {
		return errNoHeader
	}
	version, err := strconv.Atoi(words[0])
	if err == nil && version > format {
		return fmt.Errorf("format %d is newer than this robotstest, which reads format %d; upgrade it", version, format)
	}
	if version != format || len(words) > 1 {
		return errNoHeader
	}
	p.begun = true
	return nil
}

func (p *parser) seenLine(id string, fingerprints []string) error {
	for _, fingerprint := range fingerprints {
		if !fingerprintRE.MatchString(fingerprint) {
			return fmt.Errorf("%.40q is not a fingerprint of %d lower-case hex digits", fingerprint, 2*fingerprintBytes)
		}
	}
	p.see(id, fingerprints...)
	return nil
}

func answered(grade spec.Grade) bool { return grade != spec.Fault && grade != spec.Unsupported }

func entryForm(grade spec.Grade) string {
	if answered(grade) {
		return string(grade) + " CASE ASKS AGENT URL got ANSWER [cause QUIRK]"
	}
	return string(grade) + " CASE ASKS AGENT URL"
}

func (p *parser) entry(grade spec.Grade, words []string) (anchor string, err error) {
	const keyWords = 4
	malformed := func() (string, error) { return "", fmt.Errorf("expected `%s`", entryForm(grade)) }
	if len(words) < keyWords {
		return malformed()
	}
	key := results.Key{Case: words[0], Asks: spec.Capability(words[1]), Agent: words[2], URL: words[3]}
	check, rest := results.Check{Key: key, Grade: grade}, words[keyWords:]
	if answered(grade) {
		if len(rest) < 2 || rest[0] != wordGot {
			return malformed()
		}
		check.Got, rest = rest[1], rest[2:]
	}
	if check.Wrong() && len(rest) == 2 && rest[0] == wordCause {
		if rest[1] != results.CauseUnexplained {
			check.Cause = rest[1]
		}
	} else if len(rest) > 0 {
		return malformed()
	}
	if first, repeated := p.entries[key]; repeated && diff.Classify(first.Check, check) != "" {
		return "", fmt.Errorf("line %d gives this check another answer; delete one of the two", first.line)
	}
	p.entries[key] = entry{Check: check, line: p.number}
	return entryAnchor(key), nil
}

func (p *parser) finish() error {
	p.comments.add(atEnd, comment{above: p.pending})
	switch {
	case !p.begun:
		return errNoHeader
	case !p.ended: // the checks on the lost lines would pass for new ones, and stop gating
		return errors.New("the file is cut short: it has no `end` line; restore it from version control")
	case p.profile == "":
		return errors.New("the file has no `profile` line")
	default:
		return nil
	}
}
