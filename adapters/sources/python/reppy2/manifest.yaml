package: reppy2
version: 0.3.6
capabilities: [match, sitemaps, crawl_delay, status, fetch]
