// The census against a plain one in C, and two threads against one.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { current } from "./builds.mjs";
import { timeCensus } from "./probes.mjs";
import { atLeast, showTimes } from "./report.mjs";
import { best, takeTurns } from "./rounds.mjs";

/** @typedef {{ time: number, counts: object }} Run */

const ROUNDS = 7;
const BASELINE = fileURLToPath(new URL("../target/release/baseline-census", import.meta.url));

/** @param {string} program @param {string} line @returns {Run} */
function timed(program, line) {
  const started = performance.now();
  const output = execFileSync(program, line.split(" "), { encoding: "utf8", stdio: "pipe" });
  return { time: performance.now() - started, counts: JSON.parse(output) };
}

/** @param {number} cards @param {number} threads */
const natively = (cards, threads) => timed(current.program, `census --json --cards ${cards} --ranks 10 --threads ${threads}`);

/** @param {import("./browser.mjs").Browser} browser @returns {Promise<Run>} */
async function onThePage(browser) {
  // The workers start on a tiny census, and have kept nothing of the one that is timed.
  const page = await browser.open("?view=explore&cards=1");
  await page.getByTestId("census-result").waitFor();
  await page.getByTestId("find-result").getByText(/random deals|随机的牌/).waitFor();
  const time = await timeCensus(page, 6);
  const output = await page.getByTestId("census-result").getAttribute("data-json");
  await page.close();
  return { time, counts: JSON.parse(output ?? "") };
}

/** Each contender's best time. All must agree, so that a fast wrong answer cannot count. @param {(() => Run | Promise<Run>)[]} contenders */
async function race(contenders) {
  const runs = await takeTurns(ROUNDS, contenders);
  // The baseline does not print `undecided`.
  const [expected, ...others] = runs.flat().map(({ counts }) => ({ undecided: 0, ...counts }));
  for (const counts of others) assert.deepEqual(counts, expected);
  return runs.map((ofContender) => best(ofContender.map(({ time }) => time)));
}

/** @param {import("./browser.mjs").Browser} browser */
export async function census(browser) {
  const [baseline, native, page] = await race([() => timed(BASELINE, "6 10"), () => natively(6, 1), () => onThePage(browser)]);
  showTimes("Census 6 × 10: baseline, native, Chromium", baseline, native, page);
  atLeast("  native, one thread", baseline / native, "×", { must: 8, aim: 25 });
  atLeast("  Chromium, from typing the size to the result", baseline / page, "×", { must: 3, aim: 10 });

  const [one, two] = await race([() => natively(7, 1), () => natively(7, 2)]);
  showTimes("Census 7 × 10: one thread, two threads", one, two);
  atLeast("  two threads against one", one / two, "×", { must: 1.6, aim: 2 });
}
