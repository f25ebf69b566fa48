import { largeDeal } from "./deals.mjs";
import { END, START, TURN_4, TURN_5, TURN_6, board, expect, expectBoard, test } from "./site.mjs";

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

/** Which row of the board each card is drawn in, at these fractions of the running animation. */
const rowsOver = (page, ids, fractions) =>
  page.evaluate(
    ([ids, fractions]) => {
      const lanes = [...document.querySelectorAll(".lane")].map((lane) => lane.getBoundingClientRect());
      return fractions.map((fraction) => {
        for (const animation of document.getAnimations()) {
          animation.pause();
          animation.currentTime = animation.effect.getTiming().duration * fraction;
        }
        const row = (id) => {
          const { top, bottom } = document.querySelector(`[data-id="${id}"]`).getBoundingClientRect();
          return "ATB"[lanes.findIndex((lane) => top >= lane.top && bottom <= lane.bottom)] ?? "-";
        };
        return ids.map(row).join("");
      });
    },
    [ids, fractions],
  );

test("captured cards travel one by one, and back in reverse", async ({ page, open, id }) => {
  await open("?turn=5");
  await page.getByLabel("Speed").selectOption("¼×");
  // B's played 3, then the table's 4 and 3.
  const cards = [8, 1, 6];
  await id("forward").click();
  expect(await board(page)).toBe(TURN_6);
  expect(await rowsOver(page, cards, [0, 0.4, 0.6, 0.75, 0.999])).toEqual(["BTT", "TTT", "-TT", "B-T", "BBB"]);
  await id("back").click();
  expect(await board(page)).toBe(TURN_5);
  expect(await rowsOver(page, cards, [0, 0.25, 0.4, 0.6, 0.999])).toEqual(["BBB", "B-T", "-TT", "TTT", "BTT"]);
  await id("timeline").fill("20");
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});

test("the tail's mark stands under the last card, however full the lane", async ({ page, open, id }) => {
  await open();
  for (let turn = 0; turn < 49; turn += 3) {
    await id("timeline").fill(String(turn));
    await expect(id("timeline")).toHaveAttribute("aria-valuetext", new RegExp(`^Turn ${turn}:`));
    const held = Number((await id("timeline").getAttribute("aria-valuetext")).match(/B holds (\d+)/)[1]);
    await expect(page.locator("[data-pile=b]")).toHaveCount(held);
    // A single card has one mark for both ends.
    const mark = page.locator(held === 1 ? ".b .end.first" : ".b .end.last");
    await expect(mark).toContainText("tail");
    const label = await mark.boundingBox();
    const card = await page.locator(`[data-pile=b][data-index="${held - 1}"]`).boundingBox();
    expect(Math.abs(label.x + label.width / 2 - card.x - card.width / 2), `turn ${turn}`).toBeLessThan(card.width / 2);
  }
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
  await page.reload();
  await expectBoard(page, "2 5 6 | 2 3 4 1 1 | 3 5 6 4");
  await expect(page.locator("[data-pile=table].pair")).toHaveText(["1", "1"]);
  for (const word of ["Pop", "Enqueue", "Pop", "completes the capture of 1 1"]) {
    await id("forward").click();
    await expect(id("narration")).toContainText(word);
  }
  await expectBoard(page, TURN_5);
});

test("an endless game marks its cycle and its two equal positions", async ({ page, open, id, press }) => {
  await open();
  await press("Never ends");
  await expect(id("cycle")).toContainText("26");
  await press("Turn 24");
  const first = "8 5 5 5 | 4 2 6 | 6 3 6 3 3";
  await expectBoard(page, first);
  await expect(id("result")).toHaveCount(0);
  await press("Turn 50");
  await expect(id("result")).toHaveAttribute("data-outcome", "endless");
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
  await expect(page.getByTestId("narration")).toHaveText("A 打出 1，桌上已有 1，收牌：1 1 依次出栈，排到队尾。");
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-CN");
  await page.getByTestId("lang").click();
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
  await expect(page.getByTestId("narration")).toContainText("A plays 1");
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
