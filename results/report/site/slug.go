package site

import (
	"crypto/sha256"
	"fmt"
	"regexp"
	"strings"
)

const maxSlugBytes = 100

var (
	plainID       = regexp.MustCompile(`^[a-z0-9]+([._/-][a-z0-9]+)*$`)
	windowsDevice = regexp.MustCompile(`^(con|prn|aux|nul|com\d|lpt\d)(\.|$)`)
	notPlain      = regexp.MustCompile(`[^a-z0-9]+`)
)

// slug returns a file name for an id, which may hold anything. It depends on the
// id alone, so that links last, and two ids never share one, even where the
// file system ignores case: a plain id holds neither "--" nor "~".
func slug(id string) string {
	if len(id) <= maxSlugBytes && plainID.MatchString(id) && !windowsDevice.MatchString(id) {
		return strings.ReplaceAll(id, "/", "--")
	}
	readable := strings.Trim(notPlain.ReplaceAllString(strings.ToLower(id), "-"), "-")
	sum := sha256.Sum256([]byte(id))
	return fmt.Sprintf("%.60s~%x", readable, sum[:8])
}

// anchor is the slug of one of our own headings, which need no hash to tell them apart.
func anchor(heading string) string { return notPlain.ReplaceAllString(strings.ToLower(heading), "-") }
