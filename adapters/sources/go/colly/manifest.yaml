package: github.com/gocolly/colly/v2
version: 2.3.0
capabilities: [match, fetch]
family: temoto
