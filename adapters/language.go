package adapters

import (
	"context"
	"fmt"
	"slices"
	"strings"
)

// language is how adapters in one language are installed and started.
type language struct {
	name    string
	aliases []string
	// missing says what has to be on the machine before install can work, or returns "".
	missing func(Adapter) string
	// provides, if set, reports whether the machine has the library already.
	provides func(context.Context, Adapter) bool
	// install fetches and builds, and returns the command that starts the adapter.
	install func(*workshop) []string
	// draftBuild and draftRun are the commands for an adapter that Scaffold wrote.
	draftBuild [][]string
	draftRun   []string
}

var languages = []*language{{
	name: "Go", aliases: []string{"golang"},
	missing:    needs("Go 1.21 or later, from go.dev", "go"),
	install:    installGo,
	draftBuild: [][]string{{"go", "build", "-o", here + builtAdapter(), here + "adapter.go", here + "robotstest_loop.go"}},
	draftRun:   []string{here + builtAdapter()},
}, {
	name: "Python", aliases: []string{"py", "python3"},
	missing:  missingForPython,
	provides: pythonProvides,
	install:  installPython,
	draftRun: []string{systemPython(), here + "adapter.py"},
}, {
	name: "JavaScript", aliases: []string{"js", "node", "nodejs"},
	missing:  needs("Node.js 18 or later, with npm (on Debian: apt install nodejs npm)", "node", "npm"),
	install:  installJavaScript,
	draftRun: []string{"node", here + "adapter.mjs"},
}, {
	name: "Rust", aliases: []string{"rs"},
	missing:    needs("a current Rust with cargo, from rustup.rs", "cargo"),
	install:    installRust,
	draftBuild: [][]string{{"cargo", "build", "--release", "--manifest-path", here + "Cargo.toml", "--target-dir", here + "target"}},
	draftRun:   []string{here + "target/release/" + builtAdapter()},
}, {
	name:    "Java",
	missing: needs("JDK 17 or later, and Maven (on Debian: apt install default-jdk-headless maven)", "java", "javac", "mvn"),
	install: installJava,
	draftBuild: [][]string{
		{"mvn", "--quiet", "dependency:copy", "-Dartifact=com.google.code.gson:gson:2.11.0", "-DoutputDirectory=" + here + "lib"},
		{"javac", "-cp", draftClassPath, here + "Adapter.java", here + "RobotstestLoop.java"},
	},
	draftRun: []string{"java", "-cp", draftClassPath, "Adapter"},
}, {
	name: "Perl", aliases: []string{"pl"},
	missing:  missingOrFetchedBy("cpanm", "perl"),
	provides: perlProvides,
	install:  installPerl,
	draftRun: []string{"perl", "-Ilib", here + "adapter.pl"},
}, {
	name: "Ruby", aliases: []string{"rb"},
	missing:  missingOrFetchedBy("gem", "ruby"),
	provides: rubyProvides,
	install:  installRuby,
	draftRun: []string{"ruby", "-Ilib", here + "adapter.rb"},
}}

// draftClassPath has the places where Maven and Gradle leave a checkout's classes.
var draftClassPath = classPath(here, here+"lib/*", "target/classes", "target/dependency/*", "build/classes/java/main")

func (l *language) folder() string { return "sources/" + fold(l.name) }

func findLanguage(name string) (*language, error) {
	var names []string
	for _, l := range languages {
		if fold(name) == fold(l.name) || slices.Contains(l.aliases, fold(name)) {
			return l, nil
		}
		names = append(names, fold(l.name))
	}
	return nil, fmt.Errorf("there is no template for %q; choose one of %s, or follow spec/protocol.md", name, strings.Join(names, ", "))
}

func needs(what string, programs ...string) func(Adapter) string {
	return func(Adapter) string {
		if slices.ContainsFunc(programs, func(program string) bool { return !onPath(program) }) {
			return what
		}
		return ""
	}
}
