import assert from "node:assert/strict";
import { cpus } from "node:os";
import { launch } from "../tests/browser/chromium.mjs";
import { serve } from "../scripts/lib/server.mjs";
import { clickToResult, explore, instruments, learn, play } from "./browser.mjs";
import { census, native, timed } from "./native.mjs";
import { atLeast, show, sideBySide } from "./report.mjs";

const { server, port } = await serve({});
const browser = await launch();
console.log(`${cpus().length} × ${cpus()[0].model}, Chromium ${browser.version()}`);

/** A page with nothing cached or compiled. @param {string} query */
async function open(query) {
  const page = await browser.newPage({ locale: "en", viewport: { width: 1280, height: 760 } });
  await page.addInitScript(instruments);
  await page.goto(`http://127.0.0.1:${port}/${query}`);
  await page.locator(".page").waitFor();
  // As long as a person takes to find a button.
  await page.waitForTimeout(1000);
  return page;
}

let counts = {};
/** A fast wrong answer must not count. @param {{ time: number, output: string | null }} run */
function checked({ time, output }) {
  assert.deepEqual(JSON.parse(output ?? ""), { ...counts, undecided: 0 });
  return time;
}

const [baseline, alone, inBrowser] = await sideBySide(7, [
  () => {
    const { time, output } = timed("target/release/baseline-census", "6 10");
    counts = JSON.parse(output);
    return time;
  },
  () => checked(census(6, 1)),
  async () => {
    const page = await open("?view=explore");
    const time = await clickToResult(page, "census-run", "census-result");
    const output = await page.getByTestId("census-result").getAttribute("data-json");
    await page.close();
    return checked({ time, output });
  },
]);
show("Census 6 × 10: baseline, native, Chromium", `${[baseline, alone, inBrowser].map(Math.round).join(", ")} ms`);
atLeast("Census 6 × 10: native, one thread", baseline / alone, 8, 25);
atLeast("Census 6 × 10: Chromium, first click to result", baseline / inBrowser, 3, 10);

await play(open);
await learn(open);
await explore(open);
await browser.close();
server.close();
await native();
