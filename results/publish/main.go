// Command publish regenerates the published results, the tables in the
// manual, and the picture of the site. Run it from the top of the repository:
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
	"syscall"

	"github.com/robotstest/robotstest/results/internal/folder"
	"github.com/robotstest/robotstest/results/published"
)

const (
	dataDir     = "results/published/data"
	crawlersDir = "results/crawlers"
)

type options struct {
	realFiles   string
	fuzzCount   int
	allowNotRun bool
	keepRuns    bool
}

func main() {
	var o options
	flag.StringVar(&o.realFiles, "real-files", "", "replay the robots.txt files at this `PATH`, a folder or a tar archive; without it the stored replay stays")
	flag.IntVar(&o.fuzzCount, "fuzz-count", 20_000, "generate `N` files for the heat map and the page of bugs; with 0 the stored campaign stays")
	flag.BoolVar(&o.allowNotRun, "allow-not-run", false, "publish a parser that cannot run here as not run, in place of stopping")
	flag.BoolVar(&o.keepRuns, "keep-runs", false, "do not run the corpus: the stored runs stay")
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
	set, err := published.Read(os.DirFS(dataDir))
	if err != nil {
		return err
	}
	m := &measurer{options: o, program: filepath.Join(work, "robotstest.exe")} // only Windows minds the ending
	for _, step := range m.steps() {
		if err := step(ctx, &set); err != nil {
			return err
		}
		// Each step takes minutes, so it is stored before the next can fail.
		files, err := set.Files()
		if err != nil {
			return err
		}
		if err := folder.Replace(ctx, dataDir, files); err != nil {
			return err
		}
	}
	// The documents are made from what was stored, in the order in which the binary will read it.
	if set, err = published.Read(os.DirFS(dataDir)); err != nil {
		return err
	}
	if !o.keepRuns {
		if err := refreshCrawlers(ctx); err != nil {
			return err
		}
	}
	if set, err = set.WithCrawlers(os.DirFS(crawlersDir)); err != nil {
		return err
	}
	return updateDocuments(ctx, set, filepath.Join(work, "site"))
}
