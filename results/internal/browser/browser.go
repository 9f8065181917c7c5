// Package browser starts headless Chromium, for the site's tests and its picture.
package browser

import (
	"context"
	"errors"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

// ErrMissing is what Start returns when there is no browser.
var ErrMissing = errors.New("there is no Chromium on the PATH; install it, or name it in ROBOTSTEST_CHROMIUM")

// Start returns a chromedp context with one tab, and the function that ends the browser.
func Start(ctx context.Context) (context.Context, context.CancelFunc, error) {
	program := find()
	if program == "" {
		return nil, nil, ErrMissing
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(program), chromedp.DisableGPU, chromedp.StartTimeout(2*time.Minute),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("hide-scrollbars", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // Chromium will not start as root with its sandbox
	)
	ctx, endBrowser := chromedp.NewExecAllocator(ctx, options...)
	ctx, endTab := chromedp.NewContext(ctx)
	end := func() { endTab(); endBrowser() }
	if err := chromedp.Do(ctx); err != nil {
		end()
		return nil, nil, err
	}
	return ctx, end, nil
}

func find() string {
	for _, name := range []string{os.Getenv("ROBOTSTEST_CHROMIUM"), "google-chrome", "chromium", "chromium-browser", "chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	return ""
}

// View is the window in which a page is seen.
type View struct {
	Width, Height int64
	Dark          bool
	NoScripts     bool
}

// Open shows the file, whose path is absolute, in the view.
func Open(ctx context.Context, file string, view View) error {
	scheme := "light"
	if view.Dark {
		scheme = "dark"
	}
	_, mediaErr := chromedp.Call(ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}},
	})
	_, scriptErr := chromedp.Call(ctx, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: view.NoScripts})
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(file), "/")}
	return errors.Join(mediaErr, scriptErr, chromedp.Do(ctx, chromedp.EmulateViewport(view.Width, view.Height), chromedp.Navigate(address.String())))
}
