import math
from importlib.metadata import version
from typing import Any

from reppy.cache import RobotsCache
from reppy.parser import Rules
from robotstest_loop import File, serve


def parse(file: File) -> Any:  # noqa: ANN401 - Rules and RobotsCache share no type
    return Rules(file.url, file.status, file.body, expires=math.inf)


def fetch(_: File) -> Any:  # noqa: ANN401
    return RobotsCache()


serve(
    name="reppy2",
    version=version("reppy2"),
    takes="bytes",
    parse=parse,
    status=parse,
    fetch=fetch,
    caches=True,
    match=lambda robots, query: robots.allowed(query.url, query.agent),
    sitemaps=lambda robots, _: robots.sitemaps,
    crawl_delay=lambda robots, query: robots.delay(query.agent),
)
