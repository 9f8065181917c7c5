package adapters

import (
	"fmt"
	"runtime"
)

// installGo needs no list of pins: a module's release fixes those of its dependencies.
func installGo(w *workshop) []string {
	module := fmt.Sprintf("module adapter\n\ngo 1.21\n\nrequire %s v%s\n", w.Package, w.Version)
	w.write("go.mod", []byte(module))
	w.env = []string{"GOWORK=off", "GO111MODULE=on", "GOFLAGS=-mod=mod", "CGO_ENABLED=0", "GOOS=" + runtime.GOOS, "GOARCH=" + runtime.GOARCH}
	w.run("go", "build", "-tags=adapter", "-buildvcs=false", "-o", executable("adapter"))
	return []string{here + executable("adapter")}
}

// installJavaScript keeps to package-lock.json wherever that suits the release asked for.
func installJavaScript(w *workshop) []string {
	w.write("package.json", []byte(`{"name": "adapter", "private": true}`))
	npm := []string{"npm", "install", "--global=false", "--ignore-scripts", "--no-audit", "--no-fund", "--save-exact", w.Package + "@" + w.Version}
	w.run(append(npm, w.manifest.With...)...)
	return []string{"node", here + "adapter.mjs"}
}
