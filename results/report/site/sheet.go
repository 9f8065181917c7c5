package site

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"slices"
	"strings"

	"github.com/robotstest/robotstest/cases"
	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/runner"
	"github.com/robotstest/robotstest/runner/fetch"
	"github.com/robotstest/robotstest/spec"
)

// tab is a front page: the results of one profile, or of whole crawlers.
type tab struct {
	Name, Title, About, Page string
	Sheets                   []*sheet
	NotRun                   []*column
}

// sheet is the results that answer the same checks. Only those are ever
// ranked together or shown in one table.
type sheet struct {
	Tab *tab
	// ID and Title tell it from the tab's other sheets.
	ID, Title string
	Corpus    string
	// Current is set when Corpus is the whole corpus of this build.
	Current  bool
	Columns  []*column
	Features []*feature
}

// column is one result.
type column struct {
	*results.Result
	Sheet   *sheet
	Release *release
	Score   score
	// Cells and Features are keyed by requirement id and by feature name.
	Cells    map[string]*cell
	Features map[string]*score
}

var knownTabs = []tab{
	{Name: spec.RFC9309, Title: "RFC 9309", About: "The Robots Exclusion Protocol as the IETF standardised it. What the text leaves open is recorded and never scored."},
	{Name: spec.Google, Title: "Google", About: "Google’s open-source library, exactly. To differ from it is not to break the standard."},
	{Name: spec.Googlebot, Title: "Googlebot", About: "Google’s crawler as it is documented: the library, a size limit, fallback tokens and HTTP rules. To differ from it is not to break the standard."},
	{Name: spec.Yandex, Title: "Yandex", About: "Yandex’s documentation, and its published parser where that is silent. To differ from it is not to break the standard."},
	{Name: crawlersTab, Title: "Crawlers", About: "Whole crawlers, judged by the requests that they made to a test server. Nothing obliges a crawler to fetch, so skipping an allowed page at most warns."},
}

func (s *site) arrangeSheets() {
	for _, ofTab := range groupBy(s.Results, tabName) {
		t := newTab(tabName(ofTab[0]))
		var ran []*column
		for _, result := range ofTab {
			if result.NotRun != "" {
				t.NotRun = append(t.NotRun, &column{Result: result})
			} else {
				ran = append(ran, &column{Result: result})
			}
		}
		current := cases.Digest(runner.ForProfiles(s.Corpus, t.Name))
		for _, columns := range groupBy(ran, questionsAsked) {
			corpus := columns[0].Corpus
			t.Sheets = append(t.Sheets, &sheet{Tab: t, Corpus: corpus, Current: corpus == current || fetch.IsCurrentCrawl(columns[0].Result), Columns: columns})
		}
		t.nameSheets()
		s.Tabs = append(s.Tabs, t)
	}
	slices.SortFunc(s.Tabs, func(a, b *tab) int { return cmp.Or(tabOrder(a.Name)-tabOrder(b.Name), cmp.Compare(a.Name, b.Name)) })
	if len(s.Tabs) > 0 {
		s.Tabs[0].Page = frontPage
	}
}

func tabOrder(name string) int {
	if i := slices.IndexFunc(knownTabs, func(t tab) bool { return t.Name == name }); i >= 0 {
		return i
	}
	return len(knownTabs)
}

func newTab(name string) *tab {
	t := tab{Name: name, Title: slug(name)}
	if i := tabOrder(name); i < len(knownTabs) {
		t = knownTabs[i]
	}
	t.Page = "profile/" + slug(name) + ".html"
	return &t
}

// questionsAsked goes by the checks as well as the digest, which a result need not have.
func questionsAsked(c *column) string {
	if fetch.IsCurrentCrawl(c.Result) {
		return fmt.Sprint(crawlersTab, len(c.Checks)) // one with no token takes fewer
	}
	var anyOrder uint64
	for _, check := range c.Checks {
		hash := fnv.New64a()
		fmt.Fprint(hash, check.Key)
		anyOrder += hash.Sum64()
	}
	return fmt.Sprint(c.Corpus, " ", anyOrder)
}

// nameSheets puts the present corpus first, and then the larger ones.
func (t *tab) nameSheets() {
	slices.SortStableFunc(t.Sheets, func(a, b *sheet) int {
		return cmp.Or(trueFirst(a.Current, b.Current), b.Checks()-a.Checks())
	})
	for i, sh := range t.Sheets {
		sh.ID, sh.Title = slug(t.Name), t.Title
		if i > 0 {
			sh.ID += fmt.Sprintf("~%d", i+1)
		}
		if len(t.Sheets) > 1 {
			sh.Title += fmt.Sprintf(", corpus %d", i+1)
		}
		for _, c := range sh.Columns {
			c.Sheet = sh
		}
	}
}

func trueFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	default:
		return 1
	}
}

// Columns lists the tab's results, whether or not they ran.
func (t *tab) Columns() (all []*column) {
	for _, sh := range t.Sheets {
		all = append(all, sh.Columns...)
	}
	return append(all, t.NotRun...)
}

// Languages lists the choices of the language filter.
func (t *tab) Languages() (languages []string) {
	for _, c := range t.Columns() {
		languages = append(languages, c.Release.Kind())
	}
	slices.Sort(languages)
	return slices.Compact(languages)
}

// Checks is the number of checks that each column answers.
func (sh *sheet) Checks() int { return len(sh.Columns[0].Checks) }

// Crawled reports whether its subjects are whole crawlers.
func (sh *sheet) Crawled() bool { return sh.Columns[0].Subject.Can(fetch.CanCrawl) }

// Link is the address of the sheet's tables.
func (sh *sheet) Link() string { return sh.Tab.Page + "#" + sh.ID }

// ShortCorpus is enough of the digest to tell corpora apart.
func (sh *sheet) ShortCorpus() string {
	return fmt.Sprintf("%.12s", slug(cmp.Or(strings.TrimPrefix(sh.Corpus, "sha256:"), "unrecorded")))
}

// Day is the date of the run.
func (c *column) Day() string {
	if c.Date.IsZero() {
		return ""
	}
	return c.Date.UTC().Format("2006-01-02")
}

// Anchor names the result's section of its parser's page.
func (c *column) Anchor() string {
	if c.Sheet == nil {
		return c.Release.Anchor
	}
	return c.Release.Anchor + "." + c.Sheet.ID
}

// Link is the address of that section.
func (c *column) Link() string { return c.Release.Parser.Page + "#" + c.Anchor() }
