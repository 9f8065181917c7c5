package site

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/spec/textfile"
)

const maxFileMiB = 256

// Load adds what is stored at each path: a result, a list of them, a campaign,
// or a folder with such .json files at any depth. A file named twice counts once.
func (in *Input) Load(paths ...string) error {
	loaded := map[string]bool{}
	for _, path := range paths {
		names, err := jsonFiles(path)
		if err != nil {
			return err
		}
		for _, name := range names {
			if loaded[name] {
				continue
			}
			loaded[name] = true
			data, err := textfile.Load(name, maxFileMiB)
			if err != nil {
				return err
			}
			if err := in.add(data); err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
		}
	}
	return nil
}

// jsonFiles passes over hidden entries, and over any site that was built inside the folder.
func jsonFiles(path string) (names []string, err error) {
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		return []string{filepath.Clean(path)}, err
	}
	err = fs.WalkDir(os.DirFS(path), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		full := filepath.Join(path, filepath.FromSlash(name))
		hidden := name != "." && strings.HasPrefix(entry.Name(), ".")
		switch {
		case entry.IsDir() && (hidden || isSite(full)):
			return fs.SkipDir
		case !entry.IsDir() && !hidden && strings.EqualFold(filepath.Ext(name), ".json"):
			names = append(names, full)
		}
		return nil
	})
	if err == nil && len(names) == 0 {
		err = fmt.Errorf("%s holds no result; `robotstest compare --out DIR` stores some", path)
	}
	return names, err
}

func isSite(dir string) bool {
	_, err := os.Stat(filepath.Join(dir, tablesJSON))
	return err == nil
}

func (in *Input) add(data []byte) error {
	var list []json.RawMessage
	if json.Unmarshal(data, &list) != nil {
		return in.addOne(data)
	}
	if len(list) == 0 {
		return errors.New("the list of results is empty")
	}
	for i, item := range list {
		if err := in.addOne(item); err != nil {
			return fmt.Errorf("result %d: %w", i+1, err)
		}
	}
	return nil
}

func (in *Input) addOne(data []byte) error {
	var sign struct{ Pairs json.RawMessage }
	if json.Unmarshal(data, &sign) == nil && sign.Pairs != nil {
		campaign, err := results.ReadCampaign(bytes.NewReader(data))
		if err == nil {
			in.Campaigns = append(in.Campaigns, campaign)
		}
		return err
	}
	result, err := results.Read(bytes.NewReader(data))
	if err == nil {
		in.Results = append(in.Results, result)
	}
	return err
}
