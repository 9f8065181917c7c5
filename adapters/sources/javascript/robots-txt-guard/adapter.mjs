import { Readable } from "node:stream";
import guard from "robots-txt-guard";
import parse from "robots-txt-parse";
import { serve, versionOf } from "./robotstest-loop.mjs";

await serve({
  name: "robots-txt-guard",
  version: versionOf("robots-txt-guard"),
  takes: "bytes",
  async parse(file) {
    const parsed = await parse(Readable.from(file.body));
    /** @type {{extension: string, value: string}[]} */
    const extensions = parsed.extensions;
    return { rules: guard(parsed), extensions };
  },
  match: ({ rules }, query) => rules.isAllowed(query.agent, query.path),
  sitemaps: ({ extensions }) =>
    extensions.filter(({ extension }) => extension === "sitemap").map(({ value }) => value),
});
