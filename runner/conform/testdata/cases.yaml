format: 1
cases:
- id: own/longest
  requires: rfc9309/2.2.2/most-specific
  why: The longer rule comes last.
  robots: "User-agent: *\nDisallow: /shop\nAllow: /shop/sale\n"
  checks:
    - {agent: FooBot, allow: /shop/sale, disallow: /shop}
- id: own/tie
  requires: rfc9309/2.2.2/tie
  why: Allow should win a tie.
  robots: "User-agent: *\nDisallow: /a\nAllow: /a\n"
  checks:
    - {agent: FooBot, allow: /a}
- id: own/plain
  requires: rfc9309/2.2.2/prefix
  why: Every parser gets this right.
  robots: "User-agent: *\nDisallow: /a\n"
  checks:
    - {agent: FooBot, disallow: /a}
- id: own/sitemap
  why: It needs a capability.
  robots: "Sitemap: https://example.com/s.xml\n"
  checks:
    - {agent: FooBot, url: /, sitemaps: ["https://example.com/s.xml"]}
