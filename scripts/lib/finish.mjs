// What Trunk leaves undone: optimising, the Content-Security-Policy, the single-file page and the download budget.
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { transformSync } from "esbuild";
import { OLDEST_BROWSERS } from "./browsers.mjs";
import { policyTag } from "./policy.mjs";
import { dist } from "./server.mjs";

const BUDGET = 500_000;
const WORKERS = ["tutor", "worker", "worker-portable"];

/** @param {string} name */
const read = (name) => readFileSync(new URL(name, dist));

/** @param {string} name @param {string} text */
const write = (name, text) => writeFileSync(new URL(name, dist), text);

/** @param {RegExp} pattern @param {string} text */
function find(pattern, text) {
  const found = text.match(pattern);
  if (!found) throw new Error(`Trunk's output has changed: nothing matches ${pattern}`);
  return found;
}

/** @param {string} name */
function optimise(name) {
  const file = fileURLToPath(new URL(name, dist));
  const features = ["--enable-bulk-memory", "--enable-nontrapping-float-to-int"];
  // In the order of their names, the copies of a generic function lie together, and so compress better.
  const passes = ["-Oz", "--reorder-functions-by-name", "--strip-debug"];
  execFileSync("wasm-opt", [file, "-o", file, ...passes, ...features], { stdio: "inherit" });
}

/** @param {string} source @param {import("esbuild").TransformOptions} [options] */
const minified = (source, options) => transformSync(source, { minify: true, charset: "utf8", target: OLDEST_BROWSERS, ...options }).code;

/** Inline scripts that are no modules run in every browser, to tell the old ones so. @param {string} html */
function minifiedInline(html) {
  return html
    .replace(/<!--.*?-->|^ +/gms, "")
    .replace(/<\/style>\s*<style[^>]*>/g, "")
    .replace(/<style[^>]*>(.*?)<\/style>/gs, (_, css) => `<style>${minified(css, { loader: "css" })}</style>`)
    .replace(/<script>(.*?)<\/script>/gs, (_, script) => `<script>${minified(script, { target: "es5" })}</script>`);
}

/** @param {string} html @param {string} own */
function withPolicy(html, own) {
  const [charset] = find(/<meta charset[^>]*>/, html);
  return html.replace(charset, charset + policyTag(html, own));
}

/** @param {string} name */
const bytesOf = (name) => `Uint8Array.from(atob("${read(name).toString("base64")}"), (c) => c.charCodeAt(0))`;

/** @param {string} html @param {string} glue @param {string} wasm */
function singleFile(html, glue, wasm) {
  const source = read(glue).toString();
  const [, init] = find(/([\w$]+) as default/, source);
  const start = `${init}({ module_or_path: ${bytesOf(wasm)} }).then(guard.started, guard.failed);`;
  const workers = WORKERS.map(
    (name) => `<script type="text/plain" id="${name}">${read(`${name}.js`)};const source = ${bytesOf(`${name}_bg.wasm`)};</script>`,
  );
  const [loader] = find(/<script type="module">.*?<\/script>/s, html);
  const [end] = find(/<div id="end"/, html);
  const shell = html.replace(loader, "").replace(/<link[^>]*preload[^>]*>/g, "");
  // The bulk goes last, so that the greeting is on screen while it is read.
  return shell.replace(end, () => `${workers.join("")}<script type="module">${source};${start}</script>${end}`);
}

/** @param {string} label @param {string[]} files */
function report(label, files) {
  const bytes = files.reduce((sum, name) => sum + gzipSync(read(name)).length, 0);
  console.log(`${label.padEnd(34)}${(bytes / 1000).toFixed(1).padStart(7)} KB gzipped`);
  return bytes;
}

const names = readdirSync(dist).join("\n");
const [glue] = find(/^page-.*\.js$/m, names);
const [wasm] = find(/^page-.*\.wasm$/m, names);
optimise(wasm);
write(glue, minified(read(glue).toString(), { format: "esm" }));
optimise("tutor_bg.wasm");
for (const name of WORKERS) write(`${name}.js`, minified(read(`${name}.js`).toString()));
const html = minifiedInline(read("index.html").toString());
write("index.html", withPolicy(html, "'self'"));
write("cat-fishing.html", withPolicy(singleFile(html, glue, wasm), ""));

const firstView = report(`First view (budget ${BUDGET / 1000} KB)`, ["index.html", glue, wasm]);
report("The tutor's worker, when needed", ["tutor.js", "tutor_bg.wasm"]);
report("Explore's worker, when needed", ["worker.js", "worker_bg.wasm"]);
report("dist/cat-fishing.html", ["cat-fishing.html"]);
if (firstView > BUDGET) {
  console.error("The first view is over its budget.");
  // A page built with other tools may be larger, and still works.
  if (process.argv.includes("--strict")) process.exitCode = 1;
}
