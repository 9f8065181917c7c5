import sys

from robotstest_loop import File, Query, serve

sys.path.insert(1, ".")  # the checkout comes before an installed copy
sys.path.insert(1, "src")

import re  # EDIT: import your package.


def allowed(file: File, query: Query) -> bool:
    # EDIT: ask your parser, with file.text or file.body, query.agent, and query.url or query.path.
    return query.path not in re.findall(r"Disallow: (\S+)", file.text)


# robotstest_loop.py shows how to add sitemaps and other capabilities.
serve(name="my-parser", version="dev", takes="text", parse=lambda file: file, match=allowed)
