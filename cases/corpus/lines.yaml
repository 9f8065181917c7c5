# How a file is cut into lines, and a line into key, value and comment.
format: 1
cases:
- id: lines/lf
  requires: rfc9309/2.2/line-ends
  why: The plainest file there is. A parser that fails here is probably wired up wrongly.
  robots: |
    User-agent: *
    Disallow: /private
  checks:
    - {allow: /public, disallow: /private}

- id: lines/crlf
  requires: rfc9309/2.2/line-ends
  why: Splitting at LF alone leaves a CR on each name, pattern and anchor, and makes an empty rule look full.
  robots: {escaped: 'User-agent: FooBot\r\nUser-agent: BarBot\r\nDisallow: /a\r\nAllow: /a/b\r\nDisallow: /c$\r\n\r\nUser-agent: BazBot\r\nDisallow:\r\nUser-agent: *\r\nDisallow: /d\r\n'}
  checks:
    - {allow: [/a/b, /cx, /d], disallow: [/a, /c]}
    - {agent: BazBot, allow: /d}
    - {agent: QuxBot, allow: /a, disallow: /d}

- id: lines/empty-first-lines
  requires: rfc9309/2.1/blank-lines
  why: A template often leaves empty lines at the top, before there is any group for them to end.
  robots: {escaped: '\n\r\n \t\nUser-agent: *\nDisallow: /a\n\n\n'}
  checks:
    - {allow: /b, disallow: /a}

- id: lines/cr
  requires: rfc9309/2.2/line-ends
  why: A lone CR ends a line, though most line readers do not think so.
  robots: {escaped: 'User-agent: FooBot\rDisallow: /a\rAllow: /a/b\rUser-agent: *\rDisallow: /c\r'}
  checks:
    - {allow: [/a/b, /c], disallow: /a}
    - {agent: BarBot, disallow: /c}

- id: lines/mixed-ends
  requires: rfc9309/2.2/line-ends
  why: A parser that picks one line end for the whole file, or swallows the byte after a CR, loses some of these rules.
  robots: {escaped: 'User-agent: *\r\nDisallow: /a\nDisallow: /b\rDisallow: /c\n\rDisallow: /d\r\r\nDisallow: /e\r\rAllow: /e/f\n'}
  checks:
    - {allow: [/e/f, /g], disallow: [/a, /b, /c, /d, /e]}

- id: lines/one-cr-among-lf
  requires: rfc9309/2.2/line-ends
  why: Falling back to CR only when the file has no LF joins two of these lines.
  robots: {escaped: 'User-agent: *\nDisallow: /a\rAllow: /a/b\nDisallow: /c\n'}
  checks:
    - {allow: /a/b, disallow: [/a, /c]}

- id: lines/comment-ends-at-cr
  requires: rfc9309/2.2/line-ends
  why: Stripping comments up to the next LF, before splitting, swallows the lines after a CR.
  robots: {escaped: '# top\rUser-agent: * # all\rDisallow: /a # one\rAllow: /a/b\r#\r\nDisallow: /c\n'}
  checks:
    - {allow: /a/b, disallow: [/a, /c]}

- id: lines/unicode-separators-in-comments
  requires: rfc9309/2.2/line-ends
  why: Python's splitlines and a regular expression's dot also stop at U+0085, U+2028 or U+2029, which brings commented text to life.
  robots:
    escaped:
      - 'User-agent: *\nDisallow: /d\n'
      - '# x\u0085Disallow: /a\n# x\u2028Disallow: /b\n# x\u2029Disallow: /c\n'
      - '# x\u2028Allow: /d/e\nDisallow: /f # x\u2028y\n'
  checks:
    - {allow: [/a, /b], disallow: /d/e}
    - {allow: /c, disallow: /f, requires: rfc9309/2.2.3/comment}

