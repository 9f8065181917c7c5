package: fast-robotstxt
version: 1.1.0
capabilities: [match, crawl_delay]
family: google
