// The stage where a classroom meets it: in any box, under any clicker, and seen from the back row.
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { FULL_DECK, largeDeal } from "./deals.mjs";
import { seeded } from "./random.mjs";
import { START, TURN_4, TURN_5, board, expect, expectBoard, scroll, settle, test } from "./site.mjs";

const ENDLESS = "?a=4,8,5,6,3,5&b=5,3,2,6,6,3";
const GAMES = {
  short: "?a=1&b=2",
  tall: "?a=0,2,4,6,8,10,12,0,5&b=1,3,5,7,9,11,13,3,4&turn=14&step=2",
  long: `${FULL_DECK}&turn=1335`,
  endless: `${ENDLESS}&turn=50`,
  huge: `${largeDeal(1)}&turn=300`,
};
/** The smallest, those at which a part yields, and some that users have. */
const BOXES = [[320, 200], [320, 337], [320, 417], [320, 513], [544, 281], [480, 270], [780, 290], [455, 256], [640, 360], [1920, 200]];

/** Runs in the page. Lists the ranks that cannot be read, and the step buttons that are out of sight. */
function unseen() {
  const shows = (element, { left, right, top, bottom }) =>
    [left + 1, right - 1].every((x) => element.contains(document.elementFromPoint(x, (top + bottom) / 2)));
  const faults = [];
  for (const card of document.querySelectorAll(".card")) {
    const ink = document.createRange();
    ink.selectNodeContents(card);
    const size = parseFloat(getComputedStyle(card).fontSize);
    if (size < 10 || !shows(card, ink.getBoundingClientRect())) faults.push(`${card.dataset.pile} ${card.dataset.index} at ${size} px`);
  }
  for (const button of document.querySelectorAll(".buttons button")) {
    const box = button.getBoundingClientRect();
    if (box.top < -1 || box.bottom > innerHeight + 1 || !shows(button, box)) faults.push(button.dataset.testid);
  }
  return faults;
}

for (const place of ["a page", "an embed", "full screen"]) {
  test(`in ${place} of any size every rank can be read, and the step buttons are in sight`, async ({ page, open, id }) => {
    test.slow();
    await page.addInitScript(() => delete Document.prototype.fullscreenEnabled);
    const random = seeded(`${place} ${process.env.SEED ?? 1}`);
    const found = [];
    for (const [name, query] of Object.entries(GAMES)) {
      await open(`${query}&lang=${random.pick(["zh", "en"])}${place === "an embed" ? "&embed=1" : ""}`);
      await id("timeline").waitFor({ state: "attached" });
      if (place === "full screen") await id("present").click();
      const drawn = Array.from({ length: 8 }, () => [random.between(320, 1100), random.between(200, 640)]);
      for (const [width, height] of [...BOXES, ...drawn]) {
        await page.setViewportSize({ width, height });
        await page.locator("#board").evaluate((one) => one.scrollIntoView());
        await settle(page);
        const faults = await page.evaluate(unseen);
        if (faults.length > 0) found.push(`${name}, ${width} × ${height}: ${faults.slice(0, 3)}`);
      }
    }
    expect(found).toEqual([]);
  });
}

test("in full screen every clicker's keys step the game, and none ends the show", async ({ page, open, id }) => {
  await open("?turn=4");
  await id("present").press("Enter");
  await id("timeline").waitFor();
  const pairs = [["ArrowDown", "ArrowUp"], ["Enter", "PageUp"], ["PageDown", "ArrowLeft"]];
  for (const clicksTimeline of [false, true]) {
    if (clicksTimeline) await id("timeline").click({ position: { x: ((await id("timeline").boundingBox()).width * 4) / 49, y: 20 } });
    for (const [forward, back] of pairs) {
      await page.keyboard.press(forward);
      await expectBoard(page, TURN_5);
      await page.keyboard.press(back);
      await expectBoard(page, TURN_4);
    }
  }
  const reloads = () => document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key: "F5", bubbles: true, cancelable: true }));
  expect(await page.evaluate(reloads)).toBe(false);
  await expect(id("deal")).toBeHidden();
  await page.goBack();
  await expect(id("deal")).toBeVisible();
  await expectBoard(page, TURN_4);
  expect(await page.evaluate(reloads)).toBe(true);
});

test("full screen keeps the display awake, points out undealt hands, and can be read from the back row", async ({ page, open, id }) => {
  await page.addInitScript(() => {
    const request = async () => ((window.isAwake = true), { release: async () => (window.isAwake = false) });
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
  });
  await page.setViewportSize({ width: 1920, height: 1080 });
  const size = (locator) => locator.evaluate((one) => parseFloat(getComputedStyle(one).fontSize));
  await open("?turn=49");
  await id("input-a").fill("1 2");
  await id("present").click();
  await expect.poll(() => page.evaluate(() => window.isAwake)).toBe(true);
  await expect(page.locator(".stage-answer")).toContainText("B胜利");
  for (const part of [".count", ".stage-answer"]) expect(await size(page.locator(part)), part).toBeGreaterThan(36);
  await id("undealt").getByRole("button", { name: "Use them" }).click();
  await expectBoard(page, "1 2 |  | 3 1 3 5 6 4");
  await expect(id("deal")).toBeHidden();

  for (const lesson of ["predict", "intro"]) {
    await open(`?view=learn&lesson=${lesson}`);
    await id("present").click();
    await expect(id("lesson-code")).toBeHidden();
    await expect(page.locator("#question")).toBeInViewport();
    expect(await size(page.locator("#question")), lesson).toBeGreaterThan(36);
  }
  await page.keyboard.press("ArrowDown");
  await expectBoard(page, "3 5 | 1 | 2 1 4");
});

