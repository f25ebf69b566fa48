import { START, TURN_4, TURN_5, board, cases, example, expect, expectBoard, paste, test } from "./site.mjs";

test("a typed deal is previewed, played, shared and reopened", async ({ page, context, open, id }) => {
  await open();
  await id("input-b").fill("");
  await id("input-a").fill("");
  await page.keyboard.type("k, 2  3");
  await expect(page.locator("#about-a .chip")).toHaveText(["K", "2", "3"]);
  await page.keyboard.press("Enter");
  await page.keyboard.type("2 10\n");
  await expectBoard(page, "13 2 3 |  | 2 10");
  await expect(id("input-a")).toHaveValue("k, 2  3");
  await id("timeline").fill("3");
  await id("share").click();
  const link = await id("share-link").inputValue();
  expect(link).toMatch(/\/class\/cat-fishing\/\?a=K,2,3&b=2,10&turn=3$/);
  await expect(page).toHaveURL(link);
  const other = await context.newPage();
  await other.goto(link);
  await expectBoard(other, "3 2 2 | 13 | 10");
});

test("a mistake is named, and keeps the text and the game", async ({ page, open, id }) => {
  await open("?turn=4");
  await id("input-b").fill("3 <b>1</b> 3");
  await id("deal").click();
  await expect(id("error")).toHaveText("Hand B, card 2: “<b>1</b>” is not a card. Use 0–13 or A X T J Q K.");
  await expect(id("input-b")).toHaveValue("3 <b>1</b> 3");
  await expect(id("input-b")).toBeFocused();
  await expectBoard(page, TURN_4);
  await id("input-b").fill("3 1 3");
  await expect(id("error")).toHaveCount(0);
});

test("Enter while composing does not deal", async ({ page, open, id }) => {
  await open("?turn=4");
  await id("input-a").fill("1 2");
  await id("input-b").dispatchEvent("keydown", { key: "Enter", isComposing: true, bubbles: true });
  expect(await board(page)).toBe(TURN_4);
  // The page may be slow to react, but it answers in order: the old game must still be there to go on with.
  await id("forward").click();
  await expectBoard(page, TURN_5);
  await id("input-b").dispatchEvent("keydown", { key: "Enter", bubbles: true });
  await expectBoard(page, "1 2 |  | 3 1 3 5 6 4");
});

test("a paste in each contest's format fills both fields and gives that contest's answer", async ({ page, open, id }) => {
  for (const [rules, text, a, answer] of [["lanqiao", "5K\r\nAXJQ\r\n", "5 K", "XJQ\n"], ["huawei", "[5,6],[7,9,4]", "5 6", "4\n"]]) {
    await open();
    await page.locator("select[name=rules]").selectOption(rules);
    await paste(id("input-a"), text);
    await expect(id("input-a")).toHaveValue(a);
    await id("deal").click();
    await id("last").click();
    expect(await page.locator("#answer").textContent()).toBe(answer);
  }
});

test("every typed deal of the cases is read right in the form", async ({ page, open, id }) => {
  await open();
  const readable = cases("typed-deals").filter((one) => one.a);
  expect(readable.length).toBeGreaterThan(0);
  for (const { text, a, b } of readable) {
    // Many cases spell the same deal, which must not be on the board already.
    await example(page, "endless");
    await expectBoard(page, "4 8 5 6 3 5 |  | 5 3 2 6 6 3");
    await id("input-b").fill("");
    await paste(id("input-a"), text);
    await page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
    if (await id("split").count()) await id("split").click();
    await id("deal").click();
    await expectBoard(page, `${a.join(" ")} |  | ${b.join(" ")}`);
  }
  await paste(id("input-a"), "1 2 3\n4 z 5");
  await id("deal").click();
  await expect(id("error")).toContainText("Hand B, card 2");
  await expect(id("input-a")).toHaveValue("1 2 3\n4 z 5");
});

test("a run of cards is split only when asked", async ({ page, open, id }) => {
  await open();
  await paste(id("input-a"), "1 2 3 4");
  await expect(id("split")).toHaveText("Split into two hands: 2 for A, 2 for B");
  await id("deal").click();
  await expectBoard(page, "1 2 3 4 |  | 3 1 3 5 6 4");
});

test("a changed switch is stated, narrated and kept in the link", async ({ page, open, id }) => {
  await open("?turn=6");
  await id("compare").click();
  await page.getByText("Adjust the rules").click();
  await page.locator("select[name=pickup]").selectOption("bottom");
  await expect(page).toHaveURL(/turn=6&pickup=bottom$/);
  await page.reload();
  await expectBoard(page, "2 5 6 1 1 | 2 | 5 6 4 3 4 3");
  await expect(id("narration")).toContainText("deepest first");
  await expect(page.locator("#rules")).toContainText("deepest first");
  await expect(page.locator("select[name=rules]")).toHaveValue("custom");
  await page.locator("select[name=rules]").selectOption("huawei");
  await id("compare").click();
  await expect(page.locator("select[name=jack]")).toHaveValue("sweep");
});

