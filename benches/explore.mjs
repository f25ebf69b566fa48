// The page and its workers during the largest census.
import assert from "node:assert/strict";
import { longestBlock } from "./probes.mjs";
import { atMost } from "./report.mjs";

const WORKER_MEMORY = "ready.then((wasm) => wasm.memory.buffer.byteLength / 1e6)";

/** @param {import("./browser.mjs").Browser} browser */
export async function explore(browser) {
  const page = await browser.open("?view=explore&cards=8&ranks=13&rules=huawei");
  await page.getByTestId("estimate").first().waitFor();
  await longestBlock(page);
  await page.getByTestId("census-run").click();
  await page.waitForTimeout(15_000);
  atMost("Census 8 × 13, huawei, first 15 s: longest block", await longestBlock(page), "ms", { must: 100 });

  const sizes = await Promise.all(page.workers().map((worker) => worker.evaluate(WORKER_MEMORY)));
  assert.notEqual(sizes.length, 0, "no worker is running");
  atMost("  wasm memory of a worker", Math.max(...sizes.map(Number)), "MB", { must: 64 });
  await page.close();
}
