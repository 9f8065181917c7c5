# Which group is the crawler's.
format: 1
cases:
- id: agents/case-of-the-crawler
  requires: rfc9309/2.2.1/agent-case
  why: Lowering only the file's side works until the caller uses a capital.
  robots: |
    User-agent: foobot
    Disallow: /a

    User-agent: *
    Disallow: /b
  checks:
    - {agent: foobot, allow: /b, disallow: /a}
    - {agent: FOOBOT, allow: /b, disallow: /a}
    - {agent: fOoBoT, allow: /b, disallow: /a}

- id: agents/case-in-the-file
  requires: rfc9309/2.2.1/agent-case
  why: Lowering only the caller's side, only a first letter, or by a Turkish locale misses these groups.
  robots: |
    User-agent: INDEXBOT
    Disallow: /a

    User-agent: BarBot
    User-agent: bAzBoT
    Disallow: /c

    User-agent: *
    Disallow: /b
  checks:
    - {agent: indexbot, allow: /b, disallow: /a}
    - {agent: barbot, allow: /b, disallow: /c}
    - {agent: BazBot, allow: /b, disallow: /c}

- id: agents/whole-alphabet
  requires: rfc9309/2.2.1/agent-case
  why: A hand-written range test that is off by one drops A or Z.
  robots: |
    User-agent: ABCDEFGHIJKLMNOPQRSTUVWXYZ
    Disallow: /a

    User-agent: zyxwvutsrqponmlkjihgfedcba
    Disallow: /b
  checks:
    - {agent: abcdefghijklmnopqrstuvwxyz, allow: /b, disallow: /a}
    - {agent: ZYXWVUTSRQPONMLKJIHGFEDCBA, allow: /a, disallow: /b}
    - {agent: abcdefghijklmnopqrstuvwxy, allow: /a}

- id: agents/group-name-is-part-of-crawler
  requires: rfc9309/2.2.1/whole-token
  why: The start, middle or end of the crawler's name selects nothing, though the 1994 convention advised substrings.
  robots: |
    User-agent: Foo
    Disallow: /start

    User-agent: oBo
    Disallow: /middle

    User-agent: Bot
    Disallow: /end

    User-agent: *
    Disallow: /others
  checks:
    - {allow: [/start, /middle, /end], disallow: /others}
    - {agent: Foo, allow: /others, disallow: /start}

- id: agents/group-name-starts-crawler
  requires: rfc9309/2.2.1/whole-token
  why: With no * group to fall back on, a prefix still selects nothing.
  robots: |
    User-agent: Foo
    Disallow: /
  checks:
    - {allow: /a}
    - {agent: Foo-Bot, allow: /a}
    - {agent: Foo_Bot, allow: /a}
    - {agent: My-Foo, allow: /a}
    - {agent: Foo, disallow: /a}

- id: agents/crawler-is-part-of-group-name
  requires: rfc9309/2.2.1/whole-token
  why: A longer name that holds the crawler's is someone else's, also where a hyphen or underscore sets it off.
  robots: |
    User-agent: FooBotter
    Disallow: /a

    User-agent: MyFooBot
    Disallow: /b

    User-agent: FooBot-News
    Disallow: /c

    User-agent: FooBot_News
    Disallow: /d

    User-agent: *
    Disallow: /e
  checks:
    - {allow: [/a, /b, /c, /d], disallow: /e}
    - {agent: FooBot-News, allow: [/d, /e], disallow: /c}
    - {agent: FooBot_News, allow: [/c, /e], disallow: /d}

- id: agents/family-is-not-pooled
  requires: rfc9309/2.2.1/whole-token
  why: A crawler with its own group takes nothing from a shorter or longer name, and one without does not inherit.
  robots: |
    User-agent: FooBot
    Disallow: /a

    User-agent: FooBot-Image
    Disallow: /b

    User-agent: *
    Disallow: /c
  checks:
    - {allow: /b, disallow: /a}
    - {agent: FooBot-Image, allow: /a, disallow: /b}
    - {agent: FooBot-Video, allow: [/a, /b], disallow: /c}

- id: agents/separators-are-significant
  requires: rfc9309/2.2.1/whole-token
  why: Hyphens and underscores are part of a name, and differ from each other.
  robots: |
    User-agent: Foo-Bot
    Disallow: /hyphen

    User-agent: Foo_Bot
    Disallow: /underscore
  checks:
    - {agent: Foo-Bot, allow: /underscore, disallow: /hyphen}
    - {agent: Foo_Bot, allow: /hyphen, disallow: /underscore}
    - {allow: [/hyphen, /underscore]}
    - {agent: Foo, allow: [/hyphen, /underscore]}

