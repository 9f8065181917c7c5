# Buffers and counts that run out, and patterns that take a careless matcher for ever.
# Yandex calls more than 2,048 rules, or a rule over 1,024 characters, an error of unstated
# effect, and does not say how many bytes its 500 KB are; such checks are open for it.
format: 1
cases:
- id: limits/past-small-buffers
  requires: rfc9309/2.5/minimum-limit
  why: The rules stand just past 4, 32, 64 and 256 KiB, so the first that is missed shows where reading stopped.
  robots:
    escaped:
      - 'User-agent: *\nDisallow: /start\n'
      - {text: '# padding, to fill the file up to the next rule\n', until: 4096}
      - '\nDisallow: /4k\n'
      - {text: '# padding, to fill the file up to the next rule\n', until: 32768}
      - '\nDisallow: /32k\n'
      - {text: '# padding, to fill the file up to the next rule\n', until: 65536}
      - '\nDisallow: /64k\n'
      - {text: '# padding, to fill the file up to the next rule\n', until: 262144}
      - '\nDisallow: /256k\nAllow: /start/open\n'
  checks:
    - {allow: [/other, /start/open], disallow: [/start, /4k, /32k, /64k, /256k]}

- id: limits/full-size
  requires: rfc9309/2.5/minimum-limit
  yandex: open
  why: The file is exactly 500 KiB, which is more than 500,000 bytes and not over the limit.
  robots:
    escaped:
      - 'User-agent: *\nDisallow: /start\n'
      - {text: '# padding, to fill the file up to the next rule\n', until: 511983}
      - '\nDisallow: /last\n'
  checks:
    - {allow: /las, disallow: [/start, /last]}

- id: limits/last-byte
  requires: rfc9309/2.5/minimum-limit
  yandex: open
  why: The 512,000th byte is the last of a pattern, so a buffer that keeps one byte for a terminator widens the rule.
  robots:
    escaped:
      - 'User-agent: *\r\nDisallow: /\r\n'
      - {text: '# заполнитель до последнего правила в файле #\r\n', repeat: 6000}
      - {text: '#', until: 511986}
      - '\r\nAllow: /last'
  checks:
    - {allow: /last, disallow: /las}

- id: limits/over-the-limit
  requires: rfc9309/2.5/beyond-limit
  google: {requires: google/size/unlimited}
  googlebot: {requires: google/size/limit}
  yandex: {want: allow, requires: yandex/size/limit}
  why: A parser may stop at its limit, read on, or give the file up. Googlebot stops, Google's library reads on, and Yandex gives up.
  robots:
    escaped:
      - 'User-agent: *\nDisallow: /start\n'
      - {text: '# padding, to fill the file up to the next rule\n', until: 511970}
      - '\nDisallow: /last\n#\nDisallow: /cut-in-two\n'
      - 'Disallow: /beyond\n'
      - {text: '# padding, to fill the file up to the next rule\n', until: 530000}
  checks:
    - {disallow: [/start, /last]}
    - {allow: /beyond, google: disallow, googlebot: allow}
    - {allow: /other, googlebot: open}

- id: limits/rules-across-chunks
  requires: rfc9309/2.5/minimum-limit
  yandex: {requires: yandex/encoding/as-written}
  why: A reader that handles each block alone cuts a line, and a character, at each power of two from 1 to 128 KiB.
  robots:
    escaped:
      - 'User-agent: *\n'
      - {text: '# padding\n', until: 1010}
      - '\nDisallow: /aéz\n'
      - {text: '# padding\n', until: 4082}
      - '\nDisallow: /béz\n'
      - {text: '# padding\n', until: 8178}
      - '\nDisallow: /céz\n'
      - {text: '# padding\n', until: 16370}
      - '\nDisallow: /déz\n'
      - {text: '# padding\n', until: 32754}
      - '\nDisallow: /eéz\n'
      - {text: '# padding\n', until: 65522}
      - '\nDisallow: /féz\n'
      - {text: '# padding\n', until: 131058}
      - '\nDisallow: /géz\n'
  checks:
    - {disallow: [/a%C3%A9z, /b%C3%A9z, /c%C3%A9z, /d%C3%A9z, /e%C3%A9z, /f%C3%A9z, /g%C3%A9z], yandex: allow}
    - {allow: [/a%C3%A9, /b%C3%A9, /c%C3%A9, /d%C3%A9, /e%C3%A9, /f%C3%A9, /g%C3%A9]}

