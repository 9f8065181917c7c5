# Clean-param: a URL goes in, and comes out without the named parameters. Where several
# parameters remain they are in alphabetical order, as Yandex does not say whether it sorts them.
format: 1
cases:
- id: clean-param/documented-book
  requires: yandex/clean-param/removes
  profiles: yandex
  agent: YandexBot
  why: The help's main example folds three addresses of one book.
  links: https://yandex.com/support/webmaster/en/robot-workings/clean-param
  robots: |
    User-agent: Yandex
    Disallow:
    Clean-param: ref /some_dir/get_book.pl
  checks:
    - {url: "/some_dir/get_book.pl?ref=site_1&book_id=123", clean_url: "/some_dir/get_book.pl?book_id=123"}
    - {url: "/some_dir/get_book.pl?ref=site_2&book_id=123", clean_url: "/some_dir/get_book.pl?book_id=123"}
    - {url: "/some_dir/get_book.pl?book_id=123", clean_url: "/some_dir/get_book.pl?book_id=123"}

- id: clean-param/documented-forum
  requires: yandex/clean-param/removes
  profiles: yandex
  agent: YandexBot
  why: The help's examples of a session parameter, first or last, on several scripts.
  links: https://yandex.com/support/webmaster/en/robot-workings/clean-param
  robots: |
    User-agent: Yandex
    Disallow:
    Clean-param: s /forum/index.php
    Clean-param: s /forum/showthread.php
    Clean-param: sid /index.php
  checks:
    - {url: "/forum/showthread.php?s=681498b9648949605&t=8243", clean_url: "/forum/showthread.php?t=8243"}
    - {url: "/forum/index.php?s=1e71c4427317a117a&t=8243", clean_url: "/forum/index.php?t=8243"}
    - {url: "/index.php?page=1&sid=2564126ebdec301c607e5df", clean_url: "/index.php?page=1"}
    - {url: "/index.php?page=1&s=1", clean_url: "/index.php?page=1&s=1"}
    - {url: "/forum/index.php?page=1&sid=1", clean_url: "/forum/index.php?page=1&sid=1"}

- id: clean-param/documented-wildcard
  requires: yandex/clean-param/removes
  profiles: yandex
  agent: YandexBot
  why: The help's example of two names and a star in the path.
  links: https://yandex.com/support/webmaster/en/robot-workings/clean-param
  robots: |
    User-agent: Yandex
    Disallow:
    Clean-param: s&ref /forum*/showthread.php
  checks:
    - {url: "/forum_old/showthread.php?s=681498605&t=8243&ref=1311", clean_url: "/forum_old/showthread.php?t=8243"}
    - {url: "/forum/showthread.php?ref=9896&t=8243", clean_url: "/forum/showthread.php?t=8243"}
    - {url: "/forum/a/b/showthread.php?s=1&t=8243", clean_url: "/forum/a/b/showthread.php?t=8243"}
    - {url: "/forum_old/index.php?s=1&t=8243", clean_url: "/forum_old/index.php?s=1&t=8243"}

- id: clean-param/whole-site
  requires: yandex/clean-param/removes
  profiles: yandex
  agent: YandexBot
  why: With no path the line covers every URL, and the scheme, host and port stay.
  robots: |
    User-agent: Yandex
    Disallow:
    Clean-param: ref
  checks:
    - {url: "/?k=1&ref=2", clean_url: "/?k=1"}
    - {url: "/a/b.html?k=1&ref=2", clean_url: "/a/b.html?k=1"}
    - {url: "http://www.example.com:8080/A?k=1&ref=2", clean_url: "http://www.example.com:8080/A?k=1"}
    - {url: "/a", clean_url: "/a"}

- id: clean-param/position
  requires: yandex/clean-param/removes
  profiles: yandex
  agent: YandexBot
  why: Removing the first, a middle, the last or adjacent parameters leaves no stray separator.
  robots: |
    User-agent: Yandex
    Disallow:
    Clean-param: x&y&z /p
  checks:
    - {url: "/p?x=1&a=1&b=2", clean_url: "/p?a=1&b=2"}
    - {url: "/p?a=1&y=1&b=2", clean_url: "/p?a=1&b=2"}
    - {url: "/p?a=1&b=2&z=1", clean_url: "/p?a=1&b=2"}
    - {url: "/p?z=1&y=2&x=3&a=1", clean_url: "/p?a=1"}

