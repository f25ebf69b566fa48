// Pasting 1,000 + 1,000 cards into the form, and working their game out.
import { largeText } from "./deals.mjs";
import { longestBlock, wasmMemory } from "./probes.mjs";
import { atMost, showTimes } from "./report.mjs";

/** @param {import("./browser.mjs").Browser} browser */
export async function deal(browser) {
  for (const [name, query] of [["1,000 + 1,000", ""], ["turn limit", "?match=leave"]]) {
    const page = await browser.open(query);
    const oldLength = await page.getByTestId("timeline").getAttribute("max");
    await longestBlock(page);
    await page.getByTestId("input-a").fill(largeText(1));

    const started = performance.now();
    await page.getByTestId("deal").click();
    await page.locator(`[data-testid=timeline]:not([max="${oldLength}"])`).waitFor();
    showTimes(`Working out the game (${name})`, performance.now() - started);
    atMost("  longest block meanwhile", await longestBlock(page), "ms", { aim: 100 });
    atMost("  the page's wasm memory", await wasmMemory(page), "MB", { must: 64 });
    await page.close();
  }
}
