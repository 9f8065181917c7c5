package main

import (
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/shlex"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"
)

// page is what a Markdown page shows, and where it leads.
type page struct{ code, links, anchors []string }

var notInAnchor = regexp.MustCompile(`[^\pL\pN _-]`)

func readPage(t *testing.T, path string) (p page) {
	source, err := os.ReadFile(path)
	require.NoError(t, err)
	document := goldmark.New(goldmark.WithExtensions(extension.Table)).Parser().Parse(text.NewReader(source))
	require.NoError(t, ast.Walk(document, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering {
			return ast.WalkContinue, nil
		}
		switch node := node.(type) {
		case *ast.FencedCodeBlock, *ast.CodeBlock:
			p.code = append(p.code, string(node.Lines().Value(source)))
		case *ast.CodeSpan:
			p.code = append(p.code, strings.ReplaceAll(textOf(node, source), "\n", " "))
		case *ast.Link:
			p.links = append(p.links, string(node.Destination))
		case *ast.Image:
			p.links = append(p.links, string(node.Destination))
		case *ast.Heading:
			p.anchors = append(p.anchors, strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(textOf(node, source)), ""), " ", "-"))
		}
		return ast.WalkContinue, nil
	}))
	return p
}

func textOf(node ast.Node, source []byte) (all string) {
	if leaf, ok := node.(*ast.Text); ok {
		return string(leaf.Value(source))
	}
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		all += textOf(child, source)
	}
	return all
}

func manual(t *testing.T) map[string]page {
	pages := map[string]page{}
	require.NoError(t, filepath.WalkDir(moduleRoot, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && slices.Contains([]string{".git", "node_modules", "testdata"}, entry.Name()):
			return fs.SkipDir
		case filepath.Ext(path) == ".md":
			pages[path] = readPage(t, path)
		}
		return nil
	}))
	require.NotEmpty(t, pages)
	return pages
}

func TestLinksInTheManualResolve(t *testing.T) {
	pages := manual(t)
	for path, p := range pages {
		for _, link := range p.links {
			target, err := url.Parse(link)
			if !assert.NoError(t, err, path) || target.IsAbs() {
				continue
			}
			file := path
			if target.Path != "" {
				file = filepath.Join(filepath.Dir(path), target.Path)
			}
			_, err = os.Stat(file)
			if assert.NoError(t, err, "%s links to %s", path, link) && target.Fragment != "" && filepath.Ext(file) == ".md" {
				assert.Contains(t, pages[file].anchors, target.Fragment, "%s links to %s", path, link)
			}
		}
	}
}

func TestCommandsInTheManualAndTheHelpAreReal(t *testing.T) {
	shown := map[string][]string{}
	for path, p := range manual(t) {
		shown[path] = p.code
	}
	eachCommand(newRootCommand(), func(cmd *cobra.Command) { shown[cmd.CommandPath()] = []string{cmd.Example} })
	checked := 0
	for place, code := range shown {
		for line := range strings.Lines(strings.ReplaceAll(strings.Join(code, "\n"), "\\\n", " ")) {
			for _, args := range invocations(line) {
				assert.NoError(t, checkInvocation(args), "%s shows %s", place, line)
				checked++
			}
		}
	}
	assert.Greater(t, checked, 50)
}

func TestAMistakeInAShownCommandIsCaught(t *testing.T) {
	for _, line := range []string{
		"robotstest rnu",
		"go run ./cmd/robotstest cases lsit",
		"- robotstest run --adaptor protego > out.json",
		"robotstest run --profile bing",
		"robotstest run --exec 'robotstest serve --quirks first-match'",
	} {
		assert.True(t, slices.ContainsFunc(invocations(line), func(args []string) bool { return checkInvocation(args) != nil }), line)
	}
}

var (
	endOfCommand = regexp.MustCompile(`^([|;&]|\d?[<>])`)
	placeholder  = regexp.MustCompile(`^[A-Z][A-Z_=/@.]*$|^\.\.\.$|\$`)
)

// invocations returns the arguments of each robotstest in a line of shell.
func invocations(line string) (all [][]string) {
	words, err := shlex.Split(line)
	if err != nil { // an apostrophe in a program's output
		words = strings.Fields(line)
	}
	for i, word := range words {
		switch {
		case strings.HasPrefix(word, "robotstest "):
			all = append(all, invocations(word)...)
		case word == "robotstest", word == "./robotstest", strings.HasSuffix(word, "cmd/robotstest") && i > 0 && words[i-1] == "run":
			args := words[i+1:]
			if end := slices.IndexFunc(args, endOfCommand.MatchString); end >= 0 {
				args = args[:end]
			}
			all = append(all, args)
		}
	}
	return all
}

func checkInvocation(args []string) error {
	cmd, rest, err := newRootCommand().Find(args)
	if err != nil {
		if placeholder.MatchString(args[0]) {
			return nil
		}
		return err
	}
	cmd.InitDefaultHelpFlag()
	cmd.InitDefaultVersionFlag()
	flags := cmd.Flags()
	err = flags.ParseAll(rest, func(flag *pflag.Flag, value string) error {
		if placeholder.MatchString(value) {
			return nil
		}
		return flags.Set(flag.Name, value)
	})
	if _, onlyNamed := errors.AsType[*pflag.ValueRequiredError](err); err != nil && !onlyNamed {
		return err
	}
	if cmd.HasSubCommands() && cmd.ValidateArgs(flags.Args()) != nil {
		return fmt.Errorf("%s has no command %q", cmd.CommandPath(), flags.Arg(0))
	}
	return nil
}
