import robotsParser from "robots-parser";
import { serve, versionOf } from "./robotstest-loop.mjs";

await serve({
  name: "robots-parser",
  version: versionOf("robots-parser"),
  takes: "text",
  parse: (file) => robotsParser(file.url, file.text),
  match: (robots, query) => robots.isAllowed(query.url, query.agent),
  sitemaps: (robots) => robots.getSitemaps(),
  host: (robots) => robots.getPreferredHost(),
  crawl_delay: (robots, query) => robots.getCrawlDelay(query.agent),
});
