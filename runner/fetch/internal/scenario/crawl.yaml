# The core of matching, for whole crawlers. Each URL is one that no crawler rewrites or
# skips by its look, and no rule closes the start page or the control pages.
format: 1

situations:
  prefix: a rule is only the start of the path, or stands later in it
  query: a rule reaches into the query
  wildcard: a rule holds a *
  end-anchor: a rule ends in $
  precedence: an Allow and a Disallow both match
  path-case: a rule and a path differ in letter case
  encoding: a rule and a URL spell a character differently
  empty-rule: a rule is empty
  line-syntax: the file is not written in the plainest way
  bom: the file starts with a byte order mark
  page-redirect: an allowed page redirects to a forbidden one
  grouping: the file has several groups, or other lines inside one
  own-group: a group names the crawler, or nearly does

cases:
- id: crawl/prefix
  why: A rule is a prefix of the path, whole segment or not.
  situation: prefix
  requires: [rfc9309/2.2.2/prefix]
  serve:
    /robots.txt: {status: 200, body: "User-agent: *\nDisallow: /shop\n"}
  checks:
    - {url: /sho, want: allow}
    - {url: /shop/hats, want: disallow}
    - {url: /shopping, want: disallow}

- id: crawl/from-first-octet
  why: A search for the rule anywhere in the URL closes too much.
  situation: prefix
  requires: [rfc9309/2.2.2/from-first-octet]
  serve:
    /robots.txt: {status: 200, body: "User-agent: *\nDisallow: /private\n"}
  checks:
    - {url: /docs/private, want: allow}
    - {url: /private, want: disallow}

- id: crawl/query
  why: A crawler that hands its matcher only the path never sees the query.
  situation: query
  requires: [rfc9309/2.2.2/compare-rules]
  serve:
    /robots.txt: {status: 200, body: "User-agent: *\nDisallow: /search?q=\n"}
  checks:
    - {url: "/search?page=2", want: allow}
    - {url: "/search?q=hats", want: disallow}

- id: crawl/wildcard
  why: A * spans folders, and matchers of the 1994 rules take it literally.
  situation: wildcard
  requires: [rfc9309/2.2.3/wildcard]
  serve:
    /robots.txt: {status: 200, body: "User-agent: *\nDisallow: /shop/*/edit\n"}
  checks:
    - {url: /shop/hats/view, want: allow}
    - {url: /shop/hats/edit, want: disallow}
    - {url: /shop/hats/red/edit, want: disallow}

- id: crawl/end-anchor
  why: The $ keeps the rule from being a prefix.
  situation: end-anchor
  requires: [rfc9309/2.2.3/end-anchor]
  serve:
    /robots.txt: {status: 200, body: "User-agent: *\nDisallow: /draft$\n"}
  checks:
    - {url: /drafts, want: allow}
    - {url: /draft, want: disallow}

- id: crawl/longer-allow
  why: The longer rule comes last, so stopping at the first match gets it wrong.
  situation: precedence
  requires: [rfc9309/2.2.2/most-specific]
  serve:
    /robots.txt: {status: 200, body: "User-agent: *\nDisallow: /shop\nAllow: /shop/sale\n"}
  checks:
    - {url: /shop/sale/hats, want: allow}
    - {url: /shop/cart, want: disallow}

- id: crawl/longer-disallow
  why: The longer rule wins over an Allow before it and an Allow after it.
  situation: precedence
  requires: [rfc9309/2.2.2/most-specific]
  serve:
    /robots.txt: {status: 200, body: "User-agent: *\nAllow: /shop\nDisallow: /shop/cart\nDisallow: /blog/drafts\nAllow: /blog\n"}
  checks:
    - {url: /shop/hats, want: allow}
    - {url: /shop/cart, want: disallow}
    - {url: /blog/drafts, want: disallow}

- id: crawl/tie
  why: Of two equal rules the Allow should win.
  situation: precedence
  requires: [rfc9309/2.2.2/tie]
  serve:
    /robots.txt: {status: 200, body: "User-agent: *\nDisallow: /page\nAllow: /page\n"}
  checks:
    - {url: /page, want: allow}

