package adapters

import (
	"bytes"
	"fmt"
	"os"
	"regexp"
	"runtime"
	"strconv"
	"strings"
)

var majorSuffix = regexp.MustCompile(`/v\d+$`)

// installGo needs no pins: a module's release fixes those of its dependencies.
func installGo(w *workshop) []string {
	// From version 2 on, the major version is part of a module's path.
	module := majorSuffix.ReplaceAllString(w.Package, "")
	if major := number.FindString(w.Version); compareReleases(major, "2") >= 0 {
		module += "/v" + major
	}
	w.write("adapter.go", bytes.ReplaceAll(w.files()["adapter.go"], []byte(strconv.Quote(w.Package)), []byte(strconv.Quote(module))))
	goMod := fmt.Appendf(nil, "module adapter\n\ngo 1.21\n\nrequire %s v%s\n", module, w.Version)
	for _, other := range w.manifest.With {
		goMod = fmt.Appendf(goMod, "require %s\n", strings.Replace(other, "@", " ", 1))
	}
	w.write("go.mod", goMod)
	w.env = []string{"GOWORK=off", "GO111MODULE=on", "GOFLAGS=-mod=mod", "CGO_ENABLED=0", "GOOS=" + runtime.GOOS, "GOARCH=" + runtime.GOARCH}
	// The files are named because they are marked ignore, which keeps their imports out of any go.mod around them.
	w.run("go", "build", "-buildvcs=false", "-o", builtAdapter(), "adapter.go", "robotstest_loop.go")
	return []string{here + builtAdapter()}
}

// installJavaScript keeps to package-lock.json wherever that suits the release asked for.
func installJavaScript(w *workshop) []string {
	w.write("package.json", []byte(`{"name": "adapter", "private": true}`))
	npm := []string{"npm", "install", "--global=false", "--ignore-scripts", "--no-audit", "--no-fund", "--save-exact", w.Package + "@" + w.Version}
	w.run(append(npm, w.manifest.With...)...)
	return []string{"node", here + "adapter.mjs"}
}

func installRust(w *workshop) []string {
	w.write("Cargo.toml", cargoManifest(w.Adapter))
	// The loop reads versions from the lock file, which `cargo install` alone would not write.
	w.run("cargo", "generate-lockfile", "--quiet")
	w.run("cargo", "install", "--quiet", "--locked", "--no-track", "--path", ".", "--root", ".", "--target-dir", "target")
	if w.manifest.Debian != "" {
		w.advise("building it needs system libraries (on Debian: apt install " + w.manifest.Debian + ")")
	}
	w.discard("target")
	return []string{here + "bin/" + builtAdapter()}
}

// cargoManifest completes the shared Cargo.toml, which ends in its dependencies.
func cargoManifest(a Adapter) []byte {
	text := a.files()["Cargo.toml"]
	text = fmt.Appendf(text, "%s = \"=%s\"\n", a.Package, a.Version)
	for _, crate := range a.manifest.With {
		name, version, _ := strings.Cut(crate, "@")
		text = fmt.Appendf(text, "%s = \"=%s\"\n", name, version)
	}
	// No target meets this condition, so these lines fix versions and build nothing.
	text = append(text, "\n[target.'cfg(any())'.dependencies]\n"...)
	for i, pin := range a.pins() {
		text = fmt.Appendf(text, "pin%d = { package = %q, version = \"=%s\", default-features = false }\n", i, pin.name, pin.version)
	}
	return text
}

// installJava needs no pins: a released artifact names exact dependencies.
func installJava(w *workshop) []string {
	group, artifact, _ := strings.Cut(w.Package, ":")
	w.run("mvn", "--batch-mode", "--quiet", "dependency:copy-dependencies",
		"-Dlibrary.group="+group, "-Dlibrary.artifact="+artifact, "-Dlibrary.version="+w.Version)
	w.run("javac", "-encoding", "UTF-8", "-cp", classPath(".", "lib/*"), "Adapter.java", "RobotstestLoop.java")
	return []string{"java", "-XX:+UseSerialGC", "-cp", classPath(here, here+"lib/*"), "Adapter"}
}

func classPath(entries ...string) string { return strings.Join(entries, string(os.PathListSeparator)) }
