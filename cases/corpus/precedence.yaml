# Which of several matching rules decides. Outside the cases on length, the
# winner is the longer rule by every measure that the RFC permits.
format: 1
cases:
- id: precedence/longer-rule-wins-from-below
  requires: rfc9309/2.2.2/most-specific
  why: The longer rule comes last, so stopping at the first match gets it wrong.
  robots: |
    User-agent: *
    Disallow: /shop
    Allow: /shop/sale
    Allow: /blog
    Disallow: /blog/draft
  checks:
    - {allow: [/shop/sale, /shop/sale/hats, /blog/draf], disallow: [/shop/sal, /blog/draft, /blog/draft/1]}

- id: precedence/longer-rule-wins-from-above
  requires: rfc9309/2.2.2/most-specific
  why: The longer rule comes first, so letting each match overwrite the last gets it wrong.
  robots: |
    User-agent: *
    Allow: /shop/sale
    Disallow: /shop
    Disallow: /blog/draft
    Allow: /blog
  checks:
    - {allow: [/shop/sale, /shop/sale/hats, /blog/draf], disallow: [/shop/sal, /blog/draft, /blog/draft/1]}

- id: precedence/by-one-octet
  requires: rfc9309/2.2.2/most-specific
  why: One octet decides, even a slash. A bonus for Allow, a count of segments or the length of the key would outweigh it.
  robots: |
    User-agent: *
    Allow: /a
    Disallow: /ab
    Disallow: /c
    Allow: /cd
    Allow: /e
    Disallow: /e/
    Disallow: /f/
    Allow: /f/g
  checks:
    - {allow: [/a, /cd, /cdx, /e, /f/g], disallow: [/ab, /abx, /c, /e/, /e/x, /f/]}

- id: precedence/allow-root-is-no-short-cut
  requires: rfc9309/2.2.2/most-specific
  why: "Allow: / is the weakest rule there is, above or below the others."
  robots: |
    User-agent: FooBot
    Allow: /
    Disallow: /a

    User-agent: BarBot
    Disallow: /a
    Allow: /
  checks:
    - {allow: /b, disallow: /a}
    - {agent: BarBot, allow: /b, disallow: /a}

- id: precedence/full-ban-is-no-short-cut
  requires: rfc9309/2.2.2/most-specific
  why: A ban on everything still has exceptions, above or below it.
  robots: |
    User-agent: FooBot
    Disallow: /
    Allow: /a

    User-agent: BarBot
    Allow: /a
    Disallow: /
  checks:
    - {allow: /a, disallow: /b}
    - {agent: BarBot, allow: /a, disallow: /b}

- id: precedence/nested
  requires: rfc9309/2.2.2/most-specific
  why: Exceptions have exceptions. A rule under a shorter one of its own kind is not redundant.
  robots: |
    User-agent: FooBot
    Disallow: /a
    Allow: /a/b
    Disallow: /a/b/c
    Allow: /a/b/c/d
    Disallow: /a/b/c/d/e

    User-agent: BarBot
    Disallow: /a/b/c/d/e
    Allow: /a/b/c/d
    Disallow: /a/b/c
    Allow: /a/b
    Disallow: /a
  checks:
    - {allow: [/a/b, /a/b/c/d], disallow: [/a, /a/b/c, /a/b/c/d/e]}
    - {agent: BarBot, allow: [/a/b, /a/b/c/d], disallow: [/a, /a/b/c, /a/b/c/d/e]}

- id: precedence/shuffled
  requires: rfc9309/2.2.2/most-specific
  why: A match is compared with the best so far, not with the one before it, and the best length is updated each time.
  robots: |
    User-agent: *
    Allow: /a/b/c
    Disallow: /a
    Disallow: /a/b
    Disallow: /d/e/f
    Allow: /d
    Allow: /d/e
    Disallow: /g
    Disallow: /g/h/i
    Allow: /g/h
    Allow: /j
    Allow: /j/k/l
    Disallow: /j/k
  checks:
    - {allow: [/a/b/c, /d/e, /g/h, /j/k/l], disallow: [/a/b, /d/e/f, /g/h/i, /j/k]}

