# Percent-encoding and non-ASCII characters. Google's library leaves the URL to its caller, and
# what the engines' crawlers do to it beforehand is not published, so some checks are open for them.
format: 1
cases:
- id: encoding/raw-rule
  requires: rfc9309/2.2.2/encode-non-ascii
  yandex: {requires: yandex/encoding/as-written}
  why: A rule in UTF-8 matches its escapes, for characters of two, three and four octets. Yandex does not encode rules.
  robots: |
    User-agent: *
    Disallow: /café
    Disallow: /я
    Disallow: /foo/bar/ツ
    Disallow: /🤖
  checks:
    - {disallow: [/caf%C3%A9, /%D1%8F/a, /foo/bar/%E3%83%84, /%F0%9F%A4%96], yandex: allow}
    - {allow: [/caf, /cafe, /caf%C3%A8, /foo/bar/%E3%83%85, /%F0%9F%A4%97]}

- id: encoding/raw-url
  requires: rfc9309/2.2.2/encode-non-ascii
  google: {requires: google/encoding/rules-only}
  googlebot: {requires: google/encoding/either-form}
  why: The URL is encoded too. Google's library leaves that to its caller.
  robots: |
    User-agent: *
    Disallow: /caf%C3%A9
    Disallow: /foo/bar/%E3%83%84
    Disallow: /%F0%9F%A4%96
    Disallow: /q?s=%D1%8F
  checks:
    - {disallow: [/café, /foo/bar/ツ, /🤖, "/q?s=я"], google: allow, googlebot: disallow, yandex: open}
    - {allow: [/cafè, /🤗]}
    - {disallow: [/caf%C3%A9, /foo/bar/%E3%83%84, "/q?s=%D1%8F"], requires: rfc9309/2.2.2/same-spelling}

- id: encoding/raw-on-both-sides
  requires: rfc9309/2.2.2/encode-non-ascii
  google: {requires: google/encoding/rules-only}
  googlebot: {requires: google/encoding/either-form}
  yandex: {requires: yandex/encoding/as-written}
  why: Encoding only one side makes equal text differ.
  robots: |
    User-agent: *
    Disallow: /café
    Disallow: /日本語/
  checks:
    - {disallow: [/café, /日本語/a], google: allow, googlebot: disallow, yandex: open}
    - {allow: [/cafè, /日本/]}

- id: encoding/raw-in-every-kind-of-rule
  requires: rfc9309/2.2.2/encode-non-ascii
  yandex: {requires: yandex/encoding/as-written}
  why: Encoding has to reach Allow, queries and every piece of a pattern, and has to spare the star and the anchor.
  robots: |
    User-agent: *
    Disallow: /a
    Allow: /a/é
    Disallow: /b?q=é
    Disallow: /cé*ü
    Disallow: /dé$
  checks:
    - {allow: /a/%C3%A9, yandex: disallow}
    - {disallow: ["/b?q=%C3%A9", /c%C3%A9/x/%C3%BC, /d%C3%A9], yandex: allow}
    - {allow: [/c%C3%A9/x, /d%C3%A9x]}

- id: encoding/mixed-spellings
  requires: rfc9309/2.2.2/encode-non-ascii
  yandex: {requires: yandex/encoding/as-written}
  why: Skipping text that already holds a percent sign leaves its raw part raw, and encoding it all escapes the escapes.
  robots: |
    User-agent: *
    Disallow: /é/%C3%BC
    Disallow: /%C3%B1/%C3%B6
  checks:
    - {disallow: /%C3%A9/%C3%BC, yandex: allow}
    - {disallow: /ñ/%C3%B6, google: {want: allow, requires: google/encoding/rules-only}, googlebot: {want: disallow, requires: google/encoding/either-form}, yandex: open}
    - {allow: /%C3%A9/%25C3%25BC}

- id: encoding/edges-of-utf-8
  requires: rfc9309/2.2.2/encode-non-ascii
  yandex: {requires: yandex/encoding/as-written}
  why: A test for "above 0x80" misses the octet 0x80. A soft hyphen and a zero-width space are ordinary inside a pattern.
  robots: {escaped: 'User-agent: *\nDisallow: /a\u0100\nDisallow: /b\u00adx\nDisallow: /c\u200bx\nDisallow: /f\u00ff\n'}
  checks:
    - {disallow: [/a%C4%80, /b%C2%ADx, /c%E2%80%8Bx, /f%C3%BF], yandex: allow}
    - {allow: [/bx, /cx]}

