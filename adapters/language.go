package adapters

import (
	"context"
	"fmt"
	"strings"
)

// language is how adapters in one language are installed and started.
type language struct {
	name string
	// missing says what has to be on the machine before install can work, or returns "".
	missing func(Adapter) string
	// provides, if set, reports whether the machine has the library already.
	provides func(context.Context, Adapter) bool
	// install fetches and builds, and returns the command that starts the adapter.
	install func(*workshop) []string
}

var languages = []*language{
	{name: "Go", missing: needs("Go 1.21 or later", "golang-go", "go"), install: installGo},
	{name: "Python", missing: missingForPython, provides: pythonProvides, install: installPython},
	{name: "JavaScript", missing: needs("Node.js 18 or later, with npm", "nodejs npm", "node", "npm"), install: installJavaScript},
	{name: "Rust", missing: needs("a current Rust with cargo, from rustup, and a C linker", "build-essential", "cargo"), install: installRust},
	{name: "Java", missing: needs("JDK 17 or later, and Maven", "default-jdk-headless maven", "java", "javac", "mvn"), install: installJava},
	{name: "Perl", missing: missingOrFetchedBy("cpanm", "perl"), provides: perlProvides, install: installPerl},
	{name: "Ruby", missing: missingOrFetchedBy("gem", "ruby"), provides: rubyProvides, install: installRuby},
}

func (l *language) folder() string { return "sources/" + strings.ToLower(l.name) }

func needs(what, debian string, programs ...string) func(Adapter) string {
	return func(Adapter) string {
		for _, program := range programs {
			if !onPath(program) {
				return fmt.Sprintf("%s (on Debian: apt install %s)", what, debian)
			}
		}
		return ""
	}
}