- id: limits/keys-across-chunks
  requires: rfc9309/2.5/minimum-limit
  why: A block ends inside a key at 2, 4, 8, 16, 32, 64, 128 and 256 KiB, and neither half of the line is a rule.
  robots:
    escaped:
      - 'User-agent: *\n'
      - {text: '# padding\n', until: 2043}
      - '\nDisallow: /2k\n'
      - {text: '# padding\n', until: 4091}
      - '\nDisallow: /4k\n'
      - {text: '# padding\n', until: 8187}
      - '\nDisallow: /8k\n'
      - {text: '# padding\n', until: 16379}
      - '\nDisallow: /16k\n'
      - {text: '# padding\n', until: 32763}
      - '\nDisallow: /32k\n'
      - {text: '# padding\n', until: 65531}
      - '\nDisallow: /64k\n'
      - {text: '# padding\n', until: 131067}
      - '\nDisallow: /128k\n'
      - {text: '# padding\n', until: 262139}
      - '\nDisallow: /256k\n'
  checks:
    - {disallow: [/2k, /4k, /8k, /16k, /32k, /64k, /128k, /256k], allow: /1k}

- id: limits/late-first-group
  requires: rfc9309/2.5/minimum-limit
  why: A parser that looks for a user-agent line in the first lines or bytes takes this for something else.
  robots:
    escaped:
      - {text: '# a long licence or a drawing, line {n}\n', repeat: 2000}
      - 'User-agent: *\nDisallow: /a\n'
  checks:
    - {allow: /b, disallow: /a}

- id: limits/many-lines
  requires: rfc9309/2.5/minimum-limit
  why: 140,000 lines overflow a 16-bit count, a cap on lines, or a stack that grows with each line.
  robots:
    escaped:
      - 'User-agent: *\nDisallow: /a\n'
      - {text: '#\n', repeat: 135000}
      - {text: '\n', repeat: 5000}
      - 'Disallow: /b\nAllow: /a/b\n'
  checks:
    - {allow: /a/b, disallow: [/a, /b]}

- id: limits/many-bad-lines
  requires: rfc9309/2.3.1.5/every-line
  why: A parser that gives up after so many errors or unknown records, or at a share of them, never reaches the rules.
  robots:
    escaped:
      - 'User-agent: *\nDisallow: /a\n'
      - {text: 'X-Note: line {n}\n', repeat: 1200}
      - {text: 'not a record at all\n', repeat: 1200}
      - 'Disallow: /b\n'
  checks:
    - {allow: /c, disallow: [/a, /b]}

- id: limits/hundreds-of-rules
  requires: rfc9309/2.5/minimum-limit
  why: Files of this size are common, and already pass a fixed array or a switch to another way of matching.
  robots:
    escaped:
      - 'User-agent: *\n'
      - {text: 'Disallow: /d{n}/\n', repeat: 300}
      - {text: 'Allow: /d{n}/open\n', repeat: 300}
      - {text: 'Disallow: /*.x{n}$\n', repeat: 300}
  checks:
    - {allow: [/d301/, /d1/open, /d300/open, /a.x301], disallow: [/d1/, /d65/, /d129/, /d256/, /d257/, /d300/, /a.x1, /a.x300]}

- id: limits/thousands-of-rules
  requires: rfc9309/2.5/minimum-limit
  yandex: open
  why: The size of the file is the only limit, and 30,000 rules fit in it.
  robots:
    escaped:
      - 'User-agent: *\n'
      - {text: 'Disallow:/{n}/\n', repeat: 30000}
      - 'Allow: /1/open\n'
  checks:
    - {allow: [/30001/, /1/open], disallow: [/1/, /1025/, /2049/, /10001/, /30000/]}

- id: limits/most-rules
  requires: rfc9309/2.5/minimum-limit
  yandex: open
  why: The shortest rules there are put the last one past a signed 16-bit count, and past a cap of 50,000.
  robots:
    escaped:
      - 'User-agent: *\n'
      - {text: 'Allow:/x\n', repeat: 52000}
      - 'Disallow: /a\n'
  checks:
    - {allow: /b, disallow: /a}

- id: limits/many-groups
  requires: rfc9309/2.5/minimum-limit
  why: Lists of unwanted crawlers run to thousands of groups, with the * group last.
  robots:
    escaped:
      - 'User-agent: FooBot\nDisallow: /first\n\n'
      - {text: 'User-agent: bot-{a}\nDisallow: /{n}/\n\n', repeat: 2040}
      - 'User-agent: FooBot\nDisallow: /last\n\nUser-agent: *\nDisallow: /others\n'
  checks:
    - {allow: /others, disallow: [/first, /last]}
    - {agent: bot-cfh, allow: /1/, disallow: /257/}
    - {agent: bot-caea, allow: /others, disallow: /2040/}
    - {agent: BarBot, allow: /2040/, disallow: /others}

