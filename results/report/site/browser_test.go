package site

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/robotstest/robotstest/results/internal/browser"
)

var (
	desktop = browser.View{Width: 1400, Height: 900}
	phone   = browser.View{Width: 375, Height: 700, Dark: true}
)

// visitor is a browser tab on a site that is read from disk.
type visitor struct {
	*testing.T
	ctx context.Context
	dir string
}

func (v visitor) open(page string, view browser.View) {
	require.NoError(v, browser.Open(v.ctx, filepath.Join(v.dir, page), view))
}

func (v visitor) do(steps ...chromedp.Action[chromedp.Void]) {
	require.NoError(v, chromedp.Do(v.ctx, steps...))
}

// follow runs a step that leaves the page, and waits for the next.
func (v visitor) follow(step chromedp.Action[chromedp.Void]) {
	_, err := chromedp.RunResponse(v.ctx, step)
	require.NoError(v, err)
}

func evaluate[T any](v visitor, script string) T {
	value, err := chromedp.Run(v.ctx, chromedp.Evaluate[T](script))
	require.NoError(v, err)
	return value
}

// sees returns the text of each element that matches and is on show.
func (v visitor) sees(selector string) []string {
	return evaluate[[]string](v, fmt.Sprintf(`[...document.querySelectorAll(%q)].filter(e => e.checkVisibility()).map(e => e.textContent.trim())`, selector))
}

// visit fails the test on any console message, exception or request that leaves the disk.
func visit(t *testing.T) context.Context {
	ctx, end, err := browser.Start(t.Context())
	if errors.Is(err, browser.ErrMissing) && os.Getenv("CI") == "" {
		t.Skip(err)
	}
	require.NoError(t, err)
	var mu sync.Mutex
	var complaints []string
	require.NoError(t, chromedp.Listen(ctx, func(event any) {
		mu.Lock()
		defer mu.Unlock()
		switch e := event.(type) {
		case *runtime.EventExceptionThrown:
			complaints = append(complaints, e.ExceptionDetails.Exception.Description)
		case *runtime.EventConsoleAPICalled:
			complaints = append(complaints, "console."+string(e.Type))
		case *log.EventEntryAdded:
			complaints = append(complaints, e.Entry.Text+" "+e.Entry.URL)
		case *network.EventRequestWillBeSent:
			if !strings.HasPrefix(e.Request.URL, "file:") {
				complaints = append(complaints, "request for "+e.Request.URL)
			}
		}
	}))
	t.Cleanup(func() {
		end()
		mu.Lock()
		defer mu.Unlock()
		assert.Empty(t, complaints)
	})
	return ctx
}

func TestInChromium(t *testing.T) {
	if testing.Short() {
		t.Skip("a browser is slow to start")
	}
	// Made first, so that it is removed after the browser ends: a page fetches its icon well after it has loaded.
	sites := t.TempDir()
	ctx := visit(t)
	for name, tc := range map[string]struct {
		input func(*testing.T) Input
		steps func(visitor)
	}{
		"navigation":      {sample, navigate},
		"filters":         {sample, filter},
		"keyboard":        {sample, useKeyboard},
		"without scripts": {sample, readWithoutScripts},
		"layout":          {hostile, fitTheWindow},
	} {
		t.Run(name, func(t *testing.T) {
			v := visitor{t, ctx, filepath.Join(sites, name)}
			_, err := Write(t.Context(), v.dir, tc.input(t))
			require.NoError(t, err)
			tc.steps(v)
		})
	}
}

func navigate(v visitor) {
	v.open(frontPage, desktop)
	assert.Regexp(v, `^\d+ months ago$`, v.sees(".scores time")[0])
	v.follow(chromedp.Click(`.tabs a[href*="google"]`))
	assert.Equal(v, []string{"Google"}, v.sees(".tabs [aria-current]"))
	v.follow(chromedp.Click(`.scores a[href*="v1.9"]`))
	assert.Equal(v, []string{"mended"}, v.sees("h1"))
	assert.Equal(v, []string{"Wanted allow, got disallow."}, v.sees(":target .ask + p"), "a link opens the section that it names")
	v.follow(chromedp.Click(`:target .caption a`))
	assert.Equal(v, []string{"precedence/longest"}, v.sees("h1"))
	v.follow(chromedp.Click(`#check-1 .caption a`))
	assert.Equal(v, []string{longestWins}, v.sees("h1"))
}

func filter(v visitor) {
	const parsers, features, requirements = ".scores .name a", "th[data-topic]", ".compared .name a"
	v.open(frontPage, desktop)
	assert.Len(v, v.sees(parsers), 5)
	v.do(chromedp.SendKeys("select", "Python"))
	assert.Equal(v, []string{"mended", "mended"}, v.sees(parsers))
	assert.Len(v, v.sees(".matrix .cell"), 2*3)
	assert.Empty(v, v.sees("li[data-language]"))

	v.do(chromedp.Click(`[name=differences]`))
	for range 2 { // the second time from the address alone
		assert.Equal(v, []string{"Precedence"}, v.sees(features))
		assert.Equal(v, []string{"most-specific"}, v.sees(requirements))
		assert.Equal(v, []string{"✓", "✕"}, v.sees(".matrix .cell"))
		v.do(chromedp.Navigate(evaluate[string](v, "location.href")))
	}

	v.open(frontPage, desktop)
	v.do(chromedp.Click(`[aria-label="Tick lax 1"]`), chromedp.Click(`[aria-label="Tick mute 1"]`), chromedp.Click(`[name=ticked]`))
	assert.Equal(v, []string{"mute", "lax"}, v.sees(parsers))
}

func useKeyboard(v visitor) {
	v.open(frontPage, desktop)
	v.do(chromedp.KeyEvent(kb.Tab))
	assert.Equal(v, []string{"Skip to the content"}, v.sees(":focus"))
	v.do(chromedp.KeyEvent(kb.Enter + kb.Tab + kb.Tab))
	assert.Equal(v, []string{"Google"}, v.sees(":focus"))
	v.do(chromedp.KeyEvent(kb.Tab + kb.Tab + " "))
	assert.Contains(v, evaluate[string](v, "location.search"), "differences")
}

func readWithoutScripts(v visitor) {
	view := desktop
	view.NoScripts = true
	v.open(frontPage, view)
	assert.Empty(v, v.sees("input, select"), "controls that would do nothing")
	assert.Equal(v, "2024-05-06", v.sees(".scores time")[0])
	assert.Equal(v, []string{"✓", "✕", "–", "✕", "↯"}, v.sees(`[id="rfc9309.precedence"] .cell`))
}

func fitTheWindow(v visitor) {
	for _, page := range []string{
		frontPage, "requirements.html", "cases.html", "open.html", "disagreements.html", "about.html",
		"parser/" + slug(nasty) + ".html", casePage(nasty), "requirement/" + slug(innerDollar) + ".html",
	} {
		v.open(page, phone)
		assert.LessOrEqual(v, evaluate[int64](v, "document.documentElement.scrollWidth"), phone.Width, page)
	}
	dark := evaluate[string](v, "getComputedStyle(document.body).backgroundColor")
	v.open(frontPage, desktop)
	assert.NotEqual(v, dark, evaluate[string](v, "getComputedStyle(document.body).backgroundColor"))
}
