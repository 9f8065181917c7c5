"""Follows every link from one start page, with Scrapy's robots.txt middleware on."""

import sys

from scrapy.crawler import CrawlerProcess
from scrapy.linkextractors import LinkExtractor
from scrapy.spiders import CrawlSpider, Rule


class EveryLink(CrawlSpider):
    name: str = "every-link"
    rules: tuple[Rule, ...] = (Rule(LinkExtractor()),)


def main(start_url: str) -> None:
    process = CrawlerProcess({"ROBOTSTXT_OBEY": True, "TELNETCONSOLE_ENABLED": False, "LOG_LEVEL": "WARNING"})
    process.crawl(EveryLink, start_urls=[start_url])
    process.start()


if __name__ == "__main__":
    main(sys.argv[1])