- id: lines/unicode-separators-in-patterns
  requires: rfc9309/2.2/line-ends
  yandex: {requires: yandex/encoding/as-written}
  why: The same three characters are ordinary inside a pattern, and so is a letter whose last byte is 0x85.
  robots: {escaped: 'User-agent: *\nDisallow: /a\u0085b\nDisallow: /c\u2028d\nDisallow: /e\u2029f\nDisallow: /\u0445g\n'}
  checks:
    - {allow: [/a, /c, /e, /%D1%85]}
    - {disallow: [/c%E2%80%A8d, /e%E2%80%A9f, /%D1%85g], yandex: allow}

- id: lines/backslash-does-not-continue
  requires: rfc9309/2.2/line-ends
  why: Unlike many configuration formats, this one has no continuation lines, by backslash or by indentation.
  robots: |
    User-agent: *
    # note \
    Disallow: /a
      Disallow: /b
    # written \nDisallow: /c
  checks:
    - {allow: /c, disallow: [/a, /b]}

- id: lines/no-final-newline-disallow
  requires: rfc9309/2.2/final-newline
  why: The last line is easily dropped, or its last byte taken for a line end.
  robots: "User-agent: *\nDisallow: /ab"
  checks:
    - {allow: /a, disallow: /ab}

- id: lines/no-final-newline-allow
  requires: rfc9309/2.2/final-newline
  why: Code that finishes the last line apart from the loop has to handle Allow, and the anchor, too.
  robots: "User-agent: *\r\nDisallow: /\r\nAllow: /a$"
  checks:
    - {allow: /a, disallow: /ab}

- id: lines/no-final-newline-agent
  requires: rfc9309/2.2/final-newline
  why: An unterminated user-agent line still gives its crawler an empty group.
  robots: "User-agent: *\nDisallow: /\nUser-agent: FooBot"
  checks:
    - {allow: /a}
    - {agent: FooBo, disallow: /a}

- id: lines/no-final-newline-comment
  requires: rfc9309/2.2/final-newline
  why: A comment may run to the end of the file.
  robots: "User-agent: *\nDisallow: /a # end"
  checks:
    - {allow: /b, disallow: /a}

- id: lines/keys-lower-case
  requires: rfc9309/2.2/key-case
  why: Keys need no capital.
  robots: |
    user-agent: FooBot
    disallow: /a
    allow: /a/b
  checks:
    - {allow: /a/b, disallow: /a}

- id: lines/keys-upper-case
  requires: rfc9309/2.2/key-case
  why: Keys may be all capitals, whose I a Turkish locale lowers to another letter.
  robots: |
    USER-AGENT: FooBot
    DISALLOW: /a
    ALLOW: /a/b
  checks:
    - {allow: /a/b, disallow: /a}

- id: lines/keys-mixed-case
  requires: rfc9309/2.2/key-case
  why: A list of the usual spellings is not enough, and the oddly spelt agent line has to end the group above.
  robots: |
    User-Agent: BarBot
    DisAllow: /c
    uSeR-aGeNt: FooBot
    dIsAlLoW: /a
    aLLoW: /a/b
  checks:
    - {allow: [/a/b, /c], disallow: /a}
    - {agent: BarBot, allow: /a, disallow: /c}

- id: lines/no-blank-after-colon
  requires: rfc9309/2.2/blanks
  why: Splitting at a colon and a space, or skipping a fixed number of bytes, needs a space that is optional.
  robots: |
    User-agent:FooBot
    Disallow:/a
    Allow:/a/b
    User-agent:*
    Disallow:/c
  checks:
    - {allow: [/a/b, /c], disallow: /a}
    - {agent: BarBot, disallow: /c}

- id: lines/blanks-after-colon
  requires: rfc9309/2.2/blanks
  why: Any mix of spaces and tabs may precede a value.
  robots: {escaped: 'User-agent: \t FooBot\nDisallow:\t/a\nAllow:    /a/b\nDisallow: \t \t/c\n'}
  checks:
    - {allow: /a/b, disallow: [/a, /c]}

