import { TURN_4, TURN_5, board, expect, expectBoard, scroll, test } from "./site.mjs";

test("after a menu is used with the pointer, the arrows step the game", async ({ page, open }) => {
  for (const name of ["speed", "rules"]) {
    await open("?turn=4");
    const menu = page.locator(`select[name=${name}]`);
    const chosen = await menu.inputValue();
    await menu.click();
    await page.keyboard.press("Enter");
    await page.keyboard.press("ArrowRight");
    await expectBoard(page, TURN_5);
    await expect(menu).toHaveValue(chosen);
  }
  await page.keyboard.press("Tab");
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("End");
  await expect(page.locator("select[name=rules]")).toHaveValue("huawei");
});

test("the keys drive the game after a turn's number and a click on a switch", async ({ page, open, id, press }) => {
  await open();
  await id("turn-number").pressSequentially("4\n");
  await page.keyboard.press("ArrowRight");
  await expectBoard(page, TURN_5);
  await press("Small steps");
  await page.keyboard.press("Space");
  await expect(id("play")).toHaveAccessibleName("Pause");
});

test("a clicker steps where the board is in sight, and scrolls elsewhere", async ({ page, open }) => {
  await page.setViewportSize({ width: 390, height: 500 });
  await open("?turn=4");
  for (const [key, cards] of [["PageDown", TURN_5], ["PageUp", TURN_4]]) {
    await page.keyboard.press(key);
    await expectBoard(page, cards);
  }
  await page.locator("footer").scrollIntoViewIfNeeded();
  const bottom = await scroll(page);
  await page.keyboard.press("PageUp");
  await expect.poll(() => scroll(page)).toBeLessThan(bottom);
  expect(await board(page)).toBe(TURN_4);
});

test("playback pauses in a hidden tab", async ({ page, open, id }) => {
  await open();
  await id("play").click();
  await expect(id("play")).toHaveAccessibleName("Pause");
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  expect(await id("play").getAttribute("aria-label")).toBe("Play");
});
