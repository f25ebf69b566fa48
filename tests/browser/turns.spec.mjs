import { largeDeal } from "./deals.mjs";
import { TURN_5, TURN_6, expect, expectBoard, settle, test } from "./site.mjs";

const row = (page, turn) => page.locator(`[data-turn="${turn}"]`);
test.use({ viewport: { width: 1280, height: 1000 } });

test("shows the piles, follows the cursor, and never moves under the pointer", async ({ page, open, id }) => {
  await open("?turn=8");
  await expect(row(page, 6).locator(".after > span")).toHaveText(["2 5 6 1 1", "2", "5 6 4 3 4 3"]);
  await expect(row(page, 8)).toBeInViewport({ ratio: 0.9 });
  const place = await row(page, 5).boundingBox();
  await row(page, 5).dblclick({ delay: 60 });
  await settle(page);
  await expectBoard(page, TURN_5);
  expect(await row(page, 5).boundingBox()).toEqual(place);
  await page.keyboard.press("End");
  await expect(row(page, 49)).toBeInViewport({ ratio: 0.9 });
  await expect(row(page, 49)).toHaveAttribute("aria-current", "step");
  await id("turn-number").pressSequentially("６\n");
  await expectBoard(page, TURN_6);
  await id("turn-number").pressSequentially("x\n");
  await expect(id("error")).toContainText("whole number");
});

test("scrolls through ten million turns with a few rows", async ({ page, open, id }) => {
  await open(`${largeDeal(1)}&match=leave`);
  await id("turns").hover();
  await page.mouse.wheel(0, 1e8);
  await row(page, 10_000_000).click();
  await expect(id("result")).toHaveAttribute("data-outcome", "undecided");
  await id("turn-number").pressSequentially("5,000,001\n");
  await expect(row(page, 5_000_001)).toBeInViewport({ ratio: 0.9 });
  expect(await page.locator("[data-turn]").count()).toBeLessThan(15);
});
