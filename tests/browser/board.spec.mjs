import { largeDeal } from "./deals.mjs";
import { START, TURN_4, TURN_5, TURN_6, board, expect, expectBoard, freezeAt, settle, test } from "./site.mjs";

const HAND_OF_52 = Array.from({ length: 52 }, (_, index) => (index % 13) + 1);
/** A stack of 15 beside a hand of 52. */
const CROWDED = `?a=0,2,4,6,8,10,12,0,${HAND_OF_52}&b=1,3,5,7,9,11,13,3,4&turn=14&step=3`;

/** Runs in the page. Says where each of these cards is drawn: in a lane, in the well, or in the air. */
function whereAre(selectors) {
  const parts = { A: ".a .lane", B: ".b .lane", W: ".well" };
  const where = (selector) => {
    const card = document.querySelector(selector).getBoundingClientRect();
    const holds = (part) => card.left >= part.left && card.right <= part.right && card.top >= part.top && card.bottom <= part.bottom;
    return Object.keys(parts).find((name) => holds(document.querySelector(parts[name]).getBoundingClientRect())) ?? "-";
  };
  return selectors.map(where).join("");
}

/** Runs in the page. Lists the cards that cross a wall of the well, and those that fly under another. */
function faultsInFlight() {
  const well = document.querySelector(".well").getBoundingClientRect();
  const faults = [];
  for (const card of document.querySelectorAll(".card")) {
    const { left, right, top, bottom } = card.getBoundingClientRect();
    if (left < well.right && right > well.right && bottom > well.top + 0.25 * (bottom - top)) faults.push(`${card.textContent} is in the wall`);
    const isOverRim = top < well.top && left < well.right;
    if (isOverRim && !card.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2))) faults.push(`${card.textContent} is hidden`);
  }
  return faults;
}

/** Runs in the page. Lists the ranks that are covered, and the labels that touch a card or each other. */
function faultsAtRest() {
  const inkOf = (element) => {
    const range = document.createRange();
    range.selectNodeContents(element);
    return range.getBoundingClientRect();
  };
  const faults = [];
  const cards = [...document.querySelectorAll(".card")];
  for (const card of cards) {
    const { left, right, top, bottom } = inkOf(card);
    const isSeen = (x) => document.elementFromPoint(x, (top + bottom) / 2) === card;
    if (![left + 1, right - 1].every(isSeen)) faults.push(`the rank of ${card.dataset.pile} ${card.dataset.index} is covered`);
  }
  const labels = [...document.querySelectorAll(".label, .name > *, .ends > *")];
  const touch = (one, other) => Math.min(one.right, other.right) > Math.max(one.left, other.left) && Math.min(one.bottom, other.bottom) - 1 > Math.max(one.top, other.top);
  for (const label of labels) {
    const others = [...labels.filter((other) => other !== label).map(inkOf), ...cards.map((card) => card.getBoundingClientRect())];
    if (others.some((other) => touch(inkOf(label), other))) faults.push(`“${label.textContent}” touches something`);
  }
  const caption = document.querySelector(".caption");
  if (caption.scrollHeight > caption.clientHeight) faults.push("the caption overflows");
  return faults;
}

test("a pile's cards stand in the document in the order of their indexes", async ({ page, open }) => {
  await open("?turn=4");
  await expect(page.locator("[data-pile=table]")).toHaveText(["2", "3", "4", "1"]);
});

test("captured cards leave by the top one at a time, and go back the same way", async ({ page, open, id }) => {
  await open("?turn=5");
  await page.getByLabel("Speed").selectOption("¼×");
  const film = async (...homes) => {
    const frames = [];
    for (let percent = 0; percent < 100; percent += 2) {
      await freezeAt(page, percent / 100);
      expect(await page.evaluate(faultsInFlight), `${percent}%`).toEqual([]);
      // B's played 3, then the table's 4 and 3.
      frames.push(await page.evaluate(whereAre, homes.map(([pile, index]) => `[data-pile=${pile}][data-index="${index}"]`)));
    }
    return [...new Set(frames.filter((frame) => !frame.includes("-")))];
  };
  await id("forward").click();
  expect(await board(page)).toBe(TURN_6);
  const forward = await film(["b", 3], ["b", 4], ["b", 5]);
  expect([forward[0], forward[1], forward.at(-1)]).toEqual(["BWW", "WWW", "BBB"]);
  expect(forward.filter((frame) => /WB/.test(frame))).toEqual([]);
  await id("back").click();
  expect(await board(page)).toBe(TURN_5);
  expect(await film(["b", 0], ["table", 2], ["table", 1])).toEqual(expect.arrayContaining(["BBB", "WWW", "BWW"]));
  await id("timeline").fill("20");
  await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0);
});

test("the caption, the line and the cat tell a capture only once the card has landed", async ({ page, open, id }) => {
  await open("?turn=4");
  await page.getByLabel("Speed").selectOption("¼×");
  await id("forward").click();
  const signs = page.locator(".cast, .pair, [data-mood=glad]");
  await freezeAt(page, 0.1);
  await expect(id("narration")).toHaveText("A plays 1 from the head…");
  await expect(signs).toHaveCount(0);
  await freezeAt(page, 0.4);
  await expect(id("narration")).toContainText("A catch! 1 1 pop");
  await expect(signs).toHaveCount(4);
  await expect(id("narration").locator(".small-card")).toHaveClass([/spades/, /hearts/]);
});

