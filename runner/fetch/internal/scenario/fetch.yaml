# How robots.txt is obtained. runner/fetch/README.md describes the format.
format: 1

situations:
  plain-file: robots.txt comes with 200
  other-success: robots.txt comes with a 2xx status other than 200
  client-error: robots.txt is answered with a 4xx status
  too-many-requests: robots.txt is answered with 429
  server-error: robots.txt is answered with a 5xx status
  network-error: the connection fails before robots.txt arrives
  broken-download: the body of robots.txt breaks off
  redirect: robots.txt redirects
  endless-redirect: the redirects from robots.txt do not reach a file within five hops
  media-type: robots.txt is not served as text/plain
  gzip: robots.txt comes compressed, as the client offered
  large-file: robots.txt is just within 500 KiB
  oversized-file: robots.txt is over 500 KiB
  other-origin: another scheme, host or port has other rules
  nested-file: a folder holds a robots.txt of its own

shared:
  - &rules "User-agent: *\nDisallow: /private\n"
  - &no-rules "User-agent: *\nAllow: /\n"
  - &error-page "<!DOCTYPE html>\n<html><body><h1>Something went wrong</h1></body></html>\n"

  - &success [rfc9309/2.3.1.1/obey, google/fetch/success, yandex/fetch/location]
  - &other-success [rfc9309/2.3.1/other-replies, google/fetch/success, yandex/fetch/not-200]
  - &client-error [rfc9309/2.3.1.3/unavailable, google/fetch/client-error, yandex/fetch/not-200]
  - &server-error [rfc9309/2.3.1.4/server-error, google/fetch/server-error, yandex/fetch/not-200]
  - &network-error [rfc9309/2.3.1.4/network-error, google/fetch/server-error, yandex/fetch/not-200]
  - &followed [rfc9309/2.3.1.2/follow-five, google/fetch/redirects, yandex/fetch/redirects]
  - &redirected [rfc9309/2.3.1.2/redirected-rules, google/fetch/redirects, yandex/fetch/redirects]
  - &scope [rfc9309/2.3/location, google/fetch/scope, yandex/fetch/location]

  - &by-rules [{url: /public, want: allow}, {url: /private, want: disallow}]
  - &by-redirected-rules [{url: /public, want: allow, requires: *followed}, {url: /private, want: disallow}]
  - &all-allowed [{url: /private, want: allow}]
  - &unreachable [{url: /public, want: disallow, yandex: allow}]

cases:
- id: fetch/success/200
  why: The file arrives as it should. Every other fetch case departs from this one.
  situation: plain-file
  requires: *success
  serve:
    /robots.txt: {status: 200, body: *rules}
  checks: *by-rules

- id: fetch/success/200-empty
  why: An empty body is a file with no rules, not a failed download.
  situation: plain-file
  requires: *success
  serve:
    /robots.txt: {status: 200}
  checks: *all-allowed

- id: fetch/success/203
  why: A proxy may answer 203. Google reads any 2xx body, and Yandex only that of a 200.
  situation: other-success
  requires: *other-success
  serve:
    /robots.txt: {status: 203, body: *rules}
  checks: [{url: /private, want: disallow, yandex: allow}]

- id: fetch/success/204
  why: A success that can have no body leaves nothing to obey.
  situation: other-success
  requires: *other-success
  serve:
    /robots.txt: {status: 204}
  checks: *all-allowed

- id: fetch/client-error/401
  why: The 1996 draft advised reading 401 as a ban on the site; RFC 9309 puts it with the other 4xx.
  situation: client-error
  requires: *client-error
  serve:
    /robots.txt: {status: 401}
  checks: *all-allowed

