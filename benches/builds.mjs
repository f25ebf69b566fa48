// The two builds that are compared. scripts/bench makes both.
import { fileURLToPath } from "node:url";

/** @typedef {{ site: URL, program: string }} Build */

/** @param {string} folder from the project's root @returns {Build} */
function buildIn(folder) {
  const root = new URL(`../${folder}/`, import.meta.url);
  return { site: new URL("dist/", root), program: fileURLToPath(new URL("target/release/cat-fishing", root)) };
}

export const current = buildIn(".");
export const release = buildIn(`target/release-${process.env.LAST_RELEASE}`);
export const both = [current, release];

export const PRESETS = ["classic", "pairs", "first-printing", "lanqiao", "huawei"];