- id: lines/spaces-before-colon
  requires: rfc9309/2.2/blanks
  why: Testing for a key with its colon attached misses these lines.
  robots: |
    User-agent : FooBot
    Disallow : /a
    Allow   :/a/b
  checks:
    - {allow: /a/b, disallow: /a}

- id: lines/tabs-before-colon
  requires: rfc9309/2.2/blanks
  why: A tab may stand between key and colon too.
  robots: {escaped: 'User-agent\t:\tFooBot\nDisallow\t: /a\nAllow \t :/a/b\n'}
  checks:
    - {allow: /a/b, disallow: /a}

- id: lines/indented-by-spaces
  requires: rfc9309/2.2/blanks
  why: An indented line is neither a comment nor a continuation.
  robots: {escaped: ' User-agent: FooBot\n  Disallow: /a\n        Allow: /a/b\n  User-agent: BarBot\nDisallow: /c\n'}
  checks:
    - {allow: [/a/b, /c], disallow: /a}
    - {agent: BarBot, disallow: /c}

- id: lines/indented-by-tabs
  requires: rfc9309/2.2/blanks
  why: Trimming only spaces leaves the tab on the key.
  robots: {escaped: '\tUser-agent: FooBot\n\tDisallow: /a\n \t Allow: /a/b\n'}
  checks:
    - {allow: /a/b, disallow: /a}

- id: lines/trailing-spaces
  requires: rfc9309/2.2/blanks
  why: Spaces after a value are no part of it, so they hide neither a name, a star nor an anchor.
  robots: {escaped: 'User-agent: FooBot \nDisallow: /a \nAllow: /a/b   \nDisallow: /c$ \nUser-agent: *  \nDisallow: /d\n'}
  checks:
    - {allow: [/a/b, /cx], disallow: [/a, /c]}
    - {agent: BarBot, disallow: /d}

- id: lines/trailing-tabs
  requires: rfc9309/2.2/blanks
  why: Tabs after a value go the same way as spaces.
  robots: {escaped: 'User-agent: FooBot\t\nDisallow: /a\t\nAllow: /a/b \t \nDisallow: /c$\t\r\nUser-agent: *\t\nDisallow: /d\n'}
  checks:
    - {allow: [/a/b, /cx], disallow: [/a, /c]}
    - {agent: BarBot, disallow: /d}

- id: lines/blanks-add-no-length
  requires: rfc9309/2.2/blanks
  why: Ranking by the untrimmed value, or by the whole line, lets padding or a comment outrank a longer rule.
  robots: {escaped: 'User-agent: *\nDisallow:      /a      \nAllow:/ab\nAllow: /c # a long comment\nDisallow:/cd\n'}
  checks:
    - {allow: [/ab, /c], disallow: [/a, /cd]}

- id: lines/unicode-space-ends-pattern
  requires: rfc9309/2.2/blanks
  yandex: {requires: yandex/encoding/as-written}
  why: Only space and tab are blanks. A Unicode-aware trim also takes U+00A0, U+3000 or U+2003, and widens the rule.
  robots: {escaped: 'User-agent: *\nDisallow: /a\u00a0\nDisallow: /b\u3000\nDisallow: /c\u2003\nDisallow: /d\u00a0e\n'}
  checks:
    - {allow: [/a, /b, /c, /d]}
    - {disallow: [/a%C2%A0, /b%E3%80%80, /c%E2%80%83], yandex: allow}
    - {disallow: /d%C2%A0e, requires: rfc9309/2.2/pattern-characters, yandex: allow}

- id: lines/last-byte-looks-like-a-space
  requires: rfc9309/2.2/blanks
  yandex: {requires: yandex/encoding/as-written}
  why: The UTF-8 of these letters ends in 0xA0 and 0x85, which a trim of Latin-1 text removes.
  robots: |
    User-agent: *
    Disallow: /à
    Disallow: /xÅ
  checks:
    - {allow: [/%C3%A9, /x%C3%A9]}
    - {disallow: [/%C3%A0, /x%C3%85], yandex: allow}

