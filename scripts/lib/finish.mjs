// What Trunk leaves undone: the Content-Security-Policy, the single-file page, and the download budget.
import { createHash } from "node:crypto";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { dist } from "./server.mjs";
import { shrink } from "./shrink.mjs";

const BUDGET = 200_000;

/** @param {string} name */
const read = (name) => readFileSync(new URL(name, dist));

/** @param {RegExp} pattern @param {string} text */
function find(pattern, text) {
  const found = text.match(pattern);
  if (!found) throw new Error(`Trunk's output has changed: nothing matches ${pattern}`);
  return found;
}

/** @param {string} html @param {string} own the source of the page's other files, if it has any */
function withPolicy(html, own) {
  /** @param {RegExp} pattern */
  const hashes = (pattern) =>
    [...html.matchAll(pattern)].map((found) => `'sha256-${createHash("sha256").update(found[1]).digest("base64")}'`).join(" ");
  const policy = [
    "default-src 'none'",
    `script-src ${own} 'wasm-unsafe-eval' ${hashes(/<script(?: type="?module"?)?>(.*?)<\/script>/gs)}`,
    `style-src ${hashes(/<style[^>]*>(.*?)<\/style>/gs)}`,
    // Yew sets style attributes.
    "style-src-attr 'unsafe-inline'",
    `connect-src ${own || "'none'"}`,
    "worker-src blob:",
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ];
  const [charset] = find(/<meta charset[^>]*>/, html);
  return html.replace(charset, `${charset}<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">`);
}

/** @param {string} name */
const bytesOf = (name) => `Uint8Array.from(atob("${read(name).toString("base64")}"), (c) => c.charCodeAt(0))`;

/** @param {string} html @param {string} glue @param {string} wasm */
function singleFile(html, glue, wasm) {
  const source = read(glue).toString();
  const [, init] = find(/([\w$]+) as default/, source);
  const start = `await ${init}({ module_or_path: ${bytesOf(wasm)} });dispatchEvent(new Event("TrunkApplicationStarted"));`;
  const workers = ["worker", "worker-portable"].map(
    (name) => `<script type="text/plain" id="${name}">${read(`${name}.js`)};const source = ${bytesOf(`${name}_bg.wasm`)};</script>`,
  );
  // The bulk goes last, so that the greeting is on screen while it is read.
  const shell = html.replace(find(/<script type="?module"?>.*?<\/script>/s, html)[0], "").replace(/<link[^>]*preload[^>]*>/g, "");
  return `${shell.replace(/<\/(body|html)>/g, "")}${workers.join("")}<script type="module">${source};${start}</script>`;
}

const names = readdirSync(dist).join("\n");
const [[glue], [wasm]] = [find(/^page-.*\.js$/m, names), find(/^page-.*\.wasm$/m, names)];
const small = shrink(read(glue).toString(), read(wasm));
writeFileSync(new URL(glue, dist), small.glue);
writeFileSync(new URL(wasm, dist), small.wasm);
const html = read("index.html").toString();
writeFileSync(new URL("index.html", dist), withPolicy(html, "'self'"));
writeFileSync(new URL("cat-fishing.html", dist), withPolicy(singleFile(html, glue, wasm), ""));

/** @param {string} label @param {string[]} files */
function report(label, files) {
  const bytes = files.reduce((sum, name) => sum + gzipSync(read(name)).length, 0);
  console.log(`${label.padEnd(34)}${(bytes / 1000).toFixed(1).padStart(7)} KB gzipped`);
  return bytes;
}

const firstView = report(`First view (budget ${BUDGET / 1000} KB)`, ["index.html", glue, wasm]);
report("Explore's worker, when needed", ["worker.js", "worker_bg.wasm"]);
report("dist/cat-fishing.html", ["cat-fishing.html"]);
if (firstView > BUDGET) {
  console.error("The first view is over its budget.");
  // A page built with other tools may be larger, and still works.
  if (process.argv.includes("--strict")) process.exitCode = 1;
}
