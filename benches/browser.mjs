// The page's speed and memory, measured inside Chromium.
import { largeDeal } from "../tests/browser/deals.mjs";
import { show, under } from "./report.mjs";

/** @typedef {import("../tests/browser/chromium.mjs").Page} Page */
/** @typedef {(query: string) => Promise<Page>} Open */

/** Runs before the page's own scripts: notes the longest task, and keeps hold of the wasm memory. */
export function instruments() {
  const probes = { longestTask: 0, memory: () => 0 };
  Object.assign(globalThis, { probes });
  addEventListener("TrunkApplicationStarted", (event) => {
    probes.memory = () => /** @type {CustomEvent} */ (event).detail.wasm.memory.buffer.byteLength / 1e6;
  });
  // A gap between these beats is time for which the page could not answer.
  let last = performance.now();
  setInterval(() => {
    probes.longestTask = Math.max(probes.longestTask, performance.now() - last);
    last = performance.now();
  }, 4);
}

/** The longest block since the last call. @param {Page} page @returns {Promise<number>} */
const blocked = (page) => page.evaluate("[probes.longestTask, (probes.longestTask = 0)][0]");

/** Milliseconds from a click until an element is in the DOM. @param {Page} page @param {string} button @param {string} result */
export function clickToResult(page, button, result) {
  return page.evaluate(
    ([button, result]) =>
      /** @type {Promise<number>} */ (
        new Promise((resolve) => {
          const started = performance.now();
          const look = () => document.querySelector(`[data-testid=${result}]`) && resolve(performance.now() - started);
          new MutationObserver(look).observe(document.body, { childList: true, subtree: true });
          document.getElementById(button)?.click();
        })
      ),
    [button, result],
  );
}

/** Times 200 seeks spread over the game, each from its input event to the new DOM. @param {Page} page */
function seeks(page) {
  return page.evaluate(async () => {
    const slider = /** @type {HTMLInputElement} */ (document.querySelector("[type=range]"));
    /** @type {[number[], number[]]} */
    const [times, laidOut] = [[], []];
    let nodes = 0;
    for (let seek = 1; seek <= 200; seek++) {
      // Without a GPU, painting the last frame would compete with this seek.
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 40)));
      const drawn = new Promise((resolve) => new MutationObserver(resolve).observe(slider, { attributes: true }));
      slider.value = String(Math.round(((seek * 0.618) % 1) * Number(slider.max)));
      const started = performance.now();
      slider.dispatchEvent(new Event("input", { bubbles: true }));
      await drawn;
      times.push(performance.now() - started);
      document.body.getBoundingClientRect();
      laidOut.push(performance.now() - started);
      nodes = Math.max(nodes, document.querySelectorAll("*").length);
    }
    for (const list of [times, laidOut]) list.sort((one, other) => one - other);
    return { median: times[100], worst: times[199], withLayout: laidOut[100], nodes, turns: Number(slider.max).toLocaleString("en") };
  });
}

/** @param {Open} open */
export async function play(open) {
  for (const [name, query] of [["example", ""], ["1,000 + 1,000", largeDeal(1)], ["turn limit", `${largeDeal(1)}&match=leave`]]) {
    const page = await open(query.replace(/a=.*&b=[^&]*/, ""));
    if (query) {
      const hands = new URLSearchParams(query);
      await blocked(page);
      await page.getByTestId("input-a").fill(`${hands.get("a")}\n${hands.get("b")}`);
      await page.waitForTimeout(300);
      show("Longest block on pasting 2,000 cards", `${(await blocked(page)).toFixed(1)} ms`);
      const started = performance.now();
      await page.getByTestId("deal").click();
      await page.locator(`[type=range]:not([max="49"])`).waitFor();
      show(`Working out the game (${name})`, `${(performance.now() - started).toFixed(0)} ms`);
      under("  longest block meanwhile", await blocked(page), 100, "ms");
    }
    const { median, worst, withLayout, nodes, turns } = await seeks(page);
    under(`Slowest of 200 seeks (${name}, ${turns} turns)`, worst, 16, "ms");
    show("  median, and median with layout", `${median.toFixed(1)}, ${withLayout.toFixed(1)} ms`);
    show("  most DOM elements", String(nodes));
    under("  wasm memory", await page.evaluate("probes.memory()"), 64, "MB");
    await page.close();
  }
}

/** An output that nothing explains makes the diagnosis try everything. @param {Open} open */
export async function learn(open) {
  let worst = 0;
  for (const rules of ["classic", "pairs", "first-printing", "lanqiao", "huawei"]) {
    const page = await open(`?view=learn&rules=${rules}`);
    await page.getByRole("button", { name: "Full deck" }).click();
    await page.getByTestId("timeline").waitFor();
    await page.getByTestId("output").fill("A wins\n9 9 9\n7");
    worst = Math.max(worst, await clickToResult(page, "check", "diagnosis"));
    await page.close();
  }
  under("Verdict on 52 cards, slowest of the five presets", worst, 100, "ms");
}

/** @param {Open} open */
export async function explore(open) {
  const page = await open("?view=explore&cards=8&ranks=13&rules=huawei");
  await page.getByTestId("estimate").first().waitFor();
  await blocked(page);
  await page.getByTestId("census-run").click();
  await page.waitForTimeout(15_000);
  under("Census 8 × 13, huawei, first 15 s: longest block", await blocked(page), 100, "ms");
  const sizes = await Promise.all(page.workers().map((worker) => worker.evaluate("ready.then((wasm) => wasm.memory.buffer.byteLength / 1e6)")));
  under("  wasm memory of a worker", Math.max(...sizes.map(Number)), 64, "MB");
  await page.close();
}
