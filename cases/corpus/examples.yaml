# The worked examples of RFC 9309. Where its text only describes an outcome, the URLs are chosen to fit.
format: 1
cases:
- id: examples/simple
  requires: rfc9309/5.1/example
  why: The RFC's simple example has four groups, and each kind of crawler sees a different site.
  robots: |
    User-Agent: *
    Disallow: *.gif$
    Disallow: /example/
    Allow: /publications/

    User-Agent: foobot
    Disallow:/
    Allow:/example/page.html
    Allow:/example/allowed.gif

    User-Agent: barbot
    User-Agent: bazbot
    Disallow: /example/page.html

    User-Agent: quxbot
  checks:
    - {agent: otherbot, allow: [/, /publications/x, "/a.gif?x"], disallow: [/example/, /example/page.html, "/example/page.html?x", /example/allowed.gif]}
    - {agent: otherbot, disallow: /a.gif, requires: rfc9309/5.1/leading-wildcard}
    - {agent: otherbot, allow: /publications/a.gif, requires: rfc9309/2.2.2/length-measure, google: {requires: google/precedence/length}, yandex: {requires: yandex/precedence/length}}
    - {agent: foobot, allow: [/example/page.html, "/example/page.html?x", /example/allowed.gif], disallow: [/, /publications/x, /example/, /a.gif, "/a.gif?x", /publications/a.gif]}
    - {agent: barbot, allow: [/, /example/, /example/allowed.gif, /a.gif], disallow: [/example/page.html, "/example/page.html?x"]}
    - {agent: bazbot, allow: [/example/, /a.gif], disallow: /example/page.html}
    - {agent: quxbot, allow: [/, /example/, /example/page.html, /a.gif], requires: rfc9309/2.1/empty-last-group}

- id: examples/longest-match
  requires: rfc9309/5.2/example
  why: The longer rule decides. The URL as the RFC prints it is misspelt (erratum 7124), so only the shorter rule matches it.
  links: https://www.rfc-editor.org/errata/eid7124
  robots: |
    User-Agent: foobot
    Allow: /example/page/
    Disallow: /example/page/disallowed.gif
  checks:
    - {agent: foobot, allow: [/example/page/other, /example/page/disallow.gif], disallow: /example/page/disallowed.gif}

- id: examples/merged-groups
  requires: rfc9309/2.2.1/merge-groups
  why: Figure 2 pools two groups that name the same crawler.
  robots: |
    user-agent: ExampleBot
    disallow: /foo
    disallow: /bar

    user-agent: ExampleBot
    disallow: /baz
  checks:
    - {agent: ExampleBot, allow: /qux, disallow: [/foo, /bar, /baz]}

- id: examples/no-named-group
  requires: rfc9309/2.2.1/star-fallback
  why: In Figure 3 a crawler that no group names obeys the * group alone.
  robots: |
    user-agent: *
    disallow: /foo
    disallow: /bar

    user-agent: BazBot
    disallow: /baz
  checks:
    - {agent: ExampleBot, allow: /baz, disallow: [/foo, /bar]}
    - {agent: BazBot, allow: /foo, disallow: /baz}

- id: examples/special-characters
  requires: rfc9309/2.2.3/wildcard
  why: Figure 5 shows the comment sign, the end anchor and the wildcard.
  robots: |
    user-agent: *
    disallow: /
    allow: /open # comment in line
    # allow: /commented
    allow: /this/path/exactly$
    allow: /that/*/exactly
  checks:
    - {allow: /open, disallow: /commented, requires: rfc9309/2.2.3/comment}
    - {allow: /this/path/exactly, disallow: [/this/path/exactly/x, "/this/path/exactly?x"], requires: rfc9309/2.2.3/end-anchor}
    - {allow: [/that/a/exactly, /that/a/b/exactly], disallow: /that/exactly}
    - {allow: /that//exactly, requires: rfc9309/2.2.2/path-cleanup, google: {requires: google/urls/as-given}, googlebot: open, yandex: open}
