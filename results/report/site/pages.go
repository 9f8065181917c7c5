package site

import (
	"bytes"
	"context"
	"embed"
	"fmt"
	"html/template"
	"io/fs"
	"strings"

	"github.com/robotstest/robotstest/spec"
)

const frontPage = "index.html"

//go:embed templates assets
var embedded embed.FS

// page is one file, and what its template is given.
type page struct {
	Path, Title string
	// Section is the entry of the navigation bar that the page belongs under.
	Section string
	// MovedTo is the page that a former address leads on to.
	MovedTo  string
	Body     template.HTML
	template string
	subject  any
}

func (s *site) pages() []page {
	all := []page{
		{Path: "requirements.html", Title: "Requirements", Section: "requirements", template: "requirements", subject: s},
		{Path: "cases.html", Title: "Cases", Section: "cases", template: "cases", subject: s},
		{Path: "open.html", Title: "What RFC 9309 leaves open", Section: "open", template: "open", subject: s},
		{Path: "disagreements.html", Title: "Where parsers disagree", Section: "disagreements", template: "disagreements", subject: s},
		{Path: "about.html", Title: "Method and data", Section: "about", template: "about", subject: s},
	}
	if len(s.Tabs) == 0 {
		all = append(all, page{Path: frontPage, Title: "Where parsers disagree", Section: "disagreements", template: "disagreements", subject: s})
	}
	for _, t := range s.Tabs {
		all = append(all, page{Path: t.Page, Title: "robots.txt parsers against " + t.Title, Section: "parsers", template: "front", subject: t})
	}
	for _, p := range s.Parsers {
		all = append(all, page{Path: p.Page, Title: p.Name, Section: "parsers", template: "parser", subject: p})
	}
	for _, r := range s.Requirements {
		all = append(all, page{Path: r.Page, Title: r.ID, Section: "requirements", template: "requirement", subject: r})
	}
	for _, c := range s.Cases {
		all = append(all, page{Path: c.Page, Title: c.ID, Section: "cases", template: "case", subject: c})
	}
	for _, written := range s.Corpus {
		for _, former := range written.FormerIDs {
			if c := s.cases[written.ID]; c != nil && s.cases[former] == nil {
				all = append(all, page{Path: casePage(former), Title: former, Section: "cases", MovedTo: c.Page, template: "moved", subject: c})
			}
		}
	}
	return all
}

func (s *site) addPages(ctx context.Context, out files) error {
	// Links are relative, so that the site works from disk and below any path.
	var root string
	templates, err := template.New("").Funcs(template.FuncMap{
		"site": func() *site { return s }, "link": func(path string) string { return root + path },
		"text": text, "paragraphs": paragraphs, "markEscapes": markEscapes, "slug": slug, "anchor": anchor,
		"thousands": thousands, "plural": plural, "percent": percent, "inWords": inWords, "shares": shares,
		"grades": spec.Grades, "symbol": func(grade spec.Grade) string { return symbols[grade] },
	}).ParseFS(embedded, "templates/*.html")
	if err != nil {
		return err
	}
	for _, p := range s.pages() {
		if err := ctx.Err(); err != nil {
			return err
		}
		root = strings.Repeat("../", strings.Count(p.Path, "/"))
		if out[p.Path], err = p.render(templates); err != nil {
			return fmt.Errorf("%s: %w", p.Path, err)
		}
	}
	return nil
}

func (p page) render(templates *template.Template) ([]byte, error) {
	var body, whole bytes.Buffer
	if err := templates.ExecuteTemplate(&body, p.template+".html", p.subject); err != nil {
		return nil, err
	}
	p.Body = template.HTML(body.String())
	err := templates.ExecuteTemplate(&whole, "layout.html", p)
	return whole.Bytes(), err
}

func addAssets(out files) error {
	names, err := fs.Glob(embedded, "assets/*")
	for _, name := range names {
		if out[name], err = embedded.ReadFile(name); err != nil {
			break
		}
	}
	return err
}
