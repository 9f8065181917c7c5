import library from "robots";
import { serve, versionOf } from "./robotstest-loop.mjs";

await serve({
  name: "robots-js",
  version: versionOf("robots"),
  takes: "text",
  // The lines are split as the library splits a file that it has fetched.
  parse: (file) => new library.RobotsParser().parse(file.text.split(/\r\n|\r|\n/)),
  async fetch(file) {
    const robots = await new Promise((done) => new library.RobotsParser(file.url, file.agent, done));
    if (robots.error) {
      throw robots.error;
    }
    return robots;
  },
  match: (robots, query) => robots.canFetchSync(query.agent, query.path),
  sitemaps: (robots) => new Promise((done) => robots.getSitemaps(done)),
  crawl_delay(robots, query) {
    // The library returns the record's text, and leaves reading it to its caller.
    const delay = Number(robots.getCrawlDelay(query.agent) || undefined);
    return Number.isNaN(delay) ? null : delay;
  },
});
