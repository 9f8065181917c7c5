format: 1
cases:
- id: "rfc9309-first-match-68bd890f"
  why: "rfc9309 answered allow. Obeys the first rule that matches, not the longest."
  robots: |
    User-agent: *
    Allow: /
    Disallow: /a
  checks:
    - {agent: "FooBot", url: "https://example.com/a", want: disallow, requires: "rfc9309/2.2.2/compare-rules", profiles: [rfc9309]}