- id: encoding/utf-8-and-nothing-else
  requires: rfc9309/2.2.2/encode-non-ascii
  why: The escapes are of the file's own octets, not of Latin-1, of text decoded twice or of a question mark.
  robots: |
    User-agent: *
    Disallow: /é
    Disallow: /aツ
  checks:
    - {allow: [/%E9, /%C3%83%C2%A9, /e, "/a?b", /ab]}

- id: encoding/escapes-that-are-not-utf-8
  requires: rfc9309/2.2.2/same-spelling
  why: Older sites escape Latin-1 or Windows-1251. Decoded as UTF-8 these throw, or all become the same replacement character.
  robots: |
    User-agent: *
    Disallow: /caf%E9
    Disallow: /%EF%F3%F2%FC
    Disallow: /x%FF
  checks:
    - {disallow: [/caf%E9, /%EF%F3%F2%FC, /x%FF], allow: /caf}
    - {allow: [/caf%E8, /%F1%E0%E9%F2, /x%FE], disallow: /caf%E9%E8, requires: rfc9309/2.2.2/prefix}

- id: encoding/case-of-other-alphabets
  requires: rfc9309/2.2.2/path-case
  why: Letter case matters beyond ASCII too.
  robots: |
    User-agent: *
    Disallow: /É
    Disallow: /я
  checks:
    - {allow: [/%C3%A9, /%D0%AF]}

- id: encoding/unicode-normal-forms
  requires: rfc9309/2.2.2/path-cleanup
  google: {requires: google/encoding/rules-only}
  googlebot: open
  yandex: {requires: yandex/encoding/as-written}
  why: The RFC does not say whether an accent written apart equals the composed letter.
  robots: |
    User-agent: *
    Disallow: /caf%C3%A9
  checks:
    - {allow: /cafe%CC%81}

- id: encoding/unreserved-in-url
  requires: rfc9309/2.2.2/decode-unreserved
  google: {want: allow, requires: google/encoding/rules-only}
  googlebot: open
  yandex: open
  why: Escaping a letter must not get a URL past a rule, whether it is the first, the last or every one (Figure 4).
  robots: |
    User-agent: *
    Disallow: /foo/bar/baz
    Disallow: /abc
  checks:
    - {disallow: [/foo/bar/%62%61%7A, /%61bc, /a%62c, /ab%63], allow: /ab%64}

- id: encoding/each-kind-of-unreserved
  requires: rfc9309/2.2.2/decode-unreserved
  google: {want: allow, requires: google/encoding/rules-only}
  googlebot: open
  yandex: open
  why: The set has both ends of three ranges and four signs, and older lists lack the tilde.
  robots: |
    User-agent: *
    Disallow: /1/AZ
    Disallow: /2/az
    Disallow: /3/09
    Disallow: /4/a-b
    Disallow: /5/a.b
    Disallow: /6/a_b
    Disallow: /7/~b
  checks:
    - {disallow: [/1/%41%5A, /2/%61%7A, /3/%30%39, /4/a%2Db, /5/a%2Eb, /6/a%5Fb, /7/%7Eb]}