- id: lines/colon-in-value
  requires: rfc9309/2.2/pattern-characters
  why: Only the first colon splits a line. Splitting at every colon shortens or drops these rules.
  robots: |
    User-agent: *
    Disallow: /wiki/Special:Search
    Allow: /wiki/Special:Search:Help
    Disallow: /a:
    Disallow:/b::c
  checks:
    - {allow: [/wiki/Special, /wiki/Special:Random, /wiki/Special:Search:Help, /a, /b:c, /bc], disallow: [/wiki/Special:Search, /wiki/Special:Search:All, /a:b, /b::c]}

- id: lines/key-inside-value
  requires: rfc9309/2.2/pattern-characters
  why: Searching a line for a key, or deleting the key wherever it occurs, trips on paths that hold one.
  robots: |
    User-agent: *
    Disallow: /allow:/a
    Disallow: /user-agent:BarBot
    Disallow: /sitemap:x
    Disallow: /b
    Allow: /b/disallow:/c
    Disallow: /sitemap.xml
    Disallow: /crawl-delay
  checks:
    - {allow: [/a, /c, /b/disallow:/c], disallow: [/allow:/a, /user-agent:BarBot, /sitemap:x, /b, /sitemap.xml, /crawl-delay]}

- id: lines/commented-out-rules
  requires: rfc9309/2.2.3/comment
  why: A rule behind a comment sign has no effect, with or without blanks around the sign.
  robots: {escaped: 'User-agent: *\n#Disallow: /a\n# Disallow: /b\n \t# Disallow: /c\n## Disallow: /d\nDisallow: /e\n#Allow: /e/f\n# x # Disallow: /g\n'}
  checks:
    - {allow: [/a, /b, /c, /d, /g], disallow: [/e, /e/f]}

- id: lines/commented-out-agent
  requires: rfc9309/2.2.3/comment
  why: A commented user-agent line starts no group, so the rules below it stay with the group above.
  robots: |
    User-agent: FooBot
    Disallow: /a
    # User-agent: BarBot
    Disallow: /b
    #User-agent: *
    Disallow: /c
  checks:
    - {disallow: [/b, /c]}
    - {agent: BarBot, allow: [/b, /c]}

- id: lines/comment-after-rule
  requires: rfc9309/2.2.3/comment
  why: The comment and the blanks before it leave the pattern, and an anchor still counts as last.
  robots: {escaped: 'User-agent: *\nDisallow: /a # note\nAllow: /a/b\t# note\nDisallow: /c$   # note\nDisallow: /d #\n'}
  checks:
    - {allow: [/a/b, /cx], disallow: [/a, /c, /d]}

- id: lines/comment-touches-value
  requires: rfc9309/2.2.3/comment
  why: A comment needs no blank before it, so a pattern can never hold a fragment.
  robots: |
    User-agent: FooBot#note
    Disallow: /a#note
    Allow: /a/b#note
    Disallow: /c$#note
    Disallow: /d/#
    User-agent: *#note
    Disallow: /e
  checks:
    - {allow: [/a/b, /cx, /d], disallow: [/a, /ax, /c, /d/x]}
    - {agent: BarBot, disallow: /e}

- id: lines/comment-starts-at-first-sign
  requires: rfc9309/2.2.3/comment
  why: Cutting at the last sign, or reading colons, keys and wildcards in a comment, changes these rules.
  robots: |
    User-agent: * # see: https://example.com/bots#list
    Disallow: /a # one # two
    Disallow: /b # Allow: /b/c
    Allow: /b/d ## Disallow: /e
    Disallow: /f # ends in $
    Disallow: /g # "quoted", (open, [open *
  checks:
    - {allow: [/b/d, /e], disallow: [/a, /b/c, /fx, /g]}

