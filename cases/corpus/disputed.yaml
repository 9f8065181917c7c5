# The smallest inputs on which widely used parsers were found to differ. Each tests one thing,
# so a failure here names its cause.
format: 1
cases:
- id: disputed/tie-below
  requires: rfc9309/2.2.2/tie
  why: Some parsers let the earlier line win a tie.
  robots: |
    User-agent: *
    Disallow: /
    Allow: /
  checks:
    - {allow: http://example.com/}

- id: disputed/tie-above
  requires: rfc9309/2.2.2/tie
  why: Some parsers let the later line win a tie.
  robots: |
    User-agent: *
    Allow: /
    Disallow: /
  checks:
    - {allow: http://example.com/}

- id: disputed/allow-root-first
  requires: rfc9309/2.2.2/most-specific
  why: Some parsers stop at the first rule that matches.
  robots: |
    User-agent: *
    Allow: /
    Disallow: /a
  checks:
    - {disallow: http://example.com/a}

- id: disputed/ban-first
  requires: rfc9309/2.2.2/most-specific
  why: Some parsers ignore Allow, or never reach it.
  robots: |
    User-agent: *
    Disallow: /
    Allow: /a
  checks:
    - {allow: http://example.com/a}

- id: disputed/star-against-a-letter
  requires: rfc9309/2.2.2/length-measure
  why: Some parsers rank a wildcard rule by the text that it matches, or by its regular expression.
  robots: |
    User-agent: *
    Disallow: /*
    Allow: /a
  checks:
    - {allow: http://example.com/ab, google: {requires: google/precedence/length}, yandex: {requires: yandex/precedence/length}}

- id: disputed/star-against-root
  requires: rfc9309/2.2.2/length-measure
  why: Some parsers count the star, and some do not.
  robots: |
    User-agent: *
    Allow: /
    Disallow: /*
  checks:
    - {disallow: http://example.com/, google: {requires: google/precedence/length}, yandex: {want: allow, requires: yandex/precedence/length}}

- id: disputed/anchor-against-root
  requires: rfc9309/2.2.2/length-measure
  why: Some parsers count the anchor, and some do not.
  robots: |
    User-agent: *
    Allow: /
    Disallow: /$
  checks:
    - {disallow: http://example.com/, google: {requires: google/precedence/length}, yandex: {want: allow, requires: yandex/precedence/length}}

- id: disputed/wildcard
  requires: rfc9309/2.2.3/wildcard
  why: Some parsers have no wildcard.
  robots: |
    User-agent: *
    Disallow: /*b
  checks:
    - {disallow: http://example.com/ab}

- id: disputed/anchor
  requires: rfc9309/2.2.3/end-anchor
  why: Some parsers have no end anchor.
  robots: |
    User-agent: *
    Disallow: /a$
  checks:
    - {disallow: http://example.com/a}

- id: disputed/anchored-rule-further-in
  requires: rfc9309/2.2.2/from-first-octet
  why: Some parsers seek a rule with an anchor anywhere in the path.
  robots: |
    User-agent: *
    Disallow: /a$
  checks:
    - {allow: http://example.com/b/a}

- id: disputed/plain-rule-further-in
  requires: rfc9309/2.2.2/from-first-octet
  why: Some parsers seek any rule anywhere in the path.
  robots: |
    User-agent: *
    Disallow: /a
  checks:
    - {allow: http://example.com/b/a}

- id: disputed/pattern-meets-host
  requires: rfc9309/2.2.2/from-first-octet
  why: Some parsers match against the host, which here has an x.
  robots: |
    User-agent: *
    Disallow: /*x
  checks:
    - {allow: http://example.com/}

- id: disputed/lone-star
  requires: rfc9309/5.1/leading-wildcard
  why: Some parsers drop a rule that is only a star.
  robots: |
    User-agent: *
    Disallow: *
  checks:
    - {disallow: http://example.com/}

- id: disputed/no-leading-slash
  requires: rfc9309/2.2/no-leading-slash
  why: Some parsers repair a pattern that has no slash.
  robots: |
    User-agent: *
    Disallow: b
  checks:
    - {allow: http://example.com/b, google: {requires: google/matching/pattern}, yandex: {requires: yandex/matching/pattern}}

- id: disputed/url-as-rule
  requires: rfc9309/2.2/no-leading-slash
  why: Some parsers take the path of a rule that is a whole URL.
  robots: |
    User-agent: *
    Disallow: http://example.com/
  checks:
    - {allow: http://example.com/, google: {requires: google/matching/pattern}, yandex: {requires: yandex/matching/pattern}}

- id: disputed/inner-dollar
  requires: rfc9309/2.2.3/inner-dollar
  why: Some parsers take a dollar for an anchor wherever it stands.
  robots: |
    User-agent: *
    Disallow: /a$b
  checks:
    - {disallow: http://example.com/a$b, google: {requires: google/matching/pattern}, yandex: {requires: yandex/matching/pattern}}

- id: disputed/inner-space
  requires: rfc9309/2.2/space-in-pattern
  why: Some parsers cut a pattern at its first blank.
  robots: |
    User-agent: *
    Disallow: /a b
  checks:
    - {allow: http://example.com/a, google: {requires: google/lines/white-space}, yandex: {requires: yandex/lines/syntax}}

- id: disputed/final-question-mark
  requires: rfc9309/2.2.2/prefix
  why: Some parsers drop a question mark that ends a rule.
  robots: |
    User-agent: *
    Disallow: /a?
  checks:
    - {allow: http://example.com/a}

- id: disputed/empty-rule
  requires: rfc9309/2.2/empty-rule
  why: Some parsers read an empty Disallow as a ban on everything.
  robots: {escaped: 'User-agent: *\nDisallow: \n'}
  checks:
    - {allow: http://example.com/}

- id: disputed/empty-rule-then-ban
  requires: rfc9309/2.2/empty-rule
  why: Some parsers let an empty Disallow cancel or swallow the next line.
  robots: {escaped: 'User-agent: *\nDisallow: \nDisallow: /\n'}
  checks:
    - {disallow: http://example.com/, yandex: {want: allow, requires: yandex/matching/empty-rule}}

- id: disputed/query
  requires: rfc9309/2.2.2/compare-rules
  why: Some parsers drop the query.
  robots: |
    User-agent: *
    Disallow: /?q
  checks:
    - {disallow: "http://example.com/?q"}

- id: disputed/equals-sign
  requires: rfc9309/2.2.2/same-spelling
  why: Some parsers encode an equals sign on one side only.
  robots: |
    User-agent: *
    Disallow: /a=1
  checks:
    - {disallow: http://example.com/a=1}

- id: disputed/anchored-query
  requires: rfc9309/2.2.3/end-anchor
  why: Some parsers lose an anchor that follows a query.
  robots: |
    User-agent: *
    Disallow: /?q$
  checks:
    - {disallow: "http://example.com/?q"}

- id: disputed/star-into-query
  requires: rfc9309/2.2.3/wildcard
  why: Some parsers encode the equals sign of a rule that shows no question mark.
  robots: |
    User-agent: *
    Disallow: /*q=1
  checks:
    - {disallow: "http://example.com/?q=1"}

- id: disputed/two-slashes
  requires: rfc9309/2.2.2/path-cleanup
  why: Some parsers take a path that starts with two slashes for a host.
  robots: |
    User-agent: *
    Disallow: //a
  checks:
    - {disallow: http://example.com//a, google: {requires: google/urls/as-given}, googlebot: open, yandex: open}

- id: disputed/dot-segments
  requires: rfc9309/2.2.2/path-cleanup
  why: Some parsers resolve dot segments first.
  robots: |
    User-agent: *
    Disallow: /b
  checks:
    - {disallow: http://example.com/b/../, google: {requires: google/urls/as-given}, googlebot: open, yandex: open}

- id: disputed/robots-txt
  requires: rfc9309/2.2.2/robots-txt-allowed
  why: Some parsers let a ban on the site cover robots.txt itself.
  robots: |
    User-agent: *
    Disallow: /
  checks:
    - {allow: http://example.com/robots.txt, google: {want: disallow, requires: google/urls/as-given}, googlebot: open, yandex: {want: disallow, requires: yandex/matching/pattern}}

- id: disputed/index-page
  requires: rfc9309/2.2.2/prefix
  why: Google's library and its ports open the folder of an allowed index page.
  robots: |
    User-agent: *
    Allow: /index.html
    Disallow: /
  checks:
    - {disallow: http://example.com/, google: {want: allow, requires: google/matching/index-page}}

- id: disputed/escaped-letter
  requires: rfc9309/2.2.2/decode-unreserved
  why: Some parsers do not decode the URL.
  robots: |
    User-agent: *
    Disallow: /a
  checks:
    - {disallow: http://example.com/%61, google: {want: allow, requires: google/encoding/rules-only}, googlebot: open, yandex: open}

- id: disputed/lower-case-hex
  requires: rfc9309/2.2.2/hex-case
  why: Some parsers put only the escapes of one side in upper case.
  robots: |
    User-agent: *
    Disallow: /%2f
  checks:
    - {disallow: http://example.com/%2f, google: {want: allow, requires: google/encoding/rules-only}, googlebot: open, yandex: open}

- id: disputed/escaped-slash
  requires: rfc9309/2.2.2/escaped-delimiters
  why: Some parsers decode an escaped slash.
  robots: |
    User-agent: *
    Disallow: /a%2Fb
  checks:
    - {allow: http://example.com/a/b}

- id: disputed/escaped-space
  requires: rfc9309/2.2.2/same-spelling
  why: Some parsers decode the URL but not the rule.
  robots: |
    User-agent: *
    Disallow: /%20
  checks:
    - {disallow: http://example.com/%20}

- id: disputed/raw-rule
  requires: rfc9309/2.2.2/encode-non-ascii
  why: Some parsers do not encode the rule.
  robots: |
    User-agent: *
    Disallow: /ツ
  checks:
    - {disallow: http://example.com/%E3%83%84, yandex: {want: allow, requires: yandex/encoding/as-written}}

- id: disputed/raw-url
  requires: rfc9309/2.2.2/encode-non-ascii
  why: Some parsers encode only one side.
  robots: |
    User-agent: *
    Disallow: /ツ
  checks:
    - {disallow: http://example.com/ツ, google: {want: allow, requires: google/encoding/rules-only}, googlebot: {want: disallow, requires: google/encoding/either-form}, yandex: open}

- id: disputed/bar
  requires: rfc9309/2.2.2/bad-escapes
  why: Some parsers encode a bar in the URL only.
  robots: |
    User-agent: *
    Disallow: /|
  checks:
    - {disallow: http://example.com/|, google: {requires: google/encoding/rules-only}, googlebot: open, yandex: open}

- id: disputed/anchor-meets-escaped-dollar
  requires: rfc9309/2.2.3/end-anchor
  why: Some parsers encode the anchor, which then matches an escaped dollar.
  robots: |
    User-agent: *
    Disallow: /$
  checks:
    - {allow: http://example.com/%24}

- id: disputed/two-star-groups
  requires: rfc9309/2.2.1/merge-star-groups
  why: Some parsers keep only the last of two groups, and some only the first.
  robots: |
    User-agent: *
    Disallow: /a

    User-agent: *
    Disallow: /b
  checks:
    - {disallow: http://example.com/a}
    - {disallow: http://example.com/b}

- id: disputed/stacked-agents
  requires: rfc9309/2.1/group
  why: Some parsers give the rules only to the last agent.
  robots: |
    User-agent: FooBot
    User-agent: BarBot
    Disallow: /
  checks:
    - {disallow: http://example.com/}

- id: disputed/empty-last-group
  requires: rfc9309/2.1/empty-last-group
  why: Some parsers fall back to * from a group with no rules.
  robots: |
    User-agent: *
    Disallow: /
    User-agent: FooBot
  checks:
    - {allow: http://example.com/}

- id: disputed/blank-line
  requires: rfc9309/2.1/blank-lines
  why: Some parsers end a group at a blank line.
  robots: |
    User-agent: *

    Disallow: /
  checks:
    - {disallow: http://example.com/}

- id: disputed/delay-between-agents
  requires: rfc9309/2.2.4/record-among-agents
  why: Some parsers end the run of agents at Crawl-delay.
  robots: |
    User-agent: FooBot
    Crawl-delay: 1
    User-agent: BarBot
    Disallow: /
  checks:
    - {disallow: http://example.com/, yandex: {want: allow, requires: yandex/groups/agent-run}}

- id: disputed/sitemap-between-agents
  requires: rfc9309/2.2.4/sitemap-in-group
  why: Some parsers end the run of agents at Sitemap.
  robots: |
    User-agent: FooBot
    Sitemap: http://example.com/s.xml
    User-agent: BarBot
    Disallow: /
  checks:
    - {disallow: http://example.com/, yandex: {want: allow, requires: yandex/groups/agent-run}}

- id: disputed/rule-with-no-group
  requires: rfc9309/2.2.2/rules-before-group
  why: Some parsers apply a rule that has no group, or throw.
  robots: |
    Disallow: /
  checks:
    - {allow: http://example.com/}

- id: disputed/rule-above-the-groups
  requires: rfc9309/2.2.2/rules-before-group
  why: Some parsers give up on a file that starts with a rule.
  robots: |
    Allow: /a
    User-agent: *
    Disallow: /
  checks:
    - {disallow: http://example.com/}

- id: disputed/start-of-name
  requires: rfc9309/2.2.1/whole-token
  why: Some parsers match the start of the crawler's name.
  robots: |
    User-agent: Foo
    Disallow: /
  checks:
    - {allow: http://example.com/}

- id: disputed/end-of-name
  requires: rfc9309/2.2.1/whole-token
  why: Some parsers match any part of the crawler's name.
  robots: |
    User-agent: Bot
    Disallow: /
  checks:
    - {allow: http://example.com/}

- id: disputed/empty-name
  requires: rfc9309/2.2.1/malformed-token
  why: Some parsers take an empty name for everyone.
  robots: {escaped: 'User-agent: \nDisallow: /\n'}
  checks:
    - {allow: http://example.com/, google: {requires: google/agents/token}, yandex: {requires: yandex/agents/name-prefix}}

- id: disputed/name-with-version
  requires: rfc9309/2.2.1/malformed-token
  why: Some parsers cut a version off the name.
  robots: |
    User-agent: FooBot/1.0
    Disallow: /
  checks:
    - {disallow: http://example.com/, google: {requires: google/agents/token}, yandex: {want: allow, requires: yandex/agents/name-prefix}}

- id: disputed/name-with-digit
  requires: rfc9309/2.2.1/malformed-token
  why: Some parsers cut the name at a digit.
  robots: |
    User-agent: FooBot2
    Disallow: /
  checks:
    - {allow: http://example.com/, google: {want: disallow, requires: google/agents/token}, yandex: {requires: yandex/agents/name-prefix}}

- id: disputed/name-with-star
  requires: rfc9309/2.2.1/malformed-token
  why: Some parsers cut the name at a star, or take it for a wildcard.
  robots: |
    User-agent: FooBot*
    Disallow: /
  checks:
    - {allow: http://example.com/, google: {want: disallow, requires: google/agents/token}, yandex: {requires: yandex/agents/name-prefix}}

- id: disputed/star-and-a-word
  requires: rfc9309/2.2.1/malformed-token
  why: Some parsers take a star followed by a word for *.
  robots: |
    User-agent: * x
    Disallow: /
  checks:
    - {disallow: http://example.com/, google: {requires: google/agents/token}, yandex: {want: allow, requires: yandex/agents/name-prefix}}

- id: disputed/misspelt-key
  requires: rfc9309/2.2/malformed-key
  why: Some parsers forgive a misspelt key.
  robots: |
    User-agent: *
    Dissallow: /
  checks:
    - {allow: http://example.com/, google: {want: disallow, requires: google/lines/keys}, yandex: {requires: yandex/lines/syntax}}

- id: disputed/longer-key
  requires: rfc9309/2.2/malformed-key
  why: Some parsers know a key by its start.
  robots: |
    User-agent: *
    Disallowed: /
  checks:
    - {allow: http://example.com/, google: {want: disallow, requires: google/lines/keys}, yandex: {requires: yandex/lines/syntax}}

- id: disputed/missing-colon
  requires: rfc9309/2.2/malformed-key
  why: Some parsers need no colon.
  robots: |
    User-agent: *
    Disallow /
  checks:
    - {allow: http://example.com/, google: {want: disallow, requires: google/lines/missing-colon}, yandex: {requires: yandex/lines/syntax}}

- id: disputed/space-before-colon
  requires: rfc9309/2.2/blanks
  why: Some parsers want the colon attached to the key.
  robots: |
    User-agent: *
    Disallow : /
  checks:
    - {disallow: http://example.com/}

- id: disputed/indented
  requires: rfc9309/2.2/blanks
  why: Some parsers skip an indented line.
  robots: {escaped: ' User-agent: *\n Disallow: /\n'}
  checks:
    - {disallow: http://example.com/}

- id: disputed/comment-touches-value
  requires: rfc9309/2.2.3/comment
  why: Some parsers want a blank before a comment.
  robots: |
    User-agent: *
    Disallow: /#c
  checks:
    - {disallow: http://example.com/}

- id: disputed/junk-line
  requires: rfc9309/2.3.1.5/every-line
  why: Some parsers give up on a file with one bad line.
  robots: |
    User-agent: *
    <br>
    Disallow: /
  checks:
    - {disallow: http://example.com/}

- id: disputed/bad-delay
  requires: rfc9309/2.2.4/no-interference
  why: Some parsers give up on a file with a delay that is no number.
  robots: |
    User-agent: *
    Disallow: /
    Crawl-delay: x
  checks:
    - {disallow: http://example.com/}

- id: disputed/bom
  requires: rfc9309/2.2/bom
  why: Some parsers read a byte order mark as part of the first key.
  robots: {escaped: '\xef\xbb\xbfUser-agent: *\nDisallow: /\n'}
  checks:
    - {disallow: http://example.com/}

- id: disputed/cr
  requires: rfc9309/2.2/line-ends
  why: Some parsers end no line at a lone CR.
  robots: {escaped: 'User-agent: *\rDisallow: /\r'}
  checks:
    - {disallow: http://example.com/}

- id: disputed/crlf
  requires: rfc9309/2.2/line-ends
  why: Some parsers keep the CR of a CRLF.
  robots: {escaped: 'User-agent: *\r\nDisallow: /\r\n'}
  checks:
    - {disallow: http://example.com/}

- id: disputed/nul
  requires: rfc9309/2.2/bad-bytes
  why: Some parsers end a rule at a NUL.
  robots: {escaped: 'User-agent: *\nDisallow: /\x00x\n'}
  checks:
    - {allow: http://example.com/, google: {want: disallow, requires: google/lines/bytes}, yandex: {want: disallow, requires: yandex/lines/bytes}}

- id: disputed/invalid-utf-8
  requires: rfc9309/2.3.1.5/every-line
  why: Some parsers throw on a rule that is not UTF-8.
  robots: {escaped: 'User-agent: *\nDisallow: /\xff\nDisallow: /a\n'}
  checks:
    - {disallow: http://example.com/a}

- id: disputed/empty-file
  requires: rfc9309/2.2.1/no-group
  why: Some parsers throw on an empty file.
  robots: ""
  checks:
    - {allow: http://example.com/}
