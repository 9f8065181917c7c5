package lint

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/robotstest/robotstest/results/review"
)

// reviewOf takes a file whose lines are parted by " ; ".
func reviewOf(robots string, options Options) *review.Review {
	return (&Site{name: "robots.txt", robots: []byte(strings.ReplaceAll(robots, " ; ", "\n"))}).Review(options)
}

func listed(r *review.Review) string {
	var all []string
	for _, f := range r.Findings {
		all = append(all, fmt.Sprintf("%s %s %d", f.Level, f.ID, f.Line))
	}
	return strings.Join(all, ", ")
}

const star = "User-agent: * ; "

var mistakes = []struct{ robots, url, want string }{
	{star + "Disallow: /", "", "warning blocks-everything 2"},
	{star + "Disallow: /*", "", "warning blocks-everything 2"},
	{star + "Disallow: / ; Allow: /public/", "", "note blocks-everything 2"},
	{"User-agent: Googlebot ; Disallow: /", "", "warning blocks-everything 2"},
	{star + "Disallow: /css/ ; Disallow: /*.js$ ; Disallow: /images", "", "warning blocks-assets 2, warning blocks-assets 3, note blocks-assets 4"},
	{star + "Disallow: /*.css ; Disallow: /assets/js/", "", "warning blocks-assets 2, warning blocks-assets 3"},
	{star + "Disallow: /theme/", "/theme/a.css?v=2", "warning blocks-assets 2"},
	{star + "Disallow: /de", "", "note broad-prefix 2"},
	{star + "Disallow: /prodotto", "/prodotto-x", "note broad-prefix 2"},
	{star + "Disallow: /Private/", "/private/a", "warning letter-case 2"},
	{star + "Disallow: /files/ ; Allow: /Files/public/", "", "warning letter-case 3"},
	{star + "Disallow: /backup/ ; Disallow: /db.sql ; Disallow: /admin-2020.zip", "", "warning secret-path 2, warning secret-path 3, warning secret-path 4"},
	{star + "Noindex: /a", "", "warning noindex 2"},
	{star + "Disallow: /catalog1 ; Allow: /catalog/catalog12", "", "warning allow-opens-nothing 3"},
	{star + "Allow: /grid/ ; Disallow: /grid/*", "", "warning allow-opens-nothing 2"},
	{star + "Disallow: /shop ; Allow: /shop", "", "warning contradiction 2"},
	{star + "Disallow: / catalog $", "", "error space-in-path 2"},
	{star + "Disallow: /a/ /b/", "", "error space-in-path 2"},
	{star + "Disallow: /cart\u00a0", "", "error space-in-path 2"},
	{star + "Disallow: /my files/", "", "warning space-in-path 2"},
	{star + "Disallow: admin", "", "error no-leading-slash 2"},
	{star + "Disallow: admin ; Disallow: /admin", "", "warning no-leading-slash 2"},
	{star + "Disallow: https://example.com/a", "", "error no-leading-slash 2"},
	{star + "Disallow: /search#q", "", "warning hash-in-path 2"},
	{star + "Disallow: /#/login", "", "error hash-in-path 2, warning blocks-everything 2"},
	{star + `Disallow: /p/[0-9]+ ; Disallow: /*.pdf$/`, "", "warning pattern-syntax 2, warning pattern-syntax 3"},
	{"Disallow: /a ; " + star + "Disallow: /b", "", "error rule-outside-group 1"},
	{star + "Disallop: /a", "", "error misspelt-key 2"},
	{star + "Dissallow: /a ; Disallow /b", "", "warning misspelt-key 2, warning misspelt-key 3"},
	{star + "\ufeffDisallow: /a", "", "error misspelt-key 2"},
	{"User_agent: * ; Disallow: /a", "", "error misspelt-key 1"},
	{"User-agent: * Disallow: /a", "", "error run-on-line 1"},
	{star + "Disallow: /a ; /b", "", "note stray-text 3"},
	{"User-agent: Perplexity\u2011User ; Disallow: /", "", "error agent-name 1"},
	{"User-agent: GPTBot, CCBot ; Disallow: /", "", "error agent-name 1"},
	{"User-agent: Googlebot Image ; Disallow: /a", "", "warning agent-name 1"},
	{"User-agent: anthropic-ai ; Disallow: /", "", "warning former-ai-name 1"},
	{"User-agent: Slurp ; Crawl-delay: 5 ;  ; User-agent: BadBot ; Disallow: /", "", "error joined-groups 2"},
	{star + "Content-Signal: ai-train=no ; User-agent: GPTBot ; Disallow: /", "", "error joined-groups 2, warning blocks-everything 4"},
	{"User-agent: Googlebot ; Sitemap: https://example.com/s.xml ; User-agent: a ; Disallow: /b", "", "warning joined-groups 2"},
	{"User-agent: bingbot ; Crawl-delay: 5 ; User-agent: BadBot ; Disallow: /", "", "warning joined-groups 2"},
	{star + "Disallow: /cart ; User-agent: Yandex ; Clean-param: ref", "", "warning drops-general-rules 3"},
	{star + "Disallow: /cart ; User-agent: Yandex ; Disallow: /print", "", "warning drops-general-rules 3"},
	{star + "Disallow: /cart ; User-agent: AhrefsBot ; Crawl-delay: 5", "", "warning drops-general-rules 3"},
	{star + "Disallow: /cart ; User-agent: Googlebot ; Allow: /", "", "note drops-general-rules 3"},
	{"User-agent: Googlebot ; Disallow: /a ; Crawl-delay: 5 ; Host: example.com", "", "warning ignored-by-google 3, warning ignored-by-google 4"},
	{star + "Crawl-delay: 0,6", "", "warning crawl-delay-value 2"},
	{"Host: a.example ; Host: b.example", "", "warning host 2"},
	{"Sitemap: /sitemap.xml", "", "error sitemap-address 1"},
	{"Sitemap: https://staging.example.com/sitemap.xml", "", "warning sitemap-host 1"},
	{"Clean-param: a,b /news ; Clean-param: a /news$", "", "warning clean-param-value 1, warning clean-param-value 2"},
	{"<!DOCTYPE html> ; <p>Not found</p>", "", "error not-robots-txt 0"},
	{"404 page not found", "", "error not-robots-txt 1"},
	{"<pre> ; " + star + "Disallow: /a ; </pre>", "", "warning html-markup 1"},
	{"\xff\xfeU\x00s\x00", "", "error wrong-encoding 0"},
	{star + "Disallow: /caf\xe9", "", "warning wrong-encoding 2"},
	{star + strings.Repeat("#", engineLimit) + " ; Disallow: /a", "", "error too-large 0"},
}

