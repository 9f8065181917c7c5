package: protego
version: 0.7.0
capabilities: [match, sitemaps, host, crawl_delay]
