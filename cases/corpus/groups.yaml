# Where groups start and end, and how they merge.
format: 1
cases:
- id: groups/each-keeps-its-rules
  requires: rfc9309/2.1/group
  why: Rules must leak neither down into the next group nor up into the last, with no blank line to help.
  robots: |
    User-agent: FooBot
    Disallow: /a
    User-agent: BarBot
    Disallow: /b
    User-agent: BazBot
    Disallow: /c
  checks:
    - {allow: [/b, /c], disallow: /a}
    - {agent: BarBot, allow: [/a, /c], disallow: /b}
    - {agent: BazBot, allow: [/a, /b], disallow: /c}
    - {agent: QuxBot, allow: [/a, /c], requires: rfc9309/2.2.1/no-group}

- id: groups/allow-does-not-leak
  requires: rfc9309/2.1/group
  why: A parser that keeps two lists may reset only the disallow list at a new group.
  robots: |
    User-agent: FooBot
    Disallow: /
    Allow: /a

    User-agent: BarBot
    Disallow: /
    Allow: /b
  checks:
    - {allow: /a, disallow: /b}
    - {agent: BarBot, allow: /b, disallow: /a}

- id: groups/same-rules-in-two-groups
  requires: rfc9309/2.1/group
  why: Repeats may be dropped within a group, not across the file, and one pattern may be a ban here and an exception there.
  robots: |
    User-agent: FooBot
    Disallow: /a
    Allow: /a/b
    Disallow: /a/*c

    User-agent: BarBot
    Disallow: /a
    Allow: /a/b
    Allow: /a/*c
  checks:
    - {allow: /a/b, disallow: /a/c}
    - {agent: BarBot, allow: [/a/b, /a/c], disallow: /a}

- id: groups/allow-ends-agent-run
  requires: rfc9309/2.1/group
  why: A group of allow rules alone is complete, so the next agent line starts another.
  robots: |
    User-agent: FooBot
    Allow: /a/b
    User-agent: BarBot
    Disallow: /a
  checks:
    - {allow: /a}
    - {agent: BarBot, disallow: [/a, /a/b]}

- id: groups/stacked-agents
  requires: rfc9309/2.1/group
  why: The first, middle and last of several agent lines all get all the rules.
  robots: |
    User-agent: FooBot
    User-agent: BarBot
    User-agent: BazBot
    Disallow: /a
    Allow: /a/b
    Disallow: /c

    User-agent: *
    Disallow: /d
  checks:
    - {allow: [/a/b, /d], disallow: [/a, /c]}
    - {agent: BarBot, allow: [/a/b, /d], disallow: [/a, /c]}
    - {agent: BazBot, allow: [/a/b, /d], disallow: [/a, /c]}
    - {agent: QuxBot, allow: /a, disallow: /d}

- id: groups/stack-after-stack
  requires: rfc9309/2.1/group
  why: The list of agents is cleared once at a new group, not at each of its lines and not never.
  robots: |
    User-agent: FooBot
    User-agent: BarBot
    Disallow: /a
    User-agent: BazBot
    User-agent: QuxBot
    Disallow: /b
  checks:
    - {allow: /b, disallow: /a}
    - {agent: BarBot, allow: /b}
    - {agent: BazBot, allow: /a, disallow: /b}
    - {agent: QuxBot, allow: /a, disallow: /b}

- id: groups/star-first-in-stack
  requires: rfc9309/2.1/group
  why: One group can be both the * group and a crawler's own.
  robots: |
    User-agent: *
    User-agent: FooBot
    Disallow: /a

    User-agent: FooBot
    Disallow: /b
  checks:
    - {allow: /c, disallow: [/a, /b]}
    - {agent: BarBot, allow: /b, disallow: /a}

- id: groups/star-last-in-stack
  requires: rfc9309/2.1/group
  why: Filing a group under * must not lose the name above the star.
  robots: |
    User-agent: FooBot
    Disallow: /b

    User-agent: FooBot
    User-agent: *
    Disallow: /a
  checks:
    - {allow: /c, disallow: [/a, /b]}
    - {agent: BarBot, allow: /b, disallow: /a}

- id: groups/name-twice-in-stack
  requires: rfc9309/2.1/group
  why: A repeated name neither resets the run nor cancels itself.
  robots: |
    User-agent: FooBot
    User-agent: BarBot
    User-agent: FooBot
    Disallow: /a
  checks:
    - {allow: /b, disallow: /a}
    - {agent: BarBot, disallow: /a}

- id: groups/empty-last-group
  requires: rfc9309/2.1/empty-last-group
  why: A group with no rules is still the crawler's own, so * does not apply. Saving a group at its first rule loses it.
  robots: |
    User-agent: *
    Disallow: /

    User-agent: FooBot
    User-agent: BarBot
    # nothing here
  checks:
    - {allow: /a}
    - {agent: BarBot, allow: /a}
    - {agent: BazBot, disallow: /a}

- id: groups/empty-last-group-keeps-earlier-rules
  requires: rfc9309/2.1/empty-last-group
  why: A closing empty group adds nothing and erases nothing.
  robots: |
    User-agent: FooBot
    Disallow: /a

    User-agent: FooBot
    User-agent: *
  checks:
    - {allow: /b, disallow: /a}
    - {agent: BarBot, allow: /a}

- id: groups/blank-after-agent
  requires: rfc9309/2.1/blank-lines
  why: Under the 1994 convention a blank line ended the record. It no longer does.
  robots: |
    User-agent: FooBot

    Disallow: /a
  checks:
    - {allow: /b, disallow: /a}

- id: groups/blanks-between-rules
  requires: rfc9309/2.1/blank-lines
  why: One blank line, several, or one that holds blanks all leave the group open.
  robots: {escaped: 'User-agent: FooBot\nDisallow: /a\n\nDisallow: /b\n\n\n\nAllow: /b/c\n \t\nDisallow: /d\r\n\r\nDisallow: /e\n'}
  checks:
    - {allow: /b/c, disallow: [/a, /b, /d, /e]}
    - {agent: BarBot, allow: /b}

- id: groups/comments-between-rules
  requires: rfc9309/2.1/blank-lines
  why: A line that is empty once its comment is gone ends nothing either.
  robots: |
    User-agent: FooBot
    # first
    Disallow: /a
    #
      # second
    Allow: /a/b
    Disallow: /c
  checks:
    - {allow: /a/b, disallow: [/a, /c]}

- id: groups/blank-between-agents
  requires: rfc9309/2.1/blank-lines
  why: The grammar lets empty lines stand among the agent lines of one group. Yandex splits the group there.
  robots: |
    User-agent: FooBot

    User-agent: BarBot
    Disallow: /a

    User-agent: *
    Disallow: /b
  checks:
    - {disallow: /a, yandex: {want: allow, requires: yandex/groups/agent-run}}
    - {allow: /b}
    - {agent: BarBot, allow: /b, disallow: /a}

- id: groups/blanks-only-line-between-agents
  requires: rfc9309/2.1/blank-lines
  why: A line of spaces and tabs is as empty as any other.
  robots: {escaped: 'User-agent: FooBot\n \t\nUser-agent: BarBot\nDisallow: /a\n'}
  checks:
    - {disallow: /a, yandex: {want: allow, requires: yandex/groups/agent-run}}
    - {allow: /b}

- id: groups/comment-between-agents
  requires: rfc9309/2.1/blank-lines
  why: A comment between agent lines leaves them one group.
  robots: |
    User-agent: FooBot
    # and its cousin
    User-agent: BarBot
    Disallow: /a
  checks:
    - {disallow: /a, yandex: {want: allow, requires: yandex/groups/agent-run}}
    - {allow: /b}

- id: groups/gap-between-agents
  requires: rfc9309/2.1/blank-lines
  why: Several empty lines, a left-over CR and an indented comment are each still no rule.
  robots: {escaped: 'User-agent: FooBot\r\n\r\n\r\n\r\n  # Disallow: /b\r\n\r\nUser-agent: BarBot\r\nDisallow: /a\r\n'}
  checks:
    - {disallow: /a, yandex: {want: allow, requires: yandex/groups/agent-run}}
    - {allow: /b}

- id: groups/empty-disallow-ends-agent-run
  requires: rfc9309/2.2/empty-rule
  why: Dropping the empty rule too early hands the crawler that was let in the ban meant for everyone else.
  robots: |
    User-agent: FooBot
    Disallow:

    User-agent: *
    Disallow: /
  checks:
    - {allow: [/, /a]}
    - {agent: BarBot, disallow: /a}

- id: groups/empty-allow-ends-agent-run
  requires: rfc9309/2.2/empty-rule
  why: An empty Allow is a rule too.
  robots: |
    User-agent: FooBot
    Allow:
    User-agent: BarBot
    Disallow: /
  checks:
    - {allow: /a}
    - {agent: BarBot, disallow: /a}

- id: groups/empty-rule-replaces-star
  requires: rfc9309/2.2.1/star-fallback
  why: A group whose only rule is empty must not look absent.
  robots: |
    User-agent: *
    Disallow: /

    User-agent: FooBot
    Disallow:

    User-agent: BarBot
    Allow:
  checks:
    - {allow: /a}
    - {agent: BarBot, allow: /a}
    - {agent: BazBot, disallow: /a}

- id: groups/merge-apart
  requires: rfc9309/2.2.1/merge-groups
  why: The first, middle and last groups for a crawler all count, whatever lies between them.
  robots: |
    User-agent: FooBot
    Disallow: /a

    User-agent: BarBot
    Disallow: /x

    User-agent: FooBot
    Disallow: /b

    User-agent: *
    Disallow: /y

    User-agent: FooBot
    Disallow: /c
  checks:
    - {allow: [/x, /y], disallow: [/a, /b, /c]}
    - {agent: BarBot, allow: [/b, /c], disallow: /x}

- id: groups/merge-ignores-case
  requires: rfc9309/2.2.1/merge-groups
  why: A dictionary keyed by the name as written holds three groups, and an exact hit hides the other two.
  robots: |
    User-agent: foobot
    Disallow: /a

    User-agent: FooBot
    Disallow: /b

    User-agent: FOOBOT
    Disallow: /c
  checks:
    - {allow: /d, disallow: [/a, /b, /c]}
    - {agent: foobot, disallow: /c}

- id: groups/merge-then-rank
  requires: rfc9309/2.2.1/merge-groups
  why: Rules are pooled before they are ranked. Asking each group in turn, or sorting each alone, gets one of these wrong.
  robots: |
    User-agent: FooBot
    Disallow: /a
    Allow: /b
    Allow: /c/x
    Disallow: /d/x

    User-agent: FooBot
    Allow: /a/x
    Disallow: /b/x
    Disallow: /c
    Allow: /d
  checks:
    - {allow: [/a/x, /b, /c/x, /d], disallow: [/a, /b/x, /c, /d/x]}

- id: groups/merge-from-stacks
  requires: rfc9309/2.2.1/merge-groups
  why: Stacked agents that share one list of rules also share whatever is later added for one of them.
  robots: |
    User-agent: FooBot
    User-agent: BarBot
    Disallow: /a

    User-agent: FooBot
    Disallow: /foo
    Allow: /a/foo

    User-agent: BazBot
    User-agent: BarBot
    Disallow: /bar
  checks:
    - {allow: [/bar, /a/foo], disallow: [/a, /foo]}
    - {agent: BarBot, allow: /foo, disallow: [/a, /a/foo, /bar]}
    - {agent: BazBot, allow: [/a, /foo], disallow: /bar}

- id: groups/merge-after-shared-rules
  requires: rfc9309/2.2.1/merge-groups
  why: Three rules leave spare room in a growing array, so two crawlers that append to their own slices of it overwrite each other.
  robots: |
    User-agent: FooBot
    User-agent: BarBot
    Disallow: /x
    Disallow: /y
    Disallow: /c

    User-agent: FooBot
    Disallow: /foo

    User-agent: BarBot
    Disallow: /bar
  checks:
    - {allow: /bar, disallow: [/c, /foo]}
    - {agent: BarBot, allow: /foo, disallow: [/c, /bar]}

- id: groups/merge-into-a-stack
  requires: rfc9309/2.2.1/merge-groups
  why: Two crawlers with rules of their own gain a shared group, and neither gains the other's past.
  robots: |
    User-agent: FooBot
    Disallow: /foo

    User-agent: BarBot
    Disallow: /bar

    User-agent: FooBot
    User-agent: BarBot
    Disallow: /a
  checks:
    - {allow: /bar, disallow: [/foo, /a]}
    - {agent: BarBot, allow: /foo, disallow: [/bar, /a]}

- id: groups/merge-with-empty-rule
  requires: rfc9309/2.2.1/merge-groups
  why: A group that allows everything neither wipes earlier rules nor ends the search for later ones.
  robots: |
    User-agent: FooBot
    Disallow: /a

    User-agent: FooBot
    Disallow:

    User-agent: FooBot
    Disallow: /b
  checks:
    - {allow: /c, disallow: [/a, /b]}

- id: groups/merge-after-full-ban
  requires: rfc9309/2.2.1/merge-groups
  why: Stopping at a group that bans everything misses the exception in a later one.
  robots: |
    User-agent: FooBot
    Disallow: /

    User-agent: FooBot
    Allow: /a
  checks:
    - {allow: /a, disallow: /b}

- id: groups/merge-stars
  requires: rfc9309/2.2.1/merge-star-groups
  why: The RFC speaks of one * group. Plug-ins append more, and nearly every parser pools them.
  robots: |
    User-agent: *
    Disallow: /a

    User-agent: BarBot
    Disallow: /x

    User-agent: *
    Disallow: /b

    User-agent: *
    Disallow: /c
    Allow: /a/b
  checks:
    - {allow: /a/b, disallow: [/a, /b, /c]}
    - {allow: /x, requires: rfc9309/2.1/group}
    - {agent: BarBot, allow: [/a, /b], disallow: /x, requires: rfc9309/2.2.1/star-fallback}

- id: groups/rules-before-first-group
  requires: rfc9309/2.2.2/rules-before-group
  why: Rules above the first agent line belong to nobody, neither to * nor to the group that follows.
  robots: |
    Disallow: /a
    Allow: /b/c

    User-agent: FooBot
    Disallow: /b
  checks:
    - {allow: /a, disallow: /b/c}
    - {agent: BarBot, allow: /a}
    - {disallow: /b, requires: rfc9309/2.3.1.5/every-line}

- id: groups/rules-before-star-group
  requires: rfc9309/2.2.2/rules-before-group
  why: Stray rules are not pooled with a real * group.
  robots: |
    Disallow: /a
    Allow: /b/c
    User-agent: *
    Disallow: /b
  checks:
    - {allow: /a, disallow: /b/c}

- id: groups/sitemap-between-rules
  requires: rfc9309/2.2.4/sitemap-in-group
  why: The rules after a Sitemap line still belong to the group.
  robots: |
    User-agent: FooBot
    Sitemap: https://example.com/one.xml
    Disallow: /a
    Sitemap: https://example.com/two.xml
    Allow: /a/b
    Disallow: /c
  checks:
    - {allow: [/a/b, /two.xml], disallow: [/a, /c]}
    - {agent: BarBot, allow: /c}

- id: groups/sitemap-between-agents
  requires: rfc9309/2.2.4/sitemap-in-group
  why: A Sitemap line may not end a group, so both agents share the rules.
  robots: |
    User-agent: FooBot
    Sitemap: https://example.com/sitemap.xml
    User-agent: BarBot
    Disallow: /a
  checks:
    - {disallow: /a, yandex: {want: allow, requires: yandex/groups/agent-run}}
    - {allow: /b}
    - {agent: BarBot, disallow: /a}

- id: groups/delay-between-agents
  requires: rfc9309/2.2.4/record-among-agents
  why: Crawl-delay is no rule, so the first agent's group runs on and takes the rules below, whatever the author meant.
  robots: |
    User-agent: FooBot
    Disallow: /a

    User-agent: FooBot
    Crawl-delay: 5

    User-agent: BarBot
    Allow: /a/b
    Disallow: /c
  checks:
    - {allow: /a/b, yandex: {want: disallow, requires: yandex/groups/agent-run}}
    - {disallow: /c, yandex: {want: allow, requires: yandex/groups/agent-run}}
    - {agent: BarBot, allow: /a, disallow: /c, requires: rfc9309/2.2.4/no-interference}

- id: groups/unknown-record-between-agents
  requires: rfc9309/2.2.4/record-among-agents
  why: A record that the parser has never heard of is invisible to grouping.
  robots: |
    User-agent: FooBot
    Colour: blue
    User-agent: BarBot
    Disallow: /a
  checks:
    - {disallow: /a, yandex: {want: allow, requires: yandex/groups/agent-run}}
    - {allow: /b}

- id: groups/known-records-between-agents
  requires: rfc9309/2.2.4/record-among-agents
  why: Records that a parser does interpret each have their own branch, and any of them may end the run by accident.
  robots: |
    User-agent: HostBot
    Host: example.com
    User-agent: CleanBot
    Clean-param: ref /
    User-agent: RateBot
    Request-rate: 1/5
    Visit-time: 0400-0845
    Noindex: /b
    User-agent: LastBot
    Disallow: /a
  yandex: {want: allow, requires: yandex/groups/agent-run}
  checks:
    - {agent: HostBot, disallow: /a}
    - {agent: CleanBot, disallow: /a}
    - {agent: RateBot, disallow: /a, allow: /c}

- id: groups/content-signal-joins-groups
  requires: rfc9309/2.2.4/record-among-agents
  why: A * group that holds only a Content-Signal line runs into the next group, so a ban on one crawler bans them all.
  robots: |
    User-agent: *
    Content-Signal: search=yes, ai-train=no

    User-agent: GPTBot
    Disallow: /
  checks:
    - {disallow: /a, yandex: {want: allow, requires: yandex/groups/agent-run}}
    - {agent: GPTBot, disallow: /a, requires: rfc9309/2.2.4/no-interference}

- id: groups/records-between-rules
  requires: rfc9309/2.2.4/no-interference
  why: No other record ends a group or the file.
  robots: |
    User-agent: FooBot
    Crawl-delay: 5
    Disallow: /a
    Host: example.com
    Disallow: /b
    Clean-param: ref /
    Disallow: /c
    Request-rate: 1/5
    Visit-time: 0400-0845
    Disallow: /d
    Colour: blue
    Allow: /d/e
    Crawl-delay: 9
    Disallow: /f
  checks:
    - {allow: [/d/e, /g], disallow: [/a, /b, /c, /d, /f]}

- id: groups/records-do-not-reopen-agent-run
  requires: rfc9309/2.2.4/no-interference
  why: Starting a group only when the line before was a rule joins each of these groups to the next.
  robots: |
    User-agent: FooBot
    Disallow: /a
    Sitemap: https://example.com/sitemap.xml
    User-agent: BarBot
    Disallow: /b
    Crawl-delay: 5
    User-agent: BazBot
    Disallow: /c
    Colour: blue
    User-agent: QuxBot
    Disallow: /d
  checks:
    - {allow: /b, disallow: /a}
    - {agent: BarBot, allow: [/a, /c], disallow: /b}
    - {agent: BazBot, allow: /d, disallow: /c}

- id: groups/records-before-first-group
  requires: rfc9309/2.2.4/no-interference
  why: There is no current group yet for these records to go into.
  robots: |
    Crawl-delay: 5
    Host: example.com
    Request-rate: 1/5
    Colour: blue
    Sitemap: https://example.com/sitemap.xml
    User-agent: *
    Disallow: /a
  checks:
    - {allow: /b, disallow: /a}

- id: groups/records-with-bad-values
  requires: rfc9309/2.2.4/no-interference
  why: A value that will not convert must not take the rules with it.
  robots: |
    User-agent: *
    Disallow: /a
    Crawl-delay: soon
    Crawl-delay:
    Crawl-delay: -1
    Crawl-delay: 1e999
    Crawl-delay: 1,5
    Request-rate: 1/0
    Request-rate: fast
    Visit-time: 9999
    Sitemap:
    Sitemap: http://[broken
    Host: :::
    Clean-param:
    Disallow: /b
  checks:
    - {allow: /c, disallow: [/a, /b]}

- id: groups/huge-delay-is-no-ban
  requires: rfc9309/2.2.4/no-interference
  why: A delay that overflows an integer, or that a crawler will not wait for, changes no verdict.
  robots: |
    User-agent: *
    Crawl-delay: 99999999999999999999
    Disallow: /a
  checks:
    - {allow: /b, disallow: /a}

- id: groups/records-are-not-rules
  requires: rfc9309/2.2.4/no-interference
  why: Taking every key that is not Allow for Disallow, or the reverse, or finding a key by its end, turns these into rules.
  robots: |
    User-agent: *
    Disallow: /a
    Colour: /a/b
    Colour: /b
    X-Archive-Disallow: /c
    X-Archive-Allow: /a/c
    Noindex: /d
    Sitemap: https://example.com/a/sitemap.xml
    constructor: /e
    __proto__: /e
    X-Archive-User-agent: BarBot
    Disallow: /f
  checks:
    - {allow: [/b, /c, /d, /e], disallow: [/a/b, /a/c, /a/sitemap.xml, /f]}

- id: groups/group-of-records-replaces-star
  requires: rfc9309/2.1/empty-last-group
  why: A last group that holds only a delay has no rules, and is still the crawler's own.
  robots: |
    User-agent: *
    Disallow: /a

    User-agent: FooBot
    Crawl-delay: 5
  checks:
    - {allow: /a}
    - {agent: BarBot, disallow: /a}

- id: groups/junk-between-agents
  requires: rfc9309/2.2/malformed-key
  google: {requires: google/lines/missing-colon}
  yandex: {requires: yandex/groups/agent-run}
  why: A line of prose is outside the grammar. Neither engine lets it end the run of agents.
  robots: |
    User-agent: FooBot
    and the next one too
    User-agent: BarBot
    Disallow: /a
  checks:
    - {disallow: /a}
    - {agent: BarBot, allow: /b, disallow: /a, requires: rfc9309/2.3.1.5/every-line}

- id: groups/malformed-agent-line
  requires: rfc9309/2.2.1/malformed-agent-line
  google: {requires: google/agents/token}
  yandex: {requires: yandex/agents/name-prefix}
  why: A parser that skips a name with a digit hands its rules to the group above.
  robots: |
    User-agent: FooBot
    Disallow: /a

    User-agent: MJ12bot
    Disallow: /b

    User-agent:
    Disallow: /c

    User-agent: BarBot
    Disallow: /d
  checks:
    - {allow: [/b, /c]}
    - {allow: /d, disallow: /a, requires: rfc9309/2.3.1.5/every-line}
    - {agent: BarBot, allow: /b, disallow: /d, requires: rfc9309/2.3.1.5/every-line}

- id: groups/malformed-rule-between-agents
  requires: rfc9309/2.2/no-leading-slash
  google: {requires: google/matching/pattern}
  yandex: {requires: yandex/groups/agent-run}
  why: A rule outside the grammar may or may not end the run of agents.
  robots: |
    User-agent: FooBot
    Disallow: admin
    User-agent: BarBot
    Disallow: /a
  checks:
    - {allow: /a}
    - {agent: BarBot, disallow: /a, requires: rfc9309/2.3.1.5/every-line}

- id: groups/comment-opens-a-paragraph-of-rules
  requires: rfc9309/2.1/blank-lines
  why: Owners part a long group into paragraphs, each under a comment. A grammar of records takes the second for a syntax error.
  robots: |
    User-agent: *
    Disallow: /a

    # Shop
    Disallow: /b
  checks:
    - {disallow: [/a, /b], allow: /c}

- id: groups/commented-empty-rule-ends-a-stack
  requires: rfc9309/2.2/empty-rule
  why: Once the comment is gone the rule is empty, and it still closes the group of both agents above it.
  robots: |
    User-agent: BazBot
    User-agent: FooBot
    Disallow: # nothing
    User-agent: BarBot
    Disallow: /a
  checks:
    - {allow: /a}
    - {agent: BarBot, disallow: /a}

- id: groups/named-twice-then-merged
  requires: rfc9309/2.2.1/merge-groups
  why: A count of matching lines reaches two within the first group, and the search has to go on all the same.
  robots: |
    User-agent: FooBot
    User-agent: foobot
    Disallow: /a

    User-agent: FooBot
    Disallow: /b
  checks:
    - {disallow: [/a, /b], allow: /c}

- id: groups/second-star-inside-a-stack
  requires: rfc9309/2.2.1/merge-star-groups
  why: The second * group does not look like one from its first line.
  robots: |
    User-agent: *
    Disallow: /a

    User-agent: BarBot
    User-agent: *
    Disallow: /b
  checks:
    - {disallow: [/a, /b], allow: /c}

- id: groups/indented-below-other-records
  requires: rfc9309/2.2.4/no-interference
  why: In a mail or HTTP header an indented line continues the one above. Here it is a record of its own.
  robots: |
    Sitemap: https://example.com/sitemap.xml
      User-agent: *
    Colour: blue
      Disallow: /a
    Crawl-delay: 1
      Allow: /a/b
  checks:
    - {disallow: /a, allow: /a/b}

- id: groups/empty-records-between-agents
  requires: rfc9309/2.2.4/record-among-agents
  why: Only a rule ends a run of user-agent lines when its value is empty; another record still does not.
  robots: |
    User-agent: FooBot
    Colour:
    Sitemap:
    User-agent: BarBot
    Disallow: /a
  checks:
    - {disallow: /a, yandex: {want: allow, requires: yandex/groups/agent-run}}
    - {allow: /b}

- id: groups/repeated-rule-ends-agent-run
  requires: rfc9309/2.2.2/duplicates
  why: A rule that is skipped as a repeat of an earlier one still closes its own run of user-agent lines.
  robots: |
    User-agent: BazBot
    Disallow: /a
    User-agent: FooBot
    Disallow: /a
    User-agent: BarBot
    Disallow: /b
    User-agent: FooBot
    Disallow: /a
    User-agent: BarBot
    Disallow: /c
  checks:
    - {disallow: /a, allow: [/b, /c]}
    - {agent: BarBot, allow: /a, disallow: [/b, /c]}
