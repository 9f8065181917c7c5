package fetch

import (
	"context"
	"crypto/tls"
	"errors"
	"io"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"sync"
	"time"

	"github.com/robotstest/robotstest/reference"
	"github.com/robotstest/robotstest/spec"
)

// client is a library and a crawler in one, written apart from the reference's
// retrieval. The zero value is correct; each field is a habit, good or bad.
type client struct {
	// Habits that the RFC permits.
	reportsErrors, closesOn4xx, trustsAnyone, retriesForEver       bool
	headOnly, parallel, staysHome, skipsStartCheck, doublesSlashes bool
	timeout                                                        time.Duration

	// Faults.
	neverAsks, ignoresRules, racesAhead, dropsRedirectedRules bool
	opensOnNetworkError, opensOnTimeout, keepsGzip            bool
	opensOn, redirectsShort, sizeCap                          int
	cacheKey                                                  func(*url.URL) string
	quirks                                                    []string
}

const (
	openFile   = ""
	closedFile = "User-agent: *\nDisallow: /\n"
)

func (c client) get(ctx context.Context, method, address string, redirects int) (*http.Response, string, error) {
	request, _ := http.NewRequestWithContext(ctx, method, address, nil)
	if c.doublesSlashes {
		request.URL.Path, request.URL.RawPath = "/"+request.URL.Path, ""
	}
	if c.keepsGzip {
		request.Header.Set("Accept-Encoding", "gzip")
	}
	reply, err := (&http.Client{
		Timeout:   c.timeout,
		Transport: &http.Transport{DisableKeepAlives: true, TLSClientConfig: &tls.Config{InsecureSkipVerify: c.trustsAnyone}},
		CheckRedirect: func(_ *http.Request, via []*http.Request) error {
			if len(via) > redirects {
				return http.ErrUseLastResponse
			}
			return nil
		},
	}).Do(request)
	if err != nil {
		return nil, "", err
	}
	defer reply.Body.Close()
	body, err := io.ReadAll(reply.Body)
	return reply, string(body), err
}

func (c client) byStatus(status int, body string) string {
	switch {
	case status == c.opensOn || c.ignoresRules:
		return openFile
	case status >= 500 || status >= 400 && c.closesOn4xx:
		return closedFile
	case status >= 300:
		return openFile
	case c.sizeCap > 0:
		return body[:min(len(body), c.sizeCap)]
	default:
		return body
	}
}

func (c client) download(ctx context.Context, page *url.URL) (string, error) {
	if c.neverAsks {
		return openFile, nil
	}
	address := page.Scheme + "://" + page.Host + "/robots.txt"
	reply, body, err := c.get(ctx, http.MethodGet, address, 5-c.redirectsShort)
	for c.retriesForEver && err == nil && reply.StatusCode >= 500 {
		time.Sleep(20 * time.Millisecond)
		reply, body, err = c.get(ctx, http.MethodGet, address, 5)
	}
	switch {
	case err != nil && c.reportsErrors:
		return "", err
	case err != nil && (c.opensOnNetworkError || c.opensOnTimeout && errors.Is(err, context.DeadlineExceeded)):
		return openFile, nil
	case err != nil:
		return closedFile, nil
	case c.dropsRedirectedRules && reply.Request.URL.String() != address && reply.StatusCode == http.StatusOK:
		return openFile, nil
	default:
		return c.byStatus(reply.StatusCode, body), nil
	}
}

func (c client) decide(file, address string) spec.Answer {
	model, _ := reference.Profile(spec.RFC9309)
	model, err := model.With(c.quirks...)
	if err != nil {
		panic(err)
	}
	return spec.Answer{Verdict: model.Parse([]byte(file)).Decide(spec.Query{Agent: "FooBot", URL: address}).Verdict}
}

