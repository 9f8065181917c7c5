from importlib.metadata import version

from robots import RobotsParser
from robotstest_loop import serve

serve(
    name="robotspy",
    version=version("robotspy"),
    takes="text",
    parse=lambda file: RobotsParser.from_string(file.text),
    fetch=lambda file: RobotsParser.from_uri(file.url),
    match=lambda robots, query: robots.can_fetch(query.agent, query.url),
    sitemaps=lambda robots, _: robots.sitemaps or [],
)
