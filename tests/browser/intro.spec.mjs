import { TURN_4, board, expect, expectAccessible, expectBoard, test } from "./site.mjs";

const SLOT = "slot";
/** Each step: a wrong touch and its reason, then the right one. A touch is a pile, and a card's index or the slot. */
const STEPS = [
  [["a", 2], "The 5 must wait: 1 3 came before it.", ["a", 0]],
  [["a", 0], "It is B’s turn", ["b", 0]],
  [["table", 1], "It is A’s turn", ["a", 0]],
  [["table", 0], "Nothing can slip under the 1.", ["table", SLOT]],
  [["b", 1], "The 4 must wait", ["b", 0]],
  [["table", 0], "That 1 is buried under 2 3 1", ["table", 3]],
  [["b", 0], "No pushing in", ["b", SLOT]],
  [["table", 1], "That 2 is buried under 3", ["table", 2]],
  [["a", 0], "The cards to take are on the table.", ["table", 1]],
  [["table", SLOT], "The cards to take are on the table.", ["table", 0]],
];

const find = (page, [pile, index]) =>
  page.locator(index === SLOT ? `.pile.${pile} .slot` : `[data-pile=${pile}][data-index="${index}"]`);

async function takeLesson(page, touch) {
  for (const [wrong, reason, right] of STEPS) {
    await expect(page.getByTestId("intro")).not.toContainText(/queue|stack/i);
    const before = await board(page);
    await touch(find(page, wrong));
    await expect(page.getByRole("alert").getByTestId("slip")).toContainText(reason);
    expect(await board(page)).toBe(before);
    await touch(find(page, right));
    await expect(page.getByTestId("slip")).toHaveCount(0);
    await expect(page.locator("#question")).toBeFocused();
  }
  await expect(page.getByTestId("trail").locator(".chips")).toHaveText(["1231", "1321"]);
  await expect(page.getByTestId("intro")).toContainText(/Queue\s*First in, first out.*Stack\s*Last in, first out/);
}

test.describe("by touch", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 600 }, reducedMotion: "reduce" });

  test("the first lesson explains each wrong touch, fits the screen, and leads on", async ({ page, open, id }) => {
    await open("?turn=4");
    await id("intro-shortcut").tap();
    await expect(page).toHaveURL(/lesson=intro/);
    await takeLesson(page, async (target) => {
      await expectAccessible(page);
      await expect(page.locator("#board")).toBeInViewport({ ratio: 1 });
      await expect(page.locator("#question")).toBeInViewport({ ratio: 1 });
      await target.tap();
    });
    await expectAccessible(page);
    await expect(id("next-lesson")).toBeInViewport({ ratio: 1 });
    await id("next-lesson").tap();
    await expect(id("question")).toBeVisible();
    await id("lesson-write").tap();
    for (const lesson of ["code", "check"]) {
      await id("next-lesson").tap();
      await expect(id(`lesson-${lesson}`)).toHaveAttribute("aria-pressed", "true");
      // Watch the code needs the whole screen.
      await expect(id(lesson === "code" ? "line-forward" : `lesson-${lesson}`)).toBeInViewport();
    }
  });
});

test("the first lesson works by keyboard alone", async ({ page, open }) => {
  await open("?lesson=intro");
  await takeLesson(page, async (target) => {
    await page.locator("#question").focus();
    for (let tabs = 0; !(await target.evaluate((one) => one === document.activeElement)); tabs++) {
      expect(tabs).toBeLessThan(10);
      await page.keyboard.press("Tab");
    }
    await page.keyboard.press("Space");
  });
});

test("skipping the lesson leaves the learner's game as it was", async ({ page, open, id }) => {
  await open("?turn=4&view=learn&lesson=intro");
  await expect(page.locator(".lessons button").first()).toHaveAttribute("aria-pressed", "true");
  await find(page, ["a", 0]).click();
  await page.keyboard.press("ArrowRight");
  await id("intro-skip").click();
  await expectBoard(page, TURN_4);
});

test("the Learn tab opens on Intro, and a reload keeps the step", async ({ page, open, id }) => {
  await open();
  await id("view-learn").click();
  await find(page, ["a", 0]).click();
  await expectBoard(page, "3 5 | 1 | 2 1 4");
  await expect(page).toHaveURL(/lesson=intro/);
  await page.reload();
  await expectBoard(page, "3 5 | 1 | 2 1 4");
});
