"""Usage: direct.py LIBRARY FILE AGENT URL. Prints whether the library allows the URL."""

import sys
from importlib import import_module
from pathlib import Path


def allowed(library: str, file: Path, agent: str, url: str) -> object:
    body = file.read_bytes()
    text = body.decode(errors="replace")
    match library:
        case "fast-robotstxt":
            return import_module("robotstxt").RobotsMatcher().is_allowed(text, agent, url)
        case "gpyrobotstxt":
            matcher = import_module("gpyrobotstxt.robots_cc").RobotsMatcher()
            return matcher.allowed_by_robots(body, [agent], url)
        case "jwm-robotstxt":
            matcher = import_module("jwm.robotstxt.googlebot").RobotsMatcher()
            return matcher.AllowedByRobots(body, [agent], url)
        case "protego":
            robots = import_module("protego").Protego.parse(text)
            return robots.can_fetch(url=url, user_agent=agent)
        case "reppy2":
            robots = import_module("reppy.parser").Rules(url, 200, body, 0)
            return robots.allowed(url=url, agent=agent)
        case "robotexclusionrulesparser":
            robots = import_module(library).RobotExclusionRulesParser()
            robots.parse(text)
            return robots.is_allowed(user_agent=agent, url=url)
        case "robotspy":
            robots = import_module("robots").RobotsParser.from_string(text)
            return robots.can_fetch(useragent=agent, url=url)
        case "urllib":
            robots = import_module("urllib.robotparser").RobotFileParser(file.resolve().as_uri())
            robots.read()
            return robots.can_fetch(useragent=agent, url=url)
        case _:
            sys.exit(f"there is no call for {library}")


print(str(allowed(sys.argv[1], Path(sys.argv[2]), sys.argv[3], sys.argv[4])).lower())
