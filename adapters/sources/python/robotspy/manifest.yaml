package: robotspy
version: 0.13.0
capabilities: [match, sitemaps, fetch]