- id: lines/comment-after-agent
  requires: rfc9309/2.2.3/comment
  why: Neither a name nor a star inside a comment selects the group.
  robots: |
    User-agent: FooBot # not BarBot, nor *
    Disallow: /a
  checks:
    - {disallow: /a}
    - {agent: BarBot, allow: /a}

- id: lines/comment-is-whole-value
  requires: rfc9309/2.2.3/comment
  why: With its comment gone the rule is empty. It blocks nothing, and still ends the run of agents.
  robots: |
    User-agent: FooBot
    Disallow: # /a
    Disallow:#/b
    User-agent: BarBot
    Disallow: /
  checks:
    - {allow: [/a, /b]}
    - {agent: BarBot, disallow: /a}

- id: lines/no-other-comment-signs
  requires: rfc9309/2.2.3/comment
  why: Semicolons, C comments and an escaped sign start no comment.
  robots: |
    User-agent: *
    Disallow: /a;b
    Disallow: /c/*d
    Disallow: /e*/f
    Disallow: /g%23h
    Disallow: /i--j
  checks:
    - {allow: [/a, /c, /g, /i], disallow: [/a;b, /c/d, /e/f, /g%23h, /i--j]}

- id: lines/junk-between-rules
  requires: rfc9309/2.3.1.5/every-line
  why: A line that does not parse is skipped; it ends neither the group nor the file.
  robots: |
    User-agent: *
    Disallow: /a
    some words that mean nothing
    Disallow: /b
    oneword
    Allow: /b/c
    =====
    Disallow: /d
  checks:
    - {allow: [/b/c, /e], disallow: [/a, /b, /d]}

- id: lines/junk-around-groups
  requires: rfc9309/2.3.1.5/every-line
  why: Junk on the first line must not make the file look like something else, nor junk on the last undo it.
  robots: |
    Warning: headers already sent in index.php on line 3
    {"status": "ok"}
    User-agent: *
    Disallow: /a
    EOF
  checks:
    - {allow: /b, disallow: /a}

- id: lines/stray-colons
  requires: rfc9309/2.3.1.5/every-line
  why: An empty key or value is where indexing into a split line throws.
  robots: |
    User-agent: *
    :
    Disallow: /a
    ::
    : /b
    x:
    Allow: /a/b
  checks:
    - {allow: [/a/b, /b], disallow: /a}

- id: lines/rules-inside-html
  requires: rfc9309/2.3.1.5/every-line
  why: Some servers wrap the file in a page. The lines that parse still count.
  robots: |
    <!DOCTYPE html>
    <html><head><title>robots</title></head>
    <body><pre>
    User-agent: *
    Disallow: /a
    <br>
    Allow: /a/b
    </pre></body></html>
  checks:
    - {allow: [/a/b, /b], disallow: /a}

- id: lines/markup-in-a-plain-file
  requires: rfc9309/2.3.1.5/every-line
  why: A tag in a comment, or stray markup after the rules, does not make the file a web page to be thrown away.
  robots: |
    # <html>, <head> and <body> are served by <a href="/">the site</a>
    User-agent: *
    Disallow: /a
    Allow: /a/b
    <!-- page cached in 0.2 seconds -->
    <script>track()</script>
  checks:
    - {allow: [/a/b, /b], disallow: /a}

- id: lines/only-html
  requires: rfc9309/2.2.1/no-group
  why: An error page served as robots.txt holds no group, so it restricts nothing.
  robots: |
    <!DOCTYPE html>
    <html><body style="color: red"><h1>404 Not Found</h1></body></html>
  checks:
    - {allow: [/, /a]}

- id: lines/open-quote-in-comment
  requires: rfc9309/2.3.1.5/every-line
  why: A tokeniser made for code or CSV would read on to the closing quote or bracket.
  robots: |
    User-agent: *
    # don't "close /* this <!-- one
    Disallow: /a
    Allow: /a/b
    # now it's --> */ closed"
  checks:
    - {allow: /a/b, disallow: /a}

