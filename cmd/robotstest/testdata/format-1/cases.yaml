format: 1
cases:
- id: own/longest
  former_ids: [own/long]
  requires: rfc9309/2.2.2/most-specific
  why: The longer rule comes last.
  links: ["https://www.rfc-editor.org/rfc/rfc9309#section-2.2.2"]
  robots: |
    User-agent: *
    Disallow: /shop
    Allow: /shop/sale
  checks:
    - {agent: FooBot, allow: /shop/sale, disallow: [/shop, /shop/sal]}
    - {agent: FooBot, url: "https://example.com/shop/sale/é", want: allow}

- id: own/levels
  why: A check can warn, be open, or differ by profile.
  agent: FooBot
  robots: "User-agent: *\nDisallow: /a\nAllow: /a\nDisalow: /b\n"
  checks:
    - {allow: /a, level: warn}
    - {url: /b, want: open, google: disallow, yandex: {want: allow, level: warn}}

- id: own/bytes
  why: A file can be escaped and repeated.
  agent: FooBot
  robots:
    escaped:
      - '# \xff\r\nUser-agent: *\r'
      - {text: 'Disallow: /p{n}$\n', repeat: 3}
      - {text: '#', until: 100}
  checks:
    - {disallow: /p3, allow: /p4}

- id: own/records
  why: A check can ask for a record.
  profiles: [rfc9309, yandex]
  robots: "User-agent: *\nCrawl-delay: 0.5\nSitemap: https://example.com/s.xml\n"
  checks:
    - {agent: FooBot, url: /, sitemaps: ["https://example.com/s.xml"]}
    - {agent: YandexBot, url: /, crawl_delay: 0.5, profiles: [yandex]}
