// Whether the page still answers during the largest census.
import { longestBlock } from "./probes.mjs";
import { atMost } from "./report.mjs";

/** @param {import("./browser.mjs").Browser} browser */
export async function explore(browser) {
  const page = await browser.open("?view=explore&cards=8&ranks=13&rules=huawei");
  await page.getByTestId("census-run").waitFor();
  await longestBlock(page);
  await page.getByTestId("census-run").click();
  await page.waitForTimeout(15_000);
  atMost("Census 8 × 13, huawei, first 15 s: longest block", await longestBlock(page), "ms", { aim: 100 });
  await page.close();
}
