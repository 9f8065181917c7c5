package: texting_robots
version: 0.2.2
capabilities: [match, sitemaps, crawl_delay]
