# Host, which named a site's main mirror until Yandex retired it in March 2018.
format: 1
cases:
- id: host/first-counts
  requires: yandex/host/first-valid
  profiles: yandex
  agent: YandexBot
  why: Of several Host lines the first counts, and it changes no verdict.
  robots: |
    User-agent: Yandex
    Disallow: /a
    Host: www.example.org
    Host: a.example.org
    Host: z.example.org
  checks:
    - {host: www.example.org}
    - {allow: /b, disallow: /a}

- id: host/in-another-group
  requires: yandex/host/first-valid
  profiles: yandex
  agent: YandexBot
  why: Host belongs to no group, so an earlier line in a foreign group beats the one in the robot's own.
  robots: |
    User-agent: BarBot
    Disallow: /b
    Host: one.example.com

    User-agent: Yandex
    Disallow: /a
    Host: two.example.com
  checks:
    - {host: one.example.com}
    - {agent: YandexDirect, host: one.example.com}

- id: host/before-any-group
  requires: yandex/host/first-valid
  profiles: yandex
  agent: YandexBot
  why: Host counts above the first user-agent line too.
  robots: |
    Host: my-host2.example.com

    User-agent: Yandex
    Disallow: /a
  checks:
    - {host: my-host2.example.com}

- id: host/none
  requires: yandex/host/first-valid
  profiles: yandex
  agent: YandexBot
  why: The mirror is not made up from the URL, a sitemap or a comment.
  robots: |
    User-agent: Yandex
    Disallow: /a
    # Host: old.example.com
    Sitemap: https://example.com/sitemap.xml
  checks:
    - {host: none}

- id: host/scheme
  requires: yandex/host/first-valid
  profiles: yandex
  agent: YandexBot
  why: A mirror on HTTPS is named with its scheme, which is kept.
  robots: |
    User-agent: Yandex
    Disallow: /a
    Host: https://example.com
  checks:
    - {host: https://example.com}

- id: host/port
  requires: yandex/host/first-valid
  profiles: yandex
  agent: YandexBot
  why: A port is kept, though it puts a second colon on the line.
  robots: |
    User-agent: Yandex
    Disallow: /a
    Host: example.com:8080
  checks:
    - {host: "example.com:8080"}

- id: host/scheme-and-port
  requires: yandex/host/first-valid
  profiles: yandex
  agent: YandexBot
  why: The greatest port is valid, and the one after it is not.
  robots: |
    User-agent: Yandex
    Disallow: /a
    Host: https://example.com:65536
    Host: https://example.com:65535
  checks:
    - {host: "https://example.com:65535"}

- id: host/punycode
  requires: yandex/host/first-valid
  profiles: yandex
  agent: YandexBot
  why: A name in Punycode has two hyphens in a row, and digits in its last label.
  robots: |
    User-agent: Yandex
    Disallow: /a
    Host: xn--d1aqf.xn--p1ai
  checks:
    - {host: xn--d1aqf.xn--p1ai}

- id: host/line-syntax
  requires: yandex/host/first-valid
  profiles: yandex
  agent: YandexBot
  why: Key case, blanks, comments and line ends work as on any other line.
  robots: {escaped: 'User-agent: Yandex\r\nDisallow: /a\r\n HOST :\texample.com # main\r\n'}
  checks:
    - {host: example.com}

- id: host/bad-labels
  requires: yandex/host/first-valid
  profiles: yandex
  agent: YandexBot
  why: The help lists these names as malformed, so the first valid line is the last.
  robots: |
    User-agent: Yandex
    Disallow: /a
    Host: www.myhost-.com
    Host: www.-myhost.com
    Host: www.my_host.com
    Host: .my-host.com:8000
    Host: my..host.com
    Host: www.myhost.com
  checks:
    - {host: www.myhost.com}

- id: host/bad-values
  requires: yandex/host/first-valid
  profiles: yandex
  agent: YandexBot
  why: An empty value, a bad port, a user and a list of names are all skipped whole.
  robots: |
    User-agent: Yandex
    Disallow: /a
    Host:
    Host: www.myhost.com:100000
    Host: www.myhost.com:port
    Host: user@www.myhost.com
    Host: www.firsthost.ru,www.secondhost.com
    Host: www.firsthost.ru www.secondhost.com
  checks:
    - {host: none}

- id: host/lower-case
  requires: yandex/host/syntax
  profiles: yandex
  agent: YandexBot
  why: The parser puts the name in lower case.
  robots: |
    User-agent: Yandex
    Disallow: /a
    Host: WWW.Example.COM
  checks:
    - {host: www.example.com}

- id: host/help-and-parser-differ
  requires: yandex/host/syntax
  profiles: yandex
  agent: YandexBot
  why: The help calls an address, a final dot and a final slash malformed, but the published parser accepts them.
  robots: |
    User-agent: Yandex
    Disallow: /a
    Host: 213.180.194.129
    Host: my-host.com.
    Host: www.myhost.com:8080/
  checks:
    - {host: open}
