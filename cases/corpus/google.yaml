# Google's documented examples, and what is particular to its library and its crawlers.
format: 1
cases:
- id: google/matches-everything
  requires: rfc9309/2.2.2/prefix
  google: {requires: google/matching/examples}
  why: Google's table of patterns starts with three ways to name the root.
  links: &spec https://developers.google.com/crawling/docs/robots-txt/robots-txt-spec
  robots: |
    User-agent: FooBot
    Disallow: /

    User-agent: BarBot
    Disallow: /*

    User-agent: BazBot
    Disallow: /$
  checks:
    - {disallow: [/, /fish]}
    - {agent: BarBot, disallow: [/, /fish], requires: rfc9309/2.2.3/wildcard}
    - {agent: BazBot, disallow: /, allow: /fish, requires: rfc9309/2.2.3/end-anchor}

- id: google/fish
  requires: rfc9309/2.2.2/prefix
  google: {requires: google/matching/examples}
  why: The documented example of a prefix.
  links: *spec
  robots: |
    User-agent: *
    Disallow: /fish
  checks: &fish
    - {disallow: [/fish, /fish.html, /fish/salmon.html, /fishheads, /fishheads/yummy.html, "/fish.php?id=anything"]}
    - {allow: [/catfish, "/?id=fish", /desert/fish], requires: rfc9309/2.2.2/from-first-octet}
    - {allow: /Fish.asp, requires: rfc9309/2.2.2/path-case}

- id: google/fish-with-star
  requires: rfc9309/2.2.3/wildcard
  google: {requires: google/matching/examples}
  why: A final star is documented to match the same URLs as none.
  links: *spec
  robots: |
    User-agent: *
    Disallow: /fish*
  checks: *fish

- id: google/fish-folder
  requires: rfc9309/2.2.2/prefix
  google: {requires: google/matching/examples}
  why: The documented example of a folder.
  links: *spec
  robots: |
    User-agent: *
    Disallow: /fish/
  checks:
    - {disallow: [/fish/, "/fish/?id=anything", /fish/salmon.htm], allow: [/fish, /fish.html, /animals/fish/]}
    - {allow: /Fish/Salmon.asp, requires: rfc9309/2.2.2/path-case}

- id: google/php-anywhere
  requires: rfc9309/2.2.3/wildcard
  google: {requires: google/matching/examples}
  why: The documented example of a wildcard with no anchor.
  links: *spec
  robots: |
    User-agent: *
    Disallow: /*.php
  checks:
    - {disallow: [/index.php, /filename.php, /folder/filename.php, "/folder/filename.php?parameters", /folder/any.php.file.html, /filename.php/], allow: /}
    - {allow: /windows.PHP, requires: rfc9309/2.2.2/path-case}

- id: google/php-at-the-end
  requires: rfc9309/2.2.3/end-anchor
  google: {requires: google/matching/examples}
  why: The documented example of a wildcard with an anchor.
  links: *spec
  robots: |
    User-agent: *
    Disallow: /*.php$
  checks:
    - {disallow: [/filename.php, /folder/filename.php], allow: ["/filename.php?parameters", /filename.php/, /filename.php5]}
    - {allow: /windows.PHP, requires: rfc9309/2.2.2/path-case}

- id: google/fish-then-php
  requires: rfc9309/2.2.3/wildcard
  google: {requires: google/matching/examples}
  why: The documented example of two pieces in order.
  links: *spec
  robots: |
    User-agent: *
    Disallow: /fish*.php
  checks:
    - {disallow: [/fish.php, "/fishheads/catfish.php?parameters"]}
    - {allow: /Fish.PHP, requires: rfc9309/2.2.2/path-case}

- id: google/conflicts
  requires: rfc9309/2.2.2/most-specific
  google: {requires: google/precedence/examples}
  yandex: {requires: yandex/precedence/length}
  why: Google's table of conflicts, a group for each row. Its third and fourth rows show that a star counts, which the RFC leaves open.
  links: *spec
  robots: |
    User-agent: one
    Allow: /p
    Disallow: /

    User-agent: two
    Allow: /folder
    Disallow: /folder

    User-agent: three
    Allow: /page
    Disallow: /*.htm

    User-agent: four
    Allow: /page
    Disallow: /*.ph

    User-agent: five
    Allow: /$
    Disallow: /
  checks:
    - {agent: one, allow: /page}
    - {agent: two, allow: /folder/page, requires: rfc9309/2.2.2/tie}
    - {agent: three, disallow: /page.htm, requires: rfc9309/2.2.2/length-measure, yandex: allow}
    - {agent: four, allow: /page.php5, requires: rfc9309/2.2.2/length-measure}
    - {agent: five, allow: /, requires: rfc9309/2.2.2/tie}
    - {agent: five, disallow: /page.htm}

- id: google/four-groups
  requires: rfc9309/2.1/group
  google: {requires: google/groups/examples}
  why: The documented example of grouping, whose last group is empty.
  links: *spec
  robots: |
    user-agent: a
    disallow: /c

    user-agent: b
    disallow: /d

    user-agent: e
    user-agent: f
    disallow: /g

    user-agent: h
  checks:
    - {agent: a, allow: /d, disallow: /c}
    - {agent: b, allow: /g, disallow: /d}
    - {agent: e, disallow: /g}
    - {agent: f, disallow: /g}
    - {agent: h, allow: /g}

- id: google/merged-around-star
  requires: rfc9309/2.2.1/merge-groups
  google: {requires: google/groups/examples}
  why: The documented example of merging, which leaves the * group out.
  links: *spec
  robots: |
    user-agent: googlebot-news
    disallow: /fish

    user-agent: *
    disallow: /carrots

    user-agent: googlebot-news
    disallow: /shrimp
  checks:
    - {agent: Googlebot-News, allow: /carrots, disallow: [/fish, /shrimp]}
    - {agent: Googlebot, allow: /fish, disallow: /carrots}

- id: google/sitemap-inside-a-group
  requires: rfc9309/2.2.4/sitemap-in-group
  google: {requires: google/groups/examples}
  why: The documented example of a record that grouping does not see.
  links: *spec
  robots: |
    user-agent: a
    sitemap: https://example.com/sitemap.xml

    user-agent: b
    disallow: /
  checks:
    - {agent: a, disallow: /x, yandex: {want: allow, requires: yandex/groups/agent-run}}
    - {agent: b, disallow: /x}

- id: google/includes
  requires: rfc9309/2.2.1/star-fallback
  google: {requires: google/groups/examples}
  why: The documentation's opening example lets one crawler into a folder that is closed to the rest.
  links: *spec
  robots: |
    User-agent: *
    Disallow: /includes/

    User-agent: Googlebot
    Allow: /includes/
  checks:
    - {agent: Googlebot, allow: /includes/a.css}
    - {disallow: /includes/a.css}

- id: google/three-groups
  requires: rfc9309/2.2.1/star-fallback
  google: {requires: google/groups/examples}
  why: The documented choice among a specific group, the general one and *.
  links: *spec
  robots: |
    user-agent: googlebot-news
    disallow: /1

    user-agent: *
    disallow: /2

    user-agent: googlebot
    disallow: /3
  checks:
    - {agent: Googlebot-News, allow: [/2, /3], disallow: /1}
    - {agent: Googlebot, allow: [/1, /2], disallow: /3}
    - {agent: Storebot-Google, allow: /3, disallow: /2}

- id: google/version-and-star-after-a-name
  requires: google/agents/token
  profiles: [google, googlebot]
  why: Both values are documented to mean googlebot, so the groups merge.
  links: *spec
  robots: |
    user-agent: googlebot/1.2
    disallow: /a

    user-agent: googlebot*
    disallow: /b

    user-agent: *
    disallow: /c
  checks:
    - {agent: Googlebot, allow: /c, disallow: [/a, /b]}

- id: google/second-token
  requires: rfc9309/2.2.1/star-fallback
  google: {requires: google/agents/one-token}
  googlebot: {requires: google/agents/second-token}
  why: Some of Google's crawlers obey a second name before *. Neither the RFC nor Google's library knows of that.
  links: https://developers.google.com/crawling/docs/crawlers-fetchers/google-common-crawlers
  robots: |
    User-agent: Googlebot
    Disallow: /googlebot

    User-agent: GoogleOther
    Disallow: /other

    User-agent: *
    Disallow: /star
  checks:
    - {agent: Googlebot-News, allow: /googlebot, googlebot: disallow}
    - {agent: Googlebot-News, disallow: /star, googlebot: allow}
    - {agent: Googlebot-Image, allow: /googlebot, googlebot: disallow}
    - {agent: googlebot-video, allow: /googlebot, googlebot: disallow}
    - {agent: Google-InspectionTool, allow: /googlebot, googlebot: disallow}
    - {agent: Google-CloudVertexBot, allow: /googlebot, googlebot: disallow}
    - {agent: GoogleOther-Image, allow: /other, googlebot: disallow}
    - {agent: GoogleOther-Video, allow: /other, googlebot: disallow}
    - {agent: GoogleOther, allow: /googlebot, disallow: /other}
    - {agent: Google-Extended, allow: /googlebot, disallow: /star}

- id: google/second-token-is-a-last-resort
  requires: google/agents/second-token
  profiles: googlebot
  why: A group of its own, even one that restricts nothing, replaces the second token's.
  robots: |
    User-agent: Googlebot
    Disallow: /

    User-agent: Googlebot-Image
    Disallow:
  checks:
    - {agent: Googlebot-Image, allow: /a}
    - {agent: Googlebot-Video, disallow: /a}

- id: google/ads-crawlers-ignore-star
  requires: rfc9309/2.2.1/star-fallback
  google: {requires: google/agents/one-token}
  googlebot: {requires: google/agents/ignores-star}
  why: The special-case crawlers have to be named. The others fall back to *, with or without a second token.
  links: https://developers.google.com/search/docs/crawling-indexing/google-special-case-crawlers
  robots: |
    User-agent: *
    Disallow: /
  checks:
    - {agent: AdsBot-Google, disallow: /a, googlebot: allow}
    - {agent: AdsBot-Google-Mobile, disallow: /a, googlebot: allow}
    - {agent: mediapartners-google, disallow: /a, googlebot: allow}
    - {agent: APIs-Google, disallow: /a, googlebot: allow}
    - {agent: Googlebot-Image, disallow: /a}

- id: google/ads-crawlers-by-name
  requires: google/agents/ignores-star
  profiles: googlebot
  why: A special-case crawler obeys its own name, and neither Googlebot's nor a sibling's.
  robots: |
    User-agent: Googlebot
    Disallow: /a

    User-agent: *
    User-agent: AdsBot-Google
    Disallow: /b
  checks:
    - {agent: AdsBot-Google, allow: /a, disallow: /b}
    - {agent: AdsBot-Google-Mobile, allow: [/a, /b]}

- id: google/index-page
  requires: google/matching/index-page
  profiles: [google, googlebot]
  why: An Allow whose last segment starts with index.htm is tried again as its folder, anchored, and ranks as that shorter rule.
  robots: |
    User-agent: *
    Disallow: /
    Allow: /a/index.htm
    Allow: /b/index.htmx?y
    Allow: /c/index.php
    Allow: /d/index.html
    Disallow: /d/**
    Allow: /e/index.html/f
    Allow: /g/myindex.html
  checks:
    - {allow: [/a/, /b/], disallow: [/a, "/a/?q", /a/x, /c/, /d/, /e/, /g/]}

- id: google/line-at-its-limit
  requires: google/lines/length-limit
  profiles: [google, googlebot]
  why: The first line has 16,663 bytes and is whole. The second has one more, and loses it.
  robots: {escaped: ['User-agent: *\nDisallow: /', {text: a, repeat: 16651}, 'z\nDisallow: /', {text: b, repeat: 16652}, 'z\n']}
  checks:
    - {allow: {escaped: ['https://example.com/', {text: a, repeat: 16651}]}}
    - {disallow: {escaped: ['https://example.com/', {text: b, repeat: 16652}]}}

- id: google/empty-rule-needs-its-colon
  requires: google/lines/missing-colon
  profiles: [google, googlebot]
  why: One word is not two, so the bare key is no rule and the run of agents goes on.
  robots: |
    User-agent: FooBot
    Disallow
    User-agent: BarBot
    Disallow: /
  checks:
    - {disallow: /a}

- id: google/empty-url-and-agent
  requires: google/urls/as-given
  profiles: google
  why: The library reads an empty URL as /, and a value that is cut to nothing names the crawler with no name.
  robots: |
    User-agent: FooBot
    Disallow: /$

    User-agent: *foo
    Disallow: /a
  checks:
    - {disallow: ["", example.com]}
    - {agent: "", disallow: /a, requires: google/agents/token}