- id: clean-param/whole-names
  requires: yandex/clean-param/removes
  profiles: yandex
  agent: YandexBot
  why: A name is compared whole and with its case, and only with the names in the query.
  robots: |
    User-agent: Yandex
    Disallow:
    Clean-param: ref&Sid&a.b
  checks:
    - {url: "/p?referrer=1", clean_url: "/p?referrer=1"}
    - {url: "/p?xref=1", clean_url: "/p?xref=1"}
    - {url: "/p?re=1", clean_url: "/p?re=1"}
    - {url: "/p?REF=1", clean_url: "/p?REF=1"}
    - {url: "/p?sid=1", clean_url: "/p?sid=1"}
    - {url: "/p?axb=1", clean_url: "/p?axb=1"}
    - {url: "/p?k=ref", clean_url: "/p?k=ref"}
    - {url: "/ref=1/p?Sid=1&k=2", clean_url: "/ref=1/p?k=2"}
    - {url: "/p?a.b=1&k=2", clean_url: "/p?k=2"}

- id: clean-param/other-values-stay
  requires: yandex/clean-param/removes
  profiles: yandex
  agent: YandexBot
  why: The parameters that remain keep their spelling, and an escaped separator separates nothing.
  robots: |
    User-agent: Yandex
    Disallow:
    Clean-param: ref
  checks:
    - {url: "/p?k=A%26ref%3D1&ref=2", clean_url: "/p?k=A%26ref%3D1"}
    - {url: "/p?k=%D1%8F&ref=a=b", clean_url: "/p?k=%D1%8F"}
    - {url: "/p?a=1&a=2&ref=3", clean_url: "/p?a=1&a=2"}

