# The wildcard * and the end anchor $.
format: 1
cases:
- id: wildcards/any-run
  requires: rfc9309/2.2.3/wildcard
  why: A star takes no character, one or many, and unlike a glob's it stops at no slash, dot or question mark.
  robots: |
    User-agent: *
    Disallow: /a*z
  checks:
    - {disallow: [/az, /abz, /abcdz, /a/z, /a/b/c/z, /a.b.z, /a/.z, "/a?z", "/a?b=1&c=z", "/a-_~!'(),;:@+z"]}
    - {allow: [/a, /ab, /z, /bz, /za]}

- id: wildcards/still-a-prefix
  requires: rfc9309/2.2.3/wildcard
  why: A glob or a full match ties the pattern to the end of the URL, and a search frees it from the start.
  robots: |
    User-agent: *
    Disallow: /a/*.pdf
  checks:
    - {disallow: [/a/b.pdf, /a/b.pdfx, /a/b.pdf/c, "/a/b.pdf?c"], allow: /a/b.pd}
    - {allow: [/x/a/b.pdf, "/?u=/a/b.pdf"], requires: rfc9309/2.2.2/from-first-octet}

- id: wildcards/in-allow
  requires: rfc9309/2.2.3/wildcard
  why: Wildcards added to a parser later may have reached only Disallow.
  robots: |
    User-agent: *
    Disallow: /a
    Allow: /a/*.css
    Allow: /a/*/open/*.js
  checks:
    - {allow: [/a/.css, /a/b/c.css, "/a/b.css?v=1", /a/b/open/c.js], disallow: [/a/b.js, /a/bcss, /a/b/open/c]}

- id: wildcards/final-star
  requires: rfc9309/2.2.3/wildcard
  why: A final star matches when the path has already run out, and takes nothing before it along when it is trimmed.
  robots: |
    User-agent: *
    Disallow: /ab*
    Disallow: /c/*
    Disallow: /d**
    Disallow: /e*f*
  checks:
    - {allow: [/a, /c, /cx, /e], disallow: [/ab, /abc, /ab/c, /c/, /c/x/y, /d, /exf, /exfx]}

- id: wildcards/everything
  requires: rfc9309/2.2.3/wildcard
  why: Each of these bans the whole site, home page included.
  robots: |
    User-agent: FooBot
    Disallow: /*

    User-agent: BarBot
    Disallow: /*$
  checks:
    - {disallow: [/, /a/b]}
    - {agent: BarBot, disallow: [/, "/a?b"]}

- id: wildcards/lone-star
  requires: rfc9309/5.1/leading-wildcard
  why: Trimming the star leaves an empty rule, which would open the site.
  robots: |
    User-agent: *
    Disallow: *
  checks:
    - {disallow: [/, /a/b]}

- id: wildcards/leading-star
  requires: rfc9309/5.1/leading-wildcard
  why: The star covers the first slash or nothing at all, so putting a slash before it loses the top level.
  robots: |
    User-agent: *
    Disallow: */private/
    Disallow: *.gif
    Disallow: *?sid=
  checks:
    - {allow: [/, /myprivate/, /agif, "/a?id=1"], disallow: [/private/, /a/private/b, /a.gif, /a/b.gifx, "/?sid=1"]}

- id: wildcards/leading-star-in-allow
  requires: rfc9309/5.1/leading-wildcard
  why: An Allow may start with a star too.
  robots: |
    User-agent: *
    Disallow: /
    Allow: *.css$
    Allow: */open
  checks:
    - {allow: [/a/b.css, /open, /a/open], disallow: [/a.cssx, /reopen]}

