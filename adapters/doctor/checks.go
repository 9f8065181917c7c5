package doctor

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/robotstest/robotstest/runner"
	"github.com/robotstest/robotstest/spec"
)

// No parser, however far from the RFC, doubts what plainFile says of these paths.
const (
	plainFile  = "User-agent: *\nDisallow: /private\n"
	closedPath = "/private"
	openPath   = "/public"
)

func match(robots, agent string, paths ...string) spec.Request {
	request := spec.Request{Op: spec.OpMatch, Robots: []byte(robots)}
	for _, path := range paths {
		request.Queries = append(request.Queries, spec.Query{Agent: agent, URL: "https://example.com" + path})
	}
	return request
}

func (p patient) verdicts(ctx context.Context) Finding {
	const check = "both verdicts"
	var got []spec.Verdict
	for _, path := range []string{openPath, closedPath} {
		r := ask(ctx, p.Parser, match(plainFile, "FooBot", path))
		if r.fault != "" {
			return Finding{check, spec.Fail, r.fault, "answer each request with one flushed line of JSON, and keep reading until the input ends"}
		}
		got = append(got, r.verdicts()...)
	}
	saw := fmt.Sprintf("under `Disallow: %s`, %s gets %s and %s gets %s", closedPath, openPath, got[0], closedPath, got[1])
	switch {
	case got[0] == spec.Allow && got[1] == spec.Disallow:
		return Finding{Check: check, Grade: spec.Pass}
	case got[0] != got[1]:
		return Finding{check, spec.Fail, saw, "the verdicts are the wrong way round; swap them"}
	default:
		return Finding{check, spec.Fail, saw, `decode "robots" from base64 and parse it; check the order of agent and URL, and whether the library takes a URL or a path`}
	}
}

func (p patient) order(ctx context.Context) Finding {
	const check, fix = "several queries", "send one answer for each query, in the order asked"
	want := []spec.Verdict{spec.Allow, spec.Disallow, spec.Disallow, spec.Allow, spec.Disallow}
	switch r := ask(ctx, p.Parser, match(plainFile, "FooBot", openPath, closedPath, closedPath, openPath, closedPath)); {
	case r.fault != "":
		return Finding{check, spec.Fail, r.fault, fix}
	case !r.is(want...):
		return Finding{check, spec.Fail, fmt.Sprintf("got %v, want %v", r.verdicts(), want), fix}
	default:
		return Finding{Check: check, Grade: spec.Pass}
	}
}

// state holds the subject to its own answers in a fresh process, so that it
// does not matter whether they are right.
func (p patient) state(ctx context.Context) Finding {
	const check, fix = "state between requests", "make a new parser for each request; keep no rules, agent or answers from an earlier one"
	const twoAgents = "User-agent: FooBot\nDisallow: /private\n\nUser-agent: BarBot\nDisallow: /public\n"
	for _, request := range []spec.Request{
		match("User-agent: *\nDisallow: /public\n", "FooBot", openPath, closedPath),
		match(twoAgents, "FooBot", openPath, closedPath),
		match(twoAgents, "BarBot", openPath, closedPath),
	} {
		used, fresh := ask(ctx, p.Parser, request), askFresh(ctx, p.open, request)
		if used.fault != "" {
			return Finding{check, spec.Fail, used.fault, fix}
		}
		if !slices.Equal(used.verdicts(), fresh.verdicts()) {
			return Finding{check, spec.Fail, fmt.Sprintf("one request got %v after others, and %v from a fresh process", used.verdicts(), fresh.verdicts()), fix}
		}
	}
	return Finding{Check: check, Grade: spec.Pass}
}

func askFresh(ctx context.Context, open runner.Opener, request spec.Request) reply {
	parser, err := open(ctx)
	if err != nil {
		return reply{fault: err.Error(), broke: true}
	}
	defer parser.Close()
	return ask(ctx, parser, request)
}

// awkwardInput is one that trips up transports and decoders.
type awkwardInput struct {
	name, robots, path string
	want               spec.Verdict
	fix                string
}

func awkwardInputs() []awkwardInput {
	const decode = "pass the bytes as they are; if the library takes text, decode them as UTF-8 with replacement"
	padding := strings.Repeat("# "+strings.Repeat("x", 97)+"\n", 4000)
	return []awkwardInput{
		{"empty file", "", closedPath, spec.Allow, `treat "robots":"" as a file like any other`},
		{"invalid UTF-8", "# caf\xe9 \xff\n" + plainFile, closedPath, spec.Disallow, decode},
		{"NUL byte", "# a\x00b\n" + plainFile, closedPath, spec.Disallow, "pass the file with its length, not as a C string or an argument"},
		{"CRLF", strings.ReplaceAll(plainFile, "\n", "\r\n"), closedPath, spec.Disallow, "leave the splitting of lines to the library"},
		{"400 kB file", padding + plainFile, closedPath, spec.Disallow, "read each request to the end of its line, however long"},
		{"awkward URL", plainFile, openPath + "/é\"\\?a=1&b=%zz", spec.Allow, "read requests as UTF-8 with a JSON parser, and pass the URL unchanged"},
	}
}

// awkward fails only on a broken exchange: a parser may well be wrong here by itself.
func (p patient) awkward(ctx context.Context, input awkwardInput) Finding {
	const unlessTheParser = "; if it does so already, this is the parser's own behaviour"
	request := match(input.robots, "FooBot", input.path)
	if !runner.Carries(p.Parser, request.Queries[0]) {
		return Finding{Check: input.name, Grade: spec.Unsupported}
	}
	switch r := ask(ctx, p.Parser, request); {
	case r.broke:
		return Finding{input.name, spec.Fail, r.fault, input.fix + `; catch what the library throws, and answer {"error":"..."}`}
	case r.fault != "":
		return Finding{input.name, spec.Warn, r.fault, input.fix + unlessTheParser}
	case !r.is(input.want):
		return Finding{input.name, spec.Warn, fmt.Sprintf("got %s, want %s", r.answers[0].Verdict, input.want), input.fix + unlessTheParser}
	default:
		return Finding{Check: input.name, Grade: spec.Pass}
	}
}

func (p patient) operation(ctx context.Context, op spec.Op) Finding {
	const sitemap = "https://example.com/sitemap.xml"
	check := fmt.Sprintf("operation %s", op)
	fix := fmt.Sprintf(`answer "op":%q as spec/protocol.md describes, or drop its capabilities from the handshake`, op)
	request := match(plainFile+"Crawl-delay: 2\n\nSitemap: "+sitemap+"\n", "FooBot", closedPath)
	if request.Op = op; op == spec.OpStatus {
		request.Status = 200
	}
	r := ask(ctx, p.Parser, request)
	if r.fault != "" {
		return Finding{check, spec.Fail, r.fault, fix}
	}
	for _, field := range []struct {
		spec.Capability
		want string
	}{{spec.CanSitemaps, sitemap}, {spec.CanCrawlDelay, "2"}, {spec.CanStatus, string(spec.Disallow)}} {
		if got := r.answers[0].Value(field.Capability); field.Op() == op && p.Subject().Can(field.Capability) && got != field.want {
			return Finding{check, spec.Warn, fmt.Sprintf("%s: got %s, want %s", field.Capability, got, field.want), fix}
		}
	}
	return Finding{Check: check, Grade: spec.Pass}
}