test("the comparison shows each preset and goes to where it parts", async ({ page, open, id }) => {
  await open();
  await id("compare").click();
  await expect(page.getByRole("row", { name: "Pairs only" })).toContainText("Never ends");
  const printing = page.getByRole("row", { name: "first printing" });
  await expect(printing).toContainText("A wins");
  await printing.getByRole("button", { name: "Turn 5" }).click();
  await expectBoard(page, "2 5 6 1 | 2 3 4 1 | 3 5 6 4");
  await expect(page.locator("select[name=rules]")).toHaveValue("first-printing");
});

test("Shuffle deals as many cards as the board has, and an example says if it changes the rules", async ({ page, open, id, press }) => {
  for (const [query, cards] of [["", 6], ["?a=1,2,3&b=4,5,6", 3]]) {
    await open(query);
    const before = await board(page);
    await press("Shuffle");
    await expect.poll(() => board(page)).not.toBe(before);
    await expect(page.locator("[data-pile=b]")).toHaveCount(cards);
  }
  await open("?rules=lanqiao");
  await example(page, "deck");
  await press("Shuffle");
  await expect(page.locator("[data-pile=b]")).toHaveCount(26);
  await expect(page.locator("#toast")).toBeEmpty();
  await example(page, "textbook");
  await expect(page.locator("#toast")).toContainText("Classic");
  await expect(id("timeline")).toHaveAttribute("max", "49");
  await example(page, "longest");
  await expect(id("timeline")).toHaveAttribute("max", "287");
});

test("a field shows its cards only while it is edited, and one press clears it", async ({ page, open, id }) => {
  await open();
  const cards = page.locator("#about-a .chips");
  const place = await id("deal").boundingBox();
  await expect(cards).toBeHidden();
  await id("input-a").click();
  await expect(cards).toBeVisible();
  expect(await id("deal").boundingBox()).toEqual(place);
  await page.getByRole("button", { name: "Clear A" }).click();
  await page.keyboard.type("7");
  await expect(id("input-a")).toHaveValue("7");
});

test("a fast scrub writes the address sparingly, and ends on the right turn", async ({ page, open, id }) => {
  await page.clock.install();
  await open("?a=1,2,2,3,3,2&b=1,2,4,4,4,3");
  await expect(id("timeline")).toHaveAttribute("max", "287");
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.evaluate(() => {
    const write = history.replaceState.bind(history);
    window.writes = 0;
    history.replaceState = (...all) => {
      window.writes++;
      write(...all);
    };
  });
  // Safari throws after 100 writes in 30 seconds. These 200 seeks take that long, and timers fire between them.
  const pause = 150;
  for (let turn = 1; turn <= 200; turn++) {
    await id("timeline").fill(String(turn));
    await page.clock.runFor(pause);
    expect(await page.evaluate(() => window.writes), `turn ${turn}`).toBeLessThanOrEqual(20 + (turn * pause) / 400);
  }
  // The address kept up meanwhile.
  expect(await page.evaluate(() => window.writes)).toBeGreaterThan(75);
  await page.clock.runFor(400);
  await expect(page).toHaveURL(/turn=200$/);
});

test("a damaged link gets a message on a working page", async ({ page, open, id }) => {
  await open("?a=1,<img src=x>&b=2,3&rules=poker");
  await expect(id("error")).toContainText("Hand A, card 2: “<img”");
  await expect(id("error")).toContainText("rules cannot be “poker”");
  await expect(id("input-a")).toHaveValue("1,<img src=x>");
  await expect(page.locator("img")).toHaveCount(0);
  await expectBoard(page, START);
  await id("input-a").fill("1 4");
  await id("deal").click();
  await expect(id("error")).toHaveCount(0);
  await expect(page).toHaveURL(/\?a=1,4&b=2,3$/);
});

test("a link mended into the example deal leaves the address too", async ({ page, open, id }) => {
  await page.clock.install();
  await open("?a=2,4,1,2,5,z&b=3,1,3,5,6,4");
  await id("input-a").fill("2 4 1 2 5 6");
  await expect(page.locator("#about-a .chip")).toHaveCount(6);
  // The address is written from a timer.
  await page.clock.runFor(1000);
  expect(await page.evaluate(() => location.search)).toMatch(/5,z&/);
  await id("deal").click();
  await expect(page).toHaveURL(/5,6&/);
});
