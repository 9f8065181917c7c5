package lint

import (
	"cmp"
	"fmt"
	"mime"
	"net/http"
	"net/url"
	"path/filepath"
	"strings"

	"github.com/robotstest/robotstest/reference"
	"github.com/robotstest/robotstest/reference/retrieve"
	"github.com/robotstest/robotstest/results/review"
	"github.com/robotstest/robotstest/spec"
)

// followedRedirects is as many as RFC 9309 and Google promise to follow.
const followedRedirects = 5

var (
	wrongPlace  = mistake("wrong-place")
	unreachable = mistake("unreachable")
	httpStatus  = mistake("http-status")
	contentType = mistake("content-type")
	redirected  = mistake("redirect")
	notDeployed = mistake("differs-from-original")
)

func (c *checker) checkServing() {
	const rightPlace = "Name the file robots.txt, in small letters, and put it at the top of the site."
	r := c.response
	if r == nil {
		if name := filepath.Base(c.name); name != "robots.txt" && (strings.EqualFold(name, "robots.txt") || name == "robot.txt" || name == "robots.txt.txt") {
			c.report(wrongPlace, review.Warning, nil, fmt.Sprintf("Crawlers do not look for a file named %s.", name), rightPlace)
		}
		return
	}
	if c.misplaced != "" {
		c.report(wrongPlace, review.Error, nil, fmt.Sprintf("Crawlers never look at %s. They read %s, so that was checked.", brief(c.misplaced), robotsPath), rightPlace)
	}
	if r.Err == nil {
		c.review.Served = fmt.Sprintf("status %d, %s, %d bytes", r.Status, cmp.Or(brief(r.ContentType), "no content type"), len(r.Body))
	}
	if len(r.Redirects) > followedRedirects {
		c.report(redirected, review.Error, nil,
			fmt.Sprintf("The address redirects more than %d times. Google gives up, and takes the whole site for open.", followedRedirects),
			"Serve the file at /robots.txt itself, or after one redirect.")
		return
	}
	c.checkRedirects(r)
	c.checkReply(r)
}

// checkRedirects expects those to https, and between a name with and without www.
func (c *checker) checkRedirects(r *retrieve.Response) {
	if len(r.Redirects) == 0 {
		return
	}
	c.review.Served = strings.TrimPrefix(c.review.Served+", redirected to "+brief(r.URL), ", ")
	if last, err := url.Parse(r.URL); err != nil || last.Path != robotsPath || bareHost(last) != bareHost(c.site) || last.Scheme == c.site.Scheme && last.Port() != c.site.Port() {
		c.report(redirected, review.Warning, nil, fmt.Sprintf("The address redirects to %s, and crawlers take what is there for this site's rules.", brief(r.URL)),
			"Unless that is meant, leave /robots.txt out of the redirect.")
	}
}

func (c *checker) checkReply(r *retrieve.Response) {
	const closed = "Google and crawlers that follow the standard stop crawling the site; Yandex takes all of it for open."
	answered := strings.TrimSpace(fmt.Sprintf("The server answers %d %s", r.Status, http.StatusText(r.Status)))
	switch {
	case r.Err != nil:
		c.report(unreachable, review.Error, nil, fmt.Sprintf("The file could not be downloaded: %v. When that happens to them, %s", r.Err, closed),
			"Check the address, and that the server is up.")
	case r.Status == http.StatusOK:
		if media, _, _ := mime.ParseMediaType(r.ContentType); media != "text/plain" && len(c.groups) > 0 {
			c.report(contentType, review.Warning, nil, fmt.Sprintf("The file is served as %s, and some crawlers accept only plain text.", cmp.Or(brief(media), "an unknown type")),
				"Have the server send Content-Type: text/plain; charset=utf-8")
		}
	case r.Status == http.StatusNotFound, r.Status == http.StatusGone:
		c.report(httpStatus, review.Warning, nil, answered+". The site has no robots.txt, so crawlers may fetch everything.", "If it should have one, upload it to /robots.txt.")
	case r.Access(spec.Googlebot) == retrieve.ByRules:
		c.report(httpStatus, review.Warning, nil, answered+". Yandex obeys a file only when it comes with 200.", "Serve the file with status 200.")
	case r.Access(spec.Googlebot) == retrieve.DisallowAll:
		c.report(httpStatus, review.Error, nil, answered+". Google stops crawling the site; Yandex takes all of it for open.",
			"Serve the file with status 200, or answer 404 if the site has none.")
	default:
		c.report(httpStatus, review.Error, nil, answered+". That does not keep crawlers out: they get no rules, and may fetch everything.",
			"Let anyone download /robots.txt, with status 200.")
	}
}

// checkCopy compares lines, since a checkout or an upload may change the line ends.
func (c *checker) checkCopy(original *Site) {
	if original == nil {
		return
	}
	const fix = "Deploy the file again, and clear any cache in front of the site."
	got, want := lineTexts(c.robots), lineTexts(original.robots)
	same := 0
	for same < min(len(got), len(want)) && got[same] == want[same] {
		same++
	}
	switch {
	case same < len(want):
		c.report(notDeployed, review.Error, c.line(same+1),
			fmt.Sprintf("The file is not the same as %s, whose line %d is \"%s\".", original.name, same+1, brief(want[same])), fix)
	case same < len(got):
		c.report(notDeployed, review.Error, c.line(same+1), fmt.Sprintf("The file goes on where %s ends.", original.name), fix)
	}
}

// lineTexts leaves out the blank lines at the end, and all that crawlers need not read.
func lineTexts(robots []byte) []string {
	var texts []string
	for _, l := range reference.Lines(withinLimit(robots)) {
		texts = append(texts, l.Text)
	}
	for len(texts) > 0 && texts[len(texts)-1] == "" {
		texts = texts[:len(texts)-1]
	}
	return texts
}