- id: clean-param/path-is-a-prefix
  requires: yandex/clean-param/removes
  profiles: yandex
  agent: YandexBot
  why: The path is a prefix from the start, with its case and a literal dot, and is not sought in the query.
  robots: |
    User-agent: Yandex
    Disallow:
    Clean-param: ref /shop
    Clean-param: sid /a.php
    Clean-param: sort /*.html
  checks:
    - {url: "/shopping/x?k=1&ref=2", clean_url: "/shopping/x?k=1"}
    - {url: "/sho?k=1&ref=2", clean_url: "/sho?k=1&ref=2"}
    - {url: "/x/shop?k=1&ref=2", clean_url: "/x/shop?k=1&ref=2"}
    - {url: "/Shop?k=1&ref=2", clean_url: "/Shop?k=1&ref=2"}
    - {url: "/x?k=/shop&ref=2", clean_url: "/x?k=/shop&ref=2"}
    - {url: "/axphp?k=1&sid=2", clean_url: "/axphp?k=1&sid=2"}
    - {url: "/x/y.html5?k=1&sort=2", clean_url: "/x/y.html5?k=1"}

- id: clean-param/lines-add-up
  requires: yandex/clean-param/anywhere
  profiles: yandex
  agent: YandexBot
  why: Every line whose path matches applies, not only the first, the last or the longest.
  robots: |
    User-agent: Yandex
    Disallow:
    Clean-param: a /shop
    Clean-param: b /shop/sale
    Clean-param: c /shop
    Clean-param: d
  checks:
    - {url: "/shop/sale?a=1&b=2&c=3&d=4&k=5", clean_url: "/shop/sale?k=5"}
    - {url: "/shop?a=1&b=2&c=3&d=4", clean_url: "/shop?b=2"}
    - {url: "/blog?a=1&d=4", clean_url: "/blog?a=1"}

- id: clean-param/anywhere
  requires: yandex/clean-param/anywhere
  profiles: yandex
  agent: YandexBot
  why: A line counts before any group, in another crawler's and in *, also for a robot with a group of its own.
  robots: |
    Clean-param: a

    User-agent: BarBot
    Disallow: /x
    Clean-param: b

    User-agent: *
    Disallow: /x
    Clean-param: c

    User-agent: YandexBot
    Disallow: /x
  checks:
    - {url: "/p?a=1&k=2", clean_url: "/p?k=2"}
    - {url: "/p?b=1&k=2", clean_url: "/p?k=2"}
    - {url: "/p?c=1&k=2", clean_url: "/p?k=2"}

- id: clean-param/line-syntax
  requires: yandex/clean-param/removes
  profiles: yandex
  agent: YandexBot
  why: Key case, blanks, comments and line ends work as on any other line, and a final & is harmless.
  robots: {escaped: 'User-agent: Yandex\r\nCLEAN-PARAM:a /p\r\n clean-param : b   /p # note\r\nClean-param: c # /q\r\n# Clean-param: k\r\nClean-param: d&\r\nClean-param: utm_x&e-f[]'}
  checks:
    - {url: "/p?a=1&k=2", clean_url: "/p?k=2"}
    - {url: "/p?b=1&k=2", clean_url: "/p?k=2"}
    - {url: "/p?c=1&k=2", clean_url: "/p?k=2"}
    - {url: "/p?d=1&k=2", clean_url: "/p?k=2"}
    - {url: "/p?e-f[]=1&k=2", clean_url: "/p?k=2"}

- id: clean-param/none
  requires: yandex/clean-param/removes
  profiles: yandex
  agent: YandexBot
  why: With no such line, or an empty one, a URL comes back as it was.
  robots: |
    User-agent: Yandex
    Disallow:
    Clean-param:
  checks:
    - {url: "/p?k=1&ref=2", clean_url: "/p?k=1&ref=2"}

- id: clean-param/disallow-comes-first
  requires: yandex/clean-param/with-rules
  profiles: yandex
  agent: YandexBot
  why: Clean-param bans nothing, and opens nothing. Rules see the URL with its parameters.
  robots: |
    User-agent: Yandex
    Disallow: /*sid=
    Disallow: /a
    Clean-param: sid&ref
  checks:
    - {disallow: ["/p?sid=1", "/a?ref=1"], allow: "/p?ref=1"}

- id: clean-param/group-switches-off-star
  requires: yandex/clean-param/with-rules
  profiles: yandex
  agent: YandexBot
  why: A Yandex group that was added only for Clean-param replaces the rules of *.
  links: https://yandex.com/support/webmaster/en/robot-workings/clean-param
  robots: |
    User-agent: *
    Disallow: /a

    User-agent: Yandex
    Clean-param: ref
  checks:
    - {allow: /a}

- id: clean-param/malformed
  requires: yandex/clean-param/invalid
  profiles: yandex
  agent: YandexBot
  why: A line with an empty name, an anchor or a second path is dropped whole, and the next one stands.
  robots: |
    User-agent: Yandex
    Disallow:
    Clean-param: a&&b /p
    Clean-param: c /p$
    Clean-param: d /p /q
    Clean-param: e /p
  checks:
    - {url: "/p?a=1&k=2", clean_url: "/p?a=1&k=2"}
    - {url: "/p?c=1&k=2", clean_url: "/p?c=1&k=2"}
    - {url: "/p?d=1&k=2", clean_url: "/p?d=1&k=2"}
    - {url: "/p?e=1&k=2", clean_url: "/p?k=2"}

- id: clean-param/length
  requires: yandex/clean-param/invalid
  profiles: yandex
  agent: YandexBot
  why: The limit is 500 characters. The first line is under it with its key, and the second over it without.
  robots: {escaped: ['User-agent: Yandex\nClean-param: a&', {text: x, repeat: 480}, ' /p\nClean-param: b&', {text: x, repeat: 510}, ' /p\n']}
  checks:
    - {url: "/p?a=1&k=2", clean_url: "/p?k=2"}
    - {url: "/p?b=1&k=2", clean_url: "/p?b=1&k=2"}

- id: clean-param/many
  requires: yandex/clean-param/anywhere
  profiles: yandex
  agent: YandexBot
  why: The last of many lines counts, and the last of many names.
  robots: {escaped: ['User-agent: Yandex\n', {text: 'Clean-param: p{n} /d{n}/\n', repeat: 300}, 'Clean-param: ', {text: 'q{n}&', repeat: 60}, 'last\n']}
  checks:
    - {url: "/d300/?k=1&p300=2", clean_url: "/d300/?k=1"}
    - {url: "/x?k=1&last=2", clean_url: "/x?k=1"}

- id: clean-param/unevidenced
  requires: yandex/clean-param/unevidenced
  profiles: yandex
  agent: YandexBot
  why: Yandex does not say what becomes of an emptied query, the order, or a repeated, valueless or encoded name.
  robots: |
    User-agent: Yandex
    Disallow:
    Clean-param: ref
  checks:
    - {url: "/p?ref=1", clean_url: open}
    - {url: "/p?z=1&ref=2&a=3", clean_url: open}
    - {url: "/p?ref=1&k=2&ref=3", clean_url: open}
    - {url: "/p?ref&k=2", clean_url: open}
    - {url: "/p?%72ef=1&k=2", clean_url: open}
    - {url: "/p?k=1;ref=2", clean_url: open}
    - {url: "/p?k=1&ref=2#top", clean_url: open}
