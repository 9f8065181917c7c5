package adapters

import (
	"context"
	"fmt"
	"io/fs"
	"os"
)

// Perl and Ruby libraries often come from the operating system. Its copy is
// used when it is the release asked for; otherwise one is fetched into the cache.

func missingOrFetchedBy(installer, interpreter string) func(Adapter) string {
	return func(a Adapter) string {
		if onPath(interpreter) && onPath(installer) {
			return ""
		}
		return fmt.Sprintf("%s with %s %s (on Debian: apt install %s), or with %s to fetch it",
			a.Language, a.Package, a.Version, a.manifest.Debian, installer)
	}
}

func (w *workshop) adviseSystemCopy() {
	w.advise(fmt.Sprintf("the system's own %s %s would do instead (on Debian: apt install %s)", w.Package, w.Version, w.manifest.Debian))
}

func perlProvides(ctx context.Context, a Adapter) bool {
	return probe(ctx, "perl", "-M"+a.Package, "-e", "print shift->VERSION", a.Package) == a.Version
}

func installPerl(w *workshop) []string {
	if !perlProvides(w.ctx, w.Adapter) {
		w.env = []string{"PERL_CPANM_HOME=" + locate([]string{here + "work"}, w.dir)[0]}
		w.run("cpanm", "--quiet", "--notest", "--local-lib-contained", "local", w.Package+"@"+w.Version)
		w.adviseSystemCopy()
		w.discard("work")
	}
	return []string{"perl", "-I" + here + "local/lib/perl5", here + "adapter.pl"}
}

func rubyProvides(ctx context.Context, a Adapter) bool {
	return probe(ctx, "ruby", "-e", "print Gem::Specification.find_by_name(ARGV[0]).version", a.Package) == a.Version
}

func installRuby(w *workshop) []string {
	if !rubyProvides(w.ctx, w.Adapter) {
		w.run("gem", "install", "--no-document", "--no-user-install", "--install-dir", "local", "--version", w.Version, w.Package)
		w.adviseSystemCopy()
	}
	command := []string{"ruby"}
	libraries, _ := fs.Glob(os.DirFS(w.dir), "local/gems/*/lib") // fails only on a malformed pattern
	for _, library := range libraries {
		command = append(command, "-I"+here+library)
	}
	return append(command, here+"adapter.rb")
}