for (const [width, height] of [[320, 568], [360, 600], [640, 360], [1366, 768]]) {
  test(`at ${width} × ${height} no rank is covered, no label is touched, and the board keeps its size`, async ({ page, open, id }) => {
    await page.setViewportSize({ width, height });
    for (const query of [CROWDED, `${CROWDED}&view=learn&lesson=code`, "?turn=1&step=1", "?rules=huawei&turn=6", `${largeDeal(1)}&turn=300`]) {
      for (const lang of ["zh", "en"]) {
        await open(`${query}&lang=${lang}`);
        await id("timeline").waitFor();
        const sizes = new Set();
        for (const key of ["Shift", "End", "Home"]) {
          await page.locator("#board").evaluate((board) => board.scrollIntoView());
          await page.keyboard.press(key);
          await settle(page);
          expect(await page.evaluate(faultsAtRest), `${query.slice(-40)}, ${lang}, ${key}`).toEqual([]);
          sizes.add(await page.locator("#board").evaluate((board) => `${board.offsetWidth} ${board.offsetHeight}`));
        }
        expect(sizes.size).toBe(1);
      }
    }
  });
}

test("book[] is shown with small steps and beside the code alone", async ({ page, open }) => {
  for (const [query, count] of [["?turn=4", 0], ["?turn=4&step=0", 4], ["?turn=4&view=learn&lesson=code", 4]]) {
    await open(query);
    await expect(page.locator(".card")).toHaveCount(12);
    await expect(page.locator(".lamp.lit")).toHaveCount(count);
  }
});

for (const hasFullScreen of [true, false]) {
  test(`one button gives the stage the screen, ${hasFullScreen ? "with" : "without"} the browser's full screen`, async ({ page, open, id }) => {
    if (!hasFullScreen) await page.addInitScript(() => delete Document.prototype.fullscreenEnabled);
    await page.setViewportSize({ width: 1920, height: 1080 });
    await open("?a=4,8,5,6,3,5&b=5,3,2,6,6,3&lang=zh");
    await id("present").click();
    await expect.poll(() => page.locator(".stage").boundingBox()).toEqual({ x: 0, y: 0, width: 1920, height: 1080 });
    await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(hasFullScreen);
    await expect(id("deal")).toBeHidden();
    await page.keyboard.press("PageDown");
    await expectBoard(page, "8 5 6 3 5 | 4 | 5 3 2 6 6 3");
    for (const word of ["队首", "队尾", "栈顶", "栈底", "出队"]) {
      const size = await page.locator("#board").getByText(word).first().evaluate((one) => getComputedStyle(one).fontSize);
      expect(parseFloat(size), word).toBeGreaterThanOrEqual(32);
    }
    await page.keyboard.press("Escape");
    await expect(id("deal")).toBeVisible();
    await expect.poll(() => page.evaluate(() => document.fullscreenElement)).toBeNull();
  });
}

test("the screen is kept awake during playback and no longer", async ({ page, open, id }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    const request = async () => {
      window.locks++;
      return { release: async () => window.locks-- };
    };
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
  });
  await open();
  for (const locks of [1, 0]) {
    await id("play").click();
    await expect.poll(() => page.evaluate(() => window.locks)).toBe(locks);
  }
});

test("Share lies over the page and moves nothing", async ({ page, open, id }) => {
  await open();
  const place = await page.locator("#board").boundingBox();
  await id("share").click();
  await expect(page.getByRole("dialog", { name: "Share" })).toBeInViewport({ ratio: 1 });
  expect(await page.locator("#board").boundingBox()).toEqual(place);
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
    expect(await followed.evaluate((one) => getComputedStyle(one, "::before").content)).toContain("★");
    await expect(id("following")).toContainText("★ follows this 3");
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
        await fits(id("timeline"), page.locator(".shortcuts"));
        expect((await page.locator("h1 span").boundingBox()).width).toBeGreaterThan(36);
        await expect(page.locator("h1 span")).toBeInViewport({ ratio: 1 });
        await expect(id("narration")).toContainText(lang === "zh" ? /先进先出.*后进先出/ : /first in, first out.*last in, first out/);
        await id("last").click();
        await id("result").getByRole("button").click();
        await expect(page.locator("#answer")).toBeInViewport({ ratio: 1 });
        await open(`?lang=${lang}&embed=1`);
        await fits();
        for (const lesson of ["code", "check"]) {
          await open(`?lang=${lang}&view=learn&lesson=${lesson}`);
          expect((await page.locator(".stage").boundingBox()).height).toBeLessThanOrEqual(height);
        }
      });
    }
  }
});

test("the losing cat's ears stand above its head, and do not lie flat like a bowl", async ({ page, open }) => {
  await open("?turn=49");
  await expect(page.locator(".a .cat")).toHaveAttribute("data-mood", "sad");
  const topOf = (drawing) => page.locator(`.a .cat use[href="#${drawing}"]`).evaluate((use) => use.getBBox().y);
  expect(await topOf("cat-sad")).toBeLessThan(await topOf("cat"));
});
