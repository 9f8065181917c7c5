# What guides for site owners promise, and the mistakes that they warn of or make.
format: 1
cases:
- id: guides/three-ways-to-open-a-site
  requires: rfc9309/2.2.2/no-match
  why: "Having no group, an empty Disallow and Allow: / all leave everything open."
  robots: |
    User-agent: BarBot
    Disallow:

    User-agent: BazBot
    Allow: /
  checks:
    - {allow: /a, requires: rfc9309/2.2.1/no-group}
    - {agent: BarBot, allow: /a, requires: rfc9309/2.2/empty-rule}
    - {agent: BazBot, allow: /a}

- id: guides/inner-folder
  requires: rfc9309/2.2.2/most-specific
  why: An Allow opens a folder inside a closed one. The crawler's name is read in any case, and the path is not.
  robots: |
    User-agent: foobot
    Disallow: /files/
    Allow: /files/public/
  checks:
    - {allow: /files/public/a.pdf, disallow: /files/private/a.pdf}
    - {allow: /Files/private/a.pdf, requires: rfc9309/2.2.2/path-case}

- id: guides/shop
  requires: rfc9309/2.2.2/prefix
  why: A prefix reaches further than its author may think, but /prodotto does not reach /prodotti/, though one guide says so.
  robots: |
    User-agent: *
    Disallow: /*?sessionid=
    Disallow: /catalog$
    Disallow: /prodotto
  checks:
    - {disallow: /prodotto-x, allow: /prodotti/}
    - {disallow: "/cart?sessionid=1", allow: /cart, requires: rfc9309/2.2.3/wildcard}
    - {disallow: /catalog, allow: [/catalog1, /catalog-best], requires: rfc9309/2.2.3/end-anchor}

- id: guides/allow-that-opens-nothing
  requires: rfc9309/2.2.2/prefix
  why: The Allow names another folder than the ban does, so /catalog12 stays closed.
  robots: |
    User-agent: *
    Disallow: /catalog1
    Allow: /catalog/catalog12
  checks:
    - {allow: /catalog/catalog12, disallow: /catalog12}

- id: guides/spaces-in-a-pattern
  requires: rfc9309/2.2/space-in-pattern
  google: {requires: google/lines/white-space}
  yandex: {requires: yandex/lines/syntax}
  why: A guide prints this rule. Cut at its first blank it bans the site, and kept as it is it bans nothing.
  robots: |
    User-agent: *
    Disallow: / catalog $
  checks:
    - {allow: [/, /catalog]}

- id: guides/stack-of-unwanted-crawlers
  requires: rfc9309/2.1/group
  why: Each line has a comment, and the first name has digits, which Google's library does not match.
  robots: |
    User-agent: MJ12bot # Majestic
    User-agent: AhrefsBot # Ahrefs
    User-agent: DotBot # Moz
    User-agent: SemrushBot # Semrush
    Disallow: /
  checks:
    - {agent: AhrefsBot, disallow: /a}
    - {agent: SemrushBot, disallow: /a}
    - {agent: MJ12bot, disallow: /a, requires: rfc9309/2.2.1/crawler-token, google: {want: allow, requires: google/agents/token}, yandex: open}

- id: guides/training-and-search
  requires: rfc9309/2.2.1/whole-token
  why: Vendors use one name for training and another for search, so that an owner can ban the first alone.
  robots: |
    User-agent: GPTBot
    User-agent: ClaudeBot
    User-agent: Applebot-Extended
    User-agent: Google-Extended
    Disallow: /

    User-agent: *
    Disallow: /account
  checks:
    - {agent: GPTBot, disallow: /article}
    - {agent: OAI-SearchBot, allow: /article}
    - {agent: Claude-SearchBot, allow: /article}
    - {agent: Applebot-Extended, disallow: /article}
    - {agent: Applebot, allow: /article, disallow: /account}
    - {agent: Googlebot, allow: /article}

- id: guides/records-that-google-ignores
  requires: rfc9309/2.2.4/no-interference
  agent: Googlebot
  why: Noindex, Host and Crawl-delay change no verdict, and a blank line no longer ends the group.
  robots: |
    User-agent: Googlebot
    Crawl-delay: 10
    Noindex: /drafts/
    Host: www.example.com

    Disallow: /admin/
  checks:
    - {allow: /drafts/a, disallow: /admin/}

- id: guides/file-for-yandex
  requires: yandex/agents/most-specific
  profiles: yandex
  agent: YandexBot
  why: A typical file from a Russian guide. The group for Yandex switches off *, and Clean-param counts from another group.
  robots: |
    User-agent: *
    Disallow: /admin/
    Clean-param: parm1&parm2&parm3 /news.html

    User-agent: Yandex
    Disallow: /search
    Crawl-delay: 0.6
    Host: https://example.com

    Sitemap: https://example.com/sitemap.xml
  checks:
    - {allow: /admin/, disallow: /search}
    - {agent: YandexDirect, allow: /search, requires: yandex/agents/special-robots}
    - {crawl_delay: 0.6, requires: yandex/crawl-delay/seconds}
    - {host: https://example.com, requires: yandex/host/first-valid}
    - {sitemaps: https://example.com/sitemap.xml, requires: yandex/sitemap/absolute}
    - {url: "/news.html?id=7&parm1=1&parm2=2", clean_url: "/news.html?id=7", requires: yandex/clean-param/anywhere}
    - {url: "/news.html?&parm1=1&parm2=2", clean_url: open, requires: yandex/clean-param/unevidenced}
    - {url: "/news.html?&parm2=2&parm3=3", clean_url: open, requires: yandex/clean-param/unevidenced}

- id: guides/smoke-test
  requires: rfc9309/2.2.2/most-specific
  why: After a deploy, owners try the home page, an article, a closed route, a style sheet and an image.
  robots: |
    User-agent: *
    Disallow: /wp-admin/
    Allow: /wp-admin/admin-ajax.php
    Disallow: /wp-content/
    Allow: /wp-content/*.css
    Allow: /wp-content/uploads/
  checks:
    - {allow: [/, /2026/article/, /wp-admin/admin-ajax.php, "/wp-content/themes/a.css?ver=6", /wp-content/uploads/a.png], disallow: [/wp-admin/, /wp-content/plugins/a.php]}
