package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/results/report"
	"github.com/robotstest/robotstest/spec/textfile"
)

var outputFormats = []string{"table", "json", "junit", "markdown", "github"}

// views are the ways in which a command can show what it found.
type views struct {
	table, json func(w io.Writer) error
	// suites are the source of the junit, markdown and github formats.
	suites func() report.Suites
	// markdown, if set, takes the place of the suites' own.
	markdown func(w io.Writer) error
}

func (v views) write(w io.Writer, format string) error {
	switch format {
	case "table":
		return v.table(w)
	case "json":
		return v.json(w)
	case "junit":
		return v.suites().JUnit(w)
	case "markdown":
		if v.markdown != nil {
			return v.markdown(w)
		}
		return v.suites().Markdown(w)
	default:
		return v.suites().GitHub(w)
	}
}

// outputFlags choose a format for standard output, and more for files.
type outputFlags struct {
	format string
	saves  savedFormats
}

func (f *outputFlags) addTo(cmd *cobra.Command) {
	formatFlag(cmd, &f.format, outputFormats...)
	cmd.Flags().Var(&f.saves, "save", "also write `FORMAT=FILE`, such as junit=report.xml; may be repeated")
}

// check refuses, before any work is done, a file that is a folder, is named
// twice, or is one of the command's inputs.
func (f *outputFlags) check(inputs ...string) error {
	taken := slices.Clone(inputs)
	for _, save := range f.saves {
		if info, err := os.Stat(save.path); err == nil && info.IsDir() {
			return fmt.Errorf("--save: %s is a folder; name a file", save.path)
		}
		if slices.ContainsFunc(taken, func(other string) bool { return sameFile(other, save.path) }) {
			return fmt.Errorf("--save would overwrite %s, which this command already uses", save.path)
		}
		taken = append(taken, save.path)
	}
	return nil
}

func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	if errA == nil && errB == nil {
		return os.SameFile(infoA, infoB) && infoA.Mode().IsRegular()
	}
	a, errA = filepath.Abs(a)
	b, errB = filepath.Abs(b)
	return errA == nil && errB == nil && a == b
}

// write tries every file and standard output, whichever of them fail.
func (f *outputFlags) write(cmd *cobra.Command, v views) error {
	var errs []error
	for _, save := range f.saves {
		var data bytes.Buffer
		err := v.write(&data, save.format)
		if err == nil {
			err = textfile.Replace(save.path, data.Bytes())
		}
		errs = append(errs, err)
	}
	return errors.Join(append(errs, v.write(cmd.OutOrStdout(), f.format))...)
}

// savedFormats is the value of --save.
type savedFormats []savedFormat

type savedFormat struct{ format, path string }

func (s *savedFormats) String() string { return "" }

func (s *savedFormats) Type() string { return "FORMAT=FILE" }

func (s *savedFormats) Set(value string) error {
	format, path, _ := strings.Cut(value, "=")
	if format = strings.ToLower(format); path == "" || !slices.Contains(outputFormats, format) {
		return fmt.Errorf("write FORMAT=FILE, with one of %s", strings.Join(outputFormats, ", "))
	}
	*s = append(*s, savedFormat{format, path})
	return nil
}

// plainSuites presents results that are held to no baseline.
func plainSuites(all []*results.Result, files map[string][]byte) (suites report.Suites) {
	for _, result := range all {
		suites = append(suites, report.Outcome{Result: result}.Suite(files))
	}
	return suites
}
