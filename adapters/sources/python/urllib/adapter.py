from __future__ import annotations

import base64
import platform
from urllib.robotparser import RobotFileParser

from robotstest_loop import File, Query, serve


def parse(file: File) -> RobotFileParser:
    # Through read(), so that each Python decodes and splits the bytes in its own way.
    robots = RobotFileParser("data:;base64," + base64.b64encode(file.body).decode())
    robots.read()
    return robots


def fetch(file: File) -> RobotFileParser:
    robots = RobotFileParser(file.url)
    robots.read()
    return robots


def crawl_delay(robots: RobotFileParser, query: Query) -> float | None:
    delay = robots.crawl_delay(query.agent)
    return None if delay is None else float(delay)


serve(
    name="urllib",
    version=platform.python_version(),
    takes="bytes",
    parse=parse,
    fetch=fetch,
    match=lambda robots, query: robots.can_fetch(query.agent, query.url),
    sitemaps=lambda robots, _: robots.site_maps() or [],
    crawl_delay=crawl_delay,
)
