package main

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const (
	modulePath = "github.com/robotstest/robotstest/"
	moduleRoot = "../.."
)

func atModuleRoot(program string, args ...string) (string, error) {
	cmd := exec.Command(program, args...)
	cmd.Dir = moduleRoot
	output, err := cmd.Output()
	return string(output), err
}

// packageGraph maps each of the module's packages to a list that `go list` has of it.
func packageGraph(t *testing.T, list string) map[string][]string {
	output, err := atModuleRoot("go", "list", "-f", `{{.ImportPath}} {{join .`+list+` " "}}`, "./...")
	require.NoError(t, err)
	graph := map[string][]string{}
	for line := range strings.Lines(strings.ReplaceAll(output, modulePath, "")) {
		words := strings.Fields(line)
		graph[words[0]] = words[1:]
	}
	return graph
}

func under(root string) func(string) bool {
	return func(path string) bool { return strings.HasPrefix(path+"/", root+"/") }
}

func TestPackagesKeepTheirDistance(t *testing.T) {
	dependencies := packageGraph(t, "Deps")
	for from, banned := range map[string][]string{
		// Expectations come from the sources, never from the matcher that they check.
		"cases":           {"reference"},
		"cases/export":    {"reference"},
		"cases/textproto": {"reference"},
		// Grading favours no parser, and reports need only stored results.
		"runner":         {"reference", "adapters"},
		"results/report": {"adapters"},
		// A library that tests itself does not take on the command's dependencies.
		"runner/conform": {
			"adapters", "results/report", "runner/fuzz", "github.com/spf13", "github.com/olekukonko",
			"github.com/google/gofuzz", "github.com/stretchr", "google.golang.org/protobuf",
		},
	} {
		require.Contains(t, dependencies, from)
		for _, root := range banned {
			assert.False(t, slices.ContainsFunc(dependencies[from], under(root)), "%s depends on %s", from, root)
		}
	}
}

func TestEachLibraryHasOneImporter(t *testing.T) {
	imports := packageGraph(t, "Imports")
	for library, want := range map[string]string{
		"github.com/google/gofuzz":          "runner/fuzz/gen",
		"github.com/olekukonko/tablewriter": "results/report",
		"github.com/spf13/cobra":            "cmd/robotstest",
	} {
		var importers []string
		for from, imported := range imports {
			if slices.ContainsFunc(imported, under(library)) {
				importers = append(importers, from)
			}
		}
		assert.Equal(t, []string{want}, importers, library)
	}
}

func TestTopLevelLayout(t *testing.T) {
	// Only tracked files count: a checkout may hold a binary or a saved result.
	tracked, err := atModuleRoot("git", "ls-files", "-z")
	if (err != nil || tracked == "") && os.Getenv("CI") == "" {
		t.Skip("needs git and a checkout")
	}
	require.NoError(t, err)
	allowed := []string{"README.md", "adapters", "cases", "cmd", "go.mod", "go.sum", "reference", "results", "runner", "spec"}
	for path := range strings.SplitSeq(strings.TrimSuffix(tracked, "\x00"), "\x00") {
		if top, _, _ := strings.Cut(path, "/"); !strings.HasPrefix(top, ".") {
			require.Contains(t, allowed, top)
		}
	}
}
