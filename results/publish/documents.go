package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/chromedp/chromedp"

	"github.com/robotstest/robotstest/results/internal/browser"
	"github.com/robotstest/robotstest/results/published"
	"github.com/robotstest/robotstest/results/report/site"
	"github.com/robotstest/robotstest/spec/textfile"
)

const (
	tableStart = "<!-- table -->\n"
	tableEnd   = "<!-- /table -->"
	picture    = "results/site.png"
)

// tables gives, for each page of the manual, the file of the site that stands between its markers.
var tables = map[string]string{
	"README.md": "data/short.md", "results/README.md": "data/headline.md",
	"results/bugs.md": "data/bugs.md", "results/causes.md": "data/causes.md",
}

func updateDocuments(ctx context.Context, set published.Set, siteDir string) error {
	if err := writeSite(ctx, set, siteDir); err != nil {
		return err
	}
	for readme, table := range tables {
		updated, err := withTable(readme, filepath.Join(siteDir, table))
		if err != nil {
			return err
		}
		if err := textfile.Replace(readme, updated); err != nil {
			return err
		}
	}
	err := takePicture(ctx, filepath.Join(siteDir, "index.html"))
	if errors.Is(err, browser.ErrMissing) {
		_, err = fmt.Fprintf(os.Stderr, "%s stays as it was: %v\n", picture, err)
	}
	return err
}

func writeSite(ctx context.Context, set published.Set, dir string) error {
	_, err := site.Write(ctx, dir, site.Input{Results: set.Results, Campaigns: set.Campaigns, Corpus: corpus()})
	return err
}

// withTable returns the README with the table in place of what stood between its markers.
func withTable(readme, table string) ([]byte, error) {
	text, readErr := os.ReadFile(readme)
	rows, err := os.ReadFile(table)
	if err := errors.Join(readErr, err); err != nil {
		return nil, err
	}
	before, rest, _ := bytes.Cut(text, []byte(tableStart))
	_, after, marked := bytes.Cut(rest, []byte(tableEnd))
	if !marked {
		return nil, fmt.Errorf("%s lacks the lines %q and %q", readme, tableStart, tableEnd)
	}
	return slices.Concat(before, []byte(tableStart+"\n"), rows, []byte("\n"+tableEnd), after), nil
}

// takePicture runs no script, so that the picture has dates and not ages, which would soon be false.
func takePicture(ctx context.Context, page string) error {
	ctx, end, err := browser.Start(ctx)
	if err != nil {
		return err
	}
	defer end()
	if err := browser.Open(ctx, page, browser.View{Width: 1600, Height: 820, NoScripts: true}); err != nil {
		return err
	}
	png, err := chromedp.Run(ctx, chromedp.CaptureScreenshot())
	if err != nil {
		return err
	}
	return textfile.Replace(picture, png)
}
