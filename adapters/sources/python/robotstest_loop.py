"""The robotstest adapter protocol, for Python."""

from __future__ import annotations

import base64
import json
import math
import os
import platform
import re
import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, TypeVar

Parser = TypeVar("Parser")


@dataclass(frozen=True)
class File:
    """A robots.txt, as one crawler received it."""

    body: bytes
    url: str
    status: int
    agent: str

    @property
    def text(self) -> str:
        return self.body.decode("utf-8", "replace")


@dataclass(frozen=True)
class Query:
    agent: str
    url: str
    path: str  # with the query string, spelt as in the URL


def split(url: str) -> tuple[str, str]:
    """Return the origin and the path. urlsplit would drop tabs and a final "?"."""
    parts = re.match(r"([^:/?#]+://[^/?#]*)?/?([^#]*)", url)
    assert parts
    return parts[1] or "", "/" + parts[2]


def serve(
    *,
    name: str,
    version: str,
    takes: str,
    parse: Callable[[File], Parser],
    match: Callable[[Parser, Query], object],
    status: Callable[[File], Parser] | None = None,
    fetch: Callable[[File], Parser] | None = None,
    caches: bool = False,
    sitemaps: Callable[[Parser, Query], Iterable[str]] | None = None,
    host: Callable[[Parser, Query], str | None] | None = None,
    crawl_delay: Callable[[Parser, Query], float | None] | None = None,
    clean_url: Callable[[Parser, Query], str | None] | None = None,
) -> None:
    """Answer requests until the input ends. Each function given is a capability.

    With `caches`, what `fetch` returns keeps the files of many origins by itself.
    """
    loaders = {"match": parse, "status": status, "fetch": fetch}
    records: dict[str, Callable[[Parser, Query], Any] | None] = {
        "sitemaps": sitemaps and (lambda parser, query: list(sitemaps(parser, query))),
        "host": host,
        "crawl_delay": crawl_delay,
        "clean_url": clean_url,
    }

    def answer(op: str, parser: Parser, query: Query) -> dict[str, Any]:
        if op == "records":
            found = {key: read(parser, query) for key, read in records.items() if read}
            if not math.isfinite(found.get("crawl_delay") or 0):
                raise ValueError("the crawl delay is not a finite number")
            return found
        allowed = match(parser, query)
        if not isinstance(allowed, bool):
            raise TypeError(f"the library gave {allowed!r}, not a verdict")
        return {"verdict": "allow" if allowed else "disallow"}

    def answer_all(request: dict[str, Any]) -> Iterable[dict[str, Any]]:
        op, body = request["op"], base64.b64decode(request["robots"])
        load = loaders.get(op) or parse
        parsers: dict[tuple[str, str], Parser] = {}
        for asked in request["queries"]:
            origin, path = split(asked["url"])
            query = Query(asked["agent"], asked["url"], path)
            file = File(body, origin + "/robots.txt", request.get("status", 200), query.agent)
            key = ("" if caches and op == "fetch" else origin, query.agent)
            try:
                if key not in parsers:
                    parsers[key] = load(file)
                yield answer(op, parsers[key], query)
            except Exception as error:  # noqa: BLE001 - whatever the library raises is its fault
                yield {"error": f"{type(error).__name__}: {error}"}

    # What a library prints, from C too, must not get among the replies.
    replies = os.fdopen(os.dup(sys.stdout.fileno()), "w")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    os.environ["no_proxy"] = "*"  # a fetch is always from this machine

    hello = {
        "protocol": 1,
        "name": name,
        "version": version,
        "runtime": f"{platform.python_implementation()} {platform.python_version()}",
        "capabilities": [key for key, given in {**loaders, **records}.items() if given],
        "input": takes,
    }
    print(json.dumps(hello), file=replies, flush=True)
    for line in sys.stdin.buffer:
        request = json.loads(line)
        reply = {"id": request["id"], "answers": list(answer_all(request))}
        print(json.dumps(reply), file=replies, flush=True)
