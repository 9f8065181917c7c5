// Package retrieve downloads a robots.txt, and says what each profile makes of
// the reply. One download serves every profile.
package retrieve

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"regexp"
	"time"
)

// The limits of one download.
const (
	// DefaultTimeout covers the whole chain of redirects, and the body.
	DefaultTimeout = 15 * time.Second
	// MaxRedirects is as many as the most patient profile follows.
	MaxRedirects = 10
	// MaxBytes counts the body after decompression. It is well above any
	// profile's parsing limit, so that an oversized file can be measured.
	MaxBytes = 8 << 20
)

// Redirect is one reply that sent the client elsewhere.
type Redirect struct {
	Status int    `json:"status"`
	From   string `json:"from"`
	To     string `json:"to"`
}

// Response is what came of asking for a file.
type Response struct {
	Redirects []Redirect
	// URL is the last address asked. The fields below describe its reply.
	URL string
	// Status is 0 if no reply came. It is 3xx only if the redirect led nowhere,
	// or came after MaxRedirects others.
	Status      int
	ContentType string
	// Body is decompressed, and is read only with a 2xx status.
	Body []byte
	// Truncated is set when the body went on after MaxBytes.
	Truncated bool
	// Err is the network error or time-out that kept the reply from arriving whole.
	Err error
}

// Client downloads files. The zero value is ready for use.
type Client struct {
	UserAgent string        // "robotstest" if empty
	Timeout   time.Duration // DefaultTimeout if zero
}

// Only the origin goes through net/url, which refuses paths that crawlers do meet, such as /%zz.
var originPattern = regexp.MustCompile(`^(?i:https?)://[^/?#]+`)

// Location returns the address of the robots.txt that governs a page.
func Location(page string) (string, error) {
	origin, err := url.Parse(originPattern.FindString(page))
	if err != nil || origin.Hostname() == "" {
		return "", fmt.Errorf("%q is not an http or https URL with a host", page)
	}
	return origin.Scheme + "://" + origin.Host + "/robots.txt", nil
}

// Get downloads the file at address. A failure is part of the response,
// because profiles give it a meaning.
func (c Client) Get(ctx context.Context, address string) Response {
	timeout := cmp.Or(c.Timeout, DefaultTimeout)
	ctx, cancel := context.WithTimeoutCause(ctx, timeout, fmt.Errorf("no whole reply within %v", timeout))
	defer cancel()
	var chain []Redirect
	for {
		response, next := c.getOnce(ctx, address)
		if next == "" || len(chain) == MaxRedirects {
			response.Redirects = chain
			return response
		}
		chain = append(chain, Redirect{response.Status, address, next})
		address = next
	}
}

// The transport asks for gzip and undoes it. It is used without an http.Client,
// which would report a malformed Location as if the network had failed.
var transport = &http.Transport{Proxy: http.ProxyFromEnvironment, DisableKeepAlives: true, MaxResponseHeaderBytes: 1 << 20}

// getOnce makes one request, and returns the address that it redirects to, if any.
func (c Client) getOnce(ctx context.Context, address string) (response Response, next string) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return Response{URL: address, Err: err}, ""
	}
	request.Header.Set("User-Agent", cmp.Or(c.UserAgent, "robotstest"))
	reply, err := transport.RoundTrip(request)
	if err != nil {
		return Response{URL: address, Err: err}, ""
	}
	defer reply.Body.Close()
	response = Response{URL: address, Status: reply.StatusCode, ContentType: reply.Header.Get("Content-Type")}
	if reply.StatusCode/100 == 2 {
		body, err := io.ReadAll(io.LimitReader(reply.Body, MaxBytes+1))
		response.Body, response.Truncated, response.Err = body[:min(len(body), MaxBytes)], len(body) > MaxBytes, err
	}
	return response, destination(reply)
}

func destination(reply *http.Response) string {
	if reply.StatusCode/100 != 3 || reply.StatusCode == http.StatusNotModified {
		return ""
	}
	to, err := reply.Location()
	if err != nil || !originPattern.MatchString(to.String()) {
		return ""
	}
	return to.String()
}
