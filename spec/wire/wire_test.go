package wire

import (
	"context"
	"errors"
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/robotstest/robotstest/spec"
)

func asking(op spec.Op, queries int) Request {
	return Request{ID: 7, Request: spec.Request{Op: op, Queries: make([]spec.Query, queries)}}
}

func TestHelloIgnoresWhatItDoesNotKnow(t *testing.T) {
	subject, err := DecodeHello([]byte(`{"protocol":1,"name":"x","version":"1.2","capabilities":["match","later"],"input":"text","more":{}}`))
	require.NoError(t, err)
	assert.Equal(t, spec.Subject{Name: "x", Version: "1.2", Capabilities: []spec.Capability{"match", "later"}, Input: "text"}, subject)
}

func TestBadHelloSaysWhy(t *testing.T) {
	for line, reason := range map[string]string{
		`Welcome!`:                                "where a handshake belongs",
		`{"protocol":2,"name":["x"]}`:             "upgrade robotstest",
		`{"protocol":1,"name":"x"}`:               "a name and capabilities",
		`{"name":"x","capabilities":["match"]}`:   `needs "protocol":1`,
		`{"protocol":1,"name":"x","version":1.2}`: "version cannot be a JSON number",
		`{"protocol":1,"name":"x","capabilities":["match"],"input":"str"}`:                  `"bytes" or "text"`,
		`{"protocol":1,"capabilities":["match"],"name":"` + strings.Repeat("x", 201) + `"}`: "200 bytes",
	} {
		_, err := DecodeHello([]byte(line))
		assert.ErrorContains(t, err, reason, line)
	}
}

func TestBadReplySaysWhy(t *testing.T) {
	for line, reason := range map[string]string{
		`{"id":7,"answers":[`:                   "where a reply belongs",
		`null`:                                  "its request's id",
		`{"id":6,"answers":[{}]}`:               "its request's id",
		`{"id":7}`:                              "0 answers to 1 queries",
		`{"id":7,"error":"out of memory"}`:      "out of memory",
		`{"id":7,"answers":[{"verdict":true}]}`: "answers.verdict cannot be a JSON bool",
	} {
		_, err := DecodeReply([]byte(line), asking(spec.OpMatch, 1))
		assert.ErrorContains(t, err, reason, line)
	}
}

func TestOneBadAnswerSparesTheOthers(t *testing.T) {
	answers, err := DecodeReply([]byte(`{"id":7,"answers":[{"verdict":"allow","x":1},{"verdict":"disallow","error":"boom"},null]}`), asking(spec.OpMatch, 3))
	require.NoError(t, err)
	assert.Equal(t, []spec.Answer{{Verdict: spec.Allow}, {Error: "boom"}, {Error: `the verdict is ""; it must be "allow" or "disallow"`}}, answers)
}

func TestFloodOfAnswersIsCountedWithoutBeingStored(t *testing.T) {
	line := []byte(`{"id":7,"answers":[` + strings.Repeat("{},", 99_999) + `{}]}`)
	assert.Equal(t, 100_000, countAnswers(line))
	_, err := DecodeReply(line, asking(spec.OpRecords, 1))
	assert.ErrorContains(t, err, "100000 answers to 1 queries")
}

func TestReaderTakesLinesAsWindowsWritesThem(t *testing.T) {
	long := strings.Repeat("x", 200_000)
	reader := NewReader(strings.NewReader("\ufeffone\r\n\r\n" + long + "\nlast"))
	for _, want := range []string{"one", long, "last"} {
		line, err := reader.Next()
		require.NoError(t, err)
		assert.Equal(t, want, string(line))
	}
	_, err := reader.Next()
	assert.ErrorIs(t, err, io.EOF)
}

type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }

func TestReaderRefusesAnEndlessLine(t *testing.T) {
	_, err := NewReader(endless{}).Next()
	assert.ErrorContains(t, err, "longer than 32 MiB")
}

// moody disallows, fails or panics, as the file says.
type moody struct{}

func (moody) Subject() spec.Subject {
	return spec.Subject{Name: "moody", Version: "1", Capabilities: []spec.Capability{spec.CanMatch}}
}

func (moody) Ask(_ context.Context, request spec.Request) ([]spec.Answer, error) {
	switch string(request.Robots) {
	case "err":
		return nil, errors.New("no")
	case "die":
		panic("oh")
	}
	return []spec.Answer{{Verdict: spec.Disallow}}, nil
}

func TestServeOutlivesItsHandlersFaults(t *testing.T) {
	var out strings.Builder
	require.NoError(t, Serve(t.Context(), strings.NewReader(`
{"id":1,"op":"match","robots":"ZXJy","queries":[{}]}
{"id":2,"op":"match","robots":"ZGll","queries":[{}]}
{"id":3,"op":"records","robots":"","queries":[{}]}
{"id":4,"op":"match","robots":"","queries":[{}],"later":true}`), &out, moody{}))
	assert.Equal(t, `{"protocol":1,"name":"moody","version":"1","capabilities":["match"]}
{"id":1,"answers":[{"error":"no"}]}
{"id":2,"answers":[{"error":"panic: oh"}]}
{"id":3,"answers":[{"error":"the operation \"records\" is not supported"}]}
{"id":4,"answers":[{"verdict":"disallow"}]}
`, out.String())

	assert.ErrorContains(t, Serve(t.Context(), strings.NewReader("hello\n"), &out, moody{}), "`hello` is not a request")
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte(`{"protocol":1,"name":"x","capabilities":["match"]}`), false)
	f.Add([]byte(`{"id":7,"answers":[{"verdict":"allow"},{"error":"x"}]}`+"\r\n{"), false)
	f.Add([]byte(`{"id":7,"answers":[{"sitemaps":["a"],"host":null,"crawl_delay":1e308},{}]}`), true)
	f.Fuzz(func(t *testing.T, stream []byte, records bool) {
		request := asking(spec.OpMatch, 2)
		if records {
			request.Op = spec.OpRecords
		}
		line, err := NewReader(strings.NewReader(string(stream))).Next()
		if err != nil {
			return
		}
		if subject, err := DecodeHello(line); err == nil {
			require.NotEmpty(t, subject.Name)
		}
		answers, err := DecodeReply(line, request)
		if err != nil {
			return
		}
		require.Len(t, answers, 2)
		for _, answer := range answers {
			if !records {
				hasVerdict := answer.Verdict == spec.Allow || answer.Verdict == spec.Disallow
				require.NotEqual(t, hasVerdict, answer.Error != "", "an answer is a verdict or a fault: %+v", answer)
			}
		}
	})
}
