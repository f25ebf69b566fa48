import { TURN_6, expect, expectBoard, test } from "./site.mjs";

test("the code steps by line, in step with the memory and the board", async ({ page, open, id, press }) => {
  await open("?view=learn&lesson=code&turn=4");
  const [lit, changed] = [page.locator("#listing [aria-current]"), page.locator(".memory .changed")];
  for (const [line, cell] of [["card = queue", "card = 1"], ["head[p] = head[p] + 1", "head = 3"]]) {
    await id("line-forward").click();
    await expect(lit).toContainText(line);
    await expect(lit).toBeInViewport();
    await expect(changed).toHaveText(cell);
  }
  await expectBoard(page, "2 5 6 | 2 3 4 1 | 3 5 6 4");
  await press("Python");
  await press("Ring buffer");
  await expect(lit).toHaveText("head[p] = (head[p] + 1) % SIZE  # dequeue");
  await expect(page.locator(".a .ring .cell")).toHaveCount(13);
  await id("line-back").click();
  await expect(lit).toHaveText("card = queue[p][head[p]]");

  await page.locator("select[name=rules]").selectOption("lanqiao");
  await expect(id("listing")).toHaveCount(0);
  await press("Switch to the classic rules");
  await expect(id("listing")).toBeVisible();
});

test("the code is numbered and coloured, prints its result, and comes with its input", async ({ page, open, id }) => {
  await open("?a=A,K&b=J,Q,2&view=learn&lesson=code&lang=zh&turn=99");
  await expect(page.locator("#listing-input")).toHaveText("1 13\n11 12 2\n");
  await expect(page.locator("#listing .comment").first()).toHaveText("// 有的牌局永不结束");
  await expect(id("printed")).toHaveText("B胜利\nB的手牌：12 2 \n桌上的牌：1 11 13 \n");
  await id("line-back").click();
  await id("line-back").click();
  await expect(page.locator("#listing [aria-current]")).toContainText("stack[i]");
  const sizes = await page.locator(".memory *").evaluateAll((all) => all.map((one) => parseFloat(getComputedStyle(one).fontSize)));
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(12);
});

test("hiding ends with Predict, and a link's own can be ended beside the transport", async ({ page, open, id }) => {
  await open("?view=learn&lesson=predict");
  await id("view-play").click();
  await expect(id("timeline")).toHaveAttribute("max", "49");
  await open("?view=learn&lesson=predict&hide=1");
  await id("view-play").click();
  await expect(id("timeline")).toHaveAttribute("max", "0");
  await page.locator("#transport").getByRole("button", { name: "Show them" }).click();
  await expect(id("timeline")).toHaveAttribute("max", "49");
});

test("Predict works by keyboard alone and keeps a score", async ({ page, open, id, press }) => {
  await open("?view=learn&turn=4");
  await press("Predict");
  await expect(page.locator("#transport")).toContainText("4 / ?");
  await id("predict-no").press("Enter");
  await expect(id("feedback")).toContainText("It does capture");
  await id("predict-yes").press("Enter");
  // The choices are the table's 2 3 4, then the played 3.
  for (const key of "Tab Tab Tab Tab Enter Shift+Tab Enter Shift+Tab Enter Tab Tab Tab Tab Enter".split(" ")) await page.keyboard.press(key);
  await expect(id("feedback")).toContainText("Right!");
  await expect(id("score")).toHaveText("Score 1 / 2");
  await expectBoard(page, TURN_6);
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 844 } });

  test("Predict explains a wrong order", async ({ page, open, id }) => {
    await open("?view=learn&lesson=predict&turn=5");
    await id("predict-yes").tap();
    for (const index of [3, 1, 2]) await page.locator(".choice").nth(index).tap();
    await id("predict-done").tap();
    await expect(id("feedback")).toContainText("in the order 3 4 3, not 3 3 4");
    await expect(id("feedback")).toContainText("A stack is last in, first out: the 4 lay above the 3");
  });

  test("a double tap answers once", async ({ page, open, id }) => {
    await page.clock.install();
    await open("?view=learn&lesson=predict");
    await page.clock.pauseAt(Date.now() + 60_000);
    const { x, y } = await id("predict-no").boundingBox();
    for (const wait of [100, 1000]) {
      await page.touchscreen.tap(x + 20, y + 20);
      await page.clock.runFor(wait);
    }
    await expect(id("score")).toHaveText("Score 1 / 1");
    await page.touchscreen.tap(x + 20, y + 20);
    await page.clock.runFor(100);
    await expect(id("score")).toHaveText("Score 2 / 2");
  });
});

test("hide=1 gives nothing away in any view until it is played", async ({ page, open, id }) => {
  const endless = "?a=4,8,5,6,3,5&b=5,3,2,6,6,3";
  const spoilers = [
    ['[data-turn="4"]', "&turn=3"],
    ["[data-testid=check]", "&turn=3&view=learn"],
    ["[data-testid=result]", "&turn=50"],
  ];
  // Each is there to be seen without hide=1.
  for (const [spoiler, query] of spoilers) {
    await open(endless + query);
    await expect(page.locator(spoiler)).not.toHaveCount(0);
    await expect(page.locator("#transport")).toContainText(/every.*50.*Endless/);
  }
  for (const view of ["", "&view=learn", "&view=learn&lesson=code", "&view=learn&lesson=predict", "&embed=1"]) {
    await open(`${endless}&turn=3&hide=1${view}`);
    // Stepping back first gives Last somewhere to go, which shows when the page has answered it.
    await id("timeline").fill("2");
    await expect(id("timeline")).toHaveAttribute("aria-valuetext", /^Turn 2:/);
    await id("last").click();
    await expect(id("timeline")).toHaveAttribute("aria-valuetext", /^Turn 3:/);
    await expect(id("timeline")).toHaveAttribute("max", "3");
    await expect(page.locator("#transport")).not.toContainText(/50|Endless|every/);
    for (const [spoiler] of spoilers) await expect(page.locator(spoiler)).toHaveCount(0);
  }
  await open("?hide=1");
  await id("compare").click();
  await expect(page.locator("#rules")).toContainText("comparison of rules is hidden");
  await expect(id("comparison")).toHaveCount(0);
  await page.getByRole("button", { name: "Show them" }).click();
  await expect(id("comparison")).toBeVisible();
  await expect(id("timeline")).toHaveAttribute("max", "49");
  await open("?a=1&b=2&hide=1");
  await id("forward").click();
  await expect(id("result")).toHaveAttribute("data-outcome", "b");
});