- id: limits/most-groups
  requires: rfc9309/2.5/minimum-limit
  yandex: open
  why: More than 10,000 groups fit within the limit.
  robots:
    escaped:
      - {text: 'User-agent:{a}\nAllow:/\n', repeat: 10500}
      - 'User-agent: FooBot\nDisallow: /a\n'
  checks:
    - {allow: /b, disallow: /a}

- id: limits/many-agents-in-a-group
  requires: rfc9309/2.5/minimum-limit
  why: A fixed array or a bit mask of agents keeps only the first or the last of 3,000.
  robots:
    escaped:
      - 'User-agent: FooBot\n'
      - {text: 'User-agent: bot-{a}\n', repeat: 3000}
      - 'Disallow: /a\n'
  checks:
    - {allow: /b, disallow: /a}
    - {agent: bot-gf, disallow: /a}
    - {agent: bot-daaa, disallow: /a}
    - {agent: bot-daab, allow: /a}

- id: limits/many-merged-groups
  requires: rfc9309/2.2.1/merge-groups
  why: Some generators write a user-agent line before every rule.
  robots:
    escaped:
      - {text: 'User-agent: FooBot\nDisallow: /{n}/\n', repeat: 300}
  checks:
    - {allow: /301/, disallow: [/1/, /4/, /150/, /300/]}

- id: limits/long-comment
  requires: rfc9309/2.5/minimum-limit
  why: Go's line scanner stops at 64 KiB, and a parser that drops long lines loses the rule before this comment.
  robots:
    escaped:
      - 'User-agent: *\nDisallow: /a # '
      - {text: x, repeat: 140000}
      - '\nDisallow: /b\n'
  checks:
    - {allow: /c, disallow: [/a, /b]}

- id: limits/comment-stays-one-line
  requires: rfc9309/2.2.3/comment
  why: A fixed buffer hands over the rest of a long line as a new one. Here that rest would be a rule, for any buffer up to 8 KiB.
  robots:
    escaped:
      - 'User-agent: *\nDisallow: /b\n#'
      - {text: ' ', repeat: 8200}
      - 'Disallow: /a\n'
  checks:
    - {allow: /a, disallow: /b}

- id: limits/long-padding
  requires: rfc9309/2.2/blanks
  why: Blanks have no limit either, so the key or the value may start far into the line.
  robots:
    escaped:
      - 'User-agent: *\n'
      - {text: ' ', repeat: 1100}
      - 'Disallow: /a\nDisallow:'
      - {text: ' ', repeat: 1100}
      - '/b\nDisallow'
      - {text: ' ', repeat: 300}
      - ': /c\n'
  checks:
    - {allow: /d, disallow: [/a, /b, /c]}

- id: limits/pattern-of-a-thousand
  requires: rfc9309/2.5/minimum-limit
  why: A pattern that is cut to fit a buffer matches too much, and one that is dropped matches nothing.
  robots: {escaped: ['User-agent: *\nDisallow: /', {text: a, repeat: 1000}, 'z\n']}
  checks:
    - {disallow: {escaped: ['https://example.com/', {text: a, repeat: 1000}, z]}}
    - {allow: {escaped: ['https://example.com/', {text: a, repeat: 1000}, y]}}

- id: limits/pattern-longer-than-a-browser-url
  requires: rfc9309/2.5/minimum-limit
  yandex: open
  why: Limits of 2,083, 4,096 and 8,192 come from browsers and servers, not from the RFC.
  robots: {escaped: ['User-agent: *\nDisallow: /', {text: a, repeat: 9000}, 'z\n']}
  checks:
    - {disallow: {escaped: ['https://example.com/', {text: a, repeat: 9000}, z]}}
    - {allow: {escaped: ['https://example.com/', {text: a, repeat: 9000}, y]}}

- id: limits/pattern-longer-than-googles-line
  requires: rfc9309/2.5/minimum-limit
  google: {requires: google/lines/length-limit}
  yandex: open
  why: The RFC limits no line. Google's library cuts one at 16,663 bytes, and its ports do the same.
  robots: {escaped: ['User-agent: *\nDisallow: /', {text: a, repeat: 20000}, 'z\n']}
  checks:
    - {disallow: {escaped: ['https://example.com/', {text: a, repeat: 20000}, z]}}
    - {allow: {escaped: ['https://example.com/', {text: a, repeat: 20000}, y]}, google: disallow}

