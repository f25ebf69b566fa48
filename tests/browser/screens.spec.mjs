import { TURN_6, example, expect, expectBoard, test } from "./site.mjs";

const bottom = (page, selector) => page.locator(selector).evaluate((one) => one.getBoundingClientRect().bottom + scrollY);

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

  for (const lang of ["zh", "en"]) {
    test(`the board and the transport fit, and the buttons never move (${lang})`, async ({ page, open, id }) => {
      await open(`?lang=${lang}&rules=huawei`);
      expect(await bottom(page, "#transport")).toBeLessThanOrEqual(844);
      const place = await bottom(page, "[data-testid=play]");
      await example(page, "deck");
      await expect(page.locator("[data-pile=a]")).toHaveCount(26);
      const turns = Number(await id("timeline").getAttribute("max"));
      expect(turns).toBeGreaterThan(40);
      for (let turn = turns; turn >= 0; turn -= Math.ceil(turns / 40)) {
        await id("timeline").fill(String(turn));
        await expect(id("timeline")).toHaveAttribute("aria-valuetext", new RegExp(`^\\D+${turn}\\D`));
        expect(await bottom(page, "[data-testid=play]")).toBe(place);
        expect(await bottom(page, "[data-testid=narration]")).toBeLessThanOrEqual(await bottom(page, "#board"));
      }
    });
  }

  test("a finger drags the timeline without scrolling the page", async ({ page, context, open, id }) => {
    await open();
    expect(await page.evaluate(() => document.documentElement.scrollHeight - innerHeight), "room to scroll").toBeGreaterThan(100);
    const { x, y, width } = await id("timeline").boundingBox();
    const device = await context.newCDPSession(page);
    const touch = (type, ...touchPoints) => device.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", { x: x + width * 0.8, y: y + 30 });
    // It sets off sideways, and may then wander far off the timeline.
    await touch("touchMove", { x: x + width * 0.7, y: y + 30 });
    for (let step = 1; step <= 6; step++) await touch("touchMove", { x: x + (width * (42 - 6 * step)) / 49, y: y + 30 - 60 * step });
    await touch("touchEnd");
    await expectBoard(page, TURN_6);
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });

  for (const [width, height] of [[320, 568], [568, 320]]) {
    test(`at ${width} × ${height} every control is 44 px`, async ({ page, open }) => {
      await page.setViewportSize({ width, height });
      for (const query of ["a=K,2,3&b=0,10", "lesson=intro", "view=learn", "view=learn&lesson=code", "view=learn&lesson=predict", "view=explore"]) {
        await open(`?${query}`);
        const controls = page.locator("#app :is(button, select, textarea, input):visible");
        expect(await controls.count(), query).toBeGreaterThan(5);
        const small = await controls.evaluateAll((all) =>
          all.filter((one) => Math.min(one.offsetWidth, one.offsetHeight) < 44).map((one) => one.outerHTML),
        );
        expect(small).toEqual([]);
      }
    });
  }
});

test("a held button repeats until it is let go", async ({ page, open, id }) => {
  await page.clock.install();
  await open();
  await id("forward").hover();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.mouse.down();
  await page.clock.runFor(1050);
  await page.mouse.up();
  await page.clock.runFor(1000);
  await expectBoard(page, TURN_6);
});

test("the board grows to fill a projector", async ({ page, open }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await open();
  expect((await page.locator("#board").boundingBox()).width).toBeGreaterThan(1300);
  expect((await page.locator("[data-pile]").first().boundingBox()).height).toBeGreaterThan(110);
  expect(await bottom(page, "#transport")).toBeLessThanOrEqual(1080);
});

test("the dark theme follows the system", async ({ page, open }) => {
  await open();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(246, 242, 233)");
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(17, 25, 23)");
});
