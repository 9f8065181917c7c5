# The smallest input for each bug that was reported against a real parser. Those on HTTP are among the fetch cases.
format: 1
cases:
- id: reports/empty-path
  requires: rfc9309/2.2.2/empty-path
  why: A URL with no path was not read as "/", so it escaped a ban on the whole site.
  links: https://github.com/scrapy/protego/commit/6d9469e71d4d133c8680ad9c38c42ee684a87d2c
  robots: |
    User-agent: *
    Disallow: /
  checks:
    - {disallow: https://example.com, yandex: open}

- id: reports/slash-put-before-star
  requires: rfc9309/5.1/leading-wildcard
  why: A slash was put in front of rules starting with *, so they missed matches at the top level.
  links: https://github.com/scrapy/protego/commit/741d95f428514448e4dc25e1c0dec724e47c6fb2
  robots: |
    User-agent: *
    Disallow: */b
  checks:
    - {disallow: /b}

- id: reports/equals-sign-in-path
  requires: rfc9309/2.2.2/same-spelling
  why: An equals sign was escaped in the URL but not in the rule, so equal text did not match.
  links: https://github.com/scrapy/protego/issues/51
  robots: |
    User-agent: *
    Disallow: /a=b
  checks:
    - {disallow: /a=b}

- id: reports/rule-read-as-a-url
  requires: rfc9309/2.2.2/prefix
  why: A rule starting with two slashes went through a URL parser, which took its first segment for a host.
  links: https://github.com/scrapy/protego/commit/01966ea09bb57a3175c183ba4e1324814b680ec1
  robots: |
    User-agent: *
    Disallow: //a/b
  checks:
    - {allow: /b}

- id: reports/host-ends-group
  requires: rfc9309/2.2.4/record-among-agents
  why: Site-wide records such as Host between two user-agent lines split them into separate groups.
  links: https://github.com/scrapy/protego/pull/79
  robots: |
    User-agent: FooBot
    Host: example.com
    User-agent: BarBot
    Disallow: /
  checks:
    - {disallow: /a, yandex: {want: allow, requires: yandex/groups/agent-run}}
    - {agent: Yandex, host: example.com, requires: yandex/host/first-valid, profiles: yandex}

- id: reports/sitemap-above-groups
  requires: rfc9309/2.2.4/no-interference
  why: A Sitemap line above the first group was thrown away.
  links: https://github.com/scrapy/protego/commit/69d9b1a519081c966e7a3c885e788e342c397e9d
  robots: |
    Sitemap: https://example.com/s.xml
    User-agent: *
    Disallow: /a
  checks:
    - {disallow: /a}
    - {sitemaps: https://example.com/s.xml, requires: records/sitemap/listed}

- id: reports/one-latin-1-byte
  requires: rfc9309/2.3.1.5/every-line
  why: One byte that is not UTF-8 made decoding of the whole file fail.
  links: https://github.com/scrapy/scrapy/issues/6292
  robots: {escaped: '# caf\xe9\nUser-agent: *\nDisallow: /a\n'}
  checks:
    - {disallow: /a}

- id: reports/first-match
  requires: rfc9309/2.2.2/most-specific
  why: The first matching rule won instead of the longest.
  links: https://github.com/python/cpython/issues/83368
  robots: |
    User-agent: *
    Disallow: /a
    Allow: /a/b
  checks:
    - {allow: /a/b}

- id: reports/final-question-mark-dropped
  requires: rfc9309/2.2.2/prefix
  why: A question mark ending a rule was dropped, so a ban on queries became a ban on everything.
  links: https://github.com/python/cpython/issues/88375
  robots: |
    User-agent: *
    Disallow: /?
  checks:
    - {allow: /a}

- id: reports/escaped-question-mark
  requires: rfc9309/2.2.2/escaped-delimiters
  why: Escaped and raw query delimiters were treated as the same character.
  links: https://github.com/python/cpython/pull/138502
  robots: |
    User-agent: *
    Disallow: /a%3Fb
  checks:
    - {allow: "/a?b"}

- id: reports/delay-with-no-group
  requires: rfc9309/2.2.1/no-group
  why: Asking for the delay raised an exception when no group applied.
  links: https://github.com/python/cpython/issues/80103
  robots: |
    User-agent: BarBot
    Disallow: /a
  checks:
    - {allow: /a}
    - {crawl_delay: none, requires: records/crawl-delay/own-group, profiles: [rfc9309, yandex], yandex: {requires: yandex/crawl-delay/seconds}}

- id: reports/superscript-delay
  requires: rfc9309/2.2.4/no-interference
  why: A Unicode digit that is not decimal passed the digit test and then broke integer conversion, aborting the parse.
  links: https://github.com/python/cpython/issues/153404
  robots: |
    User-agent: *
    Crawl-delay: ²
    Disallow: /a
  checks:
    - {disallow: /a}
    - {crawl_delay: none, requires: records/crawl-delay/irregular, profiles: [rfc9309, yandex], yandex: {requires: yandex/crawl-delay/seconds}}

- id: reports/line-starts-with-colon
  requires: rfc9309/2.3.1.5/every-line
  why: A line starting with a colon threw an exception.
  links: https://github.com/samclarke/robots-parser/issues/4
  robots: |
    User-agent: *
    :x
    Disallow: /a
  checks:
    - {disallow: /a}

- id: reports/comment-joins-pattern
  requires: rfc9309/2.2.3/comment
  why: A comment after a rule became part of the path.
  links: https://github.com/samclarke/robots-parser/commit/85bafeea091f3cb5e1e36330499e3a7095e8e701
  robots: |
    User-agent: *
    Disallow: /a # note
  checks:
    - {disallow: /a}

- id: reports/earlier-line-wins-tie
  requires: rfc9309/2.2.2/tie
  why: With an equal allow and disallow the earlier line won.
  links: https://github.com/samclarke/robots-parser/commit/c1fd2ffabe00eedfabdd7131d718beb59338720b
  robots: |
    User-agent: *
    Disallow: /a
    Allow: /a
  checks:
    - {allow: /a}

- id: reports/wildcard-beats-longer-rule
  requires: rfc9309/2.2.2/most-specific
  why: A matching wildcard rule beat a longer plain rule.
  links: https://github.com/samclarke/robots-parser/commit/c1fd2ffabe00eedfabdd7131d718beb59338720b
  robots: |
    User-agent: *
    Disallow: /*b
    Allow: /a/b/c
  checks:
    - {allow: /a/b/c}

- id: reports/https-on-port-80
  requires: rfc9309/2.2.2/compare-rules
  why: Port 80 was taken for the default of HTTPS, so the file was applied to another origin. A parser is not told where its file came from, so this is open.
  links: https://github.com/samclarke/robots-parser/commit/2957d9dab8d40cd433429d6a9fb0def989fdd6b0
  robots: |
    User-agent: *
    Disallow: /a
  checks:
    - {disallow: https://example.com:80/a, level: open, google: open, yandex: open}

- id: reports/no-wildcards
  requires: rfc9309/2.2.3/wildcard
  why: The star and the end anchor were not supported.
  links: https://github.com/crawler-commons/crawler-commons/issues/17
  robots: |
    User-agent: *
    Disallow: /*.x$
  checks:
    - {disallow: /a.x}

- id: reports/path-lowered
  requires: rfc9309/2.2.2/path-case
  why: Rules and paths were lower-cased before matching.
  links: https://github.com/crawler-commons/crawler-commons/commit/7f7f915b0b22a9a4920a941f1a4c3640e9bebacc
  robots: |
    User-agent: *
    Disallow: /A
  checks:
    - {allow: /a}

- id: reports/escaped-slash-decoded
  requires: rfc9309/2.2.2/escaped-delimiters
  why: Rules were fully unescaped, so an escaped slash matched a real one.
  links: https://github.com/crawler-commons/crawler-commons/issues/195
  robots: |
    User-agent: *
    Disallow: /a%2Fb
  checks:
    - {allow: /a/b}

- id: reports/raw-rule-in-another-charset
  requires: rfc9309/2.2.2/encode-non-ascii
  why: A rule in raw UTF-8 was read as another charset and missed the escaped URL.
  links: https://github.com/crawler-commons/crawler-commons/pull/401
  robots: |
    User-agent: *
    Disallow: /я
  checks:
    - {disallow: /%D1%8F, yandex: {want: allow, requires: yandex/encoding/as-written}}

- id: reports/delay-ends-group
  requires: rfc9309/2.2.4/record-among-agents
  why: Crawl-delay between two user-agent lines closed the first group.
  links: https://github.com/crawler-commons/crawler-commons/pull/430
  robots: |
    User-agent: FooBot
    Crawl-delay: 5
    User-agent: BarBot
    Disallow: /
  checks:
    - {disallow: /a, yandex: {want: allow, requires: yandex/groups/agent-run}}

- id: reports/groups-not-merged
  requires: rfc9309/2.2.1/merge-groups
  why: Only the first group naming the crawler was used.
  links: https://github.com/crawler-commons/crawler-commons/commit/1f0e79b72a2e45876127b52b60f09947c0301173
  robots: |
    User-agent: FooBot
    Disallow: /a

    User-agent: FooBot
    Disallow: /b
  checks:
    - {disallow: /b}

- id: reports/crawler-with-capitals
  requires: rfc9309/2.2.1/agent-case
  why: A crawler name passed with capitals matched no group.
  links: https://github.com/crawler-commons/crawler-commons/issues/453
  robots: |
    User-agent: FooBot
    Disallow: /
  checks:
    - {disallow: /a}

- id: reports/sitemap-lowered
  requires: rfc9309/2.2.4/no-interference
  why: Sitemap addresses came back in lower case.
  links: https://github.com/crawler-commons/crawler-commons/issues/25
  robots: |
    User-agent: *
    Disallow: /a
    Sitemap: https://example.com/Map.xml
  checks:
    - {disallow: /a}
    - {sitemaps: https://example.com/Map.xml, requires: records/sitemap/listed}

- id: reports/sitemap-ends-group
  requires: rfc9309/2.2.4/sitemap-in-group
  why: The reference parser let Sitemap and unknown lines close a group.
  links: https://github.com/google/robotstxt/commit/c8ac4b1d93183ddcab30d09415356bf52550c6a5
  robots: |
    User-agent: FooBot
    Sitemap: https://example.com/s.xml
    User-agent: BarBot
    Disallow: /
  checks:
    - {disallow: /a, yandex: {want: allow, requires: yandex/groups/agent-run}}
    - {sitemaps: https://example.com/s.xml, requires: records/sitemap/listed}

- id: reports/delay-only-group-takes-a-ban
  requires: rfc9309/2.2.4/record-among-agents
  why: An owner was surprised that a group holding only Crawl-delay takes the ban meant for the next agent.
  links: https://github.com/google/robotstxt/issues/51
  robots: |
    User-agent: *
    Crawl-delay: 5

    User-agent: BarBot
    Disallow: /
  checks:
    - {disallow: /a, yandex: {want: allow, requires: yandex/groups/agent-run}}

- id: reports/address-in-query
  requires: rfc9309/2.2.2/query-value-encoding
  why: Reserved characters in a query value are not escaped before comparing, unlike the RFC table.
  links: https://github.com/google/robotstxt/issues/64
  robots: |
    User-agent: *
    Disallow: /a?u=https%3A%2F%2Fexample.com
  checks:
    - {disallow: "/a?u=https://example.com", google: {want: allow, requires: google/encoding/rules-only}, yandex: {want: allow, requires: yandex/encoding/as-written}}

- id: reports/digit-in-name
  requires: rfc9309/2.2.1/crawler-token
  why: A token is cut at its first digit, so a crawler with a digit in its name never finds its group.
  links: https://github.com/google/robotstxt/issues/46
  robots: |
    User-agent: Foo2Bot
    Disallow: /
  checks:
    - {agent: Foo2Bot, disallow: /a, google: {want: allow, requires: google/agents/token}, yandex: open}

- id: reports/question-mark-as-glob
  requires: rfc9309/2.2/pattern-characters
  why: A question mark in a wildcard rule matched any one character.
  links: https://github.com/andreburgaud/robotspy/commit/7b1b5ca05e9256263e79dcca3f0fdc266ba0d0fa
  robots: |
    User-agent: *
    Disallow: /*?
  checks:
    - {allow: /ab}

- id: reports/skipped-agent-line-leaks
  requires: rfc9309/2.2.1/malformed-agent-line
  why: A user-agent line with an invalid token was skipped, so its rules joined the group above.
  links: https://github.com/andreburgaud/robotspy/issues/223
  robots: |
    User-agent: *
    Disallow: /a

    User-agent: 1bot
    Disallow: /
  checks:
    - {allow: /b, google: {requires: google/agents/token}, yandex: {requires: yandex/agents/name-prefix}}

- id: reports/empty-disallow-bans-all
  requires: rfc9309/2.2/empty-rule
  why: An empty Disallow banned everything.
  links: https://github.com/temoto/robotstxt/commit/db37b6838fc9aa08fcb3565c2160b05fb6820970
  robots: |
    User-agent: *
    Disallow:
  checks:
    - {allow: /a}

- id: reports/query-ignored
  requires: rfc9309/2.2.2/compare-rules
  why: Only the path was checked, so rules on the query never applied.
  links: https://github.com/gocolly/colly/commit/1ebddaf098272f7181cf97f3356f5457397dc72c
  robots: |
    User-agent: *
    Disallow: /a?k=
  checks:
    - {disallow: "/a?k=1"}

- id: reports/line-of-one-space
  requires: rfc9309/2.1/blank-lines
  why: A line holding one space caused a panic.
  links: https://github.com/Folyd/robotstxt/issues/1
  robots: {escaped: 'User-agent: *\n \nDisallow: /a\n'}
  checks:
    - {disallow: /a}

- id: reports/bom-voids-file
  requires: rfc9309/2.3.1.5/every-line
  why: A byte order mark hid the first user-agent line and the file was then rejected.
  links: https://github.com/seomoz/rep-cpp/issues/13
  robots: {escaped: '\xef\xbb\xbfUser-agent: *\nDisallow: /a\n'}
  checks:
    - {allow: /b}

- id: reports/delay-is-a-word
  requires: rfc9309/2.2.4/no-interference
  why: A delay that is not a number broke parsing instead of being skipped.
  links: https://github.com/seomoz/reppy/pull/27
  robots: |
    User-agent: *
    Crawl-delay: soon
    Disallow: /a
  checks:
    - {disallow: /a}
    - {crawl_delay: none, requires: records/crawl-delay/irregular, profiles: [rfc9309, yandex], yandex: {requires: yandex/crawl-delay/seconds}}

- id: reports/delay-leaks
  requires: rfc9309/2.2.2/no-match
  why: One agent's delay was reported for all agents in a file without blank lines.
  links: https://github.com/ropensci/robotstxt/issues/48
  robots: |
    User-agent: *
    Disallow: /a
    User-agent: BarBot
    Crawl-delay: 5
  checks:
    - {allow: /b}
    - {crawl_delay: none, requires: records/crawl-delay/own-group, profiles: [rfc9309, yandex], yandex: {requires: yandex/crawl-delay/seconds}}

- id: reports/no-end-anchor
  requires: rfc9309/2.2.3/end-anchor
  why: The end anchor and inner stars were taken literally.
  links: https://github.com/internetarchive/heritrix3/commit/c7b7ee18420de21c5deee15a7216e035b0d65e59
  robots: |
    User-agent: *
    Disallow: /a$
  checks:
    - {disallow: /a}

- id: reports/empty-query-lost
  requires: rfc9309/2.2.2/path-cleanup
  why: A question mark ending the URL was lost when the URL was split and rebuilt.
  links: https://github.com/spatie/robots-txt/commit/228f932c3516b486cd2d1509f04b36b392164eab
  robots: |
    User-agent: *
    Disallow: /a?
  checks:
    - {disallow: "/a?", google: {requires: google/urls/as-given}, googlebot: open, yandex: open}

- id: reports/plus-as-repeat
  requires: rfc9309/2.2/pattern-characters
  why: Plus signs, brackets and parentheses in rules were read as regular-expression syntax.
  links: https://github.com/VIPnytt/RobotsTxtParser/commit/0e6c48c6e3e9abf7acb8eb159fd7d2f8c752e8eb
  robots: |
    User-agent: *
    Disallow: /a+b
  checks:
    - {disallow: /a+b}

- id: reports/platform-line-ends
  requires: rfc9309/2.2/line-ends
  why: Lines were split only on the line end of the host platform.
  links: https://github.com/bopoda/robots-txt-parser/issues/68
  robots: {escaped: 'User-agent: *\rDisallow: /a\r'}
  checks:
    - {disallow: /a}

- id: reports/zero-delay
  requires: rfc9309/2.2.4/no-interference
  why: A delay of zero was mistaken for an empty value.
  links: https://github.com/bopoda/robots-txt-parser/pull/62
  robots: |
    User-agent: *
    Crawl-delay: 0
    Disallow: /a
  checks:
    - {disallow: /a}
    - {crawl_delay: 0, requires: records/crawl-delay/irregular, profiles: [rfc9309, yandex], yandex: open}

- id: reports/last-host-wins
  requires: rfc9309/2.2.4/no-interference
  why: The last Host won and was tied to its group; it should be the first, for the whole file.
  links: https://github.com/bopoda/robots-txt-parser/commit/ae9d7961ab920210a6fba7f66a585f30d52964d6
  robots: |
    User-agent: Yandex
    Disallow: /a
    Host: one.example.com
    Host: two.example.com
  checks:
    - {agent: Yandex, disallow: /a}
    - {agent: Yandex, host: one.example.com, requires: yandex/host/first-valid, profiles: yandex}

- id: reports/parameters-share-a-path
  requires: rfc9309/2.2.4/no-interference
  why: De-duplication compared path lists, so of two parameters sharing a path only one survived.
  links: https://github.com/t1gor/Robots.txt-Parser-Class/commit/21c891086362e2964a76d4ce9418d21e35415949
  robots: |
    User-agent: Yandex
    Disallow: /a
    Clean-param: x&y /p
  checks:
    - {agent: Yandex, allow: "/p?x=1&y=2&k=3"}
    - {agent: Yandex, url: "/p?x=1&y=2&k=3", clean_url: "/p?k=3", requires: yandex/clean-param/removes, profiles: yandex}

- id: reports/clean-param-in-another-group
  requires: rfc9309/2.2.4/no-interference
  why: A request for Clean-param points out that it applies to the whole file, not to one group.
  links: https://github.com/temoto/robotstxt/issues/46
  robots: |
    User-agent: BarBot
    Disallow: /a
    Clean-param: ref /p

    User-agent: Yandex
    Disallow: /b
  checks:
    - {agent: Yandex, allow: "/p?ref=1&k=2"}
    - {agent: Yandex, url: "/p?ref=1&k=2", clean_url: "/p?k=2", requires: yandex/clean-param/anywhere, profiles: yandex}

- id: reports/sitemap-kept-per-group
  requires: rfc9309/2.2.1/no-group
  why: Sitemaps were stored per group and hidden from other agents.
  links: https://github.com/t1gor/Robots.txt-Parser-Class/commit/8542115125b7f86c44b8979cfbe85a3f99d13ae2
  robots: |
    User-agent: BarBot
    Disallow: /a
    Sitemap: https://example.com/s.xml
  checks:
    - {allow: /a}
    - {sitemaps: https://example.com/s.xml, requires: records/sitemap/listed}

- id: reports/four-kilobytes
  requires: rfc9309/2.5/minimum-limit
  why: Rules beyond about 4 KB were dropped silently.
  links: https://github.com/xroche/httrack/pull/1293
  robots:
    escaped:
      - 'User-agent: *\n'
      - {text: 'Disallow: /padding/{n}\n', repeat: 410}
      - 'Disallow: /a\n'
  checks:
    - {disallow: /a}