- id: wildcards/between-slashes
  requires: rfc9309/2.2.3/wildcard
  why: Both slashes are needed, so unlike a glob's /**/ this does not match with no folder between.
  robots: |
    User-agent: *
    Disallow: /a/*/z
    Disallow: /b/**/z
    Disallow: /*/y
  checks:
    - {allow: [/a/z, /b/z, /y, /a/bz], disallow: [/a/b/z, /a/b/c/z, /b/c/z, /c/y]}

- id: wildcards/several
  requires: rfc9309/2.2.3/wildcard
  why: Every star counts, not only the first or the last, and the pieces come in order with none left out.
  robots: |
    User-agent: *
    Disallow: /a*b*c*d
  checks:
    - {disallow: [/abcd, /a1b2c3d4, /a/b/c/d, /adcbcd], allow: [/acbd, /adcb, /abc, /abd, /acd, /bcd]}

- id: wildcards/a-dozen
  requires: rfc9309/2.2.3/wildcard
  why: A cap on splits or replacements leaves the later stars literal, or drops what follows them.
  robots: |
    User-agent: *
    Disallow: /a*b*c*d*e*f*g*h*i*j*k*l*m
  checks:
    - {disallow: [/abcdefghijklm, /a-b-c-d-e-f-g-h-i-j-k-l-m], allow: /a-b-c-d-e-f-g-h-i-j-k-l-x}

- id: wildcards/adjacent
  requires: rfc9309/2.2.3/wildcard
  why: A run of stars is one star. Splitting gives empty pieces, and merging pairs leaves one of three.
  robots: |
    User-agent: *
    Disallow: /a**z
    Disallow: /b***z
    Disallow: /c**$
  checks:
    - {allow: [/a, /bx], disallow: [/az, /ax/yz, /bz, /bxz, /c, /cx]}

- id: wildcards/piece-used-once
  requires: rfc9309/2.2.3/wildcard
  why: The search for a piece starts after the end of the one before, so no octet serves twice.
  robots: |
    User-agent: *
    Disallow: /a*a
    Disallow: /x*bc*bc
    Disallow: /y*de*ef
    Disallow: /z/*/
  checks:
    - {allow: [/a, /ab, /xbc, /ydef, /z/, /z/b], disallow: [/aa, /xbcbc, /ydeef, /z/b/]}

- id: wildcards/false-start
  requires: rfc9309/2.2.3/wildcard
  why: After a partial match the search has to resume one octet on, not where it failed and not never.
  robots: |
    User-agent: *
    Disallow: /1*abc
    Disallow: /2*aab
    Disallow: /3*/a/b
    Disallow: /4*abac
  checks:
    - {disallow: [/1abxabc, /1aabc], allow: [/1abxc, /2abab]}
    - {disallow: [/2aaab, /3/a/a/b, /4ababac]}

