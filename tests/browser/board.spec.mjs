import { START, TURN_4, TURN_5, expect, expectBoard, test } from "./site.mjs";

/** What the board says, each time that it changes, while the running animation is taken through by hand. */
const film = (page) =>
  page.evaluate(async () => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const text = (selector) => all(selector).map((one) => one.textContent).join("");
    const animations = document.getAnimations();
    animations.forEach((animation) => animation.pause());
    const frames = [];
    for (let part = 0; part < 100; part += 2) {
      for (const animation of animations) animation.currentTime = (animation.effect.getTiming().duration * part) / 100;
      await new Promise((resolve) => setTimeout(resolve, 20));
      await new Promise((resolve) => setTimeout(resolve, 20));
      const colour = (id) => getComputedStyle(document.querySelector(`[data-id="${id}"]`)).borderBottomColor;
      const [top] = all(".table .end.last:not(.absent)");
      const column = (one) => one?.style.getPropertyValue("--column") ?? "-";
      const frame = [
        text(".pile.table .kind"),
        text(".pile.b .kind"),
        `top ${column(top)} slot ${column(all(".table .slot")[0])}`,
        `lit ${text(".lamp.lit")}`,
        `blue ${window.captured.filter((id) => colour(id) === "rgb(111, 183, 240)").length}`,
        text(".b .badge:not(.absent)") + text(".a .badge:not(.absent)"),
      ].join(", ");
      if (frame !== frames.at(-1)) frames.push(frame);
    }
    return frames;
  });

test("labels, marks, lamps and colours follow each card of a capture, forward and back", async ({ page, open, id }) => {
  await open("?turn=25");
  await page.evaluate(() => {
    window.captured = [...document.querySelectorAll("[data-pile=table], [data-pile=b][data-index='0']")].map((card) => card.dataset.id);
  });
  await page.getByLabel("Speed").selectOption("¼×");
  await id("forward").click();
  await expectBoard(page, "6 1 3 1 2 3 2 |  | 4 5 6 4 5");
  const forward = await film(page);
  expect(forward.slice(0, 5)).toEqual([
    "stack · 3, queue · 2, top 2 slot 3, lit 456, blue 1, playing",
    "stack · 3, queue · 1, top 2 slot 3, lit 456, blue 1, playing",
    "stack · 4, queue · 1, top 3 slot 4, lit 456, blue 0, playing",
    "stack · 3, queue · 1, top 2 slot 3, lit 456, blue 0, playing",
    "stack · 2, queue · 1, top 1 slot 2, lit 45, blue 0, playing",
  ]);
  expect(forward.at(-1)).toBe("stack · 0, queue · 5, top - slot 0, lit , blue 4, playing");
  await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
  await expect(page.locator(".a .badge:not(.absent)")).toHaveText("plays next");
  await expect(page.locator(".pile.b .kind")).toHaveText("queue · 5");

  await id("back").click();
  await expectBoard(page, "6 1 3 1 2 3 2 | 5 4 6 | 5 4");
  const back = await film(page);
  expect(back[0]).toBe("stack · 0, queue · 5, top - slot 0, lit , blue 4, playing");
  expect(back.slice(-5).reverse()).toEqual(forward.slice(0, 5));
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 600 }, reducedMotion: "reduce" });
  const card = (page, pile, index) => page.locator(`[data-pile=${pile}][data-index="${index}"]`);

  test("a tap plays the next card, and follows any other", async ({ page, open, id }) => {
    await open("?turn=4");
    await card(page, "b", 0).tap();
    await expectBoard(page, TURN_4);
    await card(page, "a", 0).tap();
    await expectBoard(page, TURN_5);
    const followed = page.locator(".followed");
    for (const [turn, pile, index] of [[0, "b", "2"], [6, "b", "3"], [14, "table", "2"]]) {
      await id("timeline").fill(String(turn));
      await expect(followed).toHaveAttribute("data-pile", pile);
      await expect(followed).toHaveAttribute("data-index", index);
    }
    await id("first").tap();
    await expectBoard(page, START);
    await followed.tap();
    await expect(followed).toHaveCount(0);
  });

  for (const [width, height] of [[360, 600], [390, 664]]) {
    for (const lang of ["zh", "en"]) {
      test(`at ${width} × ${height} the board and its buttons fit together (${lang})`, async ({ page, open, id }) => {
        await page.setViewportSize({ width, height });
        const fits = async (...others) => {
          for (const part of [page.locator("#board"), page.locator(".buttons"), ...others]) await expect(part).toBeInViewport({ ratio: 1 });
          expect(await page.evaluate(() => scrollY)).toBe(0);
        };
        await open(`?lang=${lang}`);
        await fits(id("timeline"), id("legend"), id("intro-offer"));
        await expect(id("narration")).toContainText(lang === "zh" ? /先进先出.*后进先出/ : /first in, first out.*last in, first out/);
        await open(`?lang=${lang}&embed=1`);
        await fits();
        await open(`?lang=${lang}&turn=25&view=learn&lesson=predict`);
        await fits(page.locator("#predict"));
        await id("predict-yes").click();
        for (const choice of await page.locator(".choice").all()) await choice.dispatchEvent("click");
        await fits(page.locator("#predict"));
        await id("predict-done").dispatchEvent("click");
        await fits(page.locator(".feedback"));
        for (const lesson of ["code", "check"]) {
          await open(`?lang=${lang}&view=learn&lesson=${lesson}`);
          expect((await page.locator(".stage").boundingBox()).height).toBeLessThanOrEqual(height);
        }
      });
    }
  }
});
