# Which part of a URL the rules see, and the URL of robots.txt itself.
format: 1
cases:
- id: urls/query-takes-part
  requires: rfc9309/2.2.2/compare-rules
  why: Rules see the query with its question mark (Figure 4). Asking a URL library for the path alone loses it.
  robots: |
    User-agent: *
    Disallow: /foo/bar?baz=quz
    Disallow: /?p=
  checks:
    - {disallow: ["/foo/bar?baz=quz", "/foo/bar?baz=quzz&a=1", "/?p=1"]}
    - {allow: [/foo/bar, "/foo/bar?baz=qu", /foo/barbaz=quz, /, "/a?p=1"]}

- id: urls/query-is-text
  requires: rfc9309/2.2.2/compare-rules
  why: A query that is parsed and rebuilt comes back sorted, or without its repeated, empty or valueless parameters.
  robots: |
    User-agent: *
    Disallow: /a?z=1&b=2
    Disallow: /b?x=1&x=2
    Disallow: /c?flag&x
    Disallow: /d?x=&y
    Disallow: /e?&x
    Disallow: /f?x=1
  checks:
    - {disallow: ["/a?z=1&b=2", "/b?x=1&x=2", "/c?flag&x", "/d?x=&y", "/e?&x", "/f?x=1&a=2"]}
    - {allow: ["/a?b=2&z=1", "/b?x=1", "/c?flag=&x", "/e?x", "/f?y=2&x=1"]}

