package: webrobots
version: 0.1.2
capabilities: [match, sitemaps, crawl_delay, fetch]
debian: ruby-webrobots
