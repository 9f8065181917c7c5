package adapters

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"github.com/robotstest/robotstest/adapters/process"
	"github.com/robotstest/robotstest/spec/textfile"
)

const (
	// cacheFormat is part of each folder's digest, so builds that lay a folder
	// out differently never read each other's.
	cacheFormat = 1
	// commandFile is written last: a folder without it is the remains of an interrupted install.
	commandFile = "command.json"
	// here stands for the adapter's folder in a stored command, so that a cache can be moved.
	here = "{dir}/"

	installLimit = 30 * time.Minute
)

// Installed reports whether the adapter is in the cache and its runtime is still there.
func (a Adapter) Installed() bool {
	dir, err := a.Folder()
	return err == nil && storedCommand(dir) != nil
}

// Ready reports whether the adapter can run without a download.
func (a Adapter) Ready(ctx context.Context) bool {
	return a.Installed() || a.language.provides != nil && a.language.provides(ctx, a)
}

// Missing says what the user must install before the adapter can install
// itself, or returns "".
func (a Adapter) Missing(ctx context.Context) string {
	if a.Ready(ctx) {
		return ""
	}
	return a.language.missing(a)
}

// Install returns the command that runs the adapter. Unless the cache has it
// already, it installs the adapter there and says so in log. It is safe to
// interrupt, and to call from many processes at once.
//
// The cache is $ROBOTSTEST_CACHE, or else robotstest in [os.UserCacheDir].
func (a Adapter) Install(ctx context.Context, log io.Writer) ([]string, error) {
	dir, err := a.Folder()
	if err != nil {
		return nil, err
	}
	if argv := storedCommand(dir); argv != nil {
		return argv, nil
	}
	if missing := a.Missing(ctx); missing != "" {
		return nil, fmt.Errorf("it needs %s", missing)
	}
	if err := os.MkdirAll(filepath.Dir(dir), 0o755); err != nil {
		return nil, fmt.Errorf("%w; set ROBOTSTEST_CACHE to a folder that you can write to", err)
	}
	lock := flock.New(dir + ".lock")
	if _, err := lock.TryLockContext(ctx, 100*time.Millisecond); err != nil {
		return nil, fmt.Errorf("cannot lock the cache: %w", err)
	}
	defer lock.Close()
	if argv := storedCommand(dir); argv != nil {
		return argv, nil
	}
	fmt.Fprintf(log, "installing %s (%s, %s)\n", a.Name, a.Language, a.Version)
	argv, err := a.installIn(ctx, dir)
	if err != nil {
		return nil, errors.Join(fmt.Errorf("cannot install: %w", err), os.RemoveAll(dir))
	}
	return argv, nil
}

// installIn builds in place, because a Python environment cannot be renamed.
func (a Adapter) installIn(ctx context.Context, dir string) ([]string, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, installLimit, fmt.Errorf("gave up after %v", installLimit))
	defer cancel()
	if err := errors.Join(os.RemoveAll(dir), os.Mkdir(dir, 0o755)); err != nil {
		return nil, err
	}
	w := &workshop{Adapter: a, ctx: ctx, dir: dir}
	for name, text := range a.files() {
		w.write(name, text)
	}
	command := a.language.install(w)
	if w.err != nil {
		return nil, w.err
	}
	argv := locate(command, dir)
	parser, err := process.Start(ctx, argv, 0)
	if err != nil {
		return nil, err
	}
	stored, err := json.Marshal(command)
	if err := errors.Join(err, parser.Close()); err != nil {
		return nil, err
	}
	return argv, textfile.Replace(filepath.Join(dir, commandFile), stored)
}

// Folder returns where the adapter is, or would be, installed. It is named for
// everything that goes into it, so a changed source is installed afresh.
func (a Adapter) Folder() (string, error) {
	cache := os.Getenv("ROBOTSTEST_CACHE")
	if cache == "" {
		base, err := os.UserCacheDir()
		if err != nil {
			return "", fmt.Errorf("%w; set ROBOTSTEST_CACHE to a folder for adapters", err)
		}
		cache = filepath.Join(base, "robotstest")
	}
	digest := sha256.Sum256(fmt.Appendf(nil, "%d %q %q", cacheFormat, a.Version, a.files()))
	return filepath.Abs(filepath.Join(cache, "adapters", fmt.Sprintf("%s-%s-%x", a.Name, filepath.Base(a.Version), digest[:6])))
}

// storedCommand returns nil unless dir holds a finished install that can still start.
func storedCommand(dir string) []string {
	var command []string
	stored, err := os.ReadFile(filepath.Join(dir, commandFile))
	if err != nil || json.Unmarshal(stored, &command) != nil || len(command) == 0 {
		return nil
	}
	argv := locate(command, dir)
	if !onPath(argv[0]) {
		return nil
	}
	return argv
}

func locate(command []string, dir string) []string {
	argv := make([]string, len(command))
	for i, word := range command {
		argv[i] = strings.ReplaceAll(word, here, dir+string(filepath.Separator))
	}
	return argv
}