func TestMistakes(t *testing.T) {
	for _, m := range mistakes {
		r := reviewOf(m.robots, Options{URLs: strings.Fields(m.url)})
		assert.Equal(t, m.want, listed(r), "%.200q", m.robots)
		assert.Equal(t, strings.HasPrefix(m.want, "error"), r.Summary.Failed(), "%.200q", m.robots)
	}
}

func TestHealthyFilesGetNoFinding(t *testing.T) {
	for _, robots := range []string{
		"", "# nothing to hide", star + "Disallow:", star + "Allow: /", "Sitemap: https://example.com/a b.xml",
		"\ufeffUser-agent: *\r\nDisallow: /cart # private\r\n",
		star + "Disallow: /wp-admin/ ; Allow: /wp-admin/admin-ajax.php ; Sitemap: https://example.com/wp-sitemap.xml",
		star + "Disallow: /files/ ; Allow: /files/public/ ; Allow: /blog/ ; Disallow: /*?sessionid= ; Disallow: /catalog$ ; Disallow: *.pdf$",
		star + "Disallow: /search/ ; Allow: /search$ ; Disallow: /news/ ; Allow: /newsletter/ ; Disallow: /user-agent/ ; Disallow: /*?f[0]=",
		star + "Disallow: /includes/ ; Disallow: /scripts/ ; Disallow: /static/ ; Allow: /static/*.css ; Disallow: /products/backup-drives/",
		star + "Crawl-delay: 0.6 ; Content-Signal: search=yes ; Disallow: /cart ; Host: https://example.com ; Clean-param: a&b /news.html",
		star + "Disallow: /cart ; User-agent: Yandex ; Disallow: /cart ; Clean-param: ref",
		star + "Disallow: /includes/ ; User-agent: Googlebot ; Allow: /includes/",
		star + "Disallow: / ; User-agent: Googlebot ; Disallow:",
		star + "Disallow: /cart ; User-agent: GPTBot ; Disallow: / ; User-agent: OAI-SearchBot ; Allow: /",
		"User-agent: MJ12bot # Majestic ; User-agent: AhrefsBot ;  ; User-agent: Offline Explorer ; Disallow: /",
		"User-agent: Googlebot ; User-agent: bingbot ; Crawl-delay: 5 ; Disallow: /cart",
		"User-agent: Googlebot ; Disallow: /cart ;  ; Host: example.com",
		star + "Crawl-delay: 5 ; " + star + "Disallow: /cart",
	} {
		assert.Empty(t, listed(reviewOf(robots, Options{})), "%q", robots)
	}
}

func TestNoFixClosesTheWholeSite(t *testing.T) {
	for _, value := range []string{"$", ".", "/ *", "/* */", `""`} {
		assert.NotContains(t, reviewOf(star+"Disallow: "+value, Options{}).Findings[0].Fix, "Disallow", value)
	}
}

func TestRepeatsAreCountedButNotAllListed(t *testing.T) {
	r := reviewOf(star+strings.Repeat("Allow: a ; ", 300)+"Disallow: b", Options{})
	assert.Equal(t, review.Summary{Errors: 1, Warnings: 300}, r.Summary)
	assert.Len(t, r.Findings, 1+listedOfAKind)
}

func TestIgnoredFindingsDoNotCount(t *testing.T) {
	r := reviewOf("Sitemap: /s.xml ; Noindex: /a", Options{Ignore: []string{"sitemap-address"}})
	assert.Equal(t, review.Summary{Warnings: 1}, r.Summary)
}

func TestEveryMistakeIsTestedAndInTheManual(t *testing.T) {
	manual, err := os.ReadFile("README.md")
	require.NoError(t, err)
	var wanted strings.Builder
	for _, m := range mistakes {
		wanted.WriteString(m.want + "\n")
	}
	for _, d := range deploys {
		wanted.WriteString(d.want + "\n")
	}
	for _, id := range Mistakes() {
		assert.True(t, strings.Contains(string(manual), "| `"+id+"` |"), "README.md lacks %s", id)
		assert.True(t, strings.Contains(wanted.String(), " "+id+" "), "no test shows %s", id)
	}
}
