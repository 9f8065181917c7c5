package: robotparser
version: 0.11.0
capabilities: [match, sitemaps, crawl_delay, clean_url, status, fetch]
with: [reqwest@0.11.27]
debian: pkg-config libssl-dev
