import { START, TURN_5, board, expect, expectBoard, scroll, swipe, test } from "./site.mjs";

test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 664 } });

test("a double tap on Deal does not land on the timeline", async ({ page, open, id }) => {
  await page.clock.install();
  await open("?turn=4");
  // Puts Deal where the timeline will be once the board has come into sight.
  await page.evaluate(() => {
    const top = (selector) => document.querySelector(selector).getBoundingClientRect().top;
    scrollTo(0, top("#deal") - (top(".timeline") - top("#board") + 8));
  });
  const { x, y, width } = await id("deal").boundingBox();
  const tap = () => page.touchscreen.tap(x + width - 9, y + 20);
  // Time stands still between the two taps, however slow the machine is.
  const device = await page.context().newCDPSession(page);
  await device.send("Animation.setPlaybackRate", { playbackRate: 0 });
  await page.clock.pauseAt(Date.now() + 60_000);
  await tap();
  await expect(id("timeline")).toBeInViewport();
  await tap();
  await page.clock.runFor(1000);
  expect(await board(page)).toBe(START);
  await tap();
  await expect.poll(() => board(page)).not.toBe(START);
});

test("a vertical swipe on the timeline scrolls and does not seek", async ({ page, open, id }) => {
  await open();
  await id("timeline").scrollIntoViewIfNeeded();
  const before = await scroll(page);
  const { x, y, width } = await id("timeline").boundingBox();
  await swipe(page, [0, 1, 2, 3, 4, 5].map((step) => ({ x: x + width * 0.7 + step, y: y + 20 - 40 * step })));
  await expect.poll(() => scroll(page)).toBeGreaterThan(before + 100);
  expect(await board(page)).toBe(START);
});

test("a tap on a row brings the board into sight", async ({ page, open }) => {
  await open();
  await page.locator('[data-turn="5"]').tap();
  await expectBoard(page, TURN_5);
  await expect(page.locator("#board")).toBeInViewport({ ratio: 0.9 });
});
