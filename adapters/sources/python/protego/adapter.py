from importlib.metadata import version

from protego import Protego
from robotstest_loop import serve

serve(
    name="protego",
    version=version("protego"),
    takes="text",
    parse=lambda file: Protego.parse(file.text),
    match=lambda robots, query: robots.can_fetch(query.url, query.agent),
    sitemaps=lambda robots, _: robots.sitemaps,
    host=lambda robots, _: robots.preferred_host,
    crawl_delay=lambda robots, query: robots.crawl_delay(query.agent),
)
