package reference

import (
	"strings"

	"github.com/robotstest/robotstest/spec"
)

// Judge says what a profile demands of a parser on one file. It keeps the
// readings that it has parsed, so it is not safe for concurrent use.
type Judge struct {
	model                *Model
	text                 string
	file                 *File
	permitted, tolerated readings
	limit                int
}

// readings holds the file as each reading parses it, parsed on demand.
type readings struct {
	search   *search
	files    []*File
	finished bool
}

const (
	defaultLimit = 20_000
	// An evaluation of more bytes than this counts as several.
	bytesPerEvaluation = 3 << 10
)

// Judge returns the judge of a file.
func (m *Model) Judge(robots []byte) *Judge {
	return &Judge{
		model: m, text: string(robots), file: m.Parse(robots), limit: defaultLimit,
		permitted: readings{search: &search{}}, tolerated: readings{search: &search{lenient: true}},
	}
}

// Limit makes the judge give up, and say open, after so many evaluations of
// one query, or fewer on a large file. The limit starts at 20,000.
func (j *Judge) Limit(evaluations int) { j.limit = evaluations }

// Expect returns the default verdict and how firmly it is demanded. Under the
// RFC the level is open if permitted readings differ, warn if only readings
// that break a SHOULD do, and fail otherwise. The requirement then is the point
// that splits the readings; for fail it is the one that the deciding rule shows.
func (j *Judge) Expect(query spec.Query) spec.Expectation {
	decision := j.file.Decide(query)
	expect := func(level spec.Level, requirement string) spec.Expectation {
		return spec.Expectation{Want: string(decision.Verdict), Level: level, Requirement: requirement}
	}
	switch {
	case j.model.profile.source != "":
		return expect(spec.LevelFail, j.model.profile.source)
	case !isToken(query.Agent):
		return expect(spec.LevelOpen, "rfc9309/2.2.1/crawler-token")
	case !isAbsolute(query.URL):
		return expect(spec.LevelOpen, "rfc9309/2.2.2/relative-url")
	case isMalformed(query.URL):
		return expect(spec.LevelOpen, "rfc9309/2.2.2/bad-escapes")
	}
	if point, split := j.dissent(&j.permitted, query, decision.Verdict, spec.LevelOpen); split {
		return expect(spec.LevelOpen, point)
	}
	if point, split := j.dissent(&j.tolerated, query, decision.Verdict, spec.LevelWarn); split {
		return expect(spec.LevelWarn, point)
	}
	return expect(spec.LevelFail, grounds(decision))
}

func isAbsolute(url string) bool {
	scheme, rest, found := strings.Cut(url, "://")
	return found && isToken(scheme) && before(rest, "/?#") != "" && !strings.Contains(before(rest, "/?#"), ";")
}

func grounds(d Decision) string {
	switch {
	case d.Group == 0:
		return "rfc9309/2.2.1/no-group"
	case d.Line == 0:
		return "rfc9309/2.2.2/no-match"
	default:
		return "rfc9309/2.2.2/compare-rules"
	}
}

// dissent looks for a reading that gives another verdict, and names the point behind it.
func (j *Judge) dissent(all *readings, query spec.Query, verdict spec.Verdict, level spec.Level) (point string, split bool) {
	budget := max(1, j.limit/(1+(len(j.text)+len(query.URL))/bytesPerEvaluation))
	for i := 0; j.parseReading(all, i); i++ {
		file := *all.files[i]
		s := file.reading.search.below()
		file.reading.search = s
		for more := true; more; more = s.advance() {
			if budget--; budget < 0 || file.Decide(query).Verdict != verdict {
				return s.departure(level), true
			}
		}
	}
	return "", false
}

// parseReading makes sure that reading i is parsed, and reports whether it exists.
func (j *Judge) parseReading(all *readings, i int) bool {
	if i == len(all.files) && !all.finished {
		r := reading{search: all.search}
		file := r.parse(j.text)
		file.reading.search = all.search.below()
		all.files = append(all.files, file)
		all.finished = !all.search.advance()
	}
	return i < len(all.files)
}
