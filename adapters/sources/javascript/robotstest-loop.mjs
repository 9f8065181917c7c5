// The robotstest adapter protocol, for Node.js.

import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";

/**
 * A robots.txt, as one crawler received it.
 * @typedef {{body: Buffer, text: string, url: string, status: number, agent: string}} File
 */

/**
 * The path includes the query string, and is spelt as in the URL.
 * @typedef {{agent: string, url: string, path: string}} Query
 */

/**
 * Each function given is a capability, and may return a promise.
 * @template Parser
 * @typedef {object} Adapter
 * @property {string} name
 * @property {string} version
 * @property {"bytes" | "text"} takes
 * @property {(file: File) => Parser | Promise<Parser>} parse
 * @property {(file: File) => Parser | Promise<Parser>} [status]
 * @property {(file: File) => Parser | Promise<Parser>} [fetch]
 * @property {(parser: Parser, query: Query) => unknown} match
 * @property {(parser: Parser, query: Query) => unknown} [sitemaps]
 * @property {(parser: Parser, query: Query) => unknown} [host]
 * @property {(parser: Parser, query: Query) => unknown} [crawl_delay]
 * @property {(parser: Parser, query: Query) => unknown} [clean_url]
 */

/** @typedef {{id: number, op: string, robots: string, status?: number, queries: Query[]}} Request */

const records = /** @type {const} */ (["sitemaps", "host", "crawl_delay", "clean_url"]);

// What a library prints must not get among the replies.
const write = process.stdout.write.bind(process.stdout);
process.stdout.write = process.stderr.write.bind(process.stderr);

/**
 * @param {string} name a package installed beside this file
 * @returns {string}
 */
export function versionOf(name) {
  const manifest = new URL(`node_modules/${name}/package.json`, import.meta.url);
  return JSON.parse(readFileSync(manifest, "utf8")).version;
}

/**
 * Answers requests until the input ends.
 * @template Parser
 * @param {Adapter<Parser>} adapter
 */
export async function serve(adapter) {
  const { name, version, takes: input } = adapter;
  const capabilities = ["match", ...records, "status", "fetch"].filter((key) => key in adapter);
  const runtime = `Node.js ${process.versions.node}`;
  write(JSON.stringify({ protocol: 1, name, version, runtime, capabilities, input }) + "\n");

  for await (const line of createInterface({ input: process.stdin })) {
    const request = JSON.parse(line);
    write(JSON.stringify({ id: request.id, answers: await answerAll(adapter, request) }) + "\n");
  }
  process.exit(); // a library's timers and sockets would keep the process alive
}

/**
 * @template Parser
 * @param {Adapter<Parser>} adapter
 * @param {Request} request
 */
async function answerAll(adapter, { op, robots, status = 200, queries }) {
  const body = Buffer.from(robots, "base64");
  const text = body.toString("utf8");
  const load = ((op === "status" || op === "fetch") && adapter[op]) || adapter.parse;
  const parsers = new Map();
  const answers = [];
  for (const { agent, url } of queries) {
    // The URL class would escape and resolve the path, which is the library's to do.
    const [, origin = "", path] = /^([^:/?#]+:\/\/[^/?#]*)?\/?([^#]*)/.exec(url) ?? [];
    const key = JSON.stringify([origin, agent]);
    try {
      if (!parsers.has(key)) {
        parsers.set(key, await load({ body, text, url: `${origin}/robots.txt`, status, agent }));
      }
      answers.push(await answer(adapter, op, parsers.get(key), { agent, url, path: `/${path}` }));
    } catch (error) {
      answers.push({ error: String(error) });
    }
  }
  return answers;
}

/**
 * @template Parser
 * @param {Adapter<Parser>} adapter
 * @param {string} op
 * @param {Parser} parser
 * @param {Query} query
 */
async function answer(adapter, op, parser, query) {
  if (op === "records") {
    /** @type {Record<string, unknown>} */
    const found = {};
    for (const key of records) {
      found[key] = await adapter[key]?.(parser, query);
    }
    if (!Number.isFinite(found.crawl_delay ?? 0)) {
      throw new RangeError("the crawl delay is not a finite number");
    }
    return found;
  }
  const allowed = await adapter.match(parser, query);
  if (typeof allowed !== "boolean") {
    throw new TypeError(`the library gave ${allowed}, not a verdict`);
  }
  return { verdict: allowed ? "allow" : "disallow" };
}
