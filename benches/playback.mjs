// The frames that playback loses on the slow phone, beside the last release.
import { FULL_DECK } from "../tests/browser/deals.mjs";
import { PHONE, PHONE_SLOWDOWN } from "./browser.mjs";
import { both } from "./builds.mjs";
import { atMost, show } from "./report.mjs";
import { median, takeTurns } from "./rounds.mjs";

const ROUNDS = 3;
const SECONDS = 12;
const FRAMES_A_SECOND = 60;

/** Runs in the page, and counts the frames for which the page was ready. @param {number} seconds */
async function framesIn(seconds) {
  const end = (await new Promise(requestAnimationFrame)) + 1000 * seconds;
  let frames = 0;
  while ((await new Promise(requestAnimationFrame)) < end) frames++;
  return frames;
}

/** In per cent. @param {import("./browser.mjs").Browser} browser @param {import("./builds.mjs").Build} build @param {string} query */
async function framesLost(browser, build, query) {
  const page = await browser.open(query, build, PHONE);
  const device = await page.context().newCDPSession(page);
  await device.send("Emulation.setCPUThrottlingRate", { rate: PHONE_SLOWDOWN });
  await page.getByTestId("play").click();
  const frames = await page.evaluate(framesIn, SECONDS);
  await page.close();
  return Math.max(0, 100 - (100 * frames) / (SECONDS * FRAMES_A_SECOND));
}

/** @param {import("./browser.mjs").Browser} browser */
export async function playback(browser) {
  // Each has captures soon after this turn.
  for (const [name, query] of [["textbook deal", "?turn=3"], ["full deck", `${FULL_DECK}&turn=3`]]) {
    const shares = await takeTurns(ROUNDS, both.map((build) => () => framesLost(browser, build, query)));
    const [now, before] = shares.map(median);
    atMost(`Slow phone, ${name}, frames lost in playback`, now, "%", { aim: 0 });
    show("  the release's", `${before.toFixed(1)} %`);
    atMost("  more than the release", now - before, "points", { must: 3 });
  }
}
