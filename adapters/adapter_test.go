package adapters

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/robotstest/robotstest/spec"
)

func find(t *testing.T, selector string) Adapter {
	t.Helper()
	a, err := Find(selector)
	require.NoError(t, err)
	return a
}

func TestTheFieldIsCovered(t *testing.T) {
	names, covered := map[string]bool{}, map[string]bool{}
	for _, a := range All() {
		assert.False(t, names[fold(a.Name)], "%s is taken twice", a.Name)
		assert.NotContains(t, spec.Profiles(), a.Name)
		assert.NotEmpty(t, a.Version, a.Name)
		assert.Contains(t, a.Capabilities, spec.CanMatch, a.Name)
		names[fold(a.Name)], covered[a.Language] = true, true
	}
	assert.GreaterOrEqual(t, len(names), 18)
	assert.Len(t, covered, len(languages))
}

func TestFindTakesNamesAsUsersTypeThem(t *testing.T) {
	for typed, want := range map[string]string{
		"Protego":        "protego",
		"protego@0.7.0":  "protego",
		"protego@0.3.1":  "protego@0.3.1",
		"texting-robots": "texting_robots",
		"temoto@v1.1.1":  "temoto@1.1.1",
		"urllib@3.15":    "urllib@3.15",
		"urllib@system":  "urllib",
	} {
		assert.Equal(t, want, find(t, typed).String(), typed)
	}
}

func TestFindRefusesWhatIsNotAnExactRelease(t *testing.T) {
	for _, version := range []string{"", "latest", "^1.0", ">=1", "--help", "../x", "1/../x", "1.0 six", "1\n", "https://example.com/x.tgz"} {
		_, err := Find("protego@" + version)
		assert.ErrorContains(t, err, "not an exact release", "%q", version)
	}
	_, err := Find("urllib@" + filepath.Join(t.TempDir(), "python"))
	assert.ErrorContains(t, err, "path of an interpreter")
	_, err = Find("proteg")
	assert.ErrorContains(t, err, "protego")
}

func TestAStandardLibraryTakesAnInterpretersPath(t *testing.T) {
	program, err := os.Executable()
	require.NoError(t, err)
	assert.Equal(t, program, find(t, "urllib@"+program).Version)
}

func TestOlderReleasesGetTheirOwnFiles(t *testing.T) {
	assert.Equal(t, []string{"six"}, find(t, "protego@0.2.1").manifest.With)
	assert.Empty(t, find(t, "protego@0.3.0").manifest.With)
	assert.Empty(t, find(t, "protego@0.10.0").manifest.With)

	source := func(selector string) []byte { return find(t, selector).files()["Adapter.java"] }
	assert.NotEqual(t, source("crawler-commons"), source("crawler-commons@1.3"))
	assert.Equal(t, source("crawler-commons"), source("crawler-commons@1.4"))
}

func TestPinsHoldOnlyForThePinnedRelease(t *testing.T) {
	assert.Contains(t, string(cargoManifest(find(t, "robotstxt"))), `package = "itoa"`)
	assert.NotContains(t, string(cargoManifest(find(t, "robotstxt@0.2.0"))), `package = "itoa"`)
}

// A lock file that names a registry would bypass the user's own mirror.
func TestSourcesNameNoRegistry(t *testing.T) {
	require.NoError(t, fs.WalkDir(sources, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := sources.ReadFile(path)
		assert.NotRegexp(t, `"resolved"|registry\+|index-url|<repository>`, string(text), path)
		return err
	}))
}