- id: precedence/no-vote
  requires: rfc9309/2.2.2/most-specific
  why: One longer rule beats any number of shorter ones; neither their count nor their total length matters.
  robots: |
    User-agent: *
    Disallow: /ab
    Disallow: /abc
    Disallow: /abcd
    Allow: /abcde
    Allow: /vw
    Allow: /vwx
    Allow: /vwxy
    Disallow: /vwxyz
  checks:
    - {allow: [/abcde, /vwxy], disallow: [/abcd, /vwxyz]}

- id: precedence/only-matches-compete
  requires: rfc9309/2.2.2/most-specific
  why: A longer rule that nearly matches hides nothing. A tree walk or a binary search has to fall back past it.
  robots: |
    User-agent: *
    Disallow: /a
    Allow: /a/b/c/long
    Allow: /a/d$
    Allow: /a/*.css
    Allow: /ab
  checks:
    - {disallow: [/a/b/c/lon, /a/b/c/x, /a/de, /a/e.js, /ac], allow: /a/b/c/long}

- id: precedence/lengths-are-numbers
  requires: rfc9309/2.2.2/most-specific
  why: Compared as text, as JavaScript's sort does, a length of 9 is more than 10.
  robots: |
    User-agent: *
    Disallow: /a2345678
    Allow: /a23456789
    Allow: /b2345678
    Disallow: /b23456789
  checks:
    - {allow: [/a23456789, /b2345678], disallow: [/a2345678, /b23456789]}

- id: precedence/lengths-past-a-byte
  requires: rfc9309/2.2.2/most-specific
  why: A length kept in one byte wraps round or sticks at 255.
  robots:
    escaped:
      - 'User-agent: *\nDisallow: /'
      - {text: a, repeat: 100}
      - '\nAllow: /'
      - {text: a, repeat: 260}
      - '\nDisallow: /'
      - {text: a, repeat: 261}
      - '\n'
  checks:
    - {allow: {escaped: ['https://example.com/', {text: a, repeat: 260}]}}
    - {disallow: {escaped: ['https://example.com/', {text: a, repeat: 261}]}}

- id: precedence/long-ban-under-short-allow
  requires: rfc9309/2.2.2/most-specific
  why: In a signed byte the first ban's length of 131 is negative, and in an unsigned one the second's 257 is 1.
  robots:
    escaped: ['User-agent: *\nAllow: /aa\nAllow: /bb\nDisallow: /', {text: a, repeat: 130}, '\nDisallow: /', {text: b, repeat: 256}, '\n']
  checks:
    - {disallow: {escaped: ['https://example.com/', {text: a, repeat: 130}]}}
    - {disallow: {escaped: ['https://example.com/', {text: b, repeat: 256}]}}

- id: precedence/query-counts
  requires: rfc9309/2.2.2/most-specific
  why: The query is part of a rule's length.
  robots: |
    User-agent: *
    Allow: /a
    Disallow: /a?x
    Allow: /a?x=1
    Disallow: /b?
    Allow: /b?page=
  checks:
    - {allow: [/a, "/a?x=1", "/b?page=2"], disallow: ["/a?x=2", "/b?sort=2"]}

- id: precedence/longer-wildcard-rule-wins
  requires: rfc9309/2.2.2/most-specific
  why: A rule with a star is not second-class, and is not measured only up to its star or after it.
  robots: |
    User-agent: *
    Allow: /ab
    Disallow: /a*secret
    Disallow: /cd
    Allow: /c*public
    Allow: /efg
    Disallow: /efgh*x
    Allow: /ij
    Disallow: *hidden
  checks:
    - {allow: [/ab/x, /cd/public], disallow: [/ab/secret, /cd/x, /efgh/x, /ij/hidden]}

- id: precedence/longer-plain-rule-wins
  requires: rfc9309/2.2.2/most-specific
  why: Nor does a star win by itself. The plain rule is longer than the other's pattern and than all that it consumes.
  robots: |
    User-agent: *
    Disallow: /*x
    Allow: /ax/long
    Allow: /*y
    Disallow: /by/long
  checks:
    - {allow: [/ax/long, /ax/long/a, /by], disallow: [/ax, /by/long, /by/long/a]}

- id: precedence/among-wildcard-rules
  requires: rfc9309/2.2.2/most-specific
  why: Rules with stars are ranked by length too, not by their order or by how many stars they have.
  robots: |
    User-agent: *
    Disallow: /a*b
    Allow: /a*b*cd
    Disallow: /e*f*gh
    Allow: /e*f
    Allow: /i*j*k
    Disallow: /i*jkllll
    Allow: /m*noqqqq
    Disallow: /m*n*o
  checks:
    - {allow: [/a-b-cd, /e-f, /i-jk, /m-noqqqq], disallow: [/a-b, /e-f-gh, /i-jkllll, /m-no]}

- id: precedence/not-alphabetical
  requires: rfc9309/2.2.2/most-specific
  why: Sorting plain prefixes as text happens to rank them, but a star sorts before every letter.
  robots: |
    User-agent: *
    Allow: /z
    Disallow: /*aaaa
    Disallow: /y
    Allow: /*bbbb
  checks:
    - {allow: [/z, /y/bbbb], disallow: [/y, /z/aaaa]}

- id: precedence/octets-not-segments
  requires: rfc9309/2.2.2/most-specific
  why: The rule with more slashes is the shorter one.
  robots: |
    User-agent: *
    Allow: /a/b/c/
    Disallow: /*longfilename
    Disallow: /d/e/f/
    Allow: /*otherfilename
  checks:
    - {allow: /d/e/f/otherfilename, disallow: /a/b/c/longfilename}

- id: precedence/octets-not-expression
  requires: rfc9309/2.2.2/most-specific
  why: Measured after escaping for a regular expression, the rule full of dots becomes the longer one.
  robots: |
    User-agent: *
    Allow: /a.b.c.d.e.f.g
    Disallow: /*longerfilename
    Disallow: /h.i.j.k.l.m.n
    Allow: /*anotherlongone
  checks:
    - {allow: /h.i.j.k.l.m.n/anotherlongone, disallow: /a.b.c.d.e.f.g/longerfilename}

- id: precedence/octets-not-characters
  requires: rfc9309/2.2.2/most-specific
  yandex: {requires: yandex/encoding/as-written}
  why: The rules with a star have fewer characters and more octets, encoded or not.
  robots: |
    User-agent: *
    Allow: /abcdef
    Disallow: /*ツツツ
    Disallow: /uvwxyz
    Allow: /*ノノノ
  checks:
    - {disallow: /abcdef%E3%83%84%E3%83%84%E3%83%84, yandex: allow}
    - {allow: /uvwxyz%E3%83%8E%E3%83%8E%E3%83%8E, yandex: disallow}

- id: precedence/across-spellings
  requires: rfc9309/2.2.2/most-specific
  why: Escaped and raw rules compete in one ranking.
  robots: |
    User-agent: *
    Disallow: /é
    Allow: /%C3%A9/a
    Disallow: /%C3%A9/a/b
  checks:
    - {allow: /%C3%A9/a, disallow: /%C3%A9/a/b}

- id: precedence/anchored-rule
  requires: rfc9309/2.2.2/most-specific
  why: An anchored rule wins where it is longer, and leaves longer URLs to the other.
  robots: |
    User-agent: *
    Disallow: /a
    Allow: /a/b$
    Allow: /c
    Disallow: /c/*.pdf$
  checks:
    - {allow: [/a/b, /c/d.pdfx], disallow: [/a/bc, /c/d.pdf]}

- id: precedence/anchor-is-no-trump
  requires: rfc9309/2.2.2/most-specific
  why: Both rules reach the end of the URL, and the one with no anchor has more octets.
  robots: |
    User-agent: *
    Disallow: /*.gif$
    Allow: /public/logo.gif
    Allow: /*.css$
    Disallow: /secret/site.css
  checks:
    - {allow: /public/logo.gif, requires: rfc9309/2.2.2/tie}
    - {disallow: /public/icon.gif}
    - {disallow: /secret/site.css, requires: rfc9309/2.2.2/length-measure, google: {requires: google/precedence/length}, yandex: {requires: yandex/precedence/length}}

- id: precedence/duplicates
  requires: rfc9309/2.2.2/duplicates
  why: A repeated rule neither cancels itself nor gains weight, and dropping it does not drop its neighbours.
  robots: |
    User-agent: *
    Disallow: /a
    Disallow: /a
    Allow: /a/b
    Disallow: /a
    Allow: /c
    Allow: /c
    Disallow: /c/d
    Allow: /c
  checks:
    - {allow: [/a/b, /c], disallow: [/a, /c/d]}

- id: precedence/near-duplicates
  requires: rfc9309/2.2.2/duplicates
  why: Rules that differ by an anchor, a star, a slash or a query are not repeats, in either order.
  robots: |
    User-agent: *
    Disallow: /a$
    Disallow: /a
    Disallow: /b
    Disallow: /b$
    Disallow: /cd
    Disallow: /c*d
    Disallow: /e/
    Disallow: /e
    Disallow: /f?x
    Disallow: /f?y
  checks:
    - {allow: /f, disallow: [/ax, /bx, /cxd, /ex, "/f?x", "/f?y"]}

- id: precedence/tie
  requires: rfc9309/2.2.2/tie
  why: Allow wins in either order. A dictionary keyed by pattern keeps only the first or the last.
  robots: |
    User-agent: *
    Disallow: /a
    Allow: /a
    Allow: /b
    Disallow: /b
    Disallow: /c
    Allow: /c
    Disallow: /c
  checks:
    - {allow: [/a, /a/x, /b, /b/x, /c]}

- id: precedence/tie-of-patterns
  requires: rfc9309/2.2.2/tie
  why: Rules with a star or an anchor often take another path through the code.
  robots: |
    User-agent: *
    Disallow: /a*x
    Allow: /a*x
    Allow: /b*x
    Disallow: /b*x
    Disallow: /c$
    Allow: /c$
    Allow: /d$
    Disallow: /d$
  checks:
    - {allow: [/a-x, /b-x, /c, /d]}

- id: precedence/tie-of-different-patterns
  requires: rfc9309/2.2.2/tie
  why: These differ, but are equally long by every measure. Breaking the tie by the alphabet gets one pair wrong.
  robots: |
    User-agent: *
    Disallow: /a*xz
    Allow: /ax*z
    Allow: /b*xz
    Disallow: /bx*z
  checks:
    - {allow: [/axz, /bxz]}

- id: precedence/tie-across-groups
  requires: rfc9309/2.2.2/tie
  why: Pooled rules tie like any others.
  robots: |
    User-agent: FooBot
    Disallow: /a
    Allow: /b

    User-agent: FooBot
    Allow: /a
    Disallow: /b
  checks:
    - {allow: [/a, /b]}

- id: precedence/tie-among-many
  requires: rfc9309/2.2.2/tie
  why: A sort that is stable for a dozen rules may not be for more.
  robots:
    escaped:
      - 'User-agent: *\n'
      - {text: 'Allow: /a{n}/\nDisallow: /a{n}/\nDisallow: /b{n}/\nAllow: /b{n}/\n', repeat: 20}
  checks:
    - {allow: [/a1/, /a7/, /a13/, /a20/, /b1/, /b7/, /b13/, /b20/]}

- id: precedence/tie-is-outranked
  requires: rfc9309/2.2.2/most-specific
  why: A tie between short rules settles nothing when a longer rule matches.
  robots: |
    User-agent: *
    Allow: /a
    Disallow: /a
    Disallow: /a/b
  checks:
    - {disallow: /a/b}

- id: precedence/only-the-home-page
  requires: rfc9309/2.2.2/tie
  why: This common pair is a tie if the anchor is not counted, and a win for Allow if it is.
  robots: |
    User-agent: *
    Disallow: /
    Allow: /$
  checks:
    - {allow: /}
    - {disallow: [/a, /a/, "/?a"], requires: rfc9309/2.2.3/end-anchor}

- id: precedence/exception-to-a-starred-ban
  requires: rfc9309/2.2.2/tie
  why: A ban on /* is no short cut either. It consumes no more of this URL than the Allow does, so at worst they tie.
  robots: |
    User-agent: *
    Disallow: /*
    Allow: /open
  checks:
    - {allow: /open}
    - {disallow: /other, requires: rfc9309/2.2.3/wildcard}

- id: precedence/length-of-star
  requires: rfc9309/2.2.2/length-measure
  google: {requires: google/precedence/length}
  yandex: {requires: yandex/precedence/length}
  why: Google counts every star in a rule's length and Yandex none.
  robots: |
    User-agent: *
    Allow: /a
    Disallow: /a*
    Allow: /b***
    Disallow: /bcd
    Allow: /efg*
    Disallow: /efgh
    Allow: /i*j
    Disallow: /i**j
  checks:
    - {disallow: [/a, /ij], yandex: allow}
    - {allow: [/bcd, /efgh], yandex: disallow}

- id: precedence/length-of-anchor
  requires: rfc9309/2.2.2/length-measure
  google: {requires: google/precedence/length}
  yandex: {requires: yandex/precedence/length}
  why: Google counts the anchor in a rule's length and Yandex does not.
  robots: |
    User-agent: *
    Allow: /a
    Disallow: /a$
    Allow: /b*
    Disallow: /b*$
  checks:
    - {disallow: [/a, /b], yandex: allow}

- id: precedence/length-consumed
  requires: rfc9309/2.2.2/length-measure
  google: {requires: google/precedence/length}
  yandex: {requires: yandex/precedence/length}
  why: The RFC speaks of the longest match, which may mean how much of the URL a rule takes. Both engines measure the rule.
  robots: |
    User-agent: *
    Allow: /abcd
    Disallow: /*x
    Allow: /efgh
    Disallow: /e*
    Disallow: /ijkl
    Allow: /*y
  checks:
    - {allow: [/abcd/x, /efgh/i], disallow: /ijkl/y}

- id: precedence/length-of-escapes
  requires: rfc9309/2.2.2/length-encoding
  google: {requires: google/precedence/length}
  yandex: {requires: yandex/encoding/as-written}
  why: An accented letter is two octets as written and six when encoded. Google measures after encoding.
  robots: |
    User-agent: *
    Allow: /é
    Allow: /%C3%BC
    Disallow: /*abcd
  checks:
    - {allow: /%C3%A9abcd, yandex: disallow}
    - {allow: /%C3%BCabcd}

- id: precedence/dots-count-once
  requires: rfc9309/2.2.2/most-specific
  why: In the regular expression made from a pattern, each dot gains a backslash, which is no octet of the rule.
  robots: |
    User-agent: *
    Disallow: /*.1.2.3
    Allow: /v.1.2.3/d
  checks:
    - {allow: /v.1.2.3/d, disallow: /v.1.2.3/e}

- id: precedence/anchored-tie-across-groups
  requires: rfc9309/2.2.2/tie
  why: Exact rules are often kept in a table of their own, where a later group overwrites an earlier one.
  robots: |
    User-agent: FooBot
    Allow: /a$
    Disallow: /b$

    User-agent: FooBot
    Disallow: /a$
    Allow: /b$
    Disallow: /c$
  checks:
    - {allow: [/a, /b]}
    - {disallow: /c, requires: rfc9309/2.2.1/merge-groups}

- id: precedence/tie-in-every-order
  requires: rfc9309/2.2.2/tie
  why: One Allow among equal bans wins from the first, the middle and the last place, whatever pairs are compared.
  robots: |
    User-agent: *
    Allow: /*1ab
    Disallow: /1*ab
    Disallow: /1a*b
    Disallow: /*2ab
    Allow: /2*ab
    Disallow: /2a*b
    Disallow: /*3ab
    Disallow: /3*ab
    Allow: /3a*b
  checks:
    - {allow: [/1ab, /2ab, /3ab]}
    - {disallow: [/1xab, /2axb, /x3ab], requires: rfc9309/2.2.2/compare-rules}
