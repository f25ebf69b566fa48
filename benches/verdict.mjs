// The time of a verdict. An output that nothing explains makes the diagnosis try everything.
import { PRESETS } from "./builds.mjs";
import { clickToResult } from "./probes.mjs";
import { atMost } from "./report.mjs";

/** @param {import("./browser.mjs").Browser} browser */
export async function verdict(browser) {
  const times = [];
  for (const rules of PRESETS) {
    const page = await browser.open(`?view=learn&rules=${rules}`);
    await page.locator("select[name=example]").selectOption("deck");
    await page.locator('[data-pile=b][data-index="25"]').waitFor();
    await page.getByTestId("timeline").waitFor();
    await page.getByTestId("ladder").waitFor();
    await page.getByTestId("output").fill("A wins\n9 9 9\n7");
    times.push(await clickToResult(page, "check", "diagnosis"));
    await page.close();
  }
  atMost("Verdict on 52 cards, slowest of the five presets", Math.max(...times), "ms", { must: 100 });
}
