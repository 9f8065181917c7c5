# Plain patterns: prefixes, empty rules, and characters that other pattern languages treat specially.
format: 1
cases:
- id: rules/prefix
  requires: rfc9309/2.2.2/prefix
  why: A pattern is a prefix of octets. It is neither a whole path nor a whole segment, and its last octet counts.
  robots: |
    User-agent: *
    Disallow: /shop
  checks:
    - {disallow: [/shop, /shop/, /shop/a/b, /shopping, /shop.html, /shop-2, "/shop?a=1", /shop;a]}
    - {allow: [/, /s, /sho, /shot, /chop, /stop]}

- id: rules/allow-is-a-prefix-too
  requires: rfc9309/2.2.2/compare-rules
  why: Allow often has code of its own, which may ask for an equal path or open the folders above it.
  robots: |
    User-agent: *
    Disallow: /
    Allow: /docs/open
  checks:
    - {allow: [/docs/open, /docs/open/a, /docs/opening, "/docs/open?a=1"], disallow: [/, /docs, /docs/, /docs/ope, /docs/other]}
    - {disallow: [/a/docs/open, "/?p=/docs/open"], requires: rfc9309/2.2.2/from-first-octet}

- id: rules/final-slash
  requires: rfc9309/2.2.2/prefix
  why: Path libraries drop or add a final slash, on the rule or on the URL.
  robots: |
    User-agent: *
    Disallow: /a/
    Disallow: /b
    Allow: /b/
  checks:
    - {allow: [/a, /ab, /a.html, "/a?x"], disallow: [/a/, /a/b, "/a/?x"]}
    - {allow: [/b/, /b/c], disallow: [/b, /bc]}

- id: rules/from-the-start
  requires: rfc9309/2.2.2/from-first-octet
  why: A search, a test of the end or an unanchored regular expression also finds the pattern further in.
  robots: |
    User-agent: *
    Disallow: /admin
  checks:
    - {allow: [/a/admin, /a/admin/b, /myadmin, "/?next=/admin"], disallow: [/admin, /admin/admin, /admin/a/admin]}

- id: rules/whole-site
  requires: rfc9309/2.2.2/prefix
  why: Trimming the slash leaves an empty rule, and the home page has no exemption.
  robots: |
    User-agent: *
    Disallow: /
  checks:
    - {disallow: [/, /a, /a/b/c.html, "/?a=1", /index.html]}

- id: rules/nothing-matches
  requires: rfc9309/2.2.2/no-match
  why: Allow rules are no list of the only open URLs, and the last rule tried leaves no verdict behind.
  robots: |
    User-agent: FooBot
    Allow: /a

    User-agent: BarBot
    Allow: /a
    Disallow: /b
  checks:
    - {allow: [/, /a, /c]}
    - {agent: BarBot, allow: [/, /c], disallow: /b}

- id: rules/every-rule-is-tried
  requires: rfc9309/2.2.2/compare-rules
  why: The rules are in no order, and the first, a middle one and the last all count.
  robots: |
    User-agent: *
    Disallow: /m
    Disallow: /zebra/long
    Disallow: /a
    Disallow: /9
    Disallow: /_x
    Disallow: /ka
  checks:
    - {allow: [/b, /zebra], disallow: [/m, /zebra/long, /a, /9, /_x, /ka]}

- id: rules/shared-starts
  requires: rfc9309/2.2.2/compare-rules
  why: A tree of rules has to split a branch without losing either side, and a fork in it is no rule.
  robots: |
    User-agent: *
    Disallow: /team/one
    Disallow: /team/two
    Disallow: /test
    Disallow: /toast/x
    Disallow: /toa
  checks:
    - {allow: [/te, /team/, /team/t, /to], disallow: [/team/one, /team/two, /test, /toa, /toast/y]}

- id: rules/equal-hashes
  requires: rfc9309/2.2.2/compare-rules
  why: Rules kept by their length, their first segment or a weak hash overwrite each other. "Aa" and "BB" have one hash in Java.
  robots: |
    User-agent: *
    Disallow: /x/Aa
    Disallow: /x/BB
    Disallow: /y/Aa
    Disallow: /z/ab
  checks:
    - {allow: [/y/BB, /z/ba], disallow: [/x/Aa, /x/BB, /y/Aa]}

- id: rules/path-case
  requires: rfc9309/2.2.2/path-case
  why: Lowering a whole line to recognise its key lowers the pattern too.
  robots: |
    User-agent: *
    Disallow: /Private
    Disallow: /lower
    Disallow: /open
    Allow: /open/Door
  checks:
    - {allow: [/private, /PRIVATE, /Lower], disallow: /open/door}
    - {allow: /open/Door, disallow: [/Private, /lower], requires: rfc9309/2.2.2/prefix}

