package cases

import (
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/robotstest/robotstest/spec/textfile"
)

// Limits on what is read. Repeats and aliases count each time they are used.
const (
	maxFileMiB       = 64
	maxTextBytes     = 64 << 20  // one body, URL or agent
	maxExpandedBytes = 512 << 20 // all the cases of one load
)

//go:embed corpus/*.yaml
var corpusFiles embed.FS

var loadCorpus = sync.OnceValue(func() []Case {
	names, _ := fs.Glob(corpusFiles, "corpus/*.yaml") // fails only on a malformed pattern
	var corpus []Case
	for _, name := range names {
		data, _ := corpusFiles.ReadFile(name) // Glob has just found it
		found, err := newDecoder().file(data)
		if err != nil {
			panic(fmt.Sprintf("embedded %s: %v", name, err))
		}
		for _, c := range found {
			c.BuiltIn, c.File = true, "cases/"+name
			corpus = append(corpus, c)
		}
	}
	return corpus
})

// BuiltIn returns the embedded corpus. Its bodies and checks are shared among
// callers, who must not change them.
func BuiltIn() []Case { return slices.Clone(loadCorpus()) }

// Load reads the YAML cases in the given files, and in the .yaml and .yml
// files at any depth of the given folders.
func Load(paths ...string) ([]Case, error) { return Formats{}.Load(paths...) }

// Formats maps a file extension, such as ".textproto", to its reader. The name
// that a reader gets is the file's path below the folder given, without the
// extension, for formats whose cases have no ids.
type Formats map[string]func(name string, data []byte) ([]Case, error)

// Load is like the function [Load], but reads these formats too.
func (f Formats) Load(paths ...string) ([]Case, error) {
	budget := newDecoder()
	readYAML := func(_ string, data []byte) ([]Case, error) { return budget.file(data) }
	formats := Formats{".yaml": readYAML, ".yml": readYAML}
	maps.Copy(formats, f)

	var all []Case
	read := map[string]bool{}
	for _, root := range paths {
		files, err := formats.find(root)
		if err != nil {
			return nil, err
		}
		for _, file := range files {
			if read[file] {
				continue
			}
			read[file] = true
			found, err := formats.read(root, file)
			if err != nil {
				return nil, err
			}
			all = append(all, found...)
		}
	}
	if len(all) == 0 {
		return nil, fmt.Errorf("%s: holds no case", strings.Join(paths, ", "))
	}
	if err := checkIDs(all); err != nil {
		return nil, err
	}
	return all, nil
}

// find lists root itself if it is a file, or else the case files below it.
func (f Formats) find(root string) ([]string, error) {
	info, err := os.Stat(root)
	if err != nil {
		return nil, err
	}
	if !info.IsDir() {
		return []string{filepath.Clean(root)}, nil
	}
	var files []string
	// The final separator makes the walk enter a root that is a symbolic link.
	top := root + string(filepath.Separator)
	err = filepath.WalkDir(top, func(path string, entry fs.DirEntry, err error) error {
		hidden := err == nil && path != top && strings.HasPrefix(entry.Name(), ".")
		switch {
		case err != nil:
			return err
		case hidden && entry.IsDir():
			return fs.SkipDir
		case !hidden && !entry.IsDir() && f[extension(path)] != nil:
			files = append(files, path)
		}
		return nil
	})
	if err == nil && len(files) == 0 {
		err = fmt.Errorf("%s: no file in this folder ends in %s", root, strings.Join(slices.Sorted(maps.Keys(f)), ", "))
	}
	return files, err
}

func (f Formats) read(root, file string) ([]Case, error) {
	data, err := textfile.Load(file, maxFileMiB)
	if err != nil {
		return nil, err
	}
	decode := f[extension(file)]
	if decode == nil {
		decode = f[".yaml"]
	}
	name, err := filepath.Rel(root, file)
	if err != nil || name == "." {
		name = filepath.Base(file)
	}
	found, err := decode(filepath.ToSlash(strings.TrimSuffix(name, filepath.Ext(name))), data)
	if err != nil {
		return nil, locate(file, err)
	}
	for i := range found {
		found[i].File = file
	}
	return found, nil
}

func extension(file string) string { return strings.ToLower(filepath.Ext(file)) }

// checkIDs refuses an id that two cases share, now or formerly: results and
// baselines could not tell them apart.
func checkIDs(all []Case) error {
	owners := map[string]*Case{}
	for i, c := range all {
		for _, id := range append([]string{c.ID}, c.FormerIDs...) {
			if first := owners[id]; first != nil {
				return fmt.Errorf("%s:%d: the id %q is already used at %s:%d", c.File, c.Line, id, first.File, first.Line)
			}
			owners[id] = &all[i]
		}
	}
	return nil
}
