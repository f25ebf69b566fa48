// Every test gets the release build, served from a subfolder, and fails on any console error or foreign request.
import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import axe from "axe-core";
import { serve } from "../../scripts/lib/server.mjs";

export { expect };

export const test = base.extend({
  site: [
    // Playwright wants a pattern here.
    // eslint-disable-next-line no-empty-pattern
    async ({}, use) => {
      const { server, port } = await serve({ folder: "/class/cat-fishing/" });
      await use(`http://127.0.0.1:${port}/class/cat-fishing/`);
      server.close();
    },
    { scope: "worker" },
  ],
  expectTrouble: [false, { option: true }],
  context: async ({ context, site, expectTrouble }, use) => {
    const complaints = [];
    context.on("console", (message) => ["error", "warning"].includes(message.type()) && complaints.push(message.text()));
    context.on("weberror", (error) => complaints.push(error.error().message));
    context.on("request", (request) => {
      if (/^http/.test(request.url()) && new URL(request.url()).port !== new URL(site).port) complaints.push(request.url());
    });
    await use(context);
    if (!expectTrouble) expect(complaints).toEqual([]);
  },
  open: ({ page, site }, use) =>
    use(async (query = "") => {
      await page.goto(site + query);
      await page.locator(".page").waitFor();
    }),
  id: ({ page }, use) => use((name) => page.getByTestId(name)),
  press: ({ page }, use) => use((name) => page.getByRole("button", { name }).first().click()),
});

/** The board as "A | table | B". */
export const board = (page) =>
  page.evaluate(() =>
    ["a", "table", "b"]
      .map((pile) =>
        [...document.querySelectorAll(`[data-pile=${pile}]`)]
          .sort((one, other) => one.dataset.index - other.dataset.index)
          .map((card) => card.dataset.rank)
          .join(" "),
      )
      .join(" | "),
  );

export const expectBoard = (page, cards) => expect.poll(() => board(page)).toBe(cards);

export const cases = (name) =>
  readFileSync(new URL(`../cases/${name}.jsonl`, import.meta.url), "utf8").trim().split("\n").map((line) => JSON.parse(line));

export async function paste(field, text) {
  await field.selectText();
  await field.page().keyboard.insertText(text);
}

export const START = "2 4 1 2 5 6 |  | 3 1 3 5 6 4";
export const TURN_4 = "1 2 5 6 | 2 3 4 1 | 3 5 6 4";
export const TURN_5 = "2 5 6 1 1 | 2 3 4 | 3 5 6 4";
export const TURN_6 = "2 5 6 1 1 | 2 | 5 6 4 3 4 3";
export const END = " | 3 4 5 6 2 | 1 6 5 2 3 4 1";

/** Copies `text` to the real clipboard, goes to the end of `field`, and presses Ctrl+V. */
export async function clipboardPaste(field, text) {
  const page = field.page();
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await field.press("ControlOrMeta+End");
  await page.keyboard.press("ControlOrMeta+v");
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
}

/** A finger through these points. */
export async function swipe(page, [first, ...rest]) {
  const device = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => device.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", first);
  for (const point of rest) await touch("touchMove", point);
  await touch("touchEnd");
}

export async function expectAccessible(page, message) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ rules: { "target-size": { enabled: true } } }));
  expect(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`)), message).toEqual([]);
}

export const scroll = (page) => page.evaluate(() => Math.round(scrollY));

/** Waits until the page has drawn, and its short timers have run. */
export const settle = (page) => page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 50))));

/** Deals an example, by its key. */
export const example = (page, key) => page.locator("select[name=example]").selectOption(key);

/** Takes the running animation to this share of its length, and waits for the labels to follow. */
export const freezeAt = (page, share) =>
  page.evaluate(async (share) => {
    for (const animation of document.getAnimations()) {
      if (animation instanceof CSSAnimation) continue;
      animation.pause();
      animation.currentTime = animation.effect.getTiming().duration * share;
    }
    for (let beat = 0; beat < 3; beat++) await new Promise((resolve) => setTimeout(resolve, 20));
  }, share);
