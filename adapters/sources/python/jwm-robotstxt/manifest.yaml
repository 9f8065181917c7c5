package: jwm-robotstxt
version: 1.0.8
capabilities: [match, sitemaps]
family: google
