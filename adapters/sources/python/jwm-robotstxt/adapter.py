from importlib.metadata import version

from jwm.robotstxt import googlebot
from robotstest_loop import File, Query, serve


class Sitemaps(googlebot.RobotsParseHandler):
    def __init__(self) -> None:
        super().__init__()
        self.found: list[str] = []

    def HandleSitemap(self, _line: int, url: str) -> None:
        self.found.append(url)

    def ignore(self, *_: object, **__: object) -> None:
        pass

    HandleRobotsStart = HandleRobotsEnd = HandleUserAgent = HandleAllow = ignore
    HandleDisallow = HandleUnknownAction = ReportLineMetadata = ignore


def match(file: File, query: Query) -> object:
    matcher = googlebot.RobotsMatcher()  # type: ignore[abstract]
    # The binding's stubs say str, but it hands bytes to the C++ library as they are.
    return matcher.OneAgentAllowedByRobots(file.body, query.agent, query.url)  # type: ignore[arg-type]


def sitemaps(file: File, _: Query) -> list[str]:
    handler = Sitemaps()
    googlebot.ParseRobotsTxt(file.text, handler)  # a handler is called with text
    return handler.found


serve(
    name="jwm-robotstxt",
    version=version("jwm.robotstxt"),
    takes="bytes",
    parse=lambda file: file,
    match=match,
    sitemaps=sitemaps,
)
