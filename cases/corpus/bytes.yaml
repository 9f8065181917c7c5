# Byte order marks, bytes that are not text, and files with nothing in them.
format: 1
cases:
- id: bytes/empty-file
  requires: rfc9309/2.2.1/no-group
  why: An empty file is valid, and is where code that looks at the first byte or line throws.
  robots: ""
  checks:
    - {allow: [/, /a]}

- id: bytes/only-blanks
  requires: rfc9309/2.2.1/no-group
  why: Trimming leaves nothing of this file.
  robots: {escaped: ' \t\r\n\n \r'}
  checks:
    - {allow: /}

- id: bytes/only-a-comment-sign
  requires: rfc9309/2.2.1/no-group
  why: The file is shorter than the three bytes that a test for a byte order mark reads.
  robots: "#"
  checks:
    - {allow: /}

- id: bytes/only-bom
  requires: rfc9309/2.2.1/no-group
  why: This is an empty file as some Windows editors save it.
  robots: {escaped: '\xef\xbb\xbf'}
  checks:
    - {allow: /}

- id: bytes/bom
  requires: rfc9309/2.2/bom
  why: Left in place, the mark hides the first user-agent line and with it the whole group.
  robots: {escaped: '\xef\xbb\xbfUser-agent: *\nDisallow: /a\n'}
  checks:
    - {allow: /b, disallow: /a}

- id: bytes/bom-named-group
  requires: rfc9309/2.2/bom
  why: A crawler whose line is hidden by the mark falls back to *. The later groups stand either way.
  robots: {escaped: '\xef\xbb\xbfUser-agent: FooBot\r\nDisallow: /a\r\n\r\nUser-agent: *\r\nDisallow: /b\r\n'}
  checks:
    - {allow: /b, disallow: /a}
    - {agent: BarBot, disallow: /b}

- id: bytes/bom-before-comment
  requires: rfc9309/2.3.1.5/every-line
  why: Whether or not the mark is skipped, it spoils at most its own line.
  robots: {escaped: '\xef\xbb\xbf# rules\nUser-agent: *\nDisallow: /a\nAllow: /a/b\n'}
  checks:
    - {allow: /a/b, disallow: /a}

- id: bytes/two-thirds-of-a-bom
  requires: rfc9309/2.2/broken-bom
  google: {requires: google/lines/bom}
  yandex: {requires: yandex/lines/bytes}
  why: Google skips the first two bytes of a mark even without the third.
  robots: {escaped: '\xef\xbbUser-agent: *\nDisallow: /\n'}
  checks:
    - {allow: /a, google: disallow}

- id: bytes/one-third-of-a-bom
  requires: rfc9309/2.2/broken-bom
  google: {requires: google/lines/bom}
  yandex: {requires: yandex/lines/bytes}
  why: Google skips even the first byte alone.
  robots: {escaped: '\xefUser-agent: *\nDisallow: /\n'}
  checks:
    - {allow: /a, google: disallow}

- id: bytes/two-boms
  requires: rfc9309/2.2/broken-bom
  google: {requires: google/lines/bom}
  yandex: {requires: yandex/lines/bytes}
  why: Both engines skip one mark only.
  robots: {escaped: '\xef\xbb\xbf\xef\xbb\xbfUser-agent: *\nDisallow: /\n'}
  checks:
    - {allow: /a}

- id: bytes/bom-on-a-later-line
  requires: rfc9309/2.2/broken-bom
  google: {requires: google/lines/bom}
  yandex: {requires: yandex/lines/bytes}
  why: Joining two saved files leaves a mark in the middle.
  robots: {escaped: 'User-agent: *\n\xef\xbb\xbfDisallow: /a\nDisallow: /b\n'}
  checks:
    - {allow: /a}
    - {disallow: /b, requires: rfc9309/2.3.1.5/every-line}

- id: bytes/latin-1-comment
  requires: rfc9309/2.3.1.5/every-line
  why: A strict decoder gives up on the whole file, and a careless one lets a lead byte swallow the line end.
  robots: {escaped: '# caf\xe9\nUser-agent: *\n# \xf0\nDisallow: /a\n# \xc3\nAllow: /a/b\n'}
  checks:
    - {allow: [/a/b, /b], disallow: /a}

- id: bytes/invalid-sequences
  requires: rfc9309/2.3.1.5/every-line
  why: A stray continuation, an overlong form and a surrogate each spoil only their line.
  robots: {escaped: 'User-agent: *\nDisallow: /a\n# \x80\nDisallow: /b\n# \xc0\xaf\nDisallow: /c\n# \xed\xa0\x80\nDisallow: /d\n'}
  checks:
    - {allow: /e, disallow: [/a, /b, /c, /d]}

- id: bytes/invalid-to-the-end
  requires: rfc9309/2.3.1.5/every-line
  why: A value past U+10FFFF, a UTF-16 mark in mid-file and a last character cut short leave the rules alone.
  robots: {escaped: 'User-agent: *\n# \xf4\x90\x80\x80\n\xff\xfe\nDisallow: /a\nAllow: /a/b\n# \xe3\x83'}
  checks:
    - {allow: [/a/b, /c], disallow: /a}

