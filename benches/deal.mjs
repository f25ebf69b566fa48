// Pasting 1,000 + 1,000 cards into the form, and working their game out.
import { largeText } from "./deals.mjs";
import { longestBlock } from "./probes.mjs";
import { atMost, showTimes } from "./report.mjs";

/** @param {import("./browser.mjs").Browser} browser */
export async function deal(browser) {
  for (const [name, query] of [["1,000 + 1,000", ""], ["turn limit", "?match=leave"]]) {
    const page = await browser.open(query);
    const oldLength = await page.getByTestId("timeline").getAttribute("max");
    await longestBlock(page);
    await page.getByTestId("input-a").fill(largeText(1));
    await page.waitForTimeout(300);
    showTimes("Longest block on pasting 2,000 cards", await longestBlock(page));

    const started = performance.now();
    await page.getByTestId("deal").click();
    await page.locator(`[data-testid=timeline]:not([max="${oldLength}"])`).waitFor();
    showTimes(`Working out the game (${name})`, performance.now() - started);
    atMost("  longest block meanwhile", await longestBlock(page), "ms", { must: 100 });
    await page.close();
  }
}