- id: agents/unusual-names
  requires: rfc9309/2.2.1/whole-token
  why: One letter, or a name that starts or ends with a separator, is a valid name that a word boundary or a minimum length rejects.
  robots: |
    User-agent: a
    User-agent: -
    User-agent: _bot
    User-agent: bot-
    Disallow: /a
  checks:
    - {agent: a, allow: /b, disallow: /a}
    - {agent: "-", disallow: /a}
    - {agent: _bot, disallow: /a}
    - {agent: bot-, disallow: /a}
    - {agent: bot, allow: /a}

- id: agents/long-names
  requires: rfc9309/2.2.1/whole-token
  why: Two names that differ only in their 301st letter are equal in a fixed buffer.
  robots:
    escaped: ['User-agent: ', {text: x, repeat: 300}, 'a\nDisallow: /a\nUser-agent: ', {text: x, repeat: 300}, 'b\nDisallow: /b\n']
  checks:
    - {agent: {escaped: [{text: x, repeat: 300}, a]}, allow: /b, disallow: /a}
    - {agent: {escaped: [{text: x, repeat: 300}, b]}, allow: /a, disallow: /b}

- id: agents/builtin-names-without-a-group
  requires: rfc9309/2.2.1/star-fallback
  why: A JavaScript object used as a dictionary already seems to hold these names.
  robots: |
    User-agent: *
    Disallow: /a
  checks:
    - {agent: constructor, allow: /b, disallow: /a}
    - {agent: __proto__, allow: /b, disallow: /a}
    - {agent: toString, disallow: /a}

- id: agents/builtin-names-with-a-group
  requires: rfc9309/2.2.1/whole-token
  why: Storing a group under these names throws, or alters every other entry.
  robots: |
    User-agent: constructor
    Disallow: /a

    User-agent: __proto__
    Disallow: /b

    User-agent: FooBot
    Disallow: /c
  checks:
    - {agent: constructor, allow: /b, disallow: /a}
    - {agent: __proto__, allow: /a, disallow: /b}
    - {allow: /b, disallow: /c}
    - {agent: BarBot, allow: /b}

- id: agents/words-are-plain-names
  requires: rfc9309/2.2.1/whole-token
  why: Only * means everyone. Names that read like a default, a null or a key are names like any other.
  robots: |
    User-agent: all
    User-agent: any
    User-agent: default
    User-agent: robot
    User-agent: null
    User-agent: Disallow
    User-agent: User-agent
    Disallow: /a
  checks:
    - {allow: /a}
    - {agent: default, disallow: /a}
    - {agent: "null", disallow: /a}
    - {agent: Disallow, disallow: /a}
    - {agent: User-agent, disallow: /a}

- id: agents/famous-names-are-not-defaults
  requires: rfc9309/2.2.1/star-fallback
  why: A crawler does not borrow a search engine's group, a browser's or its HTTP library's.
  robots: |
    User-agent: Googlebot
    User-agent: Mozilla
    User-agent: Python-urllib
    Disallow: /a

    User-agent: *
    Disallow: /b
  checks:
    - {allow: /a, disallow: /b}

- id: agents/own-group-below-star
  requires: rfc9309/2.2.1/star-fallback
  why: The crawler's own group replaces * entirely, even for URLs that it says nothing about.
  robots: |
    User-agent: *
    Disallow: /a
    Allow: /b/c

    User-agent: FooBot
    Disallow: /b
  checks:
    - {allow: /a, disallow: [/b, /b/c]}
    - {agent: BarBot, allow: /b, disallow: /a}

- id: agents/own-group-above-star
  requires: rfc9309/2.2.1/star-fallback
  why: A later * group neither replaces the crawler's own nor adds to it.
  robots: |
    User-agent: FooBot
    Disallow: /b

    User-agent: *
    Disallow: /a
    Allow: /b/c
  checks:
    - {allow: /a, disallow: [/b, /b/c]}
    - {agent: BarBot, allow: /b, disallow: /a}

- id: agents/own-group-only-allows
  requires: rfc9309/2.2.1/star-fallback
  why: A group with no disallow rule opens the whole site; it is neither absent nor a list of the only open URLs.
  robots: |
    User-agent: *
    Disallow: /

    User-agent: FooBot
    Allow: /a
  checks:
    - {allow: [/a, /b]}
    - {agent: BarBot, disallow: /a}

- id: agents/one-crawler-banned
  requires: rfc9309/2.2.1/star-fallback
  why: A short cut for files that allow or ban everything has to be kept per group.
  robots: |
    User-agent: *
    Allow: /

    User-agent: FooBot
    Disallow: /
  checks:
    - {disallow: [/, /a]}
    - {agent: BarBot, allow: [/, /a]}