- id: limits/pattern-grows-when-encoded
  requires: rfc9309/2.2.2/encode-non-ascii
  why: Encoding makes this pattern three times as long, which overruns a buffer sized for less.
  robots: {escaped: ['User-agent: *\nDisallow: /', {text: я, repeat: 400}, 'z\n']}
  checks:
    - {disallow: {escaped: ['https://example.com/', {text: '%D1%8F', repeat: 400}, z]}, yandex: {want: allow, requires: yandex/encoding/as-written}}
    - {allow: {escaped: ['https://example.com/', {text: '%D1%8F', repeat: 400}, y]}}

- id: limits/long-url
  requires: rfc9309/2.2.3/wildcard
  why: A long URL is neither cut, waved through nor refused, and a matcher that recurses for each octet runs out of stack.
  robots: |
    User-agent: *
    Disallow: /a
    Disallow: /*.pdf$
    Disallow: /*&key=
  checks:
    - {disallow: {escaped: ['https://example.com/a', {text: x, repeat: 17000}]}}
    - {disallow: {escaped: ['https://example.com/', {text: x, repeat: 17000}, .pdf]}}
    - {allow: {escaped: ['https://example.com/', {text: x, repeat: 17000}, .txt]}}
    - {disallow: {escaped: ['https://example.com/', {text: x/, repeat: 300}, y.pdf]}}
    - {disallow: {escaped: ['https://example.com/x?', {text: 'p{n}=1&', repeat: 1100}, key=1]}}

- id: limits/many-false-starts
  requires: rfc9309/2.2.3/wildcard
  why: A matcher that caps its steps to stay fast gives up before the match at the end.
  robots: |
    User-agent: *
    Disallow: /*aaab
  checks:
    - {disallow: {escaped: ['https://example.com/', {text: a, repeat: 5000}, b]}}

- id: limits/many-wildcards
  requires: rfc9309/2.2.3/wildcard
  why: A cap on stars, meant to stop slow patterns, drops or shortens this harmless one.
  robots: {escaped: ['User-agent: *\nDisallow: /', {text: '*-{n}.', repeat: 130}, 'z\n']}
  checks:
    - {disallow: {escaped: ['https://example.com/', {text: 'x-{n}.', repeat: 130}, z]}}
    - {allow: {escaped: ['https://example.com/', {text: 'x-{n}.', repeat: 130}, y]}}

- id: limits/backtracking
  requires: rfc9309/3/untrusted-input
  why: A backtracking matcher tries every way to share 60 letters among 25 stars before it finds that none works.
  robots: {escaped: ['User-agent: *\nDisallow: /', {text: '*a', repeat: 24}, '*b\n']}
  checks:
    - {allow: {escaped: ['https://example.com/b', {text: a, repeat: 60}]}}

- id: limits/backtracking-to-a-match
  requires: rfc9309/3/untrusted-input
  why: Here the pattern does match, but a greedy matcher finds that out last. One that times out and says "no match" is wrong.
  robots: {escaped: ['User-agent: *\nDisallow: /', {text: '*a', repeat: 24}, '*b\n']}
  checks:
    - {disallow: {escaped: ['https://example.com/', {text: a, repeat: 24}, b, {text: a, repeat: 60}]}}

- id: limits/backtracking-over-adjacent-stars
  requires: rfc9309/3/untrusted-input
  why: Stars that are not merged compete for the same letters, and the anchor fails only at the very end.
  robots: {escaped: ['User-agent: *\nDisallow: /', {text: '*', repeat: 30}, '.js$\n']}
  checks:
    - {allow: {escaped: ['https://example.com/', {text: a, repeat: 60}, .json]}}

- id: limits/many-rules-match
  requires: rfc9309/2.2.2/most-specific
  why: Over 300 rules match one URL, and the longest stands first for one URL and last for the other.
  robots:
    escaped:
      - 'User-agent: *\nAllow: /first/'
      - {text: '-{n}', repeat: 300}
      - '\n'
      - {text: 'Disallow: /*-{n}-\n', repeat: 300}
      - 'Allow: /last/'
      - {text: '-{n}', repeat: 300}
      - '\n'
  checks:
    - url: {escaped: ['https://example.com/first/', {text: '-{n}', repeat: 300}]}
      want: allow
      yandex: open
    - url: {escaped: ['https://example.com/last/', {text: '-{n}', repeat: 300}]}
      want: allow
      yandex: open
    - {disallow: /last/-300-, allow: /last/-301-}
