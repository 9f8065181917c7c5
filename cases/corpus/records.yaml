# Sitemap and Crawl-delay as values that a parser returns. The RFC defines neither, so under it they warn at most.
format: 1
cases:
- id: sitemap/anywhere
  requires: records/sitemap/listed
  google: &google {requires: google/records/sitemap}
  yandex: &yandex {requires: yandex/sitemap/absolute}
  why: A sitemap belongs to no group. Before, inside and after groups, each is listed for every crawler.
  robots: |
    Sitemap: https://example.com/first.xml

    User-agent: FooBot
    Sitemap: https://example.com/own.xml
    Disallow: /

    User-agent: BarBot
    Disallow: /a
    Sitemap: https://example.com/other.xml

    Sitemap: https://example.com/last.xml
  checks:
    - {sitemaps: &all [https://example.com/first.xml, https://example.com/own.xml, https://example.com/other.xml, https://example.com/last.xml]}
    - {agent: BazBot, sitemaps: *all}

- id: sitemap/alone
  requires: records/sitemap/listed
  google: *google
  yandex: *yandex
  why: A file needs no group, and no final line end, to name a sitemap.
  robots: "Sitemap: https://example.com/sitemap.xml"
  checks:
    - {sitemaps: https://example.com/sitemap.xml}
    - {allow: /a, requires: rfc9309/2.2.1/no-group}

- id: sitemap/none
  requires: records/sitemap/listed
  google: *google
  yandex: *yandex
  why: No default is made up, and a comment, a rule or another record names no sitemap.
  robots: |
    User-agent: *
    Allow: /sitemap.xml
    # Sitemap: https://example.com/old.xml
    Disallow: /a # Sitemap: https://example.com/note.xml
    License: https://example.com/license.xml
  checks:
    - {sitemaps: none}

- id: sitemap/line-syntax
  requires: records/sitemap/listed
  google: *google
  yandex: *yandex
  why: Key case, blanks, comments and line ends work as on any other line.
  robots:
    escaped:
      - 'sitemap:https://example.com/a.xml\r\n'
      - 'SITEMAP: https://example.com/b.xml \t\n'
      - '  SiteMap :\thttps://example.com/c.xml\n'
      - 'Sitemap: https://example.com/d.xml # news\n'
  checks:
    - {sitemaps: [https://example.com/a.xml, https://example.com/b.xml, https://example.com/c.xml, https://example.com/d.xml]}

- id: sitemap/as-written
  requires: records/sitemap/listed
  google: *google
  yandex: *yandex
  why: The address keeps its case, port, query, commas and escapes, and may be on any host and of any type.
  robots: |
    Sitemap: https://example.com/News/Map.XML
    Sitemap: https://example.com/news/map.xml
    Sitemap: https://example.com:8443/map.xml.gz
    Sitemap: https://example.com/index.php?type=a,b&page=2
    Sitemap: https://example.com/a%20b%2Fc.xml
    Sitemap: http://cdn.example.org/feed/
  checks:
    - sitemaps:
        - https://example.com/News/Map.XML
        - https://example.com/news/map.xml
        - https://example.com:8443/map.xml.gz
        - https://example.com/index.php?type=a,b&page=2
        - https://example.com/a%20b%2Fc.xml
        - http://cdn.example.org/feed/

- id: sitemap/many
  requires: records/sitemap/listed
  google: *google
  yandex: *yandex
  why: There is no limit on their number, and a repeat hides nothing after it.
  robots:
    escaped:
      - {text: 'Sitemap: https://example.com/1\n', repeat: 120}
      - {text: 'Sitemap: https://example.com/{n}\n', repeat: 11}
  checks:
    - sitemaps: [https://example.com/1, https://example.com/2, https://example.com/3, https://example.com/4, https://example.com/5,
        https://example.com/6, https://example.com/7, https://example.com/8, https://example.com/9, https://example.com/10, https://example.com/11]

- id: sitemap/non-ascii
  requires: records/sitemap/irregular
  google: *google
  yandex: *yandex
  why: Google documents that the address need not be encoded, and neither engine's parser encodes it.
  robots: |
    Sitemap: https://ja.example.org/テスト.xml
  checks:
    - {sitemaps: https://ja.example.org/テスト.xml}

- id: sitemap/not-an-http-url
  requires: records/sitemap/irregular
  google: *google
  googlebot: open
  yandex: {want: none, requires: yandex/sitemap/absolute}
  why: Both engines ask for a full URL. Google's library hands over whatever is written, and Yandex's parser drops the rest.
  robots: |
    Sitemap: sitemap.xml
    Sitemap: ftp://example.com/sitemap.xml
  checks:
    - {sitemaps: [sitemap.xml, ftp://example.com/sitemap.xml]}

- id: sitemap/relative-or-empty
  requires: records/sitemap/irregular
  google: open
  yandex: open
  why: A path may be resolved against the site, kept or dropped. An empty value must not take the next line for its own.
  robots: |
    Sitemap: /sitemap.xml
    User-agent: *
    Sitemap:
    Disallow: /a
  checks:
    - {sitemaps: /sitemap.xml}
    - {disallow: /a, requires: rfc9309/2.2.4/no-interference, google: disallow, yandex: disallow}

- id: sitemap/misspelt
  requires: rfc9309/2.2.4/other-records
  google: {requires: google/lines/keys}
  yandex: {requires: yandex/lines/syntax}
  why: The RFC lets a parser forgive the spelling of other records, and Google's does.
  robots: |
    Site-map: https://example.com/sitemap.xml
  checks:
    - {sitemaps: none, google: https://example.com/sitemap.xml}

- id: sitemap/too-long-for-yandex
  requires: yandex/sitemap/absolute
  profiles: yandex
  why: An address of 1,016 bytes is dropped.
  robots: {escaped: ['Sitemap: https://example.com/', {text: a, repeat: 996}, '\nSitemap: https://example.com/b.xml\n']}
  checks:
    - {sitemaps: https://example.com/b.xml}

- id: crawl-delay/per-group
  requires: records/crawl-delay/own-group
  profiles: &delay [rfc9309, yandex]
  yandex: &seconds {requires: yandex/crawl-delay/seconds}
  why: Each crawler gets its own group's delay in seconds, whether that stands above, among or below the rules.
  robots: |
    User-agent: FooBot
    Crawl-delay: 2
    Disallow: /a

    User-agent: *
    Disallow: /a
    Crawl-delay: 10
    Disallow: /b

    User-agent: BarBot
    User-agent: BazBot
    Disallow: /a
    Crawl-delay: 120
  checks:
    - {crawl_delay: 2}
    - {agent: FOOBOT, crawl_delay: 2}
    - {agent: BarBot, crawl_delay: 120}
    - {agent: BazBot, crawl_delay: 120}
    - {agent: QuxBot, crawl_delay: 10}

- id: crawl-delay/does-not-leak
  requires: records/crawl-delay/own-group
  profiles: *delay
  yandex: *seconds
  why: A delay reaches neither the group above, the group below, nor a crawler with no group.
  robots: |
    User-agent: FooBot
    Disallow: /a
    User-agent: BarBot
    Disallow: /a
    Crawl-delay: 5
    User-agent: BazBot
    Disallow: /a
    # Crawl-delay: 7
  checks:
    - {crawl_delay: none}
    - {agent: BarBot, crawl_delay: 5}
    - {agent: BazBot, crawl_delay: none}
    - {agent: QuxBot, crawl_delay: none}

- id: crawl-delay/line-syntax
  requires: records/crawl-delay/own-group
  profiles: *delay
  yandex: *seconds
  why: Key case, blanks, comments and line ends work as on any other line, and a group needs no rule to have a delay.
  robots: {escaped: 'User-agent: FooBot\r\nDisallow:\r\nCRAWL-DELAY:3\r\n\r\nUser-agent: BarBot\nDisallow:\n\n crawl-delay :\t4 # seconds\n\nUser-agent: BazBot\nCrawl-Delay: 15'}
  checks:
    - {crawl_delay: 3}
    - {agent: BarBot, crawl_delay: 4}
    - {agent: BazBot, crawl_delay: 15}

- id: crawl-delay/fractions
  requires: records/crawl-delay/irregular
  profiles: *delay
  yandex: *seconds
  why: Yandex documented fractions. An integer conversion drops, cuts or rounds them.
  robots: |
    User-agent: YandexBot
    Disallow: /a
    Crawl-delay: 4.5

    User-agent: YandexImages
    Disallow: /a
    Crawl-delay: 0.05

    User-agent: YandexVideo
    Disallow: /a
    Crawl-delay: 0
  checks:
    - {agent: YandexBot, crawl_delay: 4.5}
    - {agent: YandexImages, crawl_delay: 0.05}
    - {agent: YandexVideo, crawl_delay: 0, yandex: open} # many libraries return 0 for no delay too

- id: crawl-delay/not-inherited
  requires: records/crawl-delay/irregular
  profiles: *delay
  yandex: &syntax {requires: yandex/crawl-delay/syntax}
  why: Bing has applied the delay of * to crawlers with a group of their own. Yandex did not.
  robots: |
    User-agent: *
    Disallow: /a
    Crawl-delay: 5

    User-agent: YandexBot
    Disallow: /b
  checks:
    - {agent: YandexBot, crawl_delay: none}
    - {agent: YandexImages, crawl_delay: 5, requires: records/crawl-delay/own-group}
    - {agent: YandexDirect, crawl_delay: 5, profiles: yandex}

- id: crawl-delay/family-group
  requires: yandex/crawl-delay/seconds
  profiles: yandex
  why: The delay comes from the same group as the rules, and a more specific group forgets it.
  robots: |
    User-agent: Yandex
    Disallow: /a
    Crawl-delay: 2

    User-agent: YandexImages
    Disallow: /b

    User-agent: *
    Crawl-delay: 9
  checks:
    - {agent: YandexBot, crawl_delay: 2}
    - {agent: YandexImages, crawl_delay: none}

- id: crawl-delay/repeated
  requires: records/crawl-delay/irregular
  profiles: *delay
  yandex: *syntax
  why: Yandex took the first, not the last, the least or the greatest, also across merged groups.
  robots: |
    User-agent: YandexBot
    Disallow: /a
    Crawl-delay: 5
    Crawl-delay: 9

    User-agent: YandexImages
    Disallow: /a

    User-agent: YandexBot
    Disallow: /b
    Crawl-delay: 1

    User-agent: YandexImages
    Crawl-delay: 3
  checks:
    - {agent: YandexBot, crawl_delay: 5}
    - {agent: YandexImages, crawl_delay: 3}

- id: crawl-delay/malformed
  requires: records/crawl-delay/irregular
  profiles: *delay
  yandex: *syntax
  why: A language's own conversion accepts signs, exponents, units or words that Yandex skipped.
  robots: |
    Crawl-delay: 8
    User-agent: YandexBot
    Crawl-delay: -1
    Crawl-delay: +2
    Crawl-delay: 3,5
    Crawl-delay: 4s
    Crawl-delay: 5e0
    Crawl-delay: 0x6
    Crawl-delay: 1.2.3
    Crawl-delay: NaN
    Crawl-delay: 7
    Disallow: /a
  checks:
    - {agent: YandexBot, crawl_delay: 7}
    - {agent: YandexImages, crawl_delay: none}

- id: crawl-delay/edges-for-yandex
  requires: yandex/crawl-delay/syntax
  profiles: yandex
  why: Either side of the point may be missing, digits past the third are cut, and 1,024 is the greatest whole part.
  robots: |
    User-agent: YandexBot
    Crawl-delay: .5
    User-agent: YandexImages
    Crawl-delay: 5.
    User-agent: YandexVideo
    Crawl-delay: 0.1239
    User-agent: YandexMedia
    Crawl-delay: 1025
    Crawl-delay: 1024
    User-agent: YandexBlogs
    Crawl-delay: 010
  checks:
    - {agent: YandexBot, crawl_delay: 0.5}
    - {agent: YandexImages, crawl_delay: 5}
    - {agent: YandexVideo, crawl_delay: 0.123}
    - {agent: YandexMedia, crawl_delay: 1024}
    - {agent: YandexBlogs, crawl_delay: 10}
