package: robots-txt-parser
version: 2.0.3
capabilities: [match, sitemaps, host, crawl_delay]
