import { TURN_5, board, cases, clipboardPaste, expect, expectBoard, settle, test } from "./site.mjs";

const LANQIAO = "96J5A898QA\n6278A7Q973";
const fields = (id) => Promise.all([id("input-a").inputValue(), id("input-b").inputValue()]);

test("a result says so when the form holds other hands", async ({ page, open, id }) => {
  await open();
  await expect(id("undealt")).toHaveCount(0);
  await clipboardPaste(id("input-a"), LANQIAO);
  await expect(id("undealt")).toBeInViewport({ ratio: 1 });
  await page.locator("select[name=rules]").selectOption("lanqiao");
  await id("last").click();
  await id("undealt").getByRole("button", { name: "Use them" }).click();
  await id("last").click();
  await expect(page.locator("#answer")).toHaveText("2J9A7QA6Q6889977");
  await id("input-b").press("1");
  await id("undealt").getByRole("button", { name: "Revert" }).click();
  await expect(id("input-b")).toHaveValue("6 2 7 8 A 7 Q 9 7 3");
  await expect(id("undealt")).toHaveCount(0);
});

test("the notice of undealt hands is in sight wherever the old deal is, and hides no sentence", async ({ page, open, id }) => {
  await page.setViewportSize({ width: 360, height: 600 });
  await open();
  await id("input-a").fill("7 8");
  for (const part of ["turn-number", "paper", "share"]) {
    await id(part).click();
    await expect(id("undealt")).toBeInViewport({ ratio: 1 });
  }
  await page.keyboard.press("Escape");
  await page.evaluate(() => scrollTo(0, 0));
  const sentence = await id("narration").boundingBox();
  expect((await id("undealt").boundingBox()).y).toBeGreaterThan(sentence.y + sentence.height);
});

test("a hand pasted into each field is taken as it is, however short", async ({ open, id }) => {
  for (const hands of [["7", "10"], ["1 2 3 4", "5 6 7 8"]]) {
    await open();
    await clipboardPaste(id("input-a"), hands[0]);
    await clipboardPaste(id("input-b"), hands[1]);
    await expect.poll(() => fields(id)).toEqual(hands);
    await expect(id("split")).toHaveCount(0);
  }
});

test("Check and the hang report act on the hands that were typed", async ({ page, open, id, press }) => {
  await open("?view=learn");
  await clipboardPaste(id("input-a"), "1 2\n3 4 5");
  await expect(id("undealt")).toBeVisible();
  await id("output").fill("B wins\n4 5\n1 3 2");
  await id("check").click();
  await expect(id("diagnosis")).toHaveAttribute("data-verdict", "correct");
  await clipboardPaste(id("input-a"), "1 1 1\n2 2 2");
  await press("It hangs or crashes");
  await expect(page.locator("#hazards")).toContainText("Turn 28 repeats turn 0");
  await id("input-b").fill("2 z");
  await id("check").click();
  await expect(id("input-b")).toBeFocused();
  await expect(id("diagnosis")).toHaveCount(0);
});

test("Enter goes from A to B, deals, and hands the arrows to the game", async ({ page, open, id }) => {
  await open();
  await id("input-a").selectText();
  await page.keyboard.type("2 4 6 5 3 1\n3 1 3 5 6 7\n");
  await expectBoard(page, "2 4 6 5 3 1 |  | 3 1 3 5 6 7");
  await page.keyboard.press("ArrowRight");
  await expectBoard(page, "4 6 5 3 1 | 2 | 3 1 3 5 6 7");
});

test("a first paste replaces the hand, unless it continues it", async ({ page, open, id }) => {
  await open();
  await clipboardPaste(id("input-a"), "96J5A898QA");
  await clipboardPaste(id("input-b"), " 7 8");
  await expect.poll(() => fields(id)).toEqual(["96J5A898QA", "3 1 3 5 6 4 7 8"]);
  await clipboardPaste(id("input-a"), "KQJ");
  await expect(id("input-a")).toHaveValue("96J5A898QAKQJ");
  // As a phone's keyboard pastes.
  await page.keyboard.insertText("1 2\n3 4");
  await expect.poll(() => fields(id)).toEqual(["1 2", "3 4"]);
});

test("a link opens from inside chat text", async ({ page, open, id }) => {
  await open("?a=1&b=2");
  await clipboardPaste(id("input-a"), "看这个http://example.test/fish/?a=2,4,1,2,5,6&b=3,1,3,5,6,4&turn=5，第5手很怪\n对吧");
  await page.keyboard.press("Enter");
  await expectBoard(page, TURN_5);
});

test("Ctrl+Z takes a two-line paste back from both fields", async ({ page, open, id }) => {
  await open();
  await id("input-b").selectText();
  await page.keyboard.type("9 9");
  await clipboardPaste(id("input-a"), "1 2\n3 4");
  await expect.poll(() => fields(id)).toEqual(["1 2", "3 4"]);
  for (const [key, texts] of [["z", ["2 4 1 2 5 6", "9 9"]], ["z", ["2 4 1 2 5 6", "3 1 3 5 6 4"]], ["Shift+z", ["2 4 1 2 5 6", "9 9"]], ["y", ["1 2", "3 4"]]]) {
    await page.keyboard.press(`ControlOrMeta+${key}`);
    await expect.poll(() => fields(id)).toEqual(texts);
  }
});

test("every pasted deal of the cases is dealt as meant, or questioned", async ({ page, open, id }) => {
  await open();
  for (const { text, a, b, may_refuse: mayRefuse } of cases("pasted-deals")) {
    await clipboardPaste(id("input-a"), "9 9 9\n2 2");
    await page.keyboard.press("Enter");
    await expectBoard(page, "9 9 9 |  | 2 2");
    await clipboardPaste(id("input-a"), text);
    await id("deal").press("Enter");
    await settle(page);
    if (!a || (mayRefuse && (await id("error").count()))) {
      await expect(id("error"), text).toBeVisible();
      await expect(id("input-a")).toHaveValue(text);
      expect(await board(page), text).toBe("9 9 9 |  | 2 2");
    } else {
      expect(await board(page), text).toBe(`${a.join(" ")} |  | ${b.join(" ")}`);
    }
  }
});
