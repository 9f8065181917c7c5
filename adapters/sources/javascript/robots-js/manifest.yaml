package: robots
version: 0.10.1
capabilities: [match, sitemaps, crawl_delay, fetch]
