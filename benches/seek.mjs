// A seek with its layout, beside the last release's.
import assert from "node:assert/strict";
import { FULL_DECK, largeDeal } from "../tests/browser/deals.mjs";
import { DESKTOP, PHONE, PHONE_SLOWDOWN } from "./browser.mjs";
import { both } from "./builds.mjs";
import { timeSeek } from "./probes.mjs";
import { atMost, showTimes } from "./report.mjs";
import { median, percentile, spread, takeTurns } from "./rounds.mjs";

/** One page may be a tenth quicker than another of the same build. */
const PAGES = 3;
/** In milliseconds. */
const FRAME = 16.7;
const ROUNDS = 10;
const SEEKS_A_ROUND = 10;

/** @param {import("./browser.mjs").Page} page @param {number} slowdown @param {number} round */
async function oneRound(page, slowdown, round) {
  const device = await page.context().newCDPSession(page);
  await device.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  const seeks = [];
  for (let index = 0; index < SEEKS_A_ROUND; index++) {
    seeks.push(await timeSeek(page, spread(round * SEEKS_A_ROUND + index)));
  }
  // A slowed page keeps a core busy even when idle, which would slow its rival.
  await device.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  await device.detach();
  return seeks;
}

/**
 * The times of the same seeks in a fresh page of each build.
 * @param {import("./browser.mjs").Browser} browser
 * @param {string} query
 * @param {typeof DESKTOP} screen
 * @param {number} slowdown
 */
async function seekInBoth(browser, query, screen, slowdown) {
  const pages = await Promise.all(both.map((build) => browser.open(query, build, screen)));
  for (const page of pages) await page.getByTestId("timeline").waitFor();
  const rounds = await takeTurns(ROUNDS, pages.map((page) => (round) => oneRound(page, slowdown, round)));
  for (const page of pages) await page.close();

  const seeks = rounds.map((ofBuild) => ofBuild.flat());
  const [boards, releaseBoards] = seeks.map((ofBuild) => ofBuild.map(({ cards }) => cards));
  assert.deepEqual(boards, releaseBoards, "a seek was timed on another board than the release's");
  return seeks.map((ofBuild) => ofBuild.map(({ time }) => time));
}

/** @param {import("./browser.mjs").Browser} browser */
export async function seek(browser) {
  for (const [name, query, targets] of /** @type {const} */ ([
    ["textbook deal", "", { must: 1.2 }],
    ["full deck", FULL_DECK, { must: 0.7, aim: 0.35 }],
  ])) {
    const [pairs] = await takeTurns(PAGES, [() => seekInBoth(browser, query, PHONE, PHONE_SLOWDOWN)]);
    const [now, before] = both.map((_, build) => median(pairs.flatMap((pair) => pair[build])));
    showTimes(`Slow phone, ${name}, median seek: now, release`, now, before);
    atMost("  against the release", now / before, "×", targets);
    atMost("  against one frame", now, "ms", { aim: FRAME });
  }

  const [large] = await seekInBoth(browser, largeDeal(1), DESKTOP, 1);
  atMost("Laptop, 1,000 + 1,000 cards, 95th percentile of a seek", percentile(large, 95), "ms", { aim: FRAME });
}
