package: github.com/temoto/robotstxt
version: 1.1.2
capabilities: [match, sitemaps, host, crawl_delay, status]
family: temoto
