from importlib.metadata import version

from gpyrobotstxt.robots_cc import RobotsMatcher
from robotstest_loop import Query, serve


def match(body: bytes, query: Query) -> object:
    return RobotsMatcher().one_agent_allowed_by_robots(body, query.agent, query.url)


serve(
    name="gpyrobotstxt",
    version=version("gpyrobotstxt"),
    takes="bytes",
    parse=lambda file: file.body,
    match=match,
)