- id: wildcards/not-too-greedy
  requires: rfc9309/2.2.3/wildcard
  why: Taking the last place where a piece occurs leaves nothing for the next piece.
  robots: |
    User-agent: *
    Disallow: /*a*b
  checks:
    - {disallow: [/aba, /bab], allow: [/ba, /bba]}

- id: wildcards/star-in-url
  requires: rfc9309/2.2.3/wildcard
  why: A star in the URL is an ordinary octet. A matcher that tests for equal octets first spends the wildcard on it.
  robots: |
    User-agent: *
    Disallow: /a*z
    Disallow: /bcd
    Disallow: /e*$
  checks:
    - {disallow: [/a*z, /a*yz, /e*x], allow: [/b*, /b*d, /*]}

- id: wildcards/over-escapes
  requires: rfc9309/2.2.3/wildcard
  why: A star covers escapes too. Once decoded, a line break stops a regular expression's dot, and a NUL ends a C string.
  robots: |
    User-agent: *
    Disallow: /a*z
  checks:
    - {disallow: [/a%20z, /a%2Fz, /a%0Az, /a%0Dz, /a%00z, /a%E2%80%A8z, /a%FFz, /aéz], allow: /a%0A}

- id: wildcards/query-parameter
  requires: rfc9309/2.2.3/wildcard
  why: The commonest wildcard rules ban a parameter. Path and query are one string, not matched apart.
  robots: |
    User-agent: *
    Disallow: /*?sort=
    Disallow: /*&page=
    Disallow: /list?*view=*&x
    Disallow: /*token=
  checks:
    - {disallow: ["/?sort=1", "/a/b?sort=1", "/a?b=1&page=2", "/list?a=1&view=2&x", "/a?token=1", /a/token=1]}
    - {allow: ["/a?b=1&sort=1", /a/sort=1, "/a?page=2", "/list?x&view=2", "/a?token"]}

- id: wildcards/any-query
  requires: rfc9309/2.2.3/wildcard
  why: "Read as a glob or a lazy repeat, or with its ? dropped, this bans the whole site."
  robots: |
    User-agent: *
    Disallow: /*?
  checks:
    - {allow: [/, /a, /a/b.html], disallow: ["/?a", "/a/b.html?c=1"]}

- id: wildcards/placeholder-text
  requires: rfc9309/2.2/pattern-characters
  why: Code that swaps a star for a marker while it escapes the rest takes the marker's own text for a star.
  robots: |
    User-agent: *
    Disallow: /a*__STAR__z
    Disallow: /b*WILDCARDz
    Disallow: /c*@@z
  checks:
    - {allow: [/axz, /bxz, /cxz], disallow: /ax__STAR__z}

- id: anchors/exact
  requires: rfc9309/2.2.3/end-anchor
  why: The URL has to end there, so a slash, a query or a parameter after it is too much.
  robots: |
    User-agent: *
    Disallow: /page$
  checks:
    - {disallow: /page, allow: [/pag, /pagx, /pages, /page/, /page.html, "/page?a=1", /page;a]}
    - {allow: [/a/page, /page/page, "/?p=/page"], requires: rfc9309/2.2.2/from-first-octet}

- id: anchors/in-allow
  requires: rfc9309/2.2.3/end-anchor
  why: An anchored Allow opens one URL and nothing below it.
  robots: |
    User-agent: *
    Disallow: /
    Allow: /page$
    Allow: /dir/$
  checks:
    - {allow: [/page, /dir/], disallow: [/pages, "/page?a", /dir, /dir/a, /a/page]}

- id: anchors/home-page
  requires: rfc9309/2.2.3/end-anchor
  why: This bans the home page alone, not every URL that ends in a slash.
  robots: |
    User-agent: *
    Disallow: /$
  checks:
    - {disallow: /, allow: [/a, /a/, "/?a"]}

- id: anchors/extension
  requires: rfc9309/2.2.3/end-anchor
  why: The last piece belongs at the end, wherever else it occurs first, and the end is that of the query.
  robots: |
    User-agent: *
    Disallow: /*.php$
  checks:
    - {disallow: [/.php, /a/b.php, /a.php.php, /a.php/b.php, /a.ph.php, "/a?b=c.php", "/a.php?b.php"]}
    - {allow: [/a.php5, /a.php/, "/a.php?b", /a.php.phpx, /aphp]}

- id: anchors/start-and-end-apart
  requires: rfc9309/2.2.3/end-anchor
  why: Testing the start and the end separately lets them overlap in a short path, or skips the pieces between.
  robots: |
    User-agent: *
    Disallow: /ab*ba$
    Disallow: /c*de*e$
    Disallow: /f/*/$
    Disallow: /g*h*i$
  checks:
    - {allow: [/aba, /cde, /f/, /gi, /xba], disallow: [/abba, /cdee, /f/x/, /ghi, /gihihi]}