- id: urls/tracking-parameters-stay
  requires: rfc9309/2.2.2/compare-rules
  why: A crawler's URL cleaner drops these before the rules that are aimed at them can match.
  robots: |
    User-agent: *
    Disallow: /*utm_source=
    Disallow: /*;jsessionid=
  checks:
    - {disallow: ["/a?utm_source=x", /a;jsessionid=1], allow: /a}

- id: urls/second-question-mark
  requires: rfc9309/2.2.2/compare-rules
  why: Splitting at every question mark, or at the last, loses part of the query.
  robots: |
    User-agent: *
    Disallow: /a?b?c
    Disallow: /d?e$
    Disallow: /f*z
  checks:
    - {disallow: ["/a?b?c", "/f?g?z"], allow: ["/a?b", "/d?e?f"]}

- id: urls/path-parameters
  requires: rfc9309/2.2.2/compare-rules
  why: Python's urlparse takes what follows a semicolon out of the last segment.
  robots: |
    User-agent: *
    Disallow: /a;v=1
    Disallow: /b;v/c
    Disallow: /d;v?q
    Disallow: /e?q
  checks:
    - {disallow: [/a;v=1, /b;v/c, "/d;v?q"], allow: [/a, /a;v=2, /b/c, "/e;v?q"]}

- id: urls/any-origin
  requires: rfc9309/2.2.2/compare-rules
  why: The path starts after the authority, whatever its scheme, port, user or kind of host.
  robots: |
    User-agent: *
    Disallow: /a
  checks:
    - {disallow: [http://example.com/a, https://example.com:443/a, http://example.com:8080/a, https://www.sub.example.com/a, HTTPS://EXAMPLE.COM/a]}
    - {disallow: [https://user:secret@example.com/a, http://192.0.2.1/a, "http://[2001:db8::1]:8080/a", http://localhost/a, https://xn--bcher-kva.example/a]}
    - {allow: [http://example.com/b, http://example.com:8080/b, https://user:secret@example.com/b, "http://[2001:db8::1]:8080/b", HTTPS://EXAMPLE.COM/b]}

- id: urls/ftp
  requires: google/urls/as-given
  profiles: [google, googlebot]
  why: Google reads robots.txt over FTP too. The RFC shows FTP as well, but obliges no crawler to know it.
  robots: |
    User-agent: *
    Disallow: /a
  checks:
    - {disallow: ftp://example.com/a, allow: ftp://example.com/b}

- id: urls/authority-takes-no-part
  requires: rfc9309/2.2.2/from-first-octet
  why: Rules that are tried on the whole URL, or from its first slash, match the scheme, host or port.
  robots: |
    User-agent: *
    Disallow: /example
    Disallow: /*.com
    Disallow: *http
    Disallow: *8080
  checks:
    - {allow: [/, /a, http://example.com:8080/a], disallow: [/example, /a.com, /a/http]}

- id: urls/path-that-looks-like-an-authority
  requires: rfc9309/2.2.2/compare-rules
  why: Looking for the last "://" or "@", or deleting the host wherever it occurs, cuts into the path.
  robots: |
    User-agent: *
    Disallow: /a
    Disallow: /x/example.com/y
  checks:
    - {disallow: ["/a?u=https://example.org/b", /a/https://example.org/b, /a@example.org/b, /a:8080/b, /x/example.com/y]}
    - {allow: ["/b?u=https://example.com/a", /b/https://example.com/a, /b@example.org/a, //example.org/a]}

- id: urls/dots-in-query
  requires: rfc9309/2.2.2/compare-rules
  why: Even a parser that tidies paths has to leave the query alone.
  robots: |
    User-agent: *
    Disallow: /a
  checks:
    - {disallow: "/a?p=/../b", allow: "/b?p=/../a"}

- id: urls/fragment
  requires: rfc9309/2.2.2/fragment
  why: A fragment is never sent to the server. It starts at the first hash, also when a question mark follows.
  robots: |
    User-agent: *
    Disallow: /a$
    Disallow: /b?c$
    Disallow: /*secret
    Disallow: /d*?
    Disallow: /e
    Allow: /e/*open
  checks:
    - {disallow: ["/a#top", "/a#", "/b?c#top", "/e/x#open"], allow: ["/x#secret", "/x?y#secret", "/d#x?y"]}
    - {disallow: "/e#top", requires: rfc9309/2.2.2/prefix}
    - {disallow: "/a#x#y", profiles: google, requires: google/matching/pattern}

- id: urls/empty-path
  requires: rfc9309/2.2.2/empty-path
  yandex: open
  why: A URL with no path asks for /, so it must not slip past a ban on the whole site.
  robots: |
    User-agent: *
    Disallow: /
  checks:
    - {disallow: [https://example.com, https://example.com:8443, "https://example.com?a", "https://example.com#a"]}

- id: urls/empty-path-then-more
  requires: rfc9309/2.2.2/empty-path
  yandex: open
  why: The slash goes before the query, and a slash further on does not start the path.
  robots: |
    User-agent: *
    Disallow: /$
    Disallow: /?a
    Disallow: /b
  checks:
    - {disallow: [https://example.com, "https://example.com?a=1"], allow: "https://example.com?c=/b"}
    - {disallow: "https://example.com#/c"}

- id: urls/empty-query
  requires: rfc9309/2.2.2/path-cleanup
  google: {requires: google/urls/as-given}
  googlebot: open
  yandex: open
  why: Many URL libraries cannot tell an empty query from none.
  robots: |
    User-agent: *
    Disallow: /a?
    Disallow: /b$
  checks:
    - {disallow: "/a?", allow: "/b?"}

- id: urls/dot-segments-and-slashes
  requires: rfc9309/2.2.2/path-cleanup
  google: {requires: google/urls/as-given}
  googlebot: open
  yandex: open
  why: The RFC does not say whether a path is tidied before it is matched.
  robots: |
    User-agent: *
    Disallow: /a/b
  checks:
    - {allow: [/c/../a/b, /a/./b, /a//b, //a/b], disallow: /a/b/../c}

- id: urls/not-absolute
  requires: google/urls/as-given
  profiles: google
  why: Google's library takes a bare path too, and takes whatever precedes the first slash for the host.
  robots: |
    User-agent: *
    Disallow: /a
  checks:
    - {disallow: {escaped: /a}, allow: {escaped: /b}}
    - {disallow: [{escaped: //example.com/a}, example.com/a], allow: a/b}

- id: urls/robots-txt
  requires: rfc9309/2.2.2/robots-txt-allowed
  google: {want: disallow, requires: google/urls/as-given}
  googlebot: open
  yandex: {want: disallow, requires: yandex/matching/pattern}
  why: The file itself is always allowed, whichever group and whatever kind of rule covers it. Neither engine's parser knows that.
  robots: |
    User-agent: *
    Disallow: /

    User-agent: BarBot
    Disallow: /robots

    User-agent: BazBot
    Disallow: /*.txt$
  checks:
    - {allow: [/robots.txt, http://example.com:8080/robots.txt]}
    - {agent: BarBot, allow: /robots.txt}
    - {agent: BazBot, allow: /robots.txt}
    - {allow: "/robots.txt#top", requires: rfc9309/2.2.2/fragment}

- id: urls/only-robots-txt
  requires: rfc9309/2.2.2/robots-txt-allowed
  why: The exemption is for one path, not for those that start with it, end with it or look like it, nor for other well-known files.
  robots: |
    User-agent: *
    Disallow: /
  checks:
    - {disallow: [/robots.txt.bak, /robots.txt/, /robots.txt/a, /a/robots.txt, /myrobots.txt, "/a?b=/robots.txt", /robots, /robots-txt]}
    - {disallow: [/sitemap.xml, /favicon.ico, /ads.txt, /.well-known/security.txt]}
    - {disallow: /ROBOTS.TXT, requires: rfc9309/2.2.2/path-case}

- id: urls/robots-txt-named
  requires: rfc9309/2.2.2/robots-txt-reach
  google: {want: disallow, requires: google/urls/as-given}
  googlebot: open
  yandex: {want: disallow, requires: yandex/matching/pattern}
  why: The file is allowed "implicitly", which may or may not outrank a rule that names it, or extend to a query.
  robots: |
    User-agent: FooBot
    Disallow: /robots.txt

    User-agent: BarBot
    Disallow: /robots.txt$

    User-agent: *
    Disallow: /
  checks:
    - {allow: /robots.txt}
    - {agent: BarBot, allow: /robots.txt}
    - {agent: BazBot, disallow: "/robots.txt?a", allow: /robots%2Etxt}

- id: urls/every-part-at-once
  requires: rfc9309/2.2.2/fragment
  why: A hand-written splitter has a branch for a port and one for a query, and each has to drop the fragment.
  robots: |
    User-agent: *
    Disallow: /a?b$
  checks:
    - {disallow: "https://example.com:8443/a?b#c", allow: "https://example.com:8443/a?bc#d"}
