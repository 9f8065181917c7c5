package: robots-txt-guard
version: 1.0.2
capabilities: [match, sitemaps]
with: [robots-txt-parse@2.0.1]
