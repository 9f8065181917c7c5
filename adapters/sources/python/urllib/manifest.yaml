version: system
capabilities: [match, sitemaps, crawl_delay, fetch]
