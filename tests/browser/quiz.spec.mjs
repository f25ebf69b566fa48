import { board, expect, expectAccessible, test } from "./site.mjs";

const QUIZ = "view=learn&lesson=predict";
const table = (page, index) => page.locator(`[data-pile=table][data-index="${index}"]`);

/** Which cards each learner takes, from the indexes of the equal card and of the played one on top. */
const IDEAS = {
  right: (equal, top) => Array.from({ length: top - equal + 1 }, (_, taken) => top - taken),
  "picking up from the bottom": (equal, top) => IDEAS.right(equal, top).reverse(),
  "leaving the equal card": (equal, top) => IDEAS.right(equal, top).slice(0, -1),
  "taking only the pair": (equal, top) => [top, equal],
};

/** Answers the present question about a turn, by looking at the board alone. Returns whether it was marked right. */
async function answer(page, idea, press = (target) => target.click()) {
  const id = (name) => page.getByTestId(name);
  const [, rank] = (await id("question").textContent()).match(/plays (\d+) next/);
  const cards = (await board(page)).split(" | ")[1].split(" ").filter(Boolean);
  await press(id(cards.includes(rank) ? "predict-yes" : "predict-no"));
  if (cards.includes(rank)) {
    await expect(page.locator(".moving")).toHaveCount(0);
    for (const index of IDEAS[idea](cards.indexOf(rank), cards.length)) await press(table(page, index), true);
    await press(id("predict-done"));
  }
  const isRight = (await id("feedback").textContent()).includes("✓");
  await press(id("quiz-continue"));
  return isRight;
}

for (const idea of Object.keys(IDEAS).slice(1)) {
  test(`${idea} fails within the first three questions`, async ({ page, open, id }) => {
    await open(`?${QUIZ}`);
    const marks = [];
    for (const number of ["1", "2", "3"]) {
      await expect(id("question")).toHaveAttribute("data-number", number);
      marks.push(await answer(page, idea, (target) => target.press("Enter")));
    }
    expect(marks).toContain(false);
  });
}

test("a question appears only once the cards lie still", async ({ page, open, id }) => {
  await open(`?${QUIZ}`);
  const stateWhenAsked = () =>
    new Promise((resolve) => {
      const look = () => document.querySelector("[data-testid=question]") && resolve(document.querySelectorAll(".moving").length);
      new MutationObserver(look).observe(document.body, { childList: true, subtree: true, attributes: true });
      look();
    });
  expect(await page.evaluate(stateWhenAsked)).toBe(0);
  expect(await board(page)).toBe("1 2 5 6 | 2 3 4 | 1 3 5 6 4");
  for (const part of ["deal", "timeline", "compare"]) await expect(id(part)).toHaveCount(0);
});

test.describe("on a short phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 600 } });

  /** On the foot of a card, which is what shows of it, and as quickly as a finger can go. */
  const tap = (page) => async (target, isCard) => {
    if (!isCard) return target.tap();
    const { x, y, width, height } = await target.boundingBox();
    await page.touchscreen.tap(x + width / 2, y + height - 8);
  };

  test("a right learner ends with the exam and full marks, and sees the way on", async ({ page, open, id }) => {
    test.slow();
    await open(`?${QUIZ}`);
    const total = Number(await id("question").getAttribute("data-total"));
    expect(total).toBeLessThanOrEqual(10);
    for (let number = 1; number < total; number++) {
      await expect(id("question")).toHaveAttribute("data-number", String(number));
      await expect(page.locator("#quiz")).toBeInViewport({ ratio: 0.99 });
      expect(await answer(page, "right", tap(page))).toBe(true);
    }
    await expect(id("question")).toContainText("Can B get 3 2 4 1?");
    await expectAccessible(page);
    for (const move of ["push", "push", "push", "pop", "pop", "push", "pop", "pop"]) await id(`exam-${move}`).tap();
    await expect(id("feedback")).toContainText("Right! It can be done");
    await id("quiz-continue").tap();
    await expect(page.locator("#question")).toContainText(`${total} / ${total}`);
    await expect(id("next-lesson")).toBeInViewport({ ratio: 1 });
    await page.reload();
    await id("quiz-again").tap();
    await expect(id("question")).toHaveAttribute("data-number", "1");
  });

  test("every card of a stack of nine shows 24 px, and no brisk tap is lost", async ({ page, open, id }) => {
    await open(`?a=1,3,5,7,9,2&b=2,4,6,8,1,3&turn=9&${QUIZ}`);
    await id("predict-yes").tap();
    await expect(page.locator("button.card")).toHaveCount(10);
    await expect(page.locator(".moving")).toHaveCount(0);
    const feet = await page.locator("button.card").evaluateAll((all) => all.map((card) => card.getBoundingClientRect().bottom));
    expect(Math.min(...feet.slice(1).map((foot, index) => feet[index] - foot))).toBeGreaterThanOrEqual(24);
    for (const index of IDEAS.right(0, 9)) await tap(page)(table(page, index), true);
    await expect(table(page, 0)).toHaveAttribute("data-number", "10");
  });
});

test("an order that cannot be had is explained", async ({ open, id }) => {
  await open(`?a=1&b=6&turn=1&${QUIZ}`);
  await expect(id("question")).toContainText("3 1 2 4");
  await id("exam-impossible").click();
  await expect(id("feedback")).toContainText("Right! It cannot be done: when 1 must come out, 2 still lies on it.");
});
