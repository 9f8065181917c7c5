package lint

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/url"
	"os"
	"path"
	"regexp"
	"strings"
	"time"

	"golang.org/x/net/idna"

	"github.com/robotstest/robotstest/reference/retrieve"
)

const robotsPath = "/robots.txt"

// Site is a robots.txt and where it came from.
type Site struct {
	name   string
	robots []byte
	// The rest is set only for a file that came from a server.
	site     *url.URL
	response *retrieve.Response
	// misplaced is the address given for the file, if crawlers do not look there.
	misplaced string
	// pages holds the address given for the site, if it is that of a page.
	pages []string
}

// Read takes a file's exact bytes.
func Read(name string, r io.Reader) (*Site, error) {
	robots, err := io.ReadAll(io.LimitReader(r, retrieve.MaxBytes+1))
	if len(robots) > retrieve.MaxBytes {
		return nil, fmt.Errorf("%s: larger than the limit of %d MiB; crawlers read only 500 KiB", name, retrieve.MaxBytes>>20)
	}
	return &Site{name: name, robots: robots}, err
}

var (
	originPattern = regexp.MustCompile(`^[A-Za-z]+://[^/?#]*`)
	hostLike      = regexp.MustCompile(`^[\w-]+(\.[\w-]+)+(:\d+)?(/|$)`)
)

// Load reads a file, or downloads that of the site at an address. A failed
// download is no error, as it means something to crawlers. A zero timeout is the default.
func Load(ctx context.Context, source string, timeout time.Duration) (*Site, error) {
	if originPattern.MatchString(source) {
		return download(ctx, source, timeout)
	}
	site, err := Open(source)
	if errors.Is(err, fs.ErrNotExist) && hostLike.MatchString(source) && !strings.EqualFold(path.Ext(hostLike.FindString(source)), ".txt") {
		return nil, fmt.Errorf("there is no file %s; for a site, write https://%[1]s", source)
	}
	return site, err
}

// Open reads a file on disk.
func Open(name string) (*Site, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return Read(name, file)
}

func download(ctx context.Context, source string, timeout time.Duration) (*Site, error) {
	address, err := retrieve.Location(source)
	if err != nil {
		return nil, err
	}
	site, err := url.Parse(address)
	if err != nil {
		return nil, err
	}
	response := retrieve.Client{Timeout: timeout}.Get(ctx, address)
	s := &Site{name: address, site: site, response: &response}
	if response.Err == nil {
		s.robots = response.Body
	}
	switch rest := pathOf(source); {
	case rest == "/" || rest == robotsPath:
	case strings.EqualFold(path.Base(rest), path.Base(robotsPath)):
		s.misplaced = rest
	default:
		s.pages = []string{source}
	}
	return s, ctx.Err()
}

// origin returns the scheme and authority that start an address, or nothing.
func origin(address string) string { return originPattern.FindString(address) }

// pathOf returns the path of an address, without its query.
func pathOf(address string) string {
	rest := address[len(origin(address)):]
	if end := strings.IndexAny(rest, "?#"); end >= 0 {
		rest = rest[:end]
	}
	return cmp.Or(rest, "/")
}

var defaultPorts = map[string]string{"http": "80", "https": "443"}

func isWeb(address *url.URL) bool {
	return defaultPorts[address.Scheme] != "" && address.Hostname() != ""
}

func asciiHost(address *url.URL) string {
	host, _ := idna.ToASCII(strings.ToLower(address.Hostname())) // a name that it refuses comes back as it was
	return host
}

func bareHost(address *url.URL) string { return strings.TrimPrefix(asciiHost(address), "www.") }

// governs reports whether the file's rules are those for the URL. One on disk could be any site's.
func (s *Site) governs(address string) bool {
	if s.site == nil || strings.HasPrefix(address, "/") {
		return true
	}
	port := func(u *url.URL) string { return cmp.Or(u.Port(), defaultPorts[u.Scheme]) }
	other, err := url.Parse(origin(address))
	return err == nil && other.Scheme == s.site.Scheme && asciiHost(other) == asciiHost(s.site) && port(other) == port(s.site)
}

func (s *Site) access(profile string) retrieve.Access {
	if s.response == nil {
		return retrieve.ByRules
	}
	return s.response.Access(profile)
}