test("the QR code fills the screen, and scans under a forced dark mode", async ({ page, open, id }) => {
  const device = await page.context().newCDPSession(page);
  await device.send("Emulation.setAutoDarkModeOverride", { enabled: true });
  await open("?turn=14");
  // As in a browser that takes no notice of a page's own dark theme.
  await page.locator("meta[name=color-scheme]").evaluate((one) => one.remove());
  await id("share").click();
  const link = await id("share-link").inputValue();
  await id("enlarge-qr").click();
  await expect.poll(async () => (await id("share-qr").boundingBox()).height).toBeGreaterThan(0.9 * page.viewportSize().height);
  const { data, width, height } = PNG.sync.read(await id("share-qr").screenshot());
  expect(jsQR(data, width, height, { inversionAttempts: "dontInvert" }).data).toBe(link);
  await page.goBack();
  await expect(id("share-qr")).toHaveCount(0);
});

test("a held button stops whenever its pointer is lost", async ({ page, open, id }) => {
  await page.clock.install();
  await open();
  await page.clock.pauseAt(Date.now() + 60_000);
  for (const loss of ["contextmenu", "blur", "pointercancel"]) {
    await id("forward").hover();
    await page.mouse.down();
    await page.evaluate((loss) => dispatchEvent(new Event(loss)), loss);
    await page.clock.runFor(2000);
    expect(await board(page), loss).toBe(START);
    await page.mouse.move(0, 0);
    await page.mouse.up();
  }
});

test("with the board out of sight, Home scrolls and keeps the place in the game", async ({ page, open }) => {
  await page.setViewportSize({ width: 390, height: 500 });
  await open("?turn=4");
  await page.locator("footer").scrollIntoViewIfNeeded();
  for (const key of ["ArrowRight", "Home"]) await page.keyboard.press(key);
  await expect.poll(() => scroll(page)).toBe(0);
  expect(await board(page)).toBe(TURN_4);
});

test("the two equal positions of an endless game look alike", async ({ page, open, press }) => {
  await open(ENDLESS);
  const looks = [];
  for (const turn of [24, 50]) {
    await press(`Turn ${turn}`);
    await expect(page.locator(".count b")).toHaveText(String(turn));
    looks.push(await page.locator(".card").evaluateAll((all) => all.map((card) => `${card.textContent} ${card.classList[1]}`)));
  }
  expect(looks[1]).toEqual(looks[0]);
});

test("the table of turns shortens between cards, and keeps the stack's top", async ({ page, open }) => {
  for (const width of [320, 390, 760]) {
    await page.setViewportSize({ width, height: 700 });
    await open(`${FULL_DECK}&turn=700`);
    const row = page.locator('[data-turn="700"]');
    await expect(row.locator(".after")).toContainText("…");
    const [a, table, b] = (await board(page)).split(" | ").map((pile) => pile.split(" ").filter(Boolean).map((rank) => ({ 1: "A", 11: "J", 12: "Q", 13: "K" })[rank] ?? rank));
    const shown = (await row.locator(".after > span").allTextContents()).map((pile) => pile.split(" "));
    expect([shown[0][0], shown[0].at(-1), shown[1].at(-1), shown[2][0], shown[2].at(-1)]).toEqual([a[0], a.at(-1), table.at(-1), b[0], b.at(-1)]);
    const overflowing = await page.locator(".turns :is(.after, .what)").evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth).length);
    expect(overflowing, `${width} px`).toBe(0);
  }
});

test("on a phone book[] keeps its line, and no card shows half a suit", async ({ page, open, id }) => {
  await page.setViewportSize({ width: 360, height: 600 });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(`${FULL_DECK}&turn=700&step=0`);
  const halfShown = () => {
    const cards = [...document.querySelectorAll("[data-pile]")];
    const boxes = cards.map((card) => card.getBoundingClientRect());
    const touch = (one, other) => one.left < other.right - 2 && other.left < one.right - 2 && one.top < other.bottom - 2 && other.top < one.bottom - 2;
    return cards.filter((card, index) => !card.matches(".covered") && boxes.slice(index + 1).some((box) => touch(box, boxes[index]))).length;
  };
  const places = new Set();
  for (let step = 0; step < 14; step++) {
    await id("forward").click();
    places.add(JSON.stringify(await page.locator(".book-name").boundingBox()));
    expect(await page.evaluate(halfShown)).toBe(0);
  }
  expect(places.size).toBe(1);
});

test.describe("after a failed download", () => {
  test.use({ expectTrouble: true });

  test("the link reloads, which asks the host, and does not merely go to the page again", async ({ page, site }) => {
    await page.route("**/*.wasm", (route) => route.abort(), { times: 1 });
    await page.goto(site);
    await page.locator("#trouble-download").getByRole("link", { name: "reload" }).click();
    await page.locator(".page").waitFor();
    expect(await page.evaluate(() => performance.getEntriesByType("navigation")[0].type)).toBe("reload");
  });
});