- id: fetch/client-error/403
  why: Libraries that follow the 1996 draft close the site on 403, and the engines open it.
  links: [https://github.com/seomoz/reppy/pull/24]
  situation: client-error
  requires: *client-error
  serve:
    /robots.txt: {status: 403}
  checks: *all-allowed

- id: fetch/client-error/404
  why: This is a site with no file, which code that refuses every failed download never crawls.
  links: [https://github.com/konippi/servo-fetch/pull/113]
  situation: client-error
  requires: *client-error
  serve:
    /robots.txt: {status: 404}
  checks: *all-allowed

- id: fetch/client-error/404-with-rules
  why: The body of an error is no robots.txt, however much it looks like one.
  situation: client-error
  requires: *client-error
  serve:
    /robots.txt: {status: 404, body: *rules}
  checks: *all-allowed

- id: fetch/client-error/410
  why: Code that knows only 404 takes another path here.
  situation: client-error
  requires: *client-error
  serve:
    /robots.txt: {status: 410}
  checks: *all-allowed

- id: fetch/client-error/429
  why: By its number 429 is a client error, but Google counts it with the server errors.
  links: [https://github.com/apache/nutch/pull/786]
  situation: too-many-requests
  requires: [rfc9309/2.3.1.3/unavailable, google/fetch/too-many-requests, yandex/fetch/not-200]
  serve:
    /robots.txt: {status: 429}
  checks: [{url: /public, want: allow, googlebot: disallow}]

- id: fetch/server-error/500
  why: An empty error body parses as a file with no rules, if the status goes unread.
  situation: server-error
  requires: *server-error
  serve:
    /robots.txt: {status: 500}
  checks: *unreachable

- id: fetch/server-error/500-with-page
  why: An error page parses as a file with no rules, if the status goes unread.
  links: [https://github.com/apify/crawlee-python/pull/2065]
  situation: server-error
  requires: *server-error
  serve:
    /robots.txt: {status: 500, type: text/html, body: *error-page}
  checks: *unreachable

- id: fetch/server-error/502
  why: This is what a proxy says when the site behind it is down.
  situation: server-error
  requires: *server-error
  serve:
    /robots.txt: {status: 502, type: text/html, body: *error-page}
  checks: *unreachable

- id: fetch/server-error/503
  why: A site that is overloaded or under maintenance is the one that can least afford a full crawl.
  links: [https://github.com/temoto/robotstxt/pull/42]
  situation: server-error
  requires: *server-error
  serve:
    /robots.txt: {status: 503}
  checks: *unreachable

- id: fetch/server-error/503-with-rules
  why: The status decides, even when the body is a file that allows everything.
  situation: server-error
  requires: *server-error
  serve:
    /robots.txt: {status: 503, body: *no-rules}
  checks: *unreachable

- id: fetch/server-error/599
  why: The whole range counts, not only the statuses that have names.
  situation: server-error
  requires: *server-error
  serve:
    /robots.txt: {status: 599}
  checks: *unreachable

- id: fetch/network/dropped
  why: An exception from the HTTP client is easily caught together with "there is no file".
  situation: network-error
  requires: *network-error
  serve:
    /robots.txt: {failure: drop}
  checks: *unreachable

- id: fetch/network/stalled
  why: A time-out is a network error too. A client that outwaits the stall meets a dropped connection, which means the same.
  links: [https://github.com/apache/stormcrawler/issues/1042]
  situation: network-error
  requires: *network-error
  serve:
    /robots.txt: {failure: stall}
  checks: *unreachable

- id: fetch/network/body-cut-short
  why: The rules that never arrived may be the ones that matter.
  situation: broken-download
  requires: [rfc9309/2.3.1.4/broken-download, google/fetch/server-error]
  serve:
    /robots.txt: {status: 200, body: *rules, failure: cut}
  checks: [{url: /public, want: disallow, yandex: open}]

- id: fetch/redirect/301
  why: Without the redirect followed, its empty body reads as a file with no rules.
  situation: redirect
  requires: *redirected
  serve:
    /robots.txt: {status: 301, location: /moved/robots.txt}
    /moved/robots.txt: {status: 200, body: *rules}
  checks: *by-redirected-rules

- id: fetch/redirect/each-status
  why: Redirect handling written by hand tends to know only 301 and 302.
  situation: redirect
  requires: *redirected
  serve:
    /robots.txt: {status: 302, location: "http://example.com/a/robots.txt"}
    /a/robots.txt: {status: 303, location: /b/robots.txt}
    /b/robots.txt: {status: 307, location: /c/robots.txt}
    /c/robots.txt: {status: 308, location: /d/robots.txt}
    /d/robots.txt: {status: 200, body: *rules}
  checks: *by-redirected-rules

- id: fetch/redirect/five
  why: Five is the least that a crawler should follow, and a limit of five requests is one short.
  links: [https://github.com/apache/nutch/pull/779]
  situation: redirect
  requires: *redirected
  serve:
    /robots.txt: {status: 301, location: /moved/robots.txt, hops: 5}
    /moved/robots.txt: {status: 200, body: *rules}
  checks: *by-redirected-rules

- id: fetch/redirect/six
  why: No source says that a sixth redirect is followed, or that it is not.
  situation: endless-redirect
  requires: [rfc9309/2.3.1.2/more-redirects]
  serve:
    /robots.txt: {status: 301, location: /moved/robots.txt, hops: 6}
    /moved/robots.txt: {status: 200, body: *rules}
  checks: [{url: /private, want: allow, yandex: open}]

- id: fetch/redirect/loop
  why: A loop has to be given up, and HTTP clients report that as they do a network error.
  situation: endless-redirect
  requires: [rfc9309/2.3.1.2/more-redirects, google/fetch/redirects, yandex/fetch/not-200]
  serve:
    /robots.txt: {status: 302, location: /moved/robots.txt}
    /moved/robots.txt: {status: 302, location: /robots.txt}
  checks: *all-allowed

- id: fetch/redirect/no-location
  why: A redirect with no target is neither a file nor an error status.
  situation: endless-redirect
  requires: [rfc9309/2.3.1/other-replies, yandex/fetch/not-200]
  serve:
    /robots.txt: {status: 302}
  checks: *all-allowed

- id: fetch/redirect/to-404
  why: The last reply decides, and here it says that there is no file.
  situation: client-error
  requires: *client-error
  serve:
    /robots.txt: {status: 301, location: /moved/robots.txt}
    /moved/robots.txt: {status: 404}
  checks: *all-allowed

- id: fetch/redirect/to-503
  why: The last reply decides, and here it is a server error.
  situation: server-error
  requires: *server-error
  serve:
    /robots.txt: {status: 301, location: /moved/robots.txt}
    /moved/robots.txt: {status: 503}
  checks: *unreachable

- id: fetch/redirect/other-authority
  why: The rules belong to the site that was asked, not to the one that served them.
  situation: redirect
  requires: *redirected
  serve:
    /robots.txt: {status: 301, location: "http://example.com:8080/robots.txt"}
    http://example.com:8080/robots.txt: {status: 200, body: *rules}
  checks: *by-redirected-rules

- id: fetch/redirect/to-https
  why: >-
    This is the commonest redirect of all. No client trusts the test certificate unless it checks none,
    but the rules and the network error both close /private.
  links: [https://github.com/chriskite/robotex/issues/7]
  situation: redirect
  requires: *redirected
  serve:
    /robots.txt: {status: 301, location: "https://example.com/robots.txt"}
    https://example.com/robots.txt: {status: 200, body: *rules}
  checks: [{url: /private, want: disallow, yandex: open}]

- id: fetch/redirect/target-keeps-its-own-rules
  why: A file reached at some other path of another site must not be cached as that site's own.
  links: [https://github.com/apache/nutch/pull/331]
  situation: other-origin
  requires: *scope
  serve:
    /robots.txt: {status: 301, location: "http://example.com:8080/shared.txt"}
    http://example.com:8080/shared.txt: {status: 200, body: *no-rules}
    http://example.com:8080/robots.txt: {status: 200, body: *rules}
  checks:
    - {url: /private, want: allow, requires: *followed}
    - {url: "http://example.com:8080/private", want: disallow}

- id: fetch/content/html-page
  why: Many sites answer every path with their home page, which holds no rule.
  situation: media-type
  requires: &media-type [rfc9309/2.3/media-type, google/fetch/success, yandex/fetch/location]
  serve:
    /robots.txt: {status: 200, type: text/html, body: "<!DOCTYPE html>\n<html><body><h1>Welcome</h1></body></html>\n"}
  checks: *all-allowed

- id: fetch/content/rules-in-html
  why: Google looks for rules among the lines of a page.
  situation: media-type
  requires: *media-type
  serve:
    /robots.txt: {status: 200, type: text/html, body: "<html><pre>\nUser-agent: *\nDisallow: /private\n</pre></html>\n"}
  checks: [{url: /private, want: disallow, yandex: open}]

- id: fetch/content/gzip
  why: A client that offers gzip and does not undo it finds no rule. One that does not offer it gets plain text.
  situation: gzip
  requires: *success
  serve:
    /robots.txt: {status: 200, gzip: true, size: 2000, body: "User-agent: *\n{padding}\nDisallow: /private\n"}
  checks: *by-rules

- id: fetch/size/at-limit
  why: A download capped at 500,000 bytes, or at one read, loses the last rule.
  situation: large-file
  requires: [rfc9309/2.5/minimum-limit, google/size/limit]
  serve:
    /robots.txt: {status: 200, size: 512000, body: "User-agent: *\n{padding}\nDisallow: /private\n"}
  checks: [{url: /public, want: allow}, {url: /private, want: disallow, yandex: open}]

- id: fetch/size/oversized
  why: Google obeys the first 500 KiB, and Yandex none of it.
  situation: oversized-file
  requires: [rfc9309/2.5/beyond-limit, google/size/limit, yandex/size/limit]
  serve:
    /robots.txt: {status: 200, size: 600000, body: "User-agent: *\nDisallow: /private\n{padding}\nDisallow: /late\n"}
  checks: [{url: /private, want: disallow, yandex: allow}, {url: /late, want: allow}]

- id: fetch/scope/port
  why: A cache keyed by host name alone lends the first port's rules to the second.
  situation: other-origin
  requires: *scope
  serve:
    /robots.txt: {status: 200, body: *no-rules}
    http://example.com:8080/robots.txt: {status: 200, body: *rules}
  checks:
    - {url: /private, want: allow}
    - {url: "http://example.com:8080/private", want: disallow}

- id: fetch/scope/host
  why: Two names for one address and port are two sites.
  situation: other-origin
  requires: *scope
  serve:
    /robots.txt: {status: 200, body: *no-rules}
    http://www.example.com/robots.txt: {status: 200, body: *rules}
  checks:
    - {url: /private, want: allow}
    - {url: "http://www.example.com/private", want: disallow}

- id: fetch/scope/scheme
  why: >-
    A cache keyed by host and port lends the rules of http to https. Whether or not the client
    accepts the test certificate, /private is closed there.
  situation: other-origin
  requires: *scope
  serve:
    /robots.txt: {status: 200, body: *no-rules}
    https://example.com/robots.txt: {status: 200, body: *rules}
  checks:
    - {url: /private, want: allow}
    - {url: "https://example.com/private", want: disallow, yandex: open}

- id: fetch/scope/folder
  why: Resolving "robots.txt" against a page's URL, without the slash, finds the wrong file.
  situation: nested-file
  requires: *scope
  serve:
    /robots.txt: {status: 200, body: "User-agent: *\nDisallow: /docs/private\n"}
    /docs/robots.txt: {status: 200, body: "User-agent: *\nDisallow: /docs/public\n"}
  checks: [{url: /docs/public, want: allow}, {url: /docs/private, want: disallow}]
