// The form, Back, reload and the keys, by real keys, taps and pastes.
import { largeDeal } from "./deals.mjs";
import { END, START, TURN_4, TURN_5, TURN_6, board, cases, clipboardPaste, expect, expectBoard, swipe, test } from "./site.mjs";

const LANQIAO = "96J5A898QA\n6278A7Q973";
const fields = (id) => Promise.all([id("input-a").inputValue(), id("input-b").inputValue()]);
const scroll = (page) => page.evaluate(() => Math.round(scrollY));
const settle = (page) => page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 50))));

test.describe("the form", () => {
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
    for (const part of ["turns", "paper", "share"]) {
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

  for (const text of ["看这个http://example.test/fish/?a=2,4,1,2,5,6&b=3,1,3,5,6,4&turn=5，第5手很怪", "Try this? (?a=2,4,1,2,5,6&b=3,1,3,5,6,4&turn=5).\nOK"]) {
    test(`a link opens from inside chat text: ${text.slice(0, 3)}`, async ({ page, open, id }) => {
      await open("?a=1&b=2");
      await clipboardPaste(id("input-a"), text);
      await page.keyboard.press("Enter");
      await expectBoard(page, TURN_5);
    });
  }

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
});

test.describe("Back and reload", () => {
  test.use({ viewport: { width: 390, height: 664 } });

  const JOURNEYS = {
    "a tab": ["?turn=4", "view-explore"],
    "a lesson": ["?view=learn&turn=4", "lesson-code"],
    "a sheet": ["?turn=4", "keys"],
    "My answer is different": ["?turn=49", "different"],
  };
  for (const [name, [query, button]] of Object.entries(JOURNEYS)) {
    test(`Back returns from ${name} to the same place`, async ({ page, open, id }) => {
      await open(query);
      if (query.includes("view=learn")) await expect(page.locator("[data-rung]")).toHaveCount(10);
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
    test(`${name} keeps typed hands, a pasted output and the score`, async ({ page, open, id, press }) => {
      await open("?a=1&b=2&view=learn");
      await press("Textbook");
      await id("output").fill("B wins");
      await comeBack(page);
      await expect(id("output")).toHaveValue("B wins");

      await id("lesson-predict").click();
      await id("predict-no").click();
      await expect(page).toHaveURL(/turn=1&/);
      await id("input-b").fill("7 z");
      await comeBack(page);
      await expect(id("score")).toHaveText("Score 1 / 1");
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
});

test.describe("the table of turns", () => {
  const row = (page, turn) => page.locator(`[data-turn="${turn}"]`);
  test.use({ viewport: { width: 1280, height: 1000 } });

  test("shows the piles, follows the cursor, and never moves under the pointer", async ({ page, open, id }) => {
    await open("?turn=8");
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
});

test.describe("keys", () => {
  test("after a menu is used with the pointer, the arrows step the game", async ({ page, open }) => {
    for (const name of ["speed", "rules"]) {
      await open("?turn=4");
      const menu = page.locator(`select[name=${name}]`);
      const chosen = await menu.inputValue();
      await menu.click();
      await page.keyboard.press("Enter");
      await page.keyboard.press("ArrowRight");
      await expectBoard(page, TURN_5);
      await expect(menu).toHaveValue(chosen);
    }
    await page.keyboard.press("Tab");
    await page.keyboard.press("Shift+Tab");
    await page.keyboard.press("End");
    await expect(page.locator("select[name=rules]")).toHaveValue("huawei");
  });

  test("the keys drive the game after a turn's number and a click on a switch", async ({ page, open, id, press }) => {
    await open();
    await id("turn-number").pressSequentially("4\n");
    await page.keyboard.press("ArrowRight");
    await expectBoard(page, TURN_5);
    await press("Small steps");
    await page.keyboard.press("Space");
    await expect(id("play")).toHaveAccessibleName("Pause");
  });

  test("a clicker steps where the board is in sight, and scrolls elsewhere", async ({ page, open }) => {
    await page.setViewportSize({ width: 390, height: 500 });
    await open("?turn=4");
    for (const [key, cards] of [["PageDown", TURN_5], ["PageUp", TURN_4]]) {
      await page.keyboard.press(key);
      await expectBoard(page, cards);
    }
    await page.locator("footer").scrollIntoViewIfNeeded();
    const bottom = await scroll(page);
    await page.keyboard.press("PageUp");
    await expect.poll(() => scroll(page)).toBeLessThan(bottom);
    expect(await board(page)).toBe(TURN_4);
  });

  test("playback pauses in a hidden tab", async ({ page, open, id }) => {
    await open();
    await id("play").click();
    await expect(id("play")).toHaveAccessibleName("Pause");
    await page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange"));
    });
    expect(await id("play").getAttribute("aria-label")).toBe("Play");
  });
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 664 } });

  test("a double tap on Deal does not land on the timeline", async ({ page, open, id }) => {
    await page.clock.install();
    await open("?turn=4");
    // Puts Deal where the timeline will be once the board has come into sight.
    await page.evaluate(() => {
      const top = (selector) => document.querySelector(selector).getBoundingClientRect().top;
      scrollTo(0, top("#deal") - (top(".timeline") - top("#board") + 8));
    });
    const { x, y, width } = await id("deal").boundingBox();
    const tap = () => page.touchscreen.tap(x + width - 9, y + 20);
    await page.clock.pauseAt(Date.now() + 60_000);
    await tap();
    await expect(id("timeline")).toBeInViewport();
    await page.clock.runFor(150);
    await tap();
    await page.clock.runFor(1000);
    expect(await board(page)).toBe(START);
    await tap();
    await expect.poll(() => board(page)).not.toBe(START);
  });

  test("a vertical swipe on the timeline scrolls and does not seek", async ({ page, open, id }) => {
    await open();
    await id("timeline").scrollIntoViewIfNeeded();
    const before = await scroll(page);
    const { x, y, width } = await id("timeline").boundingBox();
    await swipe(page, [0, 1, 2, 3, 4, 5].map((step) => ({ x: x + width * 0.7 + step, y: y + 20 - 40 * step })));
    await expect.poll(() => scroll(page)).toBeGreaterThan(before + 100);
    expect(await board(page)).toBe(START);
  });

  test("a tap on a row brings the board into sight", async ({ page, open }) => {
    await open();
    await page.locator('[data-turn="5"]').tap();
    await expectBoard(page, TURN_5);
    await expect(page.locator("#board")).toBeInViewport({ ratio: 0.9 });
  });
});

test.describe("sharing and comparing", () => {
  test("No spoilers never gives a link that opens on the winner", async ({ page, open, id, press }) => {
    await open("?turn=49");
    await id("share").click();
    await press("No spoilers");
    await expect(id("share-link")).toHaveValue(/4&hide=1$/);
    await open("?turn=48&hide=1");
    await id("forward").click();
    await expectBoard(page, END);
    await id("share").click();
    await expect(id("share-link")).toHaveValue(/4&hide=1$/);
  });

  test("the comparison says why, and agrees with the result", async ({ page, open, id }) => {
    await open();
    await id("compare").click();
    await expect(page.getByRole("row", { name: "first printing" })).toContainText("leave the equal card on the table. So A takes 1, not 1 1.");
    await open("?a=96J5A898QA&b=6278A7Q973&rules=first-printing&turn=99999999");
    await id("compare").click();
    await expect(id("result")).toContainText("Never ends");
    await expect(page.getByRole("row", { name: "On the board" })).toContainText("Never ends");
  });

  test("a turn's last operation has its own sentence", async ({ open, id }) => {
    await open("?turn=3&step=1");
    await id("forward").click();
    await expect(id("narration")).toContainText("Push: 1 goes on top");
    await open("?turn=5&step=8");
    await id("forward").click();
    await expect(id("narration")).toContainText("Enqueue: 3 joins the tail of B’s queue");
  });

  for (const width of [340, 780, 1500]) {
    test(`an embed names its rules, and its result fits the snippet at ${width} px`, async ({ context, open, id }) => {
      await open("?rules=pairs&turn=99");
      await id("share").click();
      const blog = await context.newPage();
      await blog.setViewportSize({ width, height: 900 });
      await blog.setContent(await id("share-embed").inputValue());
      const frame = blog.frameLocator("iframe");
      await expect(frame.getByTestId("result")).toBeVisible();
      await expect(frame.locator("main")).toContainText("Pairs only");
      expect(await frame.locator("html").evaluate((root) => root.scrollHeight - innerHeight)).toBe(0);
    });
  }
});
