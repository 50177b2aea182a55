// Serves the built page to this computer alone. Usage: npm --prefix web start [PORT]

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";

const site = new URL("../build/web/site/", import.meta.url);

/** @type {Record<string, string>} */
const types = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
};

/** @param {number} port 0 for any that is free */
export async function serve(port) {
  const server = createServer(async (request, response) => {
    try {
      // Parsing takes out every "..".
      const path = new URL(request.url ?? "", "http://localhost").pathname.replace(/\/$/, "/index.html");
      const body = await readFile(new URL(`.${path}`, site));
      response.writeHead(200, { "Content-Type": types[extname(path)] ?? "application/octet-stream" });
      response.end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { server, url: `http://127.0.0.1:${address.port}/` };
}

if (process.argv[1] === import.meta.filename) {
  console.log((await serve(Number(process.argv[2] ?? 8000))).url);
}
