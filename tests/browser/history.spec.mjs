import { START, TURN_5, example, expect, expectBoard, scroll, settle, test } from "./site.mjs";

test.use({ viewport: { width: 390, height: 664 } });

const JOURNEYS = {
  "a lesson": ["?view=learn&turn=4", "lesson-code"],
  "My answer is different": ["?turn=49", "different"],
};
for (const [name, [query, button]] of Object.entries(JOURNEYS)) {
  test(`Back returns from ${name} to the same place`, async ({ page, open, id }) => {
    await open(query);
    if (query.includes("view=learn")) await expect(page.locator("[data-rung]")).toHaveCount(11);
    await id(button).scrollIntoViewIfNeeded();
    await settle(page);
    const before = [page.url(), await scroll(page), await page.locator("main").innerText()];
    await id(button).click();
    await expect.poll(() => page.locator("main").innerText()).not.toBe(before[2]);
    await page.goBack();
    await expect.poll(async () => [page.url(), await scroll(page), await page.locator("main").innerText()]).toEqual(before);
  });
}

test("Back returns from a jump to the comparison or the verdict that it came from", async ({ page, open, id }) => {
  await open("?turn=14");
  await id("compare").click();
  const jump = page.getByRole("row", { name: "first printing" }).getByRole("button");
  await jump.click();
  await expect(page).toHaveURL(/turn=5&rules=first-printing$/);
  await page.goBack();
  await expect(page).toHaveURL(/turn=14$/);
  await expect(jump).toBeInViewport();

  await id("view-learn").click();
  await id("lesson-check").click();
  await id("output").fill("A wins\n5 6 2 3 1 4 6 5\n2 1 3 4");
  await id("check").click();
  const show = page.getByRole("button", { name: "Show turn 5 on the board" });
  await show.click();
  await expect(show).not.toBeInViewport();
  await page.goBack();
  await expect(show).toBeInViewport();
});

test("a sheet that was closed leaves no entry, and keeps what was done in it", async ({ page, open, id, press }) => {
  await open("?view=explore");
  await id("view-play").click();
  await id("share").click();
  await press("No spoilers");
  await press("Close");
  await settle(page);
  await expect(page).toHaveURL(/hide=1$/);
  await page.goBack();
  await expect(id("census-run")).toBeVisible();
});

test("Back with a sheet open closes it, and keeps the steps and the rules", async ({ page, open, id }) => {
  await open("?turn=4");
  await id("share").click();
  await page.keyboard.press("ArrowRight");
  await page.locator("select[name=rules]").selectOption("lanqiao");
  await page.goBack();
  await expect(id("share-link")).toHaveCount(0);
  await expect(page).toHaveURL(/turn=5&rules=lanqiao$/);
});

test("a Back is heard at any moment of a reload", async ({ page, open, id }) => {
  await open();
  await id("view-explore").click();
  await page.addInitScript(() => {
    // As soon as the page has read its address.
    const drawing = new MutationObserver(() => {
      if (!document.querySelector(".page")) return;
      drawing.disconnect();
      history.back();
    });
    drawing.observe(document, { childList: true, subtree: true });
  });
  const device = await page.context().newCDPSession(page);
  await device.send("Emulation.setCPUThrottlingRate", { rate: 6 });
  await page.reload();
  await expectBoard(page, START);
  await expect(page).not.toHaveURL(/explore/);
});

// Playwright may take the page's own write of the address for the end of a step, so each step waits for those.
async function backThenForward(page) {
  await settle(page);
  await page.goBack();
  await settle(page);
  await page.goForward();
}

const RETURNS = { "a reload": (page) => page.reload(), "Back then Forward": backThenForward };
for (const [name, comeBack] of Object.entries(RETURNS)) {
  test(`${name} keeps typed hands, a pasted output and the score`, async ({ page, open, id }) => {
    await open("?a=1&b=2&view=learn");
    await example(page, "textbook");
    await id("output").fill("B wins");
    await comeBack(page);
    await expect(id("output")).toHaveValue("B wins");

    await id("input-b").fill("7 z");
    await id("lesson-predict").click();
    await id("predict-no").click();
    await expect(page).toHaveURL(/turn=4&/);
    await comeBack(page);
    await expect(id("score")).toHaveText("1 right");
    await id("view-play").click();
    await expect(id("input-b")).toHaveValue("7 z");
  });
}

test("a link that is opened afresh starts clean", async ({ open, id }) => {
  await open();
  await id("input-b").fill("7");
  await open("?turn=1");
  await expect(id("input-b")).toHaveValue("3 1 3 5 6 4");
});

const STORAGE = {
  refused: () => ["sessionStorage", "localStorage"].forEach((name) => Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } })),
  full: () => (Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); }),
  damaged: () => (Storage.prototype.getItem = () => "1:ffffffff0f"),
};
for (const [name, spoil] of Object.entries(STORAGE)) {
  test(`the page works where storage is ${name}`, async ({ page, open, id }) => {
    await page.addInitScript(spoil);
    await open("?turn=4");
    await id("forward").click();
    await expect(page).toHaveURL(/turn=5$/);
    await page.reload();
    await expectBoard(page, TURN_5);
  });
}

test("a change of rules at the last turn stays at the end", async ({ page, open, id }) => {
  await open("?turn=23&rules=huawei");
  await id("last").click();
  for (const [rules, outcome] of [["classic", "b"], ["first-printing", "a"], ["pairs", "endless"]]) {
    await page.locator("select[name=rules]").selectOption(rules);
    await expect(id("result")).toHaveAttribute("data-outcome", outcome);
  }
});
