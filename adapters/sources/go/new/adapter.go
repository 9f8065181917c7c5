//go:build ignore

package main

import (
	"strings" // EDIT: import your package.
)

func allowed(f file, q query) (bool, error) {
	// EDIT: ask your parser, with f.body, q.agent, and q.url or q.path.
	return !strings.Contains(string(f.body), "Disallow: "+q.path), nil
}

// robotstest_loop.go shows how to add sitemaps and other capabilities.
func main() {
	adapter[file]{
		name:    "my-parser",
		version: "dev",
		parse:   func(f file) (file, error) { return f, nil },
		match:   allowed,
	}.serve()
}
