// Measurements that are taken inside the page.

/** @typedef {import("./browser.mjs").Page} Page */

/** Runs before the page's own scripts. */
export function installProbes() {
  const probes = { longestBlock: 0, memory: () => NaN, playable: new Promise(whenPlayable) };
  Object.assign(globalThis, { probes });

  addEventListener("TrunkApplicationStarted", (event) => {
    const exported = Object.values(/** @type {CustomEvent} */ (event).detail.wasm);
    probes.memory = () => (exported.find((one) => one instanceof WebAssembly.Memory)?.buffer.byteLength ?? NaN) / 1e6;
  });

  // A gap between these beats is time for which the page could not answer.
  let lastBeat = performance.now();
  setInterval(() => {
    probes.longestBlock = Math.max(probes.longestBlock, performance.now() - lastBeat);
    lastBeat = performance.now();
  }, 4);

  /**
   * Waits for the frame that first draws the cards and the timeline. A locator would add Playwright's own scripts to
   * the load that is being measured.
   * @param {(time: number) => void} resolve
   * @param {(error: Error) => void} reject
   */
  function whenPlayable(resolve, reject) {
    setTimeout(() => reject(new Error("the game did not appear")), 60_000);
    const observer = new MutationObserver(() => {
      if (!document.querySelector("[data-pile]") || !document.querySelector("[data-testid=timeline]")) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    });
    observer.observe(document, { childList: true, subtree: true });
  }
}

/** The longest block since the last call, in milliseconds. @param {Page} page @returns {Promise<number>} */
export async function longestBlock(page) {
  // A block is noted only by the beat after it.
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 10)));
  return page.evaluate("[probes.longestBlock, (probes.longestBlock = 0)][0]");
}

/** In MB. @param {Page} page @returns {Promise<number>} */
export const wasmMemory = (page) => page.evaluate("probes.memory()");

/** Milliseconds from the start of navigation until the game can be played. @param {Page} page @returns {Promise<number>} */
export const timeToPlay = (page) => page.evaluate("probes.playable");

/**
 * Milliseconds from a click until an element is in the DOM.
 * @param {Page} page
 * @param {string} button a test id
 * @param {string} result a test id
 * @returns {Promise<number>}
 */
export function clickToResult(page, button, result) {
  return page.getByTestId(button).evaluate(
    (/** @type {HTMLElement} */ target, result) =>
      new Promise((resolve) => {
        const observer = new MutationObserver(() => {
          if (document.querySelector(`[data-testid=${result}]`)) resolve(performance.now() - started);
        });
        observer.observe(document.body, { childList: true, subtree: true });
        const started = performance.now();
        target.click();
      }),
    result,
  );
}

/**
 * Milliseconds from typing a hand size until its census of ten ranks is on the page.
 * @param {Page} page
 * @param {number} cards
 * @returns {Promise<number>}
 */
export function timeCensus(page, cards) {
  return page.getByTestId("census-cards").evaluate(
    (/** @type {HTMLInputElement} */ field, cards) =>
      new Promise((resolve) => {
        const result = `[data-testid=census-result][data-json*='"deals":${100 ** cards},']`;
        const observer = new MutationObserver(() => {
          if (document.querySelector(result)) resolve(performance.now() - started);
        });
        observer.observe(document.body, { attributes: true, childList: true, subtree: true });
        field.value = String(cards);
        const started = performance.now();
        field.dispatchEvent(new InputEvent("input", { bubbles: true }));
      }),
    cards,
  );
}

/**
 * Seeks to a fraction of the game. The time runs from the input event until the board and the transport have changed
 * for the last time and have been laid out. Yew may draw them in separate tasks, so the first change is not the end.
 * @param {Page} page
 * @param {number} fraction
 * @returns {Promise<{ time: number, cards: string }>} `cards` is the board as it stood when the time was taken
 */
export function timeSeek(page, fraction) {
  return page.evaluate(async (fraction) => {
    const slider = /** @type {HTMLInputElement} */ (document.querySelector("[data-testid=timeline]"));
    const regions = [...document.querySelectorAll("#board, #transport")];
    const unchanged = new Set(regions);
    const seek = { time: NaN, cards: "" };

    const observer = new MutationObserver((changes) => {
      for (const region of regions) {
        if (changes.some((change) => region.contains(change.target))) unchanged.delete(region);
      }
      // Laying out half a seek would charge the page for work that it need not do.
      if (unchanged.size > 0) return;
      document.body.getBoundingClientRect();
      seek.time = performance.now() - started;
      const cards = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-pile]"));
      seek.cards = Array.from(cards, ({ dataset }) => `${dataset.pile}[${dataset.index}]=${dataset.rank}`).sort().join(" ");
    });
    for (const region of regions) {
      observer.observe(region, { attributes: true, characterData: true, childList: true, subtree: true });
    }

    slider.value = String(Math.round(fraction * Number(slider.max)));
    const started = performance.now();
    slider.dispatchEvent(new Event("input", { bubbles: true }));

    // The seek is over once a frame and 40 ms pass with no change. That also keeps its painting out of the next one.
    let before;
    do {
      if (performance.now() - started > 10_000) throw new Error("the seek did not settle");
      before = seek.time;
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 40)));
    } while (unchanged.size > 0 || seek.time !== before);
    observer.disconnect();
    return seek;
  }, fraction);
}
