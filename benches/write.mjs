// Run in the lesson where a learner writes the program, on the slow phone.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { PHONE, PHONE_SLOWDOWN } from "./browser.mjs";
import { current } from "./builds.mjs";
import { clickToResult, longestBlock } from "./probes.mjs";
import { atMost } from "./report.mjs";
import { median, takeTurns } from "./rounds.mjs";

const ROUNDS = 5;
const samples = readFileSync(new URL("../tests/cases/functions.jsonl", import.meta.url), "utf8").trim().split("\n").map((line) => JSON.parse(line));

/**
 * Chromium slows the page but not its workers. So the wait is timed at full speed and multiplied, and the longest block
 * is measured on the slowed page.
 * @param {import("./browser.mjs").Browser} browser
 * @param {string} what names a sample
 */
async function timeRun(browser, what) {
  const { source, verdict } = samples.find((sample) => sample.what === what);
  const page = await browser.open("?view=learn&lesson=write", current, PHONE);
  await page.locator("[data-function=play]").click();
  await page.getByTestId("editor").fill(source);
  const wait = PHONE_SLOWDOWN * (await clickToResult(page, "run", "run-verdict"));
  assert.equal(await page.getByTestId("run-verdict").getAttribute("data-verdict"), verdict[0]);

  await page.getByTestId("editor").fill(`${source}\n`);
  const device = await page.context().newCDPSession(page);
  await device.send("Emulation.setCPUThrottlingRate", { rate: PHONE_SLOWDOWN });
  await page.evaluate(() => {
    const run = /** @type {HTMLElement} */ (document.querySelector("[data-testid=run]"));
    setTimeout(() => run.click(), 300);
  });
  await longestBlock(page);
  await page.waitForTimeout(2500);
  const block = await longestBlock(page);
  await page.close();
  return { wait, block };
}

/** @param {import("./browser.mjs").Browser} browser */
export async function write(browser) {
  const runs = ["searches the stack, with no book", "a loop that never ends"].map((what) => () => timeRun(browser, what));
  const [right, endless] = await takeTurns(ROUNDS, runs);
  atMost("Slow phone, first verdict on a right play", median(right.map(({ wait }) => wait)), "ms", { must: 500 });
  atMost("  on an endless loop", median(endless.map(({ wait }) => wait)), "ms", { must: 1000 });
  const blocks = [right, endless].map((rounds) => median(rounds.map(({ block }) => block)));
  atMost("  longest block", Math.max(...blocks), "ms", { must: 100 });
}