- id: agents/star-between-others
  requires: rfc9309/2.2.1/star-fallback
  why: The fallback is the * group, not the first or the last one, and it ends where the next begins.
  robots: |
    User-agent: BarBot
    Disallow: /a

    User-agent: *
    Disallow: /b

    User-agent: BazBot
    Disallow: /c
    Allow: /b/c
  checks:
    - {allow: [/a, /c], disallow: [/b, /b/c]}

- id: agents/no-group-applies
  requires: rfc9309/2.2.1/no-group
  why: The only group in a file is no default for other crawlers.
  robots: |
    User-agent: BarBot
    Disallow: /
  checks:
    - {allow: [/, /a]}
    - {agent: BarBot, disallow: /}

- id: agents/asked-in-turn
  requires: rfc9309/2.2.1/star-fallback
  why: One parsed file answers many questions. A cached group or verdict, or a list changed by a look-up, shows on the way back.
  robots: |
    User-agent: FooBot
    Disallow: /a

    User-agent: BarBot
    Disallow: /b

    User-agent: *
    Disallow: /c
  checks:
    - {disallow: /a}
    - {agent: BarBot, allow: /a, disallow: /b}
    - {agent: BazBot, allow: [/a, /b], disallow: /c}
    - {agent: foobot, allow: [/b, /c], disallow: /a}
    - {agent: QuxBot, allow: /a, disallow: /c}

- id: agents/name-with-suffix
  requires: rfc9309/2.2.1/malformed-token
  google: {requires: google/agents/token}
  yandex: {requires: yandex/agents/name-prefix}
  why: Versions, stars, lists and digits are outside the grammar. Google cuts the name there; Yandex compares all of it.
  robots: |
    User-agent: FooBot/1.0
    Disallow: /version

    User-agent: FooBot extra
    Disallow: /word

    User-agent: FooBot*
    Disallow: /star

    User-agent: FooBot, BarBot
    Disallow: /list

    User-agent: FooBot2
    Disallow: /digit
  checks:
    - {disallow: [/version, /word], yandex: allow}
    - {allow: [/star, /list, /digit], google: disallow}
    - {agent: BarBot, allow: /list}

- id: agents/star-with-suffix
  requires: rfc9309/2.2.1/malformed-token
  google: {requires: google/agents/token}
  yandex: {requires: yandex/agents/name-prefix}
  why: A name is no pattern, but only a lone star is sure to mean everyone.
  robots: |
    User-agent: * extra
    Disallow: /word

    User-agent: *Bot
    Disallow: /glob

    User-agent: **
    Disallow: /double
  checks:
    - {disallow: /word, yandex: allow}
    - {allow: [/glob, /double]}

- id: agents/malformed-names-of-others
  requires: rfc9309/2.3.1.5/every-line
  why: Real files list names full of brackets and dots. Compiled as regular expressions they throw, and take the valid groups with them.
  robots: |
    User-agent: Mozilla/4.0 (compatible; MSIE 6.0
    User-agent: [spider
    User-agent: C++ grabber\
    User-agent: Паук
    Disallow: /a

    User-agent: FooBot
    Disallow: /b
  checks:
    - {allow: /a, disallow: /b}

- id: agents/unicode-look-alike
  requires: rfc9309/2.2.1/malformed-token
  google: {requires: google/agents/token}
  yandex: {requires: yandex/agents/name-prefix}
  why: Unicode case folding takes the Kelvin sign for a k, and real files spell a hyphen as U+2011.
  robots: {escaped: 'User-agent: \u212aBot\nDisallow: /a\n\nUser-agent: Foo\u2011Bot\nDisallow: /b\n'}
  checks:
    - {agent: kbot, allow: /a}
    - {agent: Foo-Bot, allow: /b}
    - {agent: Foo, allow: /b, google: disallow}

- id: agents/crawler-outside-the-grammar
  requires: rfc9309/2.2.1/crawler-token
  google: {requires: google/agents/token}
  yandex: open
  why: The RFC has no answer for a caller that passes digits, a version or a whole header. Google's library matches none of them.
  robots: |
    User-agent: MJ12bot
    User-agent: FooBot
    Disallow: /
  checks:
    - {agent: MJ12bot, disallow: /a, google: allow}
    - {agent: MJ, allow: /a, google: disallow, requires: rfc9309/2.2.1/malformed-token}
    - {agent: FooBot/1.0, allow: /a, profiles: google}
    - {agent: Mozilla/5.0 (compatible; FooBot/1.0), allow: /a, profiles: google}

- id: agents/one-letter-name
  requires: rfc9309/2.2.1/star-fallback
  why: Where the longest user-agent value wins, a name of one letter is no longer than the * above it.
  robots: |
    User-agent: *
    Disallow: /a

    User-agent: Q
    Disallow: /b
  checks:
    - {agent: Q, allow: /a, disallow: /b}
