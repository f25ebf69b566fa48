// The Content-Security-Policy, as a meta tag, since a static host may send no headers of ours.
import { createHash } from "node:crypto";

/** @param {string} html @param {RegExp} pattern */
function hashes(html, pattern) {
  const digest = (/** @type {string} */ text) => createHash("sha256").update(text).digest("base64");
  return [...html.matchAll(pattern)].map((found) => `'sha256-${digest(found[1])}'`).join(" ");
}

/** @param {string} html @param {string} own the source of the page's other files, if it has any */
export function policyTag(html, own) {
  const policy = [
    "default-src 'none'",
    // Before version 16, Safari compiles WebAssembly only under 'unsafe-eval'. The guard withdraws that elsewhere.
    `script-src ${own} 'unsafe-eval' ${hashes(html, /<script(?: type="module")?>(.*?)<\/script>/gs)}`,
    // Yew sets style attributes. Older browsers cannot allow those and still hold style elements to their hashes.
    "style-src 'unsafe-inline'",
    `style-src-elem ${hashes(html, /<style[^>]*>(.*?)<\/style>/gs)}`,
    `connect-src ${own || "'none'"}`,
    // Workers. Safari knows `worker-src` only from version 15.5.
    "child-src blob:",
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return `<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">`;
}