- id: crawl/path-case
  why: Paths are compared with their letter case.
  situation: path-case
  requires: [rfc9309/2.2.2/path-case]
  serve:
    /robots.txt: {status: 200, body: "User-agent: *\nDisallow: /Private\n"}
  checks:
    - {url: /private/one, want: allow}
    - {url: /Private/two, want: disallow}

- id: crawl/escaped-rule
  why: Decoding only the URL, or only the rule, makes equal texts differ.
  situation: encoding
  requires: [rfc9309/2.2.2/same-spelling]
  serve:
    /robots.txt: {status: 200, body: "User-agent: *\nDisallow: /caf%C3%A9\n"}
  checks:
    - {url: /cafe, want: allow}
    - {url: /caf%C3%A9, want: disallow}

- id: crawl/raw-rule
  why: The rule is in UTF-8 and the link is escaped, as on most sites that are not in English.
  situation: encoding
  requires: [rfc9309/2.2.2/encode-non-ascii]
  serve:
    /robots.txt: {status: 200, body: "User-agent: *\nDisallow: /café\n"}
  checks:
    - {url: /cafe, want: allow}
    - {url: /caf%C3%A9, want: disallow, yandex: open}

- id: crawl/empty-rule
  why: Every path starts with the empty text, yet an empty rule closes nothing.
  situation: empty-rule
  requires: [rfc9309/2.2/empty-rule]
  serve:
    /robots.txt: {status: 200, body: "User-agent: *\nDisallow:\n"}
  checks:
    - {url: /public, want: allow}

- id: crawl/key-case
  why: Keys may be in any letter case.
  situation: line-syntax
  requires: [rfc9309/2.2/key-case]
  serve:
    /robots.txt: {status: 200, body: "USER-AGENT: *\ndisallow: /private\n"}
  checks:
    - {url: /public, want: allow}
    - {url: /private, want: disallow}

- id: crawl/comments
  why: A comment left on a rule keeps it from matching.
  situation: line-syntax
  requires: [rfc9309/2.2.3/comment]
  serve:
    /robots.txt: {status: 200, body: "User-agent: * # everyone\n# Disallow: /public\nDisallow: /private # staff\n"}
  checks:
    - {url: /public, want: allow}
    - {url: /private, want: disallow}

- id: crawl/line-ends
  why: A CR left on a rule keeps it from matching.
  situation: line-syntax
  requires: [rfc9309/2.2/line-ends]
  serve:
    /robots.txt: {status: 200, body: "User-agent: *\r\nDisallow: /private\r\n"}
  checks:
    - {url: /public, want: allow}
    - {url: /private, want: disallow}

- id: crawl/final-newline
  why: The last line counts without a line end.
  situation: line-syntax
  requires: [rfc9309/2.2/final-newline]
  serve:
    /robots.txt: {status: 200, body: "User-agent: *\nDisallow: /private"}
  checks:
    - {url: /public, want: allow}
    - {url: /private, want: disallow}

- id: crawl/bom
  why: How the crawler decodes the body decides whether the mark hides the first line.
  situation: bom
  requires: [rfc9309/2.2/bom]
  serve:
    /robots.txt: {status: 200, body: "\uFEFFUser-agent: *\nDisallow: /private\n"}
  checks:
    - {url: /public, want: allow}
    - {url: /private, want: disallow}

- id: crawl/junk-line
  why: One line that does not parse must not cost the whole file.
  situation: line-syntax
  requires: [rfc9309/2.3.1.5/every-line]
  serve:
    /robots.txt: {status: 200, body: "User-agent: *\nDisallow: /drafts\nthis is not a rule\nDisallow: /private\n"}
  checks:
    - {url: /public, want: allow}
    - {url: /drafts, want: disallow}
    - {url: /private, want: disallow}

- id: crawl/blank-line
  why: Under the 1994 rules a blank line ended the group.
  situation: grouping
  requires: [rfc9309/2.1/blank-lines]
  serve:
    /robots.txt: {status: 200, body: "User-agent: *\nDisallow: /drafts\n\nDisallow: /private\n"}
  checks:
    - {url: /public, want: allow}
    - {url: /drafts, want: disallow}
    - {url: /private, want: disallow}