- id: bytes/bad-byte-beside-utf-8
  requires: rfc9309/2.3.1.5/every-line
  yandex: {requires: yandex/encoding/as-written}
  why: The ASCII rules hold whatever a parser makes of the encoding. It may take the whole file for Latin-1, so the UTF-8 rule is open.
  robots: {escaped: 'User-agent: *\n# \xff\nDisallow: /é\nDisallow: /a\n'}
  checks:
    - {allow: /b, disallow: /a}
    - {disallow: /%C3%A9, requires: rfc9309/2.2.2/other-encodings, google: {requires: google/lines/bytes}, yandex: allow}

- id: bytes/bad-byte-in-rule
  requires: rfc9309/2.2/bad-bytes
  google: {requires: google/lines/bytes}
  yandex: {requires: yandex/lines/bytes}
  why: The byte may be kept, replaced or dropped, or void its line. The next line is not touched.
  robots: {escaped: 'User-agent: *\nDisallow: /caf\xe9\nDisallow: /b # \xff\nDisallow: /a\n'}
  checks:
    - {disallow: /caf%E9, yandex: allow}
    - {allow: [/caf, /caf%C3%A9], disallow: /b}
    - {allow: /x, disallow: /a, requires: rfc9309/2.3.1.5/every-line}

- id: bytes/nul-between-rules
  requires: rfc9309/2.3.1.5/every-line
  why: Code that holds the file as a C string stops at the NUL, and a test for binary files rejects it.
  robots: {escaped: 'User-agent: *\nDisallow: /a\n# \x00\nDisallow: /b\n\x00\nAllow: /b/c\n\x00\x00\x00\x00'}
  checks:
    - {allow: [/b/c, /d], disallow: [/a, /b]}

- id: bytes/nul-in-rule
  requires: rfc9309/2.2/bad-bytes
  google: {requires: google/lines/bytes}
  yandex: {requires: yandex/lines/bytes}
  why: Both engines end the line's content at the NUL, which widens the rule.
  robots: {escaped: 'User-agent: *\nDisallow: /a\x00b\nDisallow: /c\n'}
  checks:
    - {allow: /ax, google: disallow, yandex: disallow}
    - {disallow: /c, requires: rfc9309/2.3.1.5/every-line}

- id: bytes/control-characters
  requires: rfc9309/2.3.1.5/every-line
  why: Ctrl-Z and Ctrl-D end a text stream on some systems, and 0xFF equals EOF in a signed char.
  robots: {escaped: 'User-agent: *\n\x1a\nDisallow: /a\n\x04\nDisallow: /b\n\xff\nDisallow: /c\nAllow: /c/d\n'}
  checks:
    - {allow: /c/d, disallow: [/a, /b, /c]}

- id: bytes/terminal-codes
  requires: rfc9309/2.3.1.5/every-line
  why: A file pasted from a terminal may keep a colour code or a delete character on a line of its own.
  robots: {escaped: 'User-agent: *\nDisallow: /a\n\x1b[0m\x7f\nAllow: /a/b\n'}
  checks:
    - {allow: /a/b, disallow: /a}

- id: bytes/controls-in-comment
  requires: rfc9309/2.2/bad-bytes
  google: {requires: google/lines/bytes}
  yandex: {requires: yandex/lines/bytes}
  why: Python's splitlines ends a line at these controls. They are outside the grammar, so the line's fate is open.
  robots: {escaped: 'User-agent: *\n# x\fDisallow: /a\n# x\vDisallow: /b\n# x\x1eDisallow: /c\n'}
  checks:
    - {allow: [/a, /b, /c], rfc9309: open}

- id: bytes/utf-8-comments
  requires: rfc9309/2.2.3/comment
  why: Characters of two to four bytes put byte offsets and character offsets out of step, and İ grows when put in lower case.
  robots: |
    # Правила 日本語 🤖 İİİİ
    User-agent: * # für alle
    Disallow: /ab # 🔒 закрыто
    Allow: /ab/cd#открыто
  checks:
    - {allow: [/a, /ab/cd], disallow: [/ab, /ab/c]}

- id: bytes/utf-16
  requires: rfc9309/2.2.2/other-encodings
  google: {requires: google/lines/bytes}
  yandex: {requires: yandex/lines/bytes}
  why: A parser may notice UTF-16 and convert it. Read as UTF-8, the file has no rules.
  robots:
    escaped:
      - '\xff\xfeU\x00s\x00e\x00r\x00-\x00a\x00g\x00e\x00n\x00t\x00:\x00*\x00\n\x00'
      - 'D\x00i\x00s\x00a\x00l\x00l\x00o\x00w\x00:\x00/\x00\n\x00'
  checks:
    - {allow: /a}

- id: bytes/bom-then-indent
  requires: rfc9309/2.2/bom
  why: A line that is trimmed before its byte order mark is removed keeps its indent.
  robots: {escaped: '\xef\xbb\xbf  User-agent: *\n  Disallow: /a\n'}
  checks:
    - {disallow: /a, allow: /b}

- id: bytes/rare-characters-in-comments
  requires: rfc9309/2.2.3/comment
  why: U+FFFD and the last plane are valid UTF-8, so a check for bad bytes has no reason to drop their lines.
  robots: {escaped: 'User-agent: * # \ufffd\nDisallow: /a # \ufffd\nDisallow: /b # \xf4\x8f\xbf\xbd\nAllow: /a/c # \ufeff\n'}
  checks:
    - {disallow: [/a, /b], allow: /a/c}
