import robotsParser from "robots-txt-parser";
import { serve, versionOf } from "./robotstest-loop.mjs";

// No fetch: the library drops a URL's port, so it would miss the test's server.
await serve({
  name: "robots-txt-parser",
  version: versionOf("robots-txt-parser"),
  takes: "text",
  parse(file) {
    const robots = robotsParser({ userAgent: file.agent });
    robots.parseRobots(file.url, file.text);
    return robots;
  },
  match: (robots, query) => robots.canCrawlSync(query.url),
  sitemaps: (robots) => robots.getSitemapsSync(),
  host: (robots) => robots.getPreferredHostSync(),
  // The library says zero for no record, and NaN for one that holds no number.
  crawl_delay: (robots) => robots.getCrawlDelaySync() || null,
});
