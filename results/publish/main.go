// Command publish regenerates the published results, the tables in the two
// READMEs, and the picture of the site. Run it from the top of the repository:
//
//	go run ./results/publish -real-files PATH
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"syscall"

	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/results/internal/folder"
	"github.com/robotstest/robotstest/results/published"
)

var dataDir = filepath.Join("results", "published", "data")

type options struct {
	realFiles     string
	fuzzCount     int
	allowNotRun   bool
	documentsOnly bool
}

func main() {
	var o options
	flag.StringVar(&o.realFiles, "real-files", "", "replay the robots.txt files at this `PATH`, a folder or a tar archive; without it the stored replay stays")
	flag.IntVar(&o.fuzzCount, "fuzz-count", 5000, "generate `N` files for the heat map; with 0 the stored campaign stays")
	flag.BoolVar(&o.allowNotRun, "allow-not-run", false, "publish a parser that cannot run here as not run, in place of stopping")
	flag.BoolVar(&o.documentsOnly, "documents-only", false, "run no parser: redo the tables and the picture from the stored results")
	flag.Parse()
	if flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := o.publish(ctx)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "publish:", err)
		os.Exit(2)
	}
}

func (o options) publish(ctx context.Context) error {
	if _, err := os.Stat(filepath.Dir(dataDir)); err != nil {
		return errors.New("run this from the top of the repository")
	}
	work, err := os.MkdirTemp("", "robotstest-publish-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(work)
	if !o.documentsOnly {
		if err := o.regenerate(ctx, work); err != nil {
			return err
		}
	}
	stored, err := published.Read(os.DirFS(dataDir))
	if err != nil {
		return err
	}
	return updateDocuments(ctx, stored, filepath.Join(work, "site"))
}

// regenerate replaces nothing until everything has been measured.
func (o options) regenerate(ctx context.Context, work string) error {
	set, err := o.measure(ctx, work)
	if err != nil {
		return err
	}
	for _, kind := range []results.CampaignKind{results.KindFuzz, results.KindReplay} {
		if slices.ContainsFunc(set.Campaigns, func(c *results.Campaign) bool { return c.Kind == kind }) {
			continue
		}
		kept, err := results.LoadCampaign(filepath.Join(dataDir, "campaigns", string(kind)+".json"))
		if err == nil {
			set.Campaigns = append(set.Campaigns, kept)
		} else if !errors.Is(err, os.ErrNotExist) {
			return err
		}
	}
	files, err := set.Files()
	if err != nil {
		return err
	}
	return folder.Replace(ctx, dataDir, files)
}