- id: rules/case-in-patterns-and-queries
  requires: rfc9309/2.2.2/path-case
  why: A case flag may be set only on the rules that become regular expressions, or only a query may be lowered.
  robots: |
    User-agent: *
    Disallow: /*.PDF
    Disallow: /End$
    Disallow: /q?Key=Value
  checks:
    - {allow: [/a.pdf, /end, "/q?key=Value", "/q?Key=value"]}
    - {disallow: [/a.PDF, /End, "/q?Key=Value"], requires: rfc9309/2.2.2/prefix}

- id: rules/differ-only-in-case
  requires: rfc9309/2.2.2/path-case
  why: Patterns that differ in letter case are two rules, neither duplicates nor a tie.
  robots: |
    User-agent: *
    Disallow: /a
    Disallow: /A
    Allow: /b
    Disallow: /B
  checks:
    - {disallow: [/a, /A], requires: rfc9309/2.2.2/duplicates}
    - {allow: /b, disallow: /B}

- id: rules/empty-disallow
  requires: rfc9309/2.2/empty-rule
  why: Every path starts with the empty string, yet this has been the way to open a site since 1994.
  robots: |
    User-agent: *
    Disallow:
  checks:
    - {allow: [/, /a]}

- id: rules/empty-among-others
  requires: rfc9309/2.2/empty-rule
  why: An empty rule neither clears the rules above it, hides those below, nor takes the next line for its value.
  robots: {escaped: 'User-agent: *\nDisallow: /a\nDisallow:\nDisallow: /b\nAllow:\nDisallow: /c\nDisallow: \t\nAllow: /c/d\n'}
  checks:
    - {allow: [/c/d, /e], disallow: [/a, /b, /c]}

- id: rules/empty-disallow-beside-full-ban
  requires: rfc9309/2.2/empty-rule
  yandex: {want: allow, requires: yandex/matching/empty-rule}
  why: "An empty Disallow is not Allow: /, which would tie with the ban and win. For Yandex it is."
  robots: |
    User-agent: FooBot
    Disallow: /
    Disallow:

    User-agent: BarBot
    Disallow:
    Disallow: /
  checks:
    - {disallow: /a}
    - {agent: BarBot, disallow: /a}

- id: rules/empty-allow
  requires: rfc9309/2.2/empty-rule
  why: An empty Allow neither bans nor opens everything.
  robots: |
    User-agent: FooBot
    Allow:

    User-agent: BarBot
    Allow:
    Disallow: /
  checks:
    - {allow: /a}
    - {agent: BarBot, disallow: [/, /a]}

- id: rules/dot
  requires: rfc9309/2.2/pattern-characters
  why: A dot is not "any character", in a plain rule or in one that needs a regular expression, and not only the first dot.
  robots: |
    User-agent: *
    Disallow: /a.b
    Disallow: /c*.d
    Disallow: /e.f$
    Disallow: /g.h.i*j
    Disallow: /k.*l
    Disallow: /m.
  checks:
    - {allow: [/axb, /cxd, /exf, /g.hxij, /kxl, /m], disallow: [/a.b, /cx.d, /e.f, /g.h.ij, /k.xl, /m.x]}

- id: rules/question-mark
  requires: rfc9309/2.2/pattern-characters
  why: A question mark is neither a glob's "one character" nor a regular expression's "optional".
  robots: |
    User-agent: *
    Disallow: /ab?c
    Disallow: /d*e?f
    Disallow: /g?h$
    Disallow: /i*?j
  checks:
    - {allow: [/abxc, /ac, /abc, /dexf, /df, /gxh, /h, /ixj], disallow: ["/ab?c", "/dxe?f", "/g?h", "/ix?j"]}

- id: rules/plus
  requires: rfc9309/2.2/pattern-characters
  why: A plus neither repeats what precedes it nor stands for a space.
  robots: |
    User-agent: *
    Disallow: /a+b
    Disallow: /*c+d
    Disallow: /e++$
  checks:
    - {allow: [/ab, /aab, /a%20b, /xccd, /ee], disallow: [/a+b, /xc+d, /e++]}

- id: rules/parentheses
  requires: rfc9309/2.2/pattern-characters
  why: Parentheses group nothing.
  robots: |
    User-agent: *
    Disallow: /a(b)
    Disallow: /*(c)d
    Disallow: /(e)$
  checks:
    - {allow: [/ab, /xcd, /e], disallow: [/a(b), /x(c)d, /(e)]}

- id: rules/square-brackets
  requires: rfc9309/2.2/pattern-characters
  why: Brackets are no character class, for a glob or for a regular expression. Forms put them in queries.
  robots: |
    User-agent: *
    Disallow: /a[bc]
    Disallow: /*[0-9]x
    Disallow: /*?tag[]=
  checks:
    - {allow: [/ab, /p5x, "/p?tag=1"], disallow: ["/a[bc]", "/p[0-9]x", "/p?tag[]=1"]}

- id: rules/well-formed-expression-beside-a-star
  requires: rfc9309/2.2/pattern-characters
  why: Often only a rule with a star becomes a regular expression or a glob, and these compile without complaint.
  robots: |
    User-agent: *
    Disallow: /1*?f[c]=
    Disallow: /2[ab]*z
    Disallow: /3*[!a]z
    Disallow: /4(a|b)*z
    Disallow: /5a+*z
    Disallow: /6a?*z
    Disallow: /7*(?i)z
  checks:
    - {disallow: ["/1x?f[c]=1", "/2[ab]xz", /5a+xz, "/6a?xz"], allow: ["/1x?fc=1", /2axz, /3xbz, /4axz, /5aaxz, /6xz, /7xz]}

- id: rules/well-formed-expression-before-an-anchor
  requires: rfc9309/2.2/pattern-characters
  why: Rules with an anchor may have a translation of their own, with its own list of characters to escape.
  robots: |
    User-agent: *
    Disallow: /1[ab]$
    Disallow: /2(a|b)$
    Disallow: /3a{2}$
    Disallow: /4a+$
    Disallow: /5\d$
    Disallow: /6*.(gif|png)$
    Disallow: /7*[ab]$
  checks:
    - {disallow: ["/1[ab]", /4a+, "/7x[ab]"], allow: [/1a, /2a, /3aa, /4aa, /51, /6x.gif, /7xa]}

- id: rules/expression-in-allow
  requires: rfc9309/2.2/pattern-characters
  why: Allow rules are escaped too, or they open more than they name.
  robots: |
    User-agent: *
    Disallow: /
    Allow: /*.js
    Allow: /*[ab]z
    Allow: /*c+d
    Allow: /*(e)
    Allow: /*f?g
  checks:
    - {allow: [/x.js, "/x[ab]z", /x(e)], disallow: [/xjs, /xaz, /xccd, /xe, /xg]}

- id: rules/not-a-valid-expression
  requires: rfc9309/2.2/pattern-characters
  why: These do not compile as regular expressions, which throws, or silently loses the rule or its neighbours.
  robots: |
    User-agent: *
    Disallow: /a(*b
    Disallow: /c*)
    Disallow: /d*[
    Disallow: /e*+
    Disallow: /f*\
    Disallow: /g
  checks:
    - {allow: [/a, /c, /e, /f], disallow: [/a(xb, /cx), "/dx[", /ex+, /g]}

- id: rules/bar
  requires: rfc9309/2.2/pattern-characters
  why: A bar offers no alternatives.
  robots: |
    User-agent: *
    Disallow: /a|/b
    Disallow: /c*d|/e
    Disallow: /f|$
    Disallow: /g
  checks:
    - {allow: [/a, /b, /cd, /e, /f], disallow: /g}

- id: rules/braces
  requires: rfc9309/2.2/pattern-characters
  why: Braces are not a count, a glob's list or a route's placeholder.
  robots: |
    User-agent: *
    Disallow: /a{2}
    Disallow: /*b{2}
    Disallow: /*.{gif,png}
    Disallow: /c/{id}
    Disallow: /d/:id
  checks:
    - {allow: [/aa, /xbb, /x.gif, /c/1, /d/1], disallow: /d/:id}

- id: rules/backslash-and-caret
  requires: rfc9309/2.2/pattern-characters
  why: A backslash escapes nothing, names no class and is no slash. A caret anchors nothing.
  robots: |
    User-agent: *
    Disallow: /a\d
    Disallow: /b*\w
    Disallow: /c\.x
    Disallow: /e\*
    Disallow: /f*^g
    Disallow: /h
  checks:
    - {allow: [/a1, /ad, /bx, /c.x, /e*, /fg], disallow: /h}

- id: rules/other-punctuation
  requires: rfc9309/2.2/pattern-characters
  why: An underscore is special to SQL, a hyphen to Lua, and the rest to a shell, a list splitter or a narrow test for valid characters.
  robots: |
    User-agent: *
    Disallow: /a_b
    Disallow: /c*d-e
    Disallow: /f,/g
    Disallow: /h!i
    Disallow: /j'k
    Disallow: /@l
    Disallow: /~m
    Disallow: /n=o
    Disallow: /p&q
  checks:
    - {allow: [/axb, /cde, /f, /g, /h, /jk, /l, /m, /n, /p]}
    - {disallow: [/a_b, /cxd-e, "/f,/g", /h!i, /j'k, /@l, /~m, /n=o, /p&q]}

- id: rules/final-punctuation
  requires: rfc9309/2.2.2/prefix
  why: A URL library that splits and rejoins a pattern drops a final ? or ;, and a tidy trim drops the others.
  robots: |
    User-agent: *
    Disallow: /a?
    Disallow: /b;
    Disallow: /c,
    Disallow: /d?e=
    Disallow: /f?g&
    Disallow: /h'
  checks:
    - {allow: [/a, /ab, /b, /c, "/d?ex", "/f?gx", /h], disallow: ["/a?x", /b;x, "/c,x", "/d?e=1", "/f?g&x", /h'x]}

- id: rules/no-entities
  requires: rfc9309/2.2/pattern-characters
  why: The file is plain text. Decoding HTML entities changes the first rule, and turns "&copy" into a sign.
  robots: |
    User-agent: *
    Disallow: /a?x&amp;y
    Disallow: /b?x&copy=1
  checks:
    - {allow: "/a?x&y", disallow: ["/a?x&amp;y", "/b?x&copy=1"]}

- id: rules/pattern-is-no-url
  requires: rfc9309/2.2.2/prefix
  why: Given to a URL library, a pattern loses what looks like a host or a scheme.
  robots: |
    User-agent: *
    Disallow: //a/b
    Disallow: //c
    Disallow: /go/http://example.org/d
  checks:
    - {allow: [/, /b, /d]}
    - {disallow: [//a/b, /go/http://example.org/d], requires: rfc9309/2.2.2/path-cleanup, google: {requires: google/urls/as-given}, googlebot: open, yandex: {requires: yandex/matching/pattern}}

- id: rules/dots-that-are-names
  requires: rfc9309/2.2.2/prefix
  why: Only whole segments of dots are special in a path. Cleaning the last rule as a path would ban the site.
  robots: |
    User-agent: *
    Disallow: /.git
    Disallow: /a..b
    Disallow: /...
  checks:
    - {allow: [/, /git, /a.b], disallow: [/.git/config, /a..b, /.../a]}

- id: rules/index-page-is-not-its-folder
  requires: rfc9309/2.2.2/prefix
  why: A folder and its index page are two URLs. Google alone lets an Allow for the page open the folder.
  robots: |
    User-agent: *
    Disallow: /a/index.html
    Disallow: /b/$
    Disallow: /c/
    Allow: /c/index.html
  checks:
    - {allow: [/a/, /b/index.html, /c/index.html], disallow: [/a/index.html, /b/, /c/other]}
    - {disallow: /c/, google: {want: allow, requires: google/matching/index-page}}

- id: rules/no-leading-slash
  requires: rfc9309/2.2/no-leading-slash
  google: {requires: google/matching/pattern}
  yandex: {requires: yandex/matching/pattern}
  why: Such a pattern is outside the grammar. A parser may repair it; neither engine does.
  robots: |
    User-agent: *
    Disallow: admin
    Disallow: https://example.com/private
    Disallow: ?sort
    Disallow: /x
  checks:
    - {allow: [/admin, /b/admin, /private, "/?sort"]}
    - {allow: /c, disallow: /x, requires: rfc9309/2.3.1.5/every-line}

- id: rules/space-in-pattern
  requires: rfc9309/2.2/space-in-pattern
  google: {requires: google/lines/white-space}
  yandex: {requires: yandex/lines/syntax}
  why: A blank is outside the grammar. Both engines keep it, so these rules match no encoded URL.
  robots: |
    User-agent: *
    Disallow: /a b
    Disallow: /c /d
    Disallow: /x
  checks:
    - {allow: [/a, /ab, /a%20b, /d]}
    - {disallow: /a b, profiles: google}
    - {allow: /e, disallow: /x, requires: rfc9309/2.3.1.5/every-line}

- id: rules/leading-double-slash
  requires: rfc9309/2.2.2/prefix
  why: A URL library takes a pattern that starts with two slashes for a host, and leaves little or nothing of it.
  robots: |
    User-agent: *
    Disallow: //

    User-agent: BarBot
    Disallow: /
    Allow: //a
    Allow: /a
  checks:
    - {allow: [/, /a]}
    - {agent: BarBot, allow: //a, disallow: //b}