- id: encoding/unreserved-with-every-kind-of-rule
  requires: rfc9309/2.2.2/decode-unreserved
  google: {requires: google/encoding/rules-only}
  googlebot: open
  yandex: open
  why: Decoding has to reach the query and the URL that an Allow, a star or an anchor sees, and to go on past an escape that it keeps.
  robots: |
    User-agent: *
    Disallow: /a?key=v
    Disallow: /*.pdf$
    Disallow: /b
    Allow: /b/c
    Disallow: /d%2Fe
    Disallow: /%C3%A9g
  checks:
    - {disallow: ["/a?%6Bey=%76", /x.pd%66, /d%2F%65, /%C3%A9%67], google: allow}
    - {allow: /b/%63, google: disallow}

- id: encoding/unreserved-in-rule
  requires: rfc9309/2.2.2/decode-unreserved-rule
  google: {requires: google/encoding/rules-only}
  yandex: {requires: yandex/encoding/as-written}
  why: The RFC names only the URL, but a rule left undecoded could then never match.
  robots: |
    User-agent: *
    Disallow: /%7Ejoe
    Disallow: /%62%61%7A
    Disallow: /q?%6B=1
    Disallow: /x
    Allow: /x/%79
  checks:
    - {disallow: [/~joe, /baz, "/q?k=1"], google: allow, yandex: allow}
    - {allow: /x/y, google: disallow, yandex: disallow}
    - {disallow: [/%7Ejoe, /%62%61%7A], googlebot: open}

- id: encoding/decoded-dot-is-literal
  requires: rfc9309/2.2/pattern-characters
  why: Decoding a rule after it has been escaped for a regular expression brings the dot to life.
  robots: |
    User-agent: *
    Disallow: /*a%2Eb
    Disallow: /c
  checks:
    - {allow: /x/axb, disallow: /c}

- id: encoding/decoded-once
  requires: rfc9309/2.2.2/decode-unreserved
  why: "%25 stays as it is. Decoding it and going round again turns %2561 into a letter."
  robots: |
    User-agent: *
    Disallow: /a
    Disallow: /b%2563
    Disallow: /d%2F
    Disallow: /100%25
  checks:
    - {allow: [/%2561, /bc, /b%63, /d%252F]}
    - {disallow: [/b%2563, /100%25], requires: rfc9309/2.2.2/same-spelling}

- id: encoding/hex-case-in-rule
  requires: rfc9309/2.2.2/hex-case
  yandex: {want: allow, requires: yandex/encoding/as-written}
  why: Lower-case hex digits mean the same, in either place of an escape. Yandex leaves them, so these never match there.
  robots: |
    User-agent: *
    Disallow: /%c3%a9
    Disallow: /a%2fb
    Disallow: /b%eF%Bb%bf
    Disallow: /c?q=%d1%8f
  checks:
    - {disallow: [/%C3%A9, /a%2Fb, /b%EF%BB%BF, "/c?q=%D1%8F"]}
    - {disallow: /%c3%a9, google: {want: allow, requires: google/encoding/rules-only}, googlebot: open, yandex: open}

- id: encoding/hex-case-in-url
  requires: rfc9309/2.2.2/hex-case
  google: {want: allow, requires: google/encoding/rules-only}
  googlebot: open
  yandex: open
  why: The URL's hex digits are folded too, whether the escape is kept or decoded.
  robots: |
    User-agent: *
    Disallow: /%C3%A9
    Disallow: /a%2Fb
    Disallow: /c?q=%D1%8F
    Disallow: /ü
    Disallow: /~z
  checks:
    - {disallow: [/%c3%a9, /%C3%a9, /a%2fb, "/c?q=%d1%8f", /%c3%bc, /%7ez]}

- id: encoding/only-hex-digits-are-folded
  requires: rfc9309/2.2.2/path-case
  why: Folding more than the two digits of an escape changes the letter that follows, and a decoded letter keeps its case.
  robots: |
    User-agent: *
    Disallow: /x%20a
    Disallow: /b
  checks:
    - {allow: [/x%20A, /%42]}
    - {disallow: /x%20a, requires: rfc9309/2.2.2/same-spelling}

- id: encoding/escaped-slash
  requires: rfc9309/2.2.2/escaped-delimiters
  why: "%2F is data inside a segment. Decoding all of the rule, or all of the URL, makes it a separator."
  robots: |
    User-agent: *
    Disallow: /a%2Fb
    Disallow: /c/d
    Disallow: /e
    Allow: /e/f
  checks:
    - {allow: [/a/b, /c%2Fd], disallow: /e%2Ff}
    - {disallow: /a%2Fb, requires: rfc9309/2.2.2/same-spelling}

- id: encoding/escaped-question-mark
  requires: rfc9309/2.2.2/escaped-delimiters
  why: "%3F starts no query, in a rule or in a URL."
  robots: |
    User-agent: *
    Disallow: /a%3Fb
    Disallow: /c?d
    Disallow: /e*?
  checks:
    - {allow: ["/a?b", /c%3Fd, /e/x%3Fy]}
    - {disallow: [/a%3Fb, "/c?d"], requires: rfc9309/2.2.2/same-spelling}

- id: encoding/escaped-hash
  requires: rfc9309/2.2.2/same-spelling
  why: Decoded too early, %23 starts a comment in the rule or a fragment in the URL.
  robots: |
    User-agent: *
    Disallow: /a%23b
    Disallow: /c$
    Disallow: /d*z
  checks:
    - {allow: [/a, /a%23c, /c%23x], disallow: [/a%23b, /d%23z]}

- id: encoding/escaped-blanks
  requires: rfc9309/2.2.2/same-spelling
  why: An escaped blank or control is part of the pattern, also at its end, and is not a plus.
  robots: |
    User-agent: *
    Disallow: /a%20b
    Disallow: /c%20
    Disallow: /d%09e
    Disallow: /f%0Ag
    Disallow: /h%00i
    Disallow: /q?s=a+b
  checks:
    - {disallow: [/a%20b, /c%20x, /d%09e, /f%0Ag, /h%00i, "/q?s=a+b"], allow: [/a, /a+b, /ab, /c, /de, /f, /h]}

- id: encoding/reserved-escaped-on-both-sides
  requires: rfc9309/2.2.2/same-spelling
  why: Whatever is done to an escaped reserved character has to be done to both sides.
  robots: |
    User-agent: *
    Disallow: /a%3Db%26c
    Disallow: /b%2Bc
    Disallow: /c%3A%40%2C%3B
    Disallow: /d%5B%5D%28%29%21%27
    Disallow: /e%22%3C%3E%5C%5E%60%7B%7C%7D
  checks:
    - {disallow: [/a%3Db%26c, /b%2Bc, /c%3A%40%2C%3B, /d%5B%5D%28%29%21%27, /e%22%3C%3E%5C%5E%60%7B%7C%7D]}
    - {allow: [/b%20c, /bbc]}

- id: encoding/escapes-in-query-on-both-sides
  requires: rfc9309/2.2.2/same-spelling
  why: A query is often decoded by other code than a path, and on one side only.
  robots: |
    User-agent: *
    Disallow: /a?q=%26%2B
    Disallow: /b?q=x%20y
    Disallow: /c?q=%23
  checks:
    - {disallow: ["/a?q=%26%2B", "/b?q=x%20y", "/c?q=%23"], allow: "/c?q=x"}

- id: encoding/reserved-raw-on-both-sides
  requires: rfc9309/2.2.2/same-spelling
  why: Encoders disagree on which signs are safe, so a different one for each side, or for path and query, parts equal text.
  robots: |
    User-agent: *
    Disallow: /a/x=1&y=2
    Disallow: /b/x:y@z
    Disallow: /c?x=1,2;3
    Disallow: /d?x='(y)'!
    Disallow: /e?x=y=z@w
    Disallow: /*f=1,2
    Disallow: /*g:h/i
  checks:
    - {disallow: [/a/x=1&y=2, /b/x:y@z, "/c?x=1,2;3", "/d?x='(y)'!", "/e?x=y=z@w", "/x/f=1,2", /x/g:h/i]}

- id: encoding/url-in-query
  requires: rfc9309/2.2.2/query-value-encoding
  google: {requires: google/encoding/rules-only}
  yandex: {requires: yandex/encoding/as-written}
  why: Figure 4 encodes the colon and slashes of an address inside a query, so both spellings are one.
  robots: |
    User-agent: *
    Disallow: /foo/bar?baz=https://foo.bar
    Disallow: /qux?baz=https%3A%2F%2Ffoo.bar
  checks:
    - {disallow: ["/foo/bar?baz=https%3A%2F%2Ffoo.bar", "/qux?baz=https://foo.bar"], google: allow, yandex: allow}
    - {disallow: ["/foo/bar?baz=https://foo.bar", "/qux?baz=https%3A%2F%2Ffoo.bar"], allow: "/foo/bar?baz=https://other", requires: rfc9309/2.2.2/same-spelling}

- id: encoding/other-reserved
  requires: rfc9309/2.2.2/other-reserved
  google: {requires: google/encoding/rules-only}
  yandex: {requires: yandex/encoding/as-written}
  why: The RFC asks for reserved characters to be encoded, but does not say which, and its own figure spares some.
  robots: |
    User-agent: *
    Disallow: /a+b
    Disallow: /c%3Dd
    Disallow: /e:f
    Disallow: /g?x=1&y
    Disallow: /h?tag[]
  checks:
    - {allow: [/a%2Bb, /c=d, /e%3Af, "/g?x=1%26y", "/h?tag%5B%5D"]}

- id: encoding/escaped-star
  requires: rfc9309/2.2.3/escaped-specials
  google: {requires: google/encoding/rules-only}
  yandex: {requires: yandex/encoding/as-written}
  why: "%2A is the way to match a real star (Figure 6). It is never a wildcard."
  robots: |
    User-agent: *
    Disallow: /path/file-with-a-%2A.html
    Disallow: /a*b%2A$
  checks:
    - {disallow: [/path/file-with-a-*.html, /axb*], google: allow, yandex: allow}
    - {allow: [/path/file-with-a-x.html, /path/file-with-a-.html, /axbx]}
    - {disallow: /path/file-with-a-%2A.html, requires: rfc9309/2.2.2/same-spelling}

- id: encoding/escaped-dollar
  requires: rfc9309/2.2.3/escaped-specials
  google: {requires: google/encoding/rules-only}
  yandex: {requires: yandex/encoding/as-written}
  why: "%24 is the way to match a real dollar (Figure 6). It is never an anchor."
  robots: |
    User-agent: *
    Disallow: /path/foo-%24
    Disallow: /a%24b
  checks:
    - {disallow: [/path/foo-$, /path/foo-$x, /a$b], google: allow, yandex: allow}
    - {allow: [/path/foo-, /a]}
    - {disallow: [/path/foo-%24, /a%24b], requires: rfc9309/2.2.2/same-spelling}

- id: encoding/malformed-escapes-in-rules
  requires: rfc9309/2.2.2/bad-escapes
  google: {requires: google/encoding/rules-only}
  googlebot: open
  yandex: {requires: yandex/encoding/as-written}
  why: What a stray percent sign matches is open, but a decoder that throws on it must not take the other rules along.
  robots: |
    User-agent: *
    Disallow: /a%zz
    Disallow: /b%
    Disallow: /c%4
    Disallow: /d%s%n
    Disallow: /x
    Allow: /x/y
  checks:
    - {allow: /a%25zz}
    - {disallow: [/a%zz, /b%], profiles: google}
    - {allow: [/e, /x/y], disallow: /x, requires: rfc9309/2.3.1.5/every-line}

- id: encoding/malformed-escapes-in-url
  requires: google/urls/as-given
  profiles: google
  why: Links with a stray percent sign are common, and Google's library matches them. They are no URIs, so under the RFC a parser may refuse them.
  robots: |
    User-agent: *
    Disallow: /a/
  checks:
    - {disallow: [/a/100%, /a/%4, /a/%zz, "/a/?q=50%"]}

- id: encoding/neither-reserved-nor-unreserved
  requires: rfc9309/2.2.2/bad-escapes
  google: {requires: google/encoding/rules-only}
  googlebot: open
  yandex: open
  why: A URL may not hold these characters raw, and the RFC does not say whether they equal their escapes.
  robots: |
    User-agent: *
    Disallow: /a|b
    Disallow: /c%3Cd
    Disallow: /e{f}
    Disallow: /g^h
  checks:
    - {disallow: /a|b, allow: [/a%7Cb, /e%7Bf%7D]}
    - {disallow: ["/e{f}", /g^h], allow: /c<d, profiles: google}

- id: encoding/inside-an-escape
  requires: rfc9309/2.2.2/inside-escape
  google: {requires: google/matching/pattern}
  yandex: {requires: yandex/encoding/as-written}
  why: Compared as text, a pattern can match part of an escape or of a character; compared as characters it cannot.
  robots: |
    User-agent: *
    Disallow: /x*A
    Disallow: /y%2
    Disallow: /z%C3
  checks:
    - {disallow: [/x%2A, /y%20, /z%C3%A9]}
    - {disallow: /x*, google: allow, yandex: allow}

- id: encoding/brackets-on-both-sides
  requires: rfc9309/2.2.2/same-spelling
  why: A library that encodes brackets in a rule, and takes the URL as it comes, never matches a form's array.
  robots: |
    User-agent: *
    Disallow: /list?size[]=
    Disallow: /list?fit%5B%5D=
  checks:
    - {disallow: ["/list?size[]=9", "/list?fit%5B%5D=slim"], allow: "/list?size=9"}

- id: encoding/unreserved-escape-after-a-star
  requires: rfc9309/2.2.2/decode-unreserved-rule
  why: Each piece of a pattern is decoded, not only the one before the first star.
  robots: |
    User-agent: *
    Disallow: /*%7Ez
  checks:
    - {disallow: /x/~z, google: {want: allow, requires: google/encoding/rules-only}, yandex: {want: allow, requires: yandex/encoding/as-written}}
    - {allow: /x/z}

- id: encoding/whole-unreserved-set-in-url
  requires: rfc9309/2.2.2/decode-unreserved
  google: {want: allow, requires: google/encoding/rules-only}
  googlebot: open
  yandex: open
  why: A table typed by hand may lack any one character, and a test for a hex digit any one digit.
  robots: |
    User-agent: *
    Disallow: /ABCDEFGHIJKLMNOPQRSTUVWXYZ
    Disallow: /abcdefghijklmnopqrstuvwxyz
    Disallow: /0123456789-._~
  checks:
    - {disallow: "/%41%42%43%44%45%46%47%48%49%4A%4B%4C%4D%4E%4F%50%51%52%53%54%55%56%57%58%59%5A"}
    - {disallow: "/%61%62%63%64%65%66%67%68%69%6A%6B%6C%6D%6E%6F%70%71%72%73%74%75%76%77%78%79%7A"}
    - {disallow: "/%30%31%32%33%34%35%36%37%38%39%2D%2E%5F%7E"}
    - {disallow: "/%41%42%43%44%45%46%47%48%49%4a%4b%4c%4d%4e%4f%50%51%52%53%54%55%56%57%58%59%5a", requires: rfc9309/2.2.2/hex-case}
    - {disallow: "/%30%31%32%33%34%35%36%37%38%39%2d%2e%5f%7e", requires: rfc9309/2.2.2/hex-case}

- id: encoding/whole-unreserved-set-in-rule
  requires: rfc9309/2.2.2/decode-unreserved-rule
  google: {want: allow, requires: google/encoding/rules-only}
  yandex: {want: allow, requires: yandex/encoding/as-written}
  why: Rules often have a decoder of their own, with its own table and its own test for a hex digit.
  robots: |
    User-agent: *
    Disallow: /1/%41%42%43%44%45%46%47%48%49%4A%4B%4C%4D%4E%4F%50%51%52%53%54%55%56%57%58%59%5A
    Disallow: /2/%61%62%63%64%65%66%67%68%69%6A%6B%6C%6D%6E%6F%70%71%72%73%74%75%76%77%78%79%7A
    Disallow: /3/%30%31%32%33%34%35%36%37%38%39%2D%2E%5F%7E
    Disallow: /4/%61%62%63%64%65%66%67%68%69%6a%6b%6c%6d%6e%6f%70%71%72%73%74%75%76%77%78%79%7a
    Disallow: /5/%30%31%32%33%34%35%36%37%38%39%2d%2e%5f%7e
  checks:
    - {disallow: [/1/ABCDEFGHIJKLMNOPQRSTUVWXYZ, /2/abcdefghijklmnopqrstuvwxyz, "/3/0123456789-._~"]}
    - {disallow: [/4/abcdefghijklmnopqrstuvwxyz, "/5/0123456789-._~"]}

- id: encoding/every-octet-of-utf-8
  requires: rfc9309/2.2.2/encode-non-ascii
  yandex: {requires: yandex/encoding/as-written}
  why: The rules hold each continuation byte, each lead byte, and the two characters that a decoder takes for signals.
  robots:
    escaped:
      - 'User-agent: *\n'
      - 'Disallow: /1\u0100\u0101\u0102\u0103\u0104\u0105\u0106\u0107\u0108\u0109\u010a\u010b\u010c\u010d\u010e\u010f\u0110\u0111\u0112\u0113\u0114\u0115\u0116\u0117\u0118\u0119\u011a\u011b\u011c\u011d\u011e\u011fz\n'
      - 'Disallow: /2\u0120\u0121\u0122\u0123\u0124\u0125\u0126\u0127\u0128\u0129\u012a\u012b\u012c\u012d\u012e\u012f\u0130\u0131\u0132\u0133\u0134\u0135\u0136\u0137\u0138\u0139\u013a\u013b\u013c\u013d\u013e\u013fz\n'
      - 'Disallow: /3\u00a9\u00c0\u0100\u0140\u0180\u01c0\u0200\u0240\u0280\u02c0\u033f\u034f\u0380\u03c0\u0400\u0440\u0480\u04c0\u0500\u0540\u0580\u05c0\u0600\u0640\u0680\u06c0\u0700\u074b\u0780\u07c0z\n'
      - 'Disallow: /4\u0905\u1100\u2100\u3100\u4100\u5100\u6100\u7100\u8100\u9100\ua100\ub100\uc100\ud100\ue100\uf100z\n'
      - 'Disallow: /5\xf0\x9f\x98\x80\xf1\x80\x80\x80\xf2\x80\x80\x80\xf3\x80\x80\x80\xf4\x8f\xbf\xbdz\n'
      - 'Disallow: /6\ufffdz\n'
      - 'Disallow: /7\ufeffz\n'
  checks:
    - {disallow: "/1%C4%80%C4%81%C4%82%C4%83%C4%84%C4%85%C4%86%C4%87%C4%88%C4%89%C4%8A%C4%8B%C4%8C%C4%8D%C4%8E%C4%8F%C4%90%C4%91%C4%92%C4%93%C4%94%C4%95%C4%96%C4%97%C4%98%C4%99%C4%9A%C4%9B%C4%9C%C4%9D%C4%9E%C4%9Fz", yandex: allow}
    - {disallow: "/2%C4%A0%C4%A1%C4%A2%C4%A3%C4%A4%C4%A5%C4%A6%C4%A7%C4%A8%C4%A9%C4%AA%C4%AB%C4%AC%C4%AD%C4%AE%C4%AF%C4%B0%C4%B1%C4%B2%C4%B3%C4%B4%C4%B5%C4%B6%C4%B7%C4%B8%C4%B9%C4%BA%C4%BB%C4%BC%C4%BD%C4%BE%C4%BFz", yandex: allow}
    - {disallow: "/3%C2%A9%C3%80%C4%80%C5%80%C6%80%C7%80%C8%80%C9%80%CA%80%CB%80%CC%BF%CD%8F%CE%80%CF%80%D0%80%D1%80%D2%80%D3%80%D4%80%D5%80%D6%80%D7%80%D8%80%D9%80%DA%80%DB%80%DC%80%DD%8B%DE%80%DF%80z", yandex: allow}
    - {disallow: "/4%E0%A4%85%E1%84%80%E2%84%80%E3%84%80%E4%84%80%E5%84%80%E6%84%80%E7%84%80%E8%84%80%E9%84%80%EA%84%80%EB%84%80%EC%84%80%ED%84%80%EE%84%80%EF%84%80z", yandex: allow}
    - {disallow: "/5%F0%9F%98%80%F1%80%80%80%F2%80%80%80%F3%80%80%80%F4%8F%BF%BDz", yandex: allow}
    - {disallow: "/6%EF%BF%BDz", yandex: allow}
    - {disallow: "/7%EF%BB%BFz", yandex: allow}
    - {allow: [/6z, /7z]}

- id: encoding/escaped-specials-again-and-in-lower-case
  requires: rfc9309/2.2.3/escaped-specials
  google: {requires: google/encoding/rules-only}
  yandex: {requires: yandex/encoding/as-written}
  why: A replace may stop after one occurrence, and a guard for %2A may overlook %2a.
  robots: |
    User-agent: *
    Disallow: /a%24b%24c
    Disallow: /d%2Ae%2Af
    Disallow: /g%2ah
  checks:
    - {disallow: [/a$b$c, /d*e*f, /g*h], google: allow, yandex: allow}
    - {allow: [/a$b, /d*exf, /gxh, /gh]}
