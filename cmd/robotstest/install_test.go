package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/mod/module"
	"golang.org/x/mod/zip"
)

// TestInstalledBinaryNeedsNoCheckout installs from what a release would hold, which
// leaves out nested modules and refuses file names that some system cannot store.
func TestInstalledBinaryNeedsNoCheckout(t *testing.T) {
	if testing.Short() {
		t.Skip("builds the program twice")
	}
	t.Parallel()
	release := module.Version{Path: strings.TrimSuffix(modulePath, "/"), Version: "v0.0.1"}
	downloads, err := atModuleRoot("go", "env", "GOMODCACHE")
	require.NoError(t, err)
	downloads = filepath.Join(strings.TrimSpace(downloads), "cache", "download")

	for name, test := range map[string]struct{ target, version string }{
		"from a clone":      {"./cmd/robotstest", "(devel)"},
		"from a module zip": {release.Path + "/cmd/robotstest@" + release.Version, release.Version},
	} {
		t.Run(name, func(t *testing.T) {
			sources, bin := t.TempDir(), t.TempDir()
			proxy, clone := filepath.Join(sources, "proxy"), filepath.Join(sources, "clone")
			require.NoError(t, zip.Unzip(clone, release, publishTo(t, proxy, release)))
			install := exec.CommandContext(t.Context(), "go", "install", "-modcacherw", "-trimpath", "-buildvcs=false", test.target)
			install.Dir, install.Env = clone, append(os.Environ(), "GOBIN="+bin, "GOMODCACHE="+filepath.Join(sources, "modules"),
				"GOPROXY="+fileURL(proxy)+","+fileURL(downloads), "GONOPROXY=none", "GOSUMDB=off", "GOFLAGS=", "GOWORK=off")
			output, err := install.CombinedOutput()
			require.NoError(t, err, "%s", output)
			require.NoError(t, os.RemoveAll(sources))

			assert.Contains(t, runAlone(t, bin, "version"), "robotstest "+test.version+",")
			assert.Regexp(t, `(?m)^Profile rfc9309: \d{3,} checks$`, runAlone(t, bin, "compare"))
		})
	}
}

// publishTo lays the checkout out as a module proxy does, and returns the path of its zip.
func publishTo(t *testing.T, proxy string, release module.Version) string {
	folder := filepath.Join(proxy, release.Path, "@v")
	require.NoError(t, os.MkdirAll(folder, 0o755))
	goMod, err := os.ReadFile(filepath.Join(moduleRoot, "go.mod"))
	require.NoError(t, err)
	for name, content := range map[string]string{
		"list":                    release.Version,
		release.Version + ".info": `{"Version":"` + release.Version + `"}`,
		release.Version + ".mod":  string(goMod),
	} {
		require.NoError(t, os.WriteFile(filepath.Join(folder, name), []byte(content), 0o600))
	}
	archive, err := os.Create(filepath.Join(folder, release.Version+".zip"))
	require.NoError(t, err)
	defer archive.Close()
	require.NoError(t, zip.CreateFromDir(archive, release, moduleRoot))
	return archive.Name()
}

func fileURL(path string) string { return "file:///" + strings.TrimPrefix(filepath.ToSlash(path), "/") }

// runAlone runs the program in an empty folder, with no cache and no other program in reach.
func runAlone(t *testing.T, bin string, args ...string) string {
	program, home := exec.CommandContext(t.Context(), filepath.Join(bin, "robotstest"), args...), t.TempDir()
	program.Dir, program.Env = home, append(os.Environ(), "PATH=", "HOME="+home, "XDG_CACHE_HOME="+home, "LocalAppData="+home)
	output, err := program.CombinedOutput()
	require.NoError(t, err, "%s", output)
	return string(output)
}
