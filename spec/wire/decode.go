package wire

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/robotstest/robotstest/spec"
)

// An adapter's words are repeated in every check and table, so they are kept short.
const (
	maxErrorRunes = 2000
	maxNameBytes  = 200
)

// DecodeHello reads an adapter's first line.
func DecodeHello(line []byte) (spec.Subject, error) {
	var hello Hello
	err := json.Unmarshal(line, &hello)
	switch {
	case hello.Protocol > Protocol:
		return spec.Subject{}, fmt.Errorf("it speaks protocol %d and this robotstest speaks %d; upgrade robotstest", hello.Protocol, Protocol)
	case err != nil:
		return spec.Subject{}, malformed("handshake", line, err)
	case hello.Protocol != Protocol || hello.Name == "" || len(hello.Capabilities) == 0:
		return spec.Subject{}, fmt.Errorf(`a handshake needs "protocol":%d, a name and capabilities, but it wrote %s`, Protocol, excerpt(line))
	case max(len(hello.Name), len(hello.Version), len(hello.Runtime), len(hello.Language), len(hello.Family)) > maxNameBytes:
		return spec.Subject{}, fmt.Errorf("the handshake's name, version and runtime may have %d bytes each", maxNameBytes)
	case hello.Input != "" && hello.Input != "bytes" && hello.Input != "text":
		return spec.Subject{}, fmt.Errorf(`the handshake's input is %.40q; it must be "bytes" or "text"`, hello.Input)
	}
	return hello.Subject, nil
}

// DecodeReply reads the reply to a request. It fails when the line as a whole
// is unusable; a single answer without a verdict becomes a fault of its own.
func DecodeReply(line []byte, to Request) ([]spec.Answer, error) {
	if count := countAnswers(line); count > len(to.Queries) {
		return nil, miscount(count, to)
	}
	var reply Reply
	switch err := json.Unmarshal(line, &reply); {
	case err != nil:
		return nil, malformed("reply", line, err)
	case reply.Error != "":
		return nil, fmt.Errorf("%.*s", maxErrorRunes, reply.Error)
	case reply.ID != to.ID:
		return nil, fmt.Errorf("the reply does not carry its request's id: %s", excerpt(line))
	case len(reply.Answers) != len(to.Queries):
		return nil, miscount(len(reply.Answers), to)
	}
	for i, answer := range reply.Answers {
		if to.Op != spec.OpRecords && answer.Error == "" && answer.Verdict != spec.Allow && answer.Verdict != spec.Disallow {
			answer.Error = fmt.Sprintf(`the verdict is %.40q; it must be "allow" or "disallow"`, answer.Verdict)
		}
		if answer.Error != "" {
			reply.Answers[i] = spec.Answer{Error: fmt.Sprintf("%.*s", maxErrorRunes, answer.Error)}
		}
	}
	return reply.Answers, nil
}

// countAnswers counts those of a long line without storing them: decoded, a
// flood of empty answers would take thirty times its size.
func countAnswers(line []byte) int {
	var reply struct{ Answers []struct{} }
	if len(line) > 64<<10 {
		_ = json.Unmarshal(line, &reply) // decoding in earnest reports any error
	}
	return len(reply.Answers)
}

func miscount(answers int, to Request) error {
	return fmt.Errorf("%d answers to %d queries; send one each, in order", answers, len(to.Queries))
}

func malformed(message string, line []byte, err error) error {
	if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && mistyped.Field != "" {
		return fmt.Errorf("%s cannot be a JSON %s in the %s %s", mistyped.Field, mistyped.Value, message, excerpt(line))
	}
	return fmt.Errorf("it wrote %s where a %s belongs; send other output to standard error", excerpt(line), message)
}

func excerpt(line []byte) string {
	const most = 120
	if len(line) > most {
		return "`" + spec.Visible(string(line[:most])) + "`..."
	}
	return "`" + spec.Visible(string(line)) + "`"
}
