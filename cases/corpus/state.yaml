# Files that one process gets in a row, and that a careless cache takes for the same.
format: 1
cases:
- id: state/first-edition
  requires: rfc9309/2.2.2/compare-rules
  why: It fills any cache of files or verdicts for the cases that follow.
  robots:
    escaped:
      - 'User-agent: *\n'
      - {text: '# the same in every file of this family\n', repeat: 30}
      - 'Disallow: /ab\n'
      - {text: '# the same in every file of this family\n', repeat: 30}
  checks:
    - {disallow: /ab, allow: [/ba, /bb]}

- id: state/same-bytes-in-another-order
  requires: rfc9309/2.2.2/compare-rules
  why: It has the length, start, end and sum of the file before it. Rerun the two together, with --case state.
  robots:
    escaped:
      - 'User-agent: *\n'
      - {text: '# the same in every file of this family\n', repeat: 30}
      - 'Disallow: /ba\n'
      - {text: '# the same in every file of this family\n', repeat: 30}
  checks:
    - {disallow: /ba, allow: [/ab, /bb]}

- id: state/one-byte-changed
  requires: rfc9309/2.2.2/compare-rules
  why: It differs from the file before it in one byte, over 1 KiB from either end. Rerun the two together, with --case state.
  robots:
    escaped:
      - 'User-agent: *\n'
      - {text: '# the same in every file of this family\n', repeat: 30}
      - 'Disallow: /bb\n'
      - {text: '# the same in every file of this family\n', repeat: 30}
  checks:
    - {disallow: /bb, allow: [/ab, /ba]}
