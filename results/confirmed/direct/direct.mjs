// Usage: direct.mjs LIBRARY FILE AGENT URL, in the folder that holds node_modules.
// Prints whether the library allows the URL.

import { createReadStream, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";

const require = createRequire(resolve("package.json"));
const [library, file, agent, url] = process.argv.slice(2);
const text = readFileSync(file, "utf8");
const { origin } = new URL(url);
// pathname would escape what is not ASCII, and so do part of the library's work.
const path = url.split("#")[0].replace(/^\w+:\/\/[^/?]*\/?/, "/");

/** @type {Record<string, () => unknown>} */
const calls = {
  "robots-js": () => new (require("robots").RobotsParser)().parse(text.split(/\r\n?|\n/)).canFetchSync(agent, path),
  "robots-parser": () => require("robots-parser")(`${origin}/robots.txt`, text).isAllowed(url, agent),
  async "robots-txt-guard"() {
    const groups = await require("robots-txt-parse")(createReadStream(file));
    return require("robots-txt-guard")(groups).isAllowed(agent, path);
  },
  "robots-txt-parser"() {
    const robots = require("robots-txt-parser")({ userAgent: agent });
    robots.parseRobots(origin, text);
    return robots.canCrawlSync(url);
  },
};
console.log(String(await calls[library]()));
