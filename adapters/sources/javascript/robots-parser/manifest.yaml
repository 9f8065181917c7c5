package: robots-parser
version: 3.0.1
capabilities: [match, sitemaps, host, crawl_delay]
