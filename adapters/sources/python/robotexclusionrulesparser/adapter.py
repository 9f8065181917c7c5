from importlib.metadata import version

from robotexclusionrulesparser import RobotExclusionRulesParser
from robotstest_loop import File, serve


def parse(file: File) -> RobotExclusionRulesParser:
    robots = RobotExclusionRulesParser()
    robots.parse(file.text)
    return robots


def fetch(file: File) -> RobotExclusionRulesParser:
    robots = RobotExclusionRulesParser()
    robots.user_agent = file.agent
    robots.fetch(file.url)
    return robots


serve(
    name="robotexclusionrulesparser",
    version=version("robotexclusionrulesparser"),
    takes="text",
    parse=parse,
    fetch=fetch,
    match=lambda robots, query: robots.is_allowed(query.agent, query.url),
    sitemaps=lambda robots, _: robots.sitemaps,
    crawl_delay=lambda robots, query: robots.get_crawl_delay(query.agent),
)