- id: anchors/repeating-end
  requires: rfc9309/2.2.3/end-anchor
  why: The places where the last piece occurs overlap, so a search that skips past each find misses the final one.
  robots: |
    User-agent: *
    Disallow: /*aa$
    Disallow: /*bcb$
  checks:
    - {disallow: [/aaa, /bcbcb], allow: [/a, /aab, /bcbc]}

- id: anchors/after-star
  requires: rfc9309/2.2.3/end-anchor
  why: A star before the anchor cancels it. Trimming the star and keeping the anchor leaves an exact match.
  robots: |
    User-agent: *
    Disallow: /ab*$
  checks:
    - {disallow: [/ab, /abc, "/ab/c?d"], allow: /a}

- id: anchors/in-query
  requires: rfc9309/2.2.3/end-anchor
  why: The anchor still works when a URL library has put it in the query part and encoded it there.
  robots: |
    User-agent: *
    Disallow: /a?b=1$
    Disallow: /*?print$
  checks:
    - {disallow: ["/a?b=1", "/x?print"], allow: ["/a?b=12", "/a?b=1&c", /a, "/x?print=1"]}

- id: anchors/dollar-in-url
  requires: rfc9309/2.2.3/end-anchor
  why: The anchor matches no octet, and a dollar in the URL is not its end. A quick test for a plain prefix gets both wrong.
  robots: |
    User-agent: *
    Disallow: /a$
    Disallow: /*z$
  checks:
    - {allow: [/a$, /a$b, /a%24, /z$b], disallow: [/a, /b$z]}

- id: anchors/before-escaped-line-end
  requires: rfc9309/2.2.3/end-anchor
  why: A regular expression's $ also matches before a final line break, and a trim removes a decoded blank.
  robots: |
    User-agent: *
    Disallow: /a$
  checks:
    - {allow: [/a%0A, /a%0Ab, /a%20, /a%00], disallow: /a}

- id: anchors/belongs-to-one-rule
  requires: rfc9309/2.2.3/end-anchor
  why: A flag left set, or rules joined into one expression, lends the anchor to a neighbour.
  robots: |
    User-agent: *
    Disallow: /a
    Disallow: /b$
    Disallow: /c
    Disallow: /d*e
    Disallow: /f$
  checks:
    - {allow: [/bx, /fx, /x/c], disallow: [/ax, /b, /cx, /dxex, /f]}

- id: anchors/inner-dollar
  requires: rfc9309/2.2.3/inner-dollar
  google: {requires: google/matching/pattern}
  yandex: {requires: yandex/matching/pattern}
  why: Before the end, a dollar may be literal, end the pattern or void the rule. Both engines take it literally.
  robots: |
    User-agent: *
    Disallow: /a$b
    Disallow: /c$$
    Disallow: /d$*
  checks:
    - {allow: [/a, /c, /c$x, /d], disallow: [/a$b, /c$, /d$x]}
    - {allow: /ab, requires: rfc9309/2.2.3/end-anchor}

- id: anchors/lone-dollar
  requires: rfc9309/2.2/no-leading-slash
  google: {requires: google/matching/pattern}
  yandex: {requires: yandex/matching/pattern}
  why: Without its anchor the pattern is empty, which is where an index runs out of range.
  robots: |
    User-agent: *
    Disallow: $
    Disallow: /a
  checks:
    - {allow: /}
    - {disallow: /a, requires: rfc9309/2.3.1.5/every-line}

- id: wildcards/empty-runs-in-allow
  requires: rfc9309/2.2.3/wildcard
  why: Allow and Disallow often have separate code. Here each star, in each position, matches nothing in an Allow.
  robots: |
    User-agent: *
    Disallow: /
    Allow: /1a*
    Allow: /2*a*
    Allow: /3a**b
    Allow: /4a*b*c
    Allow: /5a*$
    Allow: /6*a**$
    Allow: /7a*b$
  checks:
    - {allow: [/1a, /2a, /3ab, /4abc, /5a, /6a, /7ab], disallow: [/1, /2, /3a, /4ab, /5, /6, /7abc]}

- id: wildcards/empty-runs-in-disallow
  requires: rfc9309/2.2.3/wildcard
  why: Each star, in each position, matches nothing in a Disallow.
  robots: |
    User-agent: *
    Disallow: /1a*
    Disallow: /2*a*
    Disallow: /3a**b
    Disallow: /4a*b*c
    Disallow: /5a*$
    Disallow: /6*a**$
    Disallow: /7a*b$
  checks:
    - {disallow: [/1a, /2a, /3ab, /4abc, /5a, /6a, /7ab], allow: [/1, /2, /3a, /4ab, /5, /6, /7abc]}