- id: lines/missing-colon
  requires: rfc9309/2.2/malformed-key
  google: {requires: google/lines/missing-colon}
  yandex: {requires: yandex/lines/syntax}
  why: A line with no colon is outside the grammar. Google repairs it if it has two words; Yandex never does.
  robots: |
    User-agent: *
    Disallow /a
    Disallow /b c
    Disallow /d:e
    Disallow /x:/f
  checks:
    - {allow: [/a, /f], google: disallow}
    - {allow: [/b, /d:e]}

- id: lines/missing-colon-agent
  requires: rfc9309/2.2/malformed-key
  google: {requires: google/lines/missing-colon}
  yandex: {requires: yandex/lines/syntax}
  why: If the agent line is not repaired, its rules fall to the group above.
  robots: |
    User-agent: FooBot
    Disallow: /a
    useragent BarBot
    Disallow: /b
  checks:
    - {disallow: /b, google: allow}
    - {agent: BarBot, allow: /b, google: disallow}

- id: lines/misspelt-rules
  requires: rfc9309/2.2/malformed-key
  google: {requires: google/lines/keys}
  yandex: {requires: yandex/lines/syntax}
  why: Google forgives five misspellings of Disallow and none of Allow.
  robots: |
    User-agent: *
    Dissallow: /a
    Dissalow: /b
    Disalow: /c
    Diasllow: /d
    Disallaw: /e
    Disllow: /f
    Disallow: /g
    Alow: /g/h
  checks:
    - {allow: [/a, /b, /c, /d, /e], google: disallow}
    - {allow: /f, disallow: /g/h}
    - {disallow: /g, requires: rfc9309/2.3.1.5/every-line}

- id: lines/longer-keys
  requires: rfc9309/2.2/malformed-key
  google: {requires: google/lines/keys}
  yandex: {requires: yandex/lines/syntax}
  why: Google knows a key by its start, so longer words count.
  robots: |
    User-agent: *
    Disallowed: /a
    Disallow-extra: /b
    Disallow: /c
    Allowance: /c/d
    Disallow:: /e
  checks:
    - {allow: [/a, /b], google: disallow}
    - {disallow: /c/d, google: allow}
    - {allow: /e}

- id: lines/misspelt-agents
  requires: rfc9309/2.2/malformed-key
  google: {requires: google/lines/keys}
  yandex: {requires: yandex/lines/syntax}
  why: Google accepts three of these four spellings.
  robots: |
    User agent: FooBot
    Useragent: BarBot
    User-agents: BazBot
    User_agent: QuxBot
    Disallow: /
  checks:
    - {allow: /a, google: disallow}
    - {agent: BarBot, allow: /a, google: disallow}
    - {agent: BazBot, allow: /a, google: disallow}
    - {agent: QuxBot, allow: /a}

- id: lines/two-records-on-a-line
  requires: rfc9309/2.2.1/malformed-token
  google: {requires: google/agents/token}
  yandex: {requires: yandex/lines/syntax}
  why: A file whose line ends were lost in an editor has no rule left, unless the parser digs for it.
  robots: |
    User-agent: * Disallow: /
  checks:
    - {allow: /a}

- id: lines/other-white-space
  requires: rfc9309/2.2/bad-bytes
  google: {requires: google/lines/white-space}
  yandex: {requires: yandex/lines/syntax}
  why: Form feed and vertical tab are not the RFC's blanks, but both engines trim them. Neither trims a no-break space.
  robots: {escaped: 'User-agent: *\n\fDisallow:\v/a\n\u00a0Disallow: /b\nDisallow: /c\f\nDisallow: /d\n'}
  checks:
    - {allow: [/a, /c], google: disallow, yandex: disallow}
    - {allow: /b, requires: rfc9309/2.2/malformed-key}
    - {disallow: /d, requires: rfc9309/2.3.1.5/every-line}
