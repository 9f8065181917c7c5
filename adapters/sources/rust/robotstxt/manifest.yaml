package: robotstxt
version: 0.3.0
capabilities: [match, sitemaps]
family: google
