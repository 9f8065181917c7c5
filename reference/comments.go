package reference

import "strings"

var (
	commentNeedsBlank = quirk("comment-needs-blank", "2.2.3/comment", "Takes a # that touches a value as part of it.", onRules("Disallow: /a#b", "/a"))

	// In JavaScript's regular expressions, a dot stops at these separators.
	separatorInComment    = newAxis("separator-in-comment")
	separatorEndsComment  = separatorInComment.quirk("separator-ends-comment", "2.2.3/comment", "Ends a comment, but not its line, at U+2028 or U+2029.", onRules("#\u2028Disallow: /", "/"))
	separatorKeepsComment = separatorInComment.quirk("separator-keeps-comment", "2.2.3/comment", "Takes a comment that holds U+2028 or U+2029 for part of the line.", onRules("Disallow: /a #\u2028b", "/a"))
)

const separators = "\u2028\u2029"

func (r *reading) cutComment(line string) (content string, commented bool) {
	content, comment, commented := strings.Cut(line, "#")
	if !commented {
		return line, false
	}
	if content != "" && !endsInBlank(content) && r.has(commentNeedsBlank) {
		content, _, commented = strings.Cut(strings.ReplaceAll(line, "\t#", " #"), " #")
	}
	switch r.on(separatorInComment) {
	case separatorEndsComment:
		rest := comment[len(before(comment, separators)):]
		return content + before(strings.TrimLeft(rest, separators), "#"), commented
	case separatorKeepsComment:
		if strings.ContainsAny(comment, separators) {
			return line, false
		}
	}
	return content, commented
}