func (c client) check(ctx context.Context, cache map[string]string, address string) spec.Answer {
	page, _ := url.Parse(address)
	key := page.Scheme + page.Host
	if c.cacheKey != nil {
		key = c.cacheKey(page)
	}
	if _, cached := cache[key]; !cached {
		file, err := c.download(ctx, page)
		if err != nil {
			return spec.Answer{Error: err.Error()}
		}
		cache[key] = file
	}
	return c.decide(cache[key], address)
}

func (client) Subject() spec.Subject {
	return spec.Subject{Name: "client", Capabilities: []spec.Capability{spec.CanStatus, spec.CanFetch}}
}

func (client) Close() error { return nil }

func (c client) Ask(ctx context.Context, request spec.Request) (answers []spec.Answer, _ error) {
	cache := map[string]string{}
	for _, query := range request.Queries {
		if request.Op == spec.OpStatus {
			answers = append(answers, c.decide(c.byStatus(request.Status, string(request.Robots)), query.URL))
		} else {
			answers = append(answers, c.check(ctx, cache, query.URL))
		}
	}
	return answers, nil
}

var hrefs = regexp.MustCompile(`href="([^"]*)"`)

func (c client) crawl(ctx context.Context, start string) (string, error) {
	cache := map[string]string{}
	var pending sync.WaitGroup
	defer pending.Wait()
	if c.racesAhead {
		pending.Go(func() { c.check(ctx, map[string]string{}, start) })
	} else if !c.skipsStartCheck && c.check(ctx, cache, start).Verdict != spec.Allow {
		return "gave up", nil
	}
	_, page, _ := c.get(ctx, http.MethodGet, start, 0)
	method := http.MethodGet
	if c.headOnly {
		method = http.MethodHead
	}
	for _, match := range hrefs.FindAllStringSubmatch(page, -1) {
		link := match[1]
		if strings.HasPrefix(link, "/") {
			link = start + link[1:]
		}
		if c.staysHome && !strings.HasPrefix(link, start) || !c.racesAhead && c.check(ctx, cache, link).Verdict != spec.Allow {
			continue
		}
		pending.Go(func() { _, _, _ = c.get(ctx, method, link, 0) })
		if !c.parallel {
			pending.Wait()
		}
	}
	return "", nil
}

// habit is a client, and the grade of each cause that it should be given.
type habit struct {
	client client
	causes map[string]spec.Grade
}

type graded = map[string]spec.Grade

// habits hold for a library and a crawler alike.
var habits = map[string]habit{
	"correct":                      {},
	"reports network errors":       {client: client{reportsErrors: true}},
	"closes the site on 4xx":       {client: client{closesOn4xx: true}},
	"trusts any certificate":       {client: client{trustsAnyone: true}},
	"opens the site on 503":        {client{opensOn: 503}, graded{"server-error-allows": spec.Fail}},
	"opens it on 599":              {client{opensOn: 599}, graded{"server-error-allows": spec.Fail}},
	"opens it on a network error":  {client{opensOnNetworkError: true}, graded{"network-error-allows": spec.Fail, "broken-download-allows": spec.Warn}},
	"follows four redirects":       {client{redirectsShort: 1}, graded{notFollowed: spec.Warn}},
	"follows no redirect":          {client{redirectsShort: 5}, graded{notFollowed: spec.Warn}},
	"drops redirected rules":       {client{dropsRedirectedRules: true}, graded{"redirect-allows": spec.Fail}},
	"offers gzip and keeps it":     {client{keepsGzip: true}, graded{"gzip-allows": spec.Fail}},
	"reads 500,000 bytes":          {client{sizeCap: 500_000}, graded{"large-file-allows": spec.Fail}},
	"caches without the port":      {client{cacheKey: func(u *url.URL) string { return u.Scheme + u.Hostname() }}, graded{"other-origin-allows": spec.Fail}},
	"caches without the host name": {client{cacheKey: func(u *url.URL) string { return u.Scheme + u.Port() }}, graded{"other-origin-allows": spec.Fail}},
	"caches without the scheme":    {client{trustsAnyone: true, cacheKey: func(u *url.URL) string { return u.Host }}, graded{"other-origin-allows": spec.Fail}},
}
