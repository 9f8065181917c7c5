package baseline

import (
	"errors"
	"regexp"
	"strconv"
	"strings"

	"github.com/robotstest/robotstest/results"
)

// The words that give a line, or the word after them, its meaning.
const (
	wordHeader  = "robotstest-baseline"
	wordProfile = "profile"
	wordCause   = "cause"
	wordSeen    = "seen"
	wordEnd     = "end"
	wordGot     = "got"
)

const blanks = " \t"

// bareWord is printable ASCII without the space, the double quote and #.
var bareWord = regexp.MustCompile(`^[!$-~]+$`)

// join writes words in ASCII alone, which no editor's encoding can change.
func join(words ...string) string {
	written := make([]string, len(words))
	for i, word := range words {
		if written[i] = word; !bareWord.MatchString(word) {
			written[i] = strconv.QuoteToASCII(word)
		}
	}
	return strings.Join(written, " ")
}

// split undoes join, and also returns the comment that ends the line.
func split(line string) (words []string, comment string, err error) {
	for {
		line = strings.TrimLeft(line, blanks)
		if line == "" || line[0] == '#' {
			return words, strings.TrimRight(line, blanks), nil
		}
		written := line
		if end := strings.IndexAny(line, blanks+"#"); end >= 0 {
			written = line[:end]
		}
		word := written
		if line[0] == '"' {
			if written, err = strconv.QuotedPrefix(line); err != nil {
				return nil, "", errors.New("a quoted word has no closing quote, or has a bad escape")
			}
			word, _ = strconv.Unquote(written) // QuotedPrefix has checked it
		}
		words, line = append(words, word), line[len(written):]
	}
}

// entryAnchor is the part of an entry's line that stays when its answer changes.
func entryAnchor(key results.Key) string {
	return join(key.Case, string(key.Asks), key.Agent, key.URL)
}