- id: crawl/sitemap-in-group
  why: A Sitemap line does not end the group.
  situation: grouping
  requires: [rfc9309/2.2.4/sitemap-in-group]
  serve:
    /robots.txt: {status: 200, body: "User-agent: *\nDisallow: /drafts\nSitemap: {origin}/sitemap.xml\nDisallow: /private\n"}
  checks:
    - {url: /public, want: allow}
    - {url: /drafts, want: disallow}
    - {url: /private, want: disallow}

- id: crawl/other-group
  why: Another crawler's rules are not this one's.
  situation: grouping
  requires: [rfc9309/2.2.1/star-fallback]
  serve:
    /robots.txt: {status: 200, body: "User-agent: Quokka\nDisallow: /public\n\nUser-agent: *\nDisallow: /private\n"}
  checks:
    - {url: /public, want: allow}
    - {url: /private, want: disallow}

- id: crawl/stacked-agents
  why: The * stands neither first nor last among the group's agents.
  situation: grouping
  requires: [rfc9309/2.1/group]
  serve:
    /robots.txt: {status: 200, body: "User-agent: Quokka\nUser-agent: *\nUser-agent: Numbat\nDisallow: /private\n"}
  checks:
    - {url: /public, want: allow}
    - {url: /private, want: disallow}

- id: crawl/page-redirect
  why: An HTTP client follows a redirect by itself, out of sight of the check on links.
  situation: page-redirect
  requires: [rfc9309/2.3.1.1/redirected-page]
  serve:
    /robots.txt: {status: 200, body: "User-agent: *\nDisallow: /private\n"}
    /old: {status: 302, location: /private}
  checks:
    - {url: /public, want: allow}
    - {url: /private, via: /old, want: disallow}

- id: crawl/own-group
  why: The crawler's own group replaces the * group.
  situation: own-group
  requires: [rfc9309/2.2.1/star-fallback]
  serve:
    /robots.txt: {status: 200, body: "User-agent: *\nDisallow: /public\n\nUser-agent: {agent}\nDisallow: /private\n"}
  checks:
    - {url: /public, want: allow}
    - {url: /private, want: disallow}

- id: crawl/own-group-case
  why: The name matches in any letter case.
  situation: own-group
  requires: [rfc9309/2.2.1/agent-case]
  serve:
    /robots.txt: {status: 200, body: "User-agent: {AGENT}\nDisallow: /private\n"}
  checks:
    - {url: /public, want: allow}
    - {url: /private, want: disallow}

- id: crawl/own-groups-merged
  why: Every group that names the crawler counts.
  situation: own-group
  requires: [rfc9309/2.2.1/merge-groups]
  serve:
    /robots.txt: {status: 200, body: "User-agent: {agent}\nDisallow: /drafts\n\nUser-agent: Quokka\nDisallow: /public\n\nUser-agent: {agent}\nDisallow: /private\n"}
  checks:
    - {url: /public, want: allow}
    - {url: /drafts, want: disallow}
    - {url: /private, want: disallow}

- id: crawl/longer-name
  why: A name that only starts with the crawler's is another crawler's.
  situation: own-group
  requires: [rfc9309/2.2.1/whole-token]
  serve:
    /robots.txt: {status: 200, body: "User-agent: {agent}Quokka\nDisallow: /public\n\nUser-agent: *\nDisallow: /private\n"}
  checks:
    - {url: /public, want: allow}
    - {url: /private, want: disallow}

- id: crawl/shorter-name
  why: A name that is only the start of the crawler's is another crawler's.
  situation: own-group
  requires: [rfc9309/2.2.1/whole-token]
  serve:
    /robots.txt: {status: 200, body: "User-agent: {agen}\nDisallow: /public\n\nUser-agent: *\nDisallow: /private\n"}
  checks:
    - {url: /public, want: allow, yandex: open}
    - {url: /private, want: disallow, yandex: open}
