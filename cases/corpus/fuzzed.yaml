# Inputs on which the fuzzer showed a released parser wrong, in a way that no other case did.
format: 1
cases:
- id: fuzzed/empty-parameters
  requires: rfc9309/2.2.3/end-anchor
  why: A URL library splits off the parameters after a semicolon, and forgets the sign when there are none.
  robots: {escaped: 'User-agent: *\nDisallow: /a$\nDisallow: /r\n'}
  checks:
    - {allow: "/a;", disallow: /a}
    - {disallow: "/robots.txt;", requires: rfc9309/2.2.2/prefix}

- id: fuzzed/bare-signs-in-a-query
  requires: rfc9309/2.2.2/compare-rules
  why: A query that is taken apart and put together again loses or encodes the signs that part nothing.
  robots: {escaped: 'User-agent: *\nDisallow: /a*&\nDisallow: /b*=\nDisallow: /c*?d\n'}
  checks:
    - {disallow: ["/a?&", "/b?=", "/c??d"], allow: ["/a?x", "/b?x", "/c?x"]}

- id: fuzzed/slashes-in-a-query
  requires: rfc9309/2.2.2/same-spelling
  why: Repeated slashes may be merged in a path, but a query has no segments.
  robots: {escaped: 'User-agent: *\nDisallow: /a?b//c\n'}
  checks:
    - {disallow: "/a?b//c", allow: "/a?b/c"}

- id: fuzzed/escaped-dollar-before-the-anchor
  requires: rfc9309/2.2.2/same-spelling
  why: Once the pattern is decoded it has two dollars, and the first is taken for the anchor.
  robots: {escaped: 'User-agent: *\nDisallow: /a%24$\n'}
  checks:
    - {disallow: /a%24, allow: [/a, /a%24b]}

- id: fuzzed/escaped-line-end-closes-a-pattern
  requires: rfc9309/2.2.2/same-spelling
  why: A pattern that is decoded and then handed to a URL library loses a final line feed.
  robots: {escaped: 'User-agent: *\nDisallow: /a%0A\n'}
  checks:
    - {disallow: /a%0A, allow: /ab}

- id: fuzzed/zero-width-space-closes-a-pattern
  requires: rfc9309/2.2/blanks
  why: JavaScript's trim also takes U+FEFF, which is no blank.
  robots: {escaped: 'User-agent: *\nDisallow: /a\ufeff\nDisallow: /b\n'}
  checks:
    - {allow: /a, disallow: /b}

- id: fuzzed/comment-and-cr-close-the-file
  requires: rfc9309/2.2/line-ends
  why: A reader that splits at LF leaves the CR in the comment, where a dot in a regular expression stops.
  robots: {escaped: 'User-agent: *\nDisallow: /a# note\r'}
  checks:
    - {disallow: /a, allow: /b}

- id: fuzzed/lone-cr-closes-the-file
  requires: rfc9309/2.2/line-ends
  why: A grammar that knows CR only before LF fails at the last byte, and gives up the whole file.
  robots: {escaped: 'User-agent: *\nDisallow: /a\n\r'}
  checks:
    - {disallow: /a, allow: /b}

- id: fuzzed/rule-inside-another-record
  requires: rfc9309/2.2.4/no-interference
  why: A parser that reads words, not lines, finds a rule in the value of a record that it does not know.
  robots: {escaped: 'User-agent: *\nNote : Disallow /a\nDisallow: /b\n'}
  checks:
    - {allow: /a, disallow: /b}

- id: fuzzed/one-letter-name-beside-a-star
  requires: rfc9309/2.2.1/merge-star-groups
  why: A name as short as * ties with it, so the * groups are pooled for that crawler too.
  robots: {escaped: 'User-agent: *\nUser-agent: Q\nDisallow: /a\n\nUser-agent: *\nAllow: /a/b\n'}
  checks:
    - {agent: Q, disallow: /a/b, requires: rfc9309/2.2.1/star-fallback}
    - {allow: /a/b}

- id: fuzzed/raw-letters-before-the-anchor
  requires: rfc9309/2.2.3/end-anchor
  why: A matcher that counts its place in characters and the URL's length in bytes never reaches the end.
  robots: {escaped: 'User-agent: *\nDisallow: /*.pdf$\n'}
  checks:
    - {disallow: [/é.pdf, /ツ/a.pdf], allow: /é.pdfx}
