// A static file server for dist/, as plain as any host that the site may end up on.
import { readFile, readdir } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { gzipSync } from "node:zlib";

export const dist = new URL("../../dist/", import.meta.url);

/** @type {Record<string, string>} */
const types = { ".html": "text/html; charset=utf-8", ".js": "text/javascript", ".wasm": "application/wasm" };

/**
 * Serves the files that lie directly in `root`, and nothing else, under `folder`.
 * @param {{ host?: string, port?: number, folder?: string, root?: URL }} options
 * @returns {Promise<{ server: import("node:http").Server, port: number }>}
 */
export function serve({ host = "127.0.0.1", port = 0, folder = "/", root = dist }) {
  const server = createServer(async (request, response) => {
    const path = (request.url ?? "").split("?")[0];
    const name = path.startsWith(folder) ? path.slice(folder.length) || "index.html" : "";
    try {
      if (!(await readdir(root)).includes(name)) throw new Error("not a file of the site");
      if (request.method === "HEAD") return void response.end();
      const body = await readFile(new URL(name, root));
      const gzip = /\bgzip\b/.test(request.headers["accept-encoding"] ?? "");
      response.setHeader("Content-Type", types[extname(name)] ?? "application/octet-stream");
      response.setHeader("Cache-Control", "no-cache");
      if (gzip) response.setHeader("Content-Encoding", "gzip");
      response.end(gzip ? gzipSync(body) : body);
    } catch {
      response.writeHead(404, { "Content-Type": "text/plain" }).end("Not found\n");
    }
  });
  return new Promise((resolve, reject) => {
    server.once("error", reject).listen(port, host, () => {
      resolve({ server, port: /** @type {import("node:net").AddressInfo} */ (server.address()).port });
    });
  });
}
