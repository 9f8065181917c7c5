package: com.github.crawler-commons:crawler-commons
version: "1.6"
capabilities: [match, sitemaps, crawl_delay, status]
