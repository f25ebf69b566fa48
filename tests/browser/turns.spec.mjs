import { largeDeal } from "./deals.mjs";
import { TURN_5, TURN_6, expect, expectBoard, settle, test } from "./site.mjs";

const row = (page, turn) => page.locator(`[data-turn="${turn}"]`);
// Tall enough for the board, the answer and the whole list.
test.use({ viewport: { width: 1280, height: 1600 } });

test("shows the piles, follows the cursor, and never moves under the pointer", async ({ page, open, id }) => {
  await open("?turn=8");
  await id("turns").scrollIntoViewIfNeeded();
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

test("keeps its rows in sight when their height changes, and lists long piles whole", async ({ page, open, id }) => {
  await open(`${largeDeal(1)}&turn=300`);
  await expect(row(page, 300)).toBeInViewport();
  const listed = await id("whole-piles").locator("p").allTextContents();
  expect(listed.join(" ").match(/\d+/g)).toHaveLength(2000);
  await page.setViewportSize({ width: 400, height: 1400 });
  await id("turns").scrollIntoViewIfNeeded();
  await expect(row(page, 300)).toBeInViewport();
});

test("is copied as a table, as far as it may be seen", async ({ page, context, open, id }) => {
  await context.grantPermissions(["clipboard-read"]);
  const copied = (type) => page.evaluate(async (type) => (await (await navigator.clipboard.read())[0].getType(type)).text(), type);
  for (const [query, turns] of [["", 49], ["?turn=6&hide=1", 6]]) {
    await open(query);
    await id("copy-turns").click();
    const lines = (await copied("text/plain")).split("\n");
    expect([lines.length, lines[6]]).toEqual([turns + 1, "6\tB\t3\t3 4 3\t2 5 6 1 1\t2\t5 6 4 3 4 3"]);
    expect((await copied("text/html")).match(/<tr>/g)).toHaveLength(turns + 1);
  }
});
