package adapters

import (
	"context"
	"fmt"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
)

// anyInterpreter is the version of a standard library when the user names none.
const anyInterpreter = "system"

func systemPython() string {
	if runtime.GOOS == "windows" || !onPath("python3") && onPath("python") {
		return "python"
	}
	return "python3"
}

func missingForPython(a Adapter) string {
	switch {
	case a.Package != "" || a.Version == anyInterpreter:
		return needs("Python 3.10 or later (on Debian: apt install python3 python3-venv)", systemPython())(a)
	case conda() == "":
		return fmt.Sprintf("Python %s on the PATH, or micromamba to fetch it; or write %s@/path/to/python", a.Version, a.Name)
	default:
		return ""
	}
}

func pythonProvides(ctx context.Context, a Adapter) bool {
	return a.Package == "" && findPython(ctx, a.Version) != ""
}

var minorRelease = regexp.MustCompile(`^\d+\.\d+`)

// findPython returns the interpreter that a standard library's version names, or "".
func findPython(ctx context.Context, version string) string {
	switch {
	case filepath.IsAbs(version):
		return version
	case version == anyInterpreter && onPath(systemPython()):
		return systemPython()
	}
	for _, name := range []string{"python" + minorRelease.FindString(version), systemPython()} {
		if found, path := identifyPython(ctx, name); strings.HasPrefix(found+".", version+".") {
			return path
		}
	}
	return ""
}

// identifyPython sees through links and version managers, whose targets change.
func identifyPython(ctx context.Context, name string) (version, path string) {
	const script = "import os, sys; print(sys.version.split()[0], os.path.realpath(sys.executable))"
	version, path, _ = strings.Cut(probe(ctx, name, "-I", "-c", script), " ")
	return version, path
}

func conda() string {
	for _, program := range []string{"micromamba", "mamba", "conda"} {
		if onPath(program) {
			return program
		}
	}
	return ""
}

func installPython(w *workshop) []string {
	prepare := installPackage
	if w.Package == "" {
		prepare = installInterpreter
	}
	return []string{prepare(w), "-E", "-s", here + "adapter.py"}
}

func installInterpreter(w *workshop) (python string) {
	if python = findPython(w.ctx, w.Version); python != "" {
		return python
	}
	w.run(conda(), "create", "--yes", "--quiet", "--prefix", here+"env", "--override-channels", "--channel", "conda-forge", "python="+w.Version)
	return environmentPython("env/python.exe")
}

func installPackage(w *workshop) (python string) {
	_, base := identifyPython(w.ctx, systemPython())
	if base == "" {
		base = systemPython() // so that its own complaint is shown
	}
	w.run(base, "-I", "-m", "venv", "env")
	w.advise("Python's venv module is needed (on Debian: apt install python3-venv)")
	python = environmentPython("env/Scripts/python.exe")
	// A user's pip configuration may name a mirror, which is wanted, or another destination, which is not.
	w.env = []string{"PIP_USER=false", "PIP_TARGET=", "PIP_PREFIX=", "PIP_DISABLE_PIP_VERSION_CHECK=true"}
	pip := slices.Concat([]string{python, "-I", "-m", "pip", "install", "--no-input", w.Package + "==" + w.Version}, w.manifest.With)
	for _, pin := range w.pins() {
		pip = append(pip, pin.name+"=="+pin.version)
	}
	w.run(pip...)
	return python
}

func environmentPython(onWindows string) string {
	if runtime.GOOS == "windows" {
		return here + onWindows
	}
	return here + "env/bin/python"
}
