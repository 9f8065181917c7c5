# How Yandex's robots choose a group and rank its rules.
format: 1
cases:
- id: yandex/three-levels
  requires: yandex/agents/most-specific
  profiles: yandex
  agent: YandexBot
  why: The documented example. A robot's own group replaces Yandex, which replaces *.
  links: https://yandex.com/support/webmaster/en/robot-workings/user-agent
  robots: |
    User-agent: YandexBot
    Disallow: /*id=

    User-agent: Yandex
    Disallow: /*sid=

    User-agent: *
    Disallow: /cgi-bin
  checks:
    - {allow: /cgi-bin, disallow: ["/a?id=1", "/a?sid=1"]}
    - {agent: YandexImages, allow: [/cgi-bin, "/a?id=1"], disallow: "/a?sid=1"}

- id: yandex/most-specific-comes-last
  requires: yandex/agents/most-specific
  profiles: yandex
  agent: YandexBot
  why: The order of the groups and their letter case do not matter, and the levels are never pooled.
  robots: |
    User-agent: *
    Disallow: /star

    User-agent: YANDEX
    Disallow: /family

    User-agent: yandexbot
    Disallow: /own

    User-agent: Yandex
    Disallow: /more
  checks:
    - {allow: [/star, /family, /more], disallow: /own}
    - {agent: YandexMedia, allow: [/star, /own], disallow: [/family, /more]}

- id: yandex/family-group
  requires: rfc9309/2.2.1/whole-token
  yandex: {requires: yandex/agents/most-specific}
  why: Every general robot of Yandex answers to Yandex. Under the RFC that is another crawler's name.
  robots: |
    User-agent: Yandex
    Disallow: /family

    User-agent: *
    Disallow: /star
  checks:
    - {agent: YandexBot, allow: /family, yandex: disallow}
    - {agent: YandexBot, disallow: /star, yandex: allow}
    - {agent: Yandex, allow: /star, disallow: /family}
    - {agent: YandexVideo, disallow: /family, profiles: yandex}
    - {agent: YandexBlogs, disallow: /family, profiles: yandex}
    - {agent: YandexWebmaster, disallow: /family, profiles: yandex}
    - {agent: YandexPagechecker, disallow: /family, profiles: yandex}

- id: yandex/star-as-last-resort
  requires: yandex/agents/most-specific
  profiles: yandex
  why: A sibling's group is not the family's, so the other robots fall back to *.
  robots: |
    User-agent: YandexImages
    Disallow: /images

    User-agent: *
    Disallow: /star
  checks:
    - {agent: YandexBot, allow: /images, disallow: /star}
    - {agent: YandexImages, allow: /star, disallow: /images}

- id: yandex/special-robots
  requires: yandex/agents/special-robots
  profiles: yandex
  why: Robots that do not index obey neither * nor Yandex.
  links: https://yandex.ru/support/webmaster/en/robot-workings/check-yandex-robots
  robots: |
    User-agent: Yandex
    Disallow: /

    User-agent: *
    Disallow: /
  checks:
    - {agent: YandexDirect, allow: /a}
    - {agent: YandexDirectDyn, allow: /a}
    - {agent: YandexCalendar, allow: /a}
    - {agent: YandexMobileBot, allow: /a}
    - {agent: YandexAccessibilityBot, allow: /a}
    - {agent: YandexScreenshotBot, allow: /a}
    - {agent: YandexVideoParser, allow: /a}
    - {agent: YandexFavicons, allow: /a}
    - {agent: YandexBot, disallow: /a}

- id: yandex/special-robots-by-name
  requires: yandex/agents/special-robots
  profiles: yandex
  why: A special robot obeys its whole name, and not a shorter name that starts it.
  robots: |
    User-agent: YandexDirect
    Disallow: /direct

    User-agent: YandexVideo
    Disallow: /video

    User-agent: YandexCalendar
    Disallow: /calendar
  checks:
    - {agent: YandexDirect, allow: /video, disallow: /direct}
    - {agent: YandexCalendar, disallow: /calendar}
    - {agent: YandexDirectDyn, allow: /direct}
    - {agent: YandexVideoParser, allow: /video}
    - {agent: YandexBot, allow: /direct}

- id: yandex/start-of-a-name
  requires: yandex/agents/name-prefix
  profiles: yandex
  why: Any start of the full name selects a robot, from Yandex on, and the longest wins.
  robots: |
    User-agent: YandexImage
    Disallow: /image

    User-agent: YandexBot/3.0
    Disallow: /version

    User-agent: YandexBot
    Disallow: /name

    User-agent: Yandex
    Disallow: /family
  checks:
    - {agent: YandexImages, allow: /family, disallow: /image}
    - {agent: YandexImageResizer, disallow: /image}
    - {agent: YandexBot, allow: /name, disallow: /version}

- id: yandex/not-a-substring
  requires: yandex/agents/name-prefix
  profiles: yandex
  agent: YandexBot
  why: The help speaks of a substring, but none of these values selects the robot.
  robots: |
    User-agent: Yande
    User-agent: Yandex extra
    User-agent: Yandex/1.0
    User-agent: Yandex*
    User-agent: Yandex, Other
    User-agent: YandexBot/3.1
    User-agent: NotYandex
    User-agent: Bot
    Disallow: /a

    User-agent: *
    Disallow: /b
  checks:
    - {allow: /a, disallow: /b}

- id: yandex/blank-line-leaves-an-empty-group
  requires: yandex/groups/agent-run
  profiles: yandex
  why: The robot above the blank line gets an empty group, which still switches off Yandex and *.
  robots: |
    User-agent: YandexBot

    User-agent: Yandex
    Disallow: /a

    User-agent: *
    Disallow: /b
  checks:
    - {agent: YandexBot, allow: [/a, /b]}
    - {agent: YandexImages, disallow: /a}

- id: yandex/documented-prefixes
  requires: rfc9309/2.2.2/prefix
  yandex: {requires: yandex/matching/examples}
  agent: Yandex
  why: The plain rules of Yandex's help, which the RFC reads the same way.
  links: &help https://yandex.com/support/webmaster/en/robot-workings/allow-disallow
  robots: |
    User-agent: Yandex
    Disallow: /catalogue
    Disallow: /page?
    Allow: /file.xml
  checks:
    - {allow: [/, /page, /file.xml], disallow: [/catalogue, /catalogue/x, "/page?a=1"]}

- id: yandex/documented-exceptions
  requires: rfc9309/2.2.2/most-specific
  yandex: {requires: yandex/matching/examples}
  agent: Yandex
  why: The help's examples of a closed site with open parts.
  links: *help
  robots: |
    User-agent: Yandex
    Allow: /cgi-bin
    Allow: /archive
    Disallow: /
    Allow: /$
  checks:
    - {allow: [/cgi-bin/x, /archive/x], disallow: /x}
    - {allow: /, requires: rfc9309/2.2.2/tie}

- id: yandex/documented-sorting
  requires: rfc9309/2.2.2/most-specific
  yandex: {requires: yandex/matching/examples}
  agent: Yandex
  why: The help sorts these rules by length and lets the last match decide.
  links: *help
  robots: |
    User-agent: Yandex
    Allow: /
    Allow: /catalog/auto
    Disallow: /catalog
  checks:
    - {allow: [/, /catalog/auto], disallow: [/catalog, /catalog/]}

- id: yandex/documented-wildcards
  requires: rfc9309/2.2.3/wildcard
  yandex: {requires: yandex/matching/examples}
  agent: Yandex
  why: The help's examples of the star and the anchor.
  links: *help
  robots: |
    User-agent: Yandex
    Disallow: /cgi-bin/*.aspx
    Disallow: /*private
    Disallow: /example$
    Disallow: /sample*$
    Disallow: /add.php?*user=
  checks:
    - {disallow: [/cgi-bin/example.aspx, /cgi-bin/a/test.aspx, /private, /cgi-bin/private, /example, /sample, /sample.html, "/add.php?user=1", "/add.php?a=1&user=1"]}
    - {allow: [/example.html, /add.php]}

- id: yandex/documented-mixture
  requires: yandex/matching/examples
  profiles: yandex
  agent: YandexBot
  why: The help's longest example, in which an Allow outranks a ban on private folders.
  links: *help
  robots: |
    User-agent: Yandex
    Allow: /obsolete/private/*.html$
    Disallow: /*.php$
    Disallow: /*/private/
    Disallow: /*/old/*.zip$
  checks:
    - {allow: /obsolete/private/a.html, disallow: [/a.php, /a/private/b, /a/old/b.zip]}

- id: yandex/length
  requires: yandex/precedence/length
  profiles: yandex
  why: A lone star has the length of /, a leading one adds nothing, and a dollar before the end is a literal that counts.
  robots: |
    User-agent: YandexBot
    Allow: /
    Disallow: *x

    User-agent: YandexImages
    Disallow: /
    Allow: *

    User-agent: YandexVideo
    Allow: /a$b
    Disallow: /a*bx
  checks:
    - {agent: YandexBot, allow: /x}
    - {agent: YandexImages, allow: /x}
    - {agent: YandexVideo, allow: /a$bx, disallow: /abx}

- id: yandex/empty-disallow-has-length-one
  requires: yandex/matching/empty-rule
  profiles: yandex
  agent: YandexBot
  why: "As Allow: /, an empty Disallow ties with /$ and wins, and loses to anything longer."
  robots: |
    User-agent: Yandex
    Disallow: # nothing
    Disallow: /$
    Disallow: /a
  checks:
    - {allow: /, disallow: /a}

- id: yandex/cyrillic
  requires: yandex/encoding/as-written
  profiles: yandex
  agent: YandexBot
  why: Yandex asks for paths to be percent-encoded. A rule in Cyrillic matches no encoded URL. Its tester encodes a raw URL, but its parser leaves that to the caller.
  links: https://yandex.com/support/webmaster/en/controlling-robot/robots-txt
  robots: |
    User-agent: Yandex
    Disallow: /%D0%BA%D0%BE%D1%80%D0%B7%D0%B8%D0%BD%D0%B0
    Disallow: /поиск
  checks:
    - {disallow: /%D0%BA%D0%BE%D1%80%D0%B7%D0%B8%D0%BD%D0%B0, allow: /%D0%BF%D0%BE%D0%B8%D1%81%D0%BA}
    - {disallow: /корзина, yandex: {level: warn}}
