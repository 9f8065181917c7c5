// Package adapters holds an adapter for each of many robots.txt libraries, and
// installs them in the user's cache. README.md says how to add one.
package adapters

import (
	"bytes"
	"cmp"
	"embed"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/robotstest/robotstest/spec"
)

//go:embed sources
var sources embed.FS

const manifestFile = "manifest.yaml"

// Adapter is one release of one library, and the code that drives it.
type Adapter struct {
	Name     string `json:"name"`
	Language string `json:"language"`
	// Version is the pinned release unless [Find] was given another.
	Version string `json:"version"`
	// Package is the library's name in its registry. A standard library has none.
	Package string `json:"package,omitempty"`
	// Family is shared by ports and bindings of one library, which tend to agree.
	Family string `json:"family,omitempty"`
	// Capabilities are those of the pinned release.
	Capabilities []spec.Capability `json:"capabilities"`

	language *language
	manifest manifest
	// layers are folders of sources; a file in a later one replaces its namesake.
	layers []string
}

// manifest is the manifest.yaml beside an adapter's source.
type manifest struct {
	Package      string
	Version      string
	Family       string
	Capabilities []spec.Capability
	// With lists packages that are needed and that Package does not bring along.
	With []string
	// Debian names the system packages that hold the library, or that building it needs.
	Debian string
}

// All returns every adapter at its pinned release, by language and then by name.
func All() []Adapter {
	var all []Adapter
	for _, language := range languages {
		for _, file := range embedded(path.Join(language.folder(), "*", manifestFile)) {
			a := Adapter{Name: path.Base(path.Dir(file)), Language: language.name, language: language, layers: []string{language.folder()}}
			all = append(all, a.overlaid(path.Dir(file)))
		}
	}
	return all
}

// Find returns the adapter for NAME or NAME@VERSION. The version of a standard
// library is that of its interpreter, or the path of one.
func Find(selector string) (Adapter, error) {
	name, version, versioned := strings.Cut(selector, "@")
	var names []string
	for _, a := range All() {
		switch {
		case fold(a.Name) != fold(name):
			names = append(names, a.Name)
		case versioned:
			return a.at(version)
		default:
			return a, nil
		}
	}
	return Adapter{}, fmt.Errorf("there is no adapter %q; there are %s", name, strings.Join(names, ", "))
}

// String returns what selects the adapter in [Find].
func (a Adapter) String() string {
	if a.pinned() {
		return a.Name
	}
	return a.Name + "@" + a.Version
}

func (a Adapter) pinned() bool { return a.Version == a.manifest.Version }

// release admits nothing that an installer would read as an option, a range or an address.
var release = regexp.MustCompile(`^v?(\d[\w.+-]{0,79})$`)

func (a Adapter) at(version string) (Adapter, error) {
	parts := release.FindStringSubmatch(version)
	switch {
	case version == a.Version:
		return a, nil
	case parts != nil:
		version = parts[1]
	case a.Package != "":
		return Adapter{}, fmt.Errorf("%q is not an exact release; write it like %s@%s", version, a.Name, a.Version)
	default:
		interpreter, err := findProgram(version)
		if err != nil {
			return Adapter{}, fmt.Errorf("%s@ takes the version or the path of an interpreter: %w", a.Name, err)
		}
		a.Version, err = filepath.Abs(interpreter)
		return a, err
	}
	// The folder before-1.4 adapts to releases older than 1.4; the nearest limit is applied last.
	older := embedded(path.Join(a.layers[len(a.layers)-1], "before-*"))
	slices.SortFunc(older, func(x, y string) int { return compareReleases(path.Base(y), path.Base(x)) })
	for _, folder := range older {
		if compareReleases(version, path.Base(folder)) < 0 {
			a = a.overlaid(folder)
		}
	}
	a.Version = version
	return a, nil
}

// overlaid adds a folder's files, and the fields that its manifest sets.
func (a Adapter) overlaid(folder string) Adapter {
	a.layers = append(slices.Clip(a.layers), folder)
	if text, err := sources.ReadFile(path.Join(folder, manifestFile)); err == nil {
		decoder := yaml.NewDecoder(bytes.NewReader(text))
		decoder.KnownFields(true)
		if err := decoder.Decode(&a.manifest); err != nil {
			panic(fmt.Sprintf("adapters/%s/%s: %v", folder, manifestFile, err))
		}
	}
	a.Package, a.Version, a.Family, a.Capabilities = a.manifest.Package, a.manifest.Version, a.manifest.Family, a.manifest.Capabilities
	return a
}

// files returns the adapter's sources by name.
func (a Adapter) files() map[string][]byte {
	files := map[string][]byte{}
	for _, layer := range a.layers {
		for _, file := range embedded(layer + "/*") {
			if text, err := sources.ReadFile(file); err == nil { // a folder is not a file
				files[path.Base(file)] = text
			}
		}
	}
	return files
}

type pin struct{ name, version string }

// pins reads pins.txt, which has a line for each indirect dependency. They suit
// the pinned release only; another resolves its own.
func (a Adapter) pins() (pins []pin) {
	if !a.pinned() {
		return nil
	}
	for line := range strings.Lines(string(a.files()["pins.txt"])) {
		name, version, _ := strings.Cut(strings.TrimSpace(line), " ")
		pins = append(pins, pin{name, version})
	}
	return pins
}

func embedded(pattern string) []string {
	matches, _ := fs.Glob(sources, pattern) // fails only on a malformed pattern
	return matches
}

// fold ignores the differences that registries ignore in a name.
func fold(name string) string { return strings.ReplaceAll(strings.ToLower(name), "_", "-") }

var number = regexp.MustCompile(`\d+`)

func compareReleases(a, b string) int {
	return slices.CompareFunc(number.FindAllString(a, -1), number.FindAllString(b, -1), func(x, y string) int {
		return cmp.Or(len(x)-len(y), strings.Compare(x, y))
	})
}
