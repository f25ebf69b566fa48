import { largeDeal } from "./deals.mjs";
import { END, START, TURN_4, TURN_5, TURN_6, board, example, expect, expectBoard, test } from "./site.mjs";

test("the example plays to the classic answer", async ({ page, open, id }) => {
  await open();
  await expectBoard(page, START);
  await expect(id("result")).toHaveCount(0);
  await page.getByLabel("Speed").selectOption("16×");
  await id("play").click();
  await expect(id("result")).toHaveAttribute("data-outcome", "b");
  expect(await page.locator("#answer").textContent()).toBe("B胜利\nB的手牌：1 6 5 2 3 4 1 \n桌上的牌：3 4 5 6 2 \n");
  await expect(id("play")).toHaveAccessibleName("Play");
});

test("buttons, keys, the timeline and the log all move the cursor", async ({ page, open, id, press }) => {
  await open("?turn=4");
  const steps = [
    [() => id("forward").click(), TURN_5],
    [() => page.keyboard.press("ArrowRight"), TURN_6],
    [() => page.keyboard.press("ArrowLeft"), TURN_5],
    [() => id("back").click(), TURN_4],
    [() => press("plays 3, takes 3 4 3"), TURN_6],
    [() => id("last").click(), END],
    [() => id("timeline").fill("5"), TURN_5],
    [() => page.keyboard.press("Home"), START],
    [() => page.keyboard.press("End"), END],
    [() => id("first").click(), START],
  ];
  for (const [act, cards] of steps) {
    await act();
    await expectBoard(page, cards);
  }
  await page.keyboard.press("Space");
  await expect(id("play")).toHaveAccessibleName("Pause");
  await page.keyboard.press("Space");
  await expect(id("play")).toHaveAccessibleName("Play");
  const paused = await board(page);
  const turn = Number(await id("timeline").inputValue());
  await id("input-a").press("End");
  await id("play").press("Control+End");
  expect(await board(page)).toBe(paused);
  // The page may be slow to react, but it answers in order: the next step must start from where it paused.
  await id("forward").click();
  await expect(id("timeline")).toHaveValue(String(turn + 1));
});

test("the timeline follows a mouse both ways", async ({ page, open, id }) => {
  await open();
  const { x, y, width } = await id("timeline").boundingBox();
  await page.mouse.move(x + 5, y + 20);
  await page.mouse.down();
  await page.mouse.move(x + width + 9, y + 20, { steps: 5 });
  await expectBoard(page, END);
  await page.mouse.move(x + (width * 6) / 49, y + 20, { steps: 5 });
  await expectBoard(page, TURN_6);
});

test("reduced motion moves nothing", async ({ page, open, id }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open("?turn=4");
  await page.getByLabel("Speed").selectOption("¼×");
  await id("forward").click();
  await expectBoard(page, TURN_5);
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});

test("small steps stop inside a capture, and a link reopens there", async ({ page, open, id, press }) => {
  await open("?turn=4");
  await press("Small steps");
  for (const word of ["Dequeue", "Push", "Match"]) {
    await id("forward").click();
    await expect(id("narration")).toContainText(word);
  }
  await expect(page).toHaveURL(/turn=4&step=3/);
  await page.reload();
  await expectBoard(page, "2 5 6 | 2 3 4 1 1 | 3 5 6 4");
  await expect(page.locator("[data-pile=table].pair")).toHaveText(["1", "1"]);
  for (const word of ["Pop", "Enqueue", "Pop", "Enqueue"]) {
    await id("forward").click();
    await expect(id("narration")).toContainText(word);
  }
  await expectBoard(page, TURN_5);
});

test("an endless game marks its cycle and its two equal positions", async ({ page, open, id, press }) => {
  await open();
  await example(page, "endless");
  await expect(id("cycle")).toContainText("26");
  await press("Turn 24");
  const first = "8 5 5 5 | 4 2 6 | 6 3 6 3 3";
  await expectBoard(page, first);
  await expect(id("result")).toHaveCount(0);
  await press("Turn 50");
  await expect(id("result")).toHaveAttribute("data-outcome", "endless");
  await expect(id("result")).toContainText("repeats turn 24");
  expect(await board(page)).toBe(first);
});

test("a game at the turn limit scrubs in a DOM of bounded size", async ({ page, open, id }) => {
  await open(`${largeDeal(1)}&match=leave&turn=9999999`);
  await expect(id("timeline")).toHaveAttribute("max", "10000000");
  await expect(id("timeline")).toHaveValue("9999999");
  // The timeline has just taken the place of the progress bar.
  expect(await page.locator(".timeline svg").boundingBox()).toEqual(await id("timeline").boundingBox());
  await id("forward").click();
  await expect(id("result")).toHaveAttribute("data-outcome", "undecided");
  await expect(page.locator("#app #board")).toBeVisible();
  expect(await page.locator("#app *").count()).toBeLessThan(600);
  await id("first").click();
  await expect(page.locator("[data-pile=a]").last()).toHaveAttribute("data-index", "999");
});

test("the language follows the browser, and the switch", async ({ browser, site }) => {
  const page = await browser.newPage({ locale: "zh-TW" });
  await page.goto(`${site}?turn=5`);
  await expect(page.getByTestId("narration")).toHaveText("钓到了！ 1 1 依次出栈（后进先出），再依次排到 A 的队尾。");
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-CN");
  await page.getByTestId("lang").click();
  await expect(page).toHaveURL(/lang=en/);
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
  await expect(page.getByTestId("narration")).toContainText("A catch");
  await page.close();
});

test("the document has its language before the board is drawn, so that it is laid out once", async ({ page, site }) => {
  await page.addInitScript(() => {
    window.changes = [];
    const nameOf = (change) => change.attributeName ?? change.addedNodes[0]?.id;
    const observer = new MutationObserver((changes) => window.changes.push(...changes.map(nameOf)));
    observer.observe(document, { subtree: true, childList: true, attributeFilter: ["lang"] });
  });
  await page.goto(`${site}?lang=en`);
  const order = () => page.evaluate(() => window.changes.filter((name) => name === "lang" || name === "board"));
  await expect.poll(order).toEqual(["lang", "board"]);
});
