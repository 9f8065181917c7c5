package adapters

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"
)

// TestMain lets the test binary play an installer or an adapter.
func TestMain(m *testing.M) {
	switch os.Args[len(os.Args)-1] {
	case "play-adapter":
		fmt.Println(`{"protocol":1,"name":"fake","version":"1","capabilities":["match"]}`)
	case "play-failure":
		fmt.Fprintln(os.Stderr, "no such package\x1b[2J")
		os.Exit(1)
	case "play-slow":
		time.Sleep(time.Hour)
	default:
		m.Run()
	}
}

// fake returns an adapter in an empty cache. Its install is the step given.
func fake(t *testing.T, step func(w *workshop, self string)) Adapter {
	t.Setenv("ROBOTSTEST_CACHE", filepath.Join(t.TempDir(), "a cache"))
	self, err := os.Executable()
	require.NoError(t, err)
	a := find(t, "protego")
	a.language = &language{missing: needs(""), install: func(w *workshop) []string {
		step(w, self)
		return []string{self, here + "adapter.py", "play-adapter"}
	}}
	return a
}

func folderOf(t *testing.T, a Adapter) string {
	dir, err := a.Folder()
	require.NoError(t, err)
	return dir
}

func TestManyInstallsAtOnceBuildOnce(t *testing.T) {
	var builds atomic.Int32
	a := fake(t, func(*workshop, string) { builds.Add(1) })
	require.False(t, a.Installed())
	var installs errgroup.Group
	for range 8 {
		installs.Go(func() error {
			argv, err := a.Install(t.Context(), io.Discard)
			if assert.NoError(t, err) {
				assert.FileExists(t, argv[1])
			}
			return err
		})
	}
	require.NoError(t, installs.Wait())
	assert.EqualValues(t, 1, builds.Load())
	assert.True(t, a.Installed())
}

func TestAFailedInstallQuotesTheInstallerAndLeavesNothing(t *testing.T) {
	a := fake(t, func(w *workshop, self string) {
		w.run(self, "play-failure")
		w.run(self, "play-slow")
		w.advise("try this")
	})
	_, err := a.Install(t.Context(), io.Discard)
	require.ErrorContains(t, err, "no such package")
	assert.ErrorContains(t, err, "try this")
	assert.NotContains(t, err.Error(), "\x1b")
	assert.NoDirExists(t, folderOf(t, a))
}

func TestAnAdapterThatCannotStartIsNotInstalled(t *testing.T) {
	a := fake(t, nil)
	a.language.install = func(*workshop) []string { return []string{os.Args[0], "play-failure"} }
	_, err := a.Install(t.Context(), io.Discard)
	assert.ErrorContains(t, err, "cannot start")
	assert.False(t, a.Installed())
}

func TestAnInterruptedInstallLeavesNothing(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	a := fake(t, func(w *workshop, self string) {
		time.AfterFunc(50*time.Millisecond, interrupt)
		w.run(self, "play-slow")
	})
	_, err := a.Install(ctx, io.Discard)
	assert.ErrorIs(t, err, context.Canceled)
	assert.NoDirExists(t, folderOf(t, a))
}

func TestTheRemainsOfAKilledInstallAreReplaced(t *testing.T) {
	a := fake(t, func(*workshop, string) {})
	remains := filepath.Join(folderOf(t, a), "half-written")
	require.NoError(t, os.MkdirAll(remains, 0o755))
	require.False(t, a.Installed())
	_, err := a.Install(t.Context(), io.Discard)
	require.NoError(t, err)
	assert.NoDirExists(t, remains)
}

func TestAMovedCacheNeedsNoInstall(t *testing.T) {
	a := fake(t, func(*workshop, string) {})
	_, err := a.Install(t.Context(), io.Discard)
	require.NoError(t, err)
	moved := filepath.Join(t.TempDir(), "moved")
	require.NoError(t, os.Rename(os.Getenv("ROBOTSTEST_CACHE"), moved))
	t.Setenv("ROBOTSTEST_CACHE", moved)

	var log strings.Builder
	argv, err := a.Install(t.Context(), &log)
	require.NoError(t, err)
	assert.FileExists(t, argv[1])
	assert.Empty(t, log.String())
}

func TestAMissingRuntimeIsNamed(t *testing.T) {
	cache := t.TempDir()
	t.Setenv("ROBOTSTEST_CACHE", cache)
	t.Setenv("PATH", t.TempDir())
	for _, a := range append(All(), find(t, "urllib@3.15")) {
		assert.False(t, a.Ready(t.Context()), a.Name)
		_, err := a.Install(t.Context(), io.Discard)
		assert.Regexp(t, `^it needs .*(Go|Python|Node\.js|Rust|JDK|Perl|Ruby)`, fmt.Sprint(err), a.Name)
	}
	assert.NoDirExists(t, filepath.Join(cache, "adapters"))
}
