package: robotexclusionrulesparser
version: 1.7.1
capabilities: [match, sitemaps, crawl_delay, fetch]
