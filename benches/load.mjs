// The first load, with an empty cache, beside the last release's.
import { largeDeal } from "../tests/browser/deals.mjs";
import { PHONE, PHONE_SLOWDOWN } from "./browser.mjs";
import { both } from "./builds.mjs";
import { longestBlock, timeToPlay } from "./probes.mjs";
import { atMost, showTimes } from "./report.mjs";
import { median, takeTurns } from "./rounds.mjs";

/** @typedef {import("./browser.mjs").Browser} Browser */
/** @typedef {import("./builds.mjs").Build} Build */

const ROUNDS = 9;
const BYTES_A_SECOND = 1.6e6 / 8;
const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: BYTES_A_SECOND, uploadThroughput: BYTES_A_SECOND };

/** @param {Browser} browser @param {Build} build */
async function timeOnSlowPhone(browser, build) {
  const page = await browser.blank(PHONE);
  const device = await page.context().newCDPSession(page);
  await device.send("Network.enable");
  await device.send("Network.emulateNetworkConditions", SLOW_NETWORK);
  await device.send("Emulation.setCPUThrottlingRate", { rate: PHONE_SLOWDOWN });
  await page.goto(browser.address(build, ""));
  const time = await timeToPlay(page);
  await page.close();
  return time;
}

/** @param {Browser} browser @param {Build} build */
async function blockOnLargeLink(browser, build) {
  const page = await browser.blank();
  await page.goto(browser.address(build, largeDeal(1)));
  await timeToPlay(page);
  const block = await longestBlock(page);
  await page.close();
  return block;
}

/** @param {Browser} browser */
export async function load(browser) {
  const times = await takeTurns(ROUNDS, both.map((build) => () => timeOnSlowPhone(browser, build)));
  const [now, before] = times.map(median);
  showTimes("Slow phone, 1.6 Mbit/s, until playable: now, release", now, before);
  atMost("  against the release", now / before, "×", { must: 1.15 });
  atMost("  in all", now, "ms", { aim: 2500 });

  const blocks = await takeTurns(ROUNDS, both.map((build) => () => blockOnLargeLink(browser, build)));
  const [blockNow, blockBefore] = blocks.map(median);
  atMost("Link to 1,000 + 1,000 cards, longest block while loading", blockNow, "ms", { aim: 100 });
  showTimes("  the release's", blockBefore);
}
