import { format } from "node:util"; // EDIT: import your package, such as "../index.js".
import { serve } from "./robotstest-loop.mjs";

// robotstest-loop.mjs shows how to add sitemaps and other capabilities.
await serve({
  name: "my-parser",
  version: "dev",
  takes: "text",
  parse: (file) => file,
  // EDIT: ask your parser, with file.text or file.body, file.url, query.agent, and query.url or query.path.
  match: (file, query) => !file.text.includes(format("Disallow: %s", query.path)),
});
