from importlib.metadata import version

from robotstest_loop import Query, serve
from robotstxt import RobotsMatcher


def match(text: str, query: Query) -> object:
    with RobotsMatcher() as matcher:
        return matcher.is_allowed(text, query.agent, query.url)


def crawl_delay(text: str, query: Query) -> float | None:
    with RobotsMatcher() as matcher:
        matcher.is_allowed(text, query.agent, query.url)  # the delay is that of the last match
        delay: float | None = matcher.crawl_delay
        return delay


serve(
    name="fast-robotstxt",
    version=version("fast-robotstxt"),
    takes="text",
    parse=lambda file: file.text,
    match=match,
    crawl_delay=crawl_delay,
)
