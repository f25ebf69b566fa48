import { cases, expect, scroll, settle, test } from "./site.mjs";

async function census(id, cards, ranks) {
  await id("census-cards").fill(String(cards));
  await id("census-ranks").fill(String(ranks));
  await id("census-run").click();
}

const unfold = (page, panel) => page.locator(`#${panel} > details > summary`).click();
const showLengths = (page) => page.getByText("How long does a game last?").first().click();

const censusError = (page) => page.locator("#census").getByTestId("error");

const json = async (result) => JSON.parse(await result.getAttribute("data-json"));

test("every census case is counted in the browser", async ({ page, open, id }) => {
  await open("?view=explore");
  for (const { cards, ranks, rules, expect: counts } of cases("census")) {
    await page.locator("select[name=rules]").selectOption(rules);
    await census(id, cards, ranks);
    await expect.poll(() => json(id("census-result"))).toEqual({ ...counts, undecided: 0 });
  }
});

test("a browser without SIMD gets the portable worker, and the same counts", async ({ page, open, id }) => {
  await page.addInitScript(() => {
    const validate = WebAssembly.validate;
    WebAssembly.validate = (bytes) => !bytes.includes(123) && validate(bytes);
  });
  const fetched = page.context().waitForEvent("request", (request) => request.url().includes("worker-portable_bg.wasm"));
  await open("?view=explore");
  await census(id, 5, 10);
  await fetched;
  expect(await json(id("census-result"))).toMatchObject(cases("census")[2].expect);
});

test("workers are fetched only for Explore, and a record opens in Play", async ({ page, open, id, press }) => {
  // Playwright hears of a worker only some time after it is made, so they are counted in the page.
  await page.addInitScript(() => {
    window.workersMade = 0;
    window.Worker = class extends Worker {
      constructor(...all) {
        super(...all);
        window.workersMade++;
      }
    };
  });
  await open();
  await id("last").click();
  await expect(id("result")).toBeVisible();
  expect(await page.evaluate(() => window.workersMade)).toBe(0);
  expect(page.workers()).toEqual([]);
  await press("Explore");
  await showLengths(page);
  await press("Longest game: 287 turns");
  expect(await page.evaluate(() => window.workersMade)).toBeGreaterThan(0);
  await expect(id("timeline")).toHaveAttribute("max", "287");
  await page.goBack();
  await expect(page.getByRole("button", { name: "Longest game" })).toBeFocused();
  await press("Longest cycle: 300 turns");
  await expect(id("cycle")).toContainText("300");
});

test("Explore opens on the census and on deals that differ, and each deal offers its worksheet", async ({ page, open, id }) => {
  await page.setViewportSize({ width: 360, height: 600 });
  await open("?view=explore");
  await expect(id("census-result").locator(".headline")).toHaveText(/49\.3% A wins 49\.8% B wins 0\.8% /);
  await expect(id("census-result").locator(".headline")).toBeInViewport({ ratio: 1 });
  await expect(id("fairness")).toHaveText("Nearly fair. In 1,000 games, B, who goes second, wins only about 5 more.");
  await expect(id("census-result").locator(".ticks span")).toHaveText(["0", "20", "40", "60", "80", "100"]);
  await expect(id("find-run")).toHaveText("Find others");
  expect(new Set(await id("find-result").locator(".deal-title").allTextContents()).size).toBe(6);
  await expect(id("find-result").locator(".deal-card").first()).toContainText("Turn 8 reverses 6 7 4 8 1 6 to 6 1 8 4 7 6");
  await expect(page.locator("[data-testid^=sample-]:is(div)")).toHaveCount(0);
  await id("find-worksheet").first().click();
  await expect(id("print")).toBeInViewport({ ratio: 1 });
  await expect(id("printed-key").locator("tbody tr").nth(7)).toContainText("6 1 8 4 7 6");
});

test("a link to a long job starts nothing, comes into sight and says what to press", async ({ page, open, id }) => {
  await page.setViewportSize({ width: 360, height: 600 });
  // With a tiny census, it is the finder's answer that comes last.
  for (const size of ["", "&cards=1"]) {
    await open(`?view=explore&games=500000${size}`);
    await id("census-result").waitFor();
    await id("find-result").waitFor();
    await expect(page.locator("#sample").getByText("Press “Sample”")).toBeInViewport({ ratio: 1 });
    await expect(id("sample-stop")).toHaveCount(0);
  }
});

test("a long census shows the time left, and can be stopped", async ({ page, open, id }) => {
  await open("?view=explore");
  await id("census-result").waitFor();
  await census(id, 8, 13);
  await expect(page.locator("#census")).toContainText(/About .* left/);
  await expect(id("census-stop")).toBeInViewport();
  await expect(id("census-result")).toHaveCount(0);
  await id("census-stop").click();
  await expect(page.locator("#census")).toContainText("Stopped");
  await expect(page.locator("#census")).not.toContainText("49.3%");
  await expect(id("census-result")).toHaveCount(0);
  await census(id, 3, 5);
  expect(await json(id("census-result"))).toMatchObject(cases("census")[0].expect);
});

test("a quick size that was typed during a long run is counted once that stops", async ({ open, id }) => {
  await open("?view=explore&cards=8&ranks=5");
  await id("census-ranks").fill("13");
  await id("census-run").click();
  await id("census-cards").fill("2");
  await id("census-stop").click();
  expect((await json(id("census-result"))).deals).toBe(13 ** 4);
});

test("a size beyond the limits is refused by name", async ({ open, id }) => {
  await open("?view=explore");
  await census(id, 9, 10);
  await expect(id("error")).toHaveText("“Cards each” takes a whole number from 1 to 8.");
  await expect(id("census-cards")).toHaveValue("9");
});

test("a sample follows the seed in its link, whatever the number of workers", async ({ context, site }) => {
  const sample = async (workers, seed) => {
    const page = await context.newPage();
    await page.addInitScript((value) => Object.defineProperty(navigator, "hardwareConcurrency", { value }), workers);
    await page.goto(`${site}?view=explore&games=230&seed=${seed}`);
    await page.getByTestId("sample-run").click();
    await expect(page.getByTestId("sample-result")).toContainText("95% interval");
    // All three jobs share them.
    await expect.poll(() => page.workers().length).toBe(workers);
    return json(page.getByTestId("sample-result"));
  };
  const alone = await sample(1, 1);
  // The native tests pin the same counts.
  expect(alone).toMatchObject({ a: 119, b: 111 });
  expect(await sample(3, 1)).toEqual(alone);
  expect(await sample(3, 2)).not.toEqual(alone);
});

test("the finder's deals are as ordered", async ({ page, open, id }) => {
  await open("?view=explore");
  await page.getByLabel("Wanted").selectOption("a");
  await unfold(page, "find");
  await id("find-least").fill("40");
  await id("find-most").fill("40");
  await id("find-run").click();
  await expect(id("find-run")).toHaveText("Find others");
  await id("find-result").locator(".deal-card").nth(5).click();
  await expect(id("timeline")).toHaveAttribute("max", "40");
  await id("last").click();
  await expect(id("result")).toHaveAttribute("data-outcome", "a");
});

test("a stopped sample's link gives the same figures in a new page", async ({ page, context, open, id }) => {
  await open("?view=explore&games=10000000&seed=7");
  await id("sample-run").click();
  await id("sample-so-far").waitFor();
  await id("sample-stop").click();
  await expect(id("sample-run")).toBeFocused();
  const figures = await json(id("sample-so-far"));
  await expect(id("sample-games")).toHaveValue(String(figures.deals));
  await id("share").click();
  await expect(page.locator("#dialog")).toContainText("It opens Explore");
  const other = await context.newPage();
  await other.goto(await id("share-link").inputValue());
  await expect(other.locator("#sample")).toContainText("Press “Sample”");
  await other.getByTestId("sample-run").click();
  expect(await json(other.getByTestId("sample-result"))).toEqual(figures);
  await expect(page).toHaveURL(other.url());
});

test("a result goes as soon as the fields or the rules no longer describe it, and no field moves", async ({ page, open, id, press }) => {
  await open("?view=explore&games=200&find-goal=a");
  await unfold(page, "sample");
  await id("sample-games").press("Enter");
  await id("sample-result").waitFor();
  await press("New seed");
  await expect(id("sample-result")).toHaveCount(0);
  await id("sample-seed").fill("1");
  await expect(id("sample-result")).toBeVisible();

  await id("find-run").click();
  await id("find-result").waitFor();
  await page.locator("select[name=rules]").selectOption("pairs");
  await expect(id("find-worksheet")).toHaveCount(0);

  const places = new Set();
  for (const text of ["", "9", "3", "8"]) {
    await id("census-cards").fill(text);
    await settle(page);
    for (const part of ["census-cards", "judge-kit"]) places.add(await id(part).evaluate((one) => one.getBoundingClientRect().top + scrollY));
  }
  expect(places.size).toBe(2);
});

test("a phone reaches the teacher's two things at once, and Back finds the same place and choices", async ({ page, open, id, press }) => {
  await page.setViewportSize({ width: 360, height: 600 });
  await open("?view=explore");
  await id("find-result").waitFor();
  await press("For a judge");
  await expect(id("judge-kit")).toBeInViewport({ ratio: 1 });
  await page.locator("select[name=package]").selectOption("luogu");
  const downloads = [];
  page.on("download", (download) => downloads.push(download));
  await id("judge-kit").click();
  await expect.poll(() => downloads.length).toBe(1);
  await press("Deals to teach with");
  await expect(id("find-worksheet").first()).toBeInViewport();
  await expect(page.locator("select[name=rules]")).toBeInViewport();
  await id("find-worksheet").last().scrollIntoViewIfNeeded();
  const place = await scroll(page);
  const box = await id("find-worksheet").last().boundingBox();
  await id("find-worksheet").last().click();
  await expect(page).not.toHaveURL(/explore/);
  await page.goBack();
  await expect(id("find-worksheet").last()).toBeFocused();
  await expect.poll(() => scroll(page)).toBe(place);
  expect(await id("find-worksheet").last().boundingBox()).toEqual(box);
  await expect(page.locator("select[name=package]")).toHaveValue("luogu");
  expect(downloads).toHaveLength(1);
});

test("the finder offers short games that show the order, others on request, and the same by its link", async ({ page, open, id }) => {
  const deals = async () => {
    await expect(id("find-run")).toHaveText("Find others");
    return id("find-result").locator(".deal-card").allTextContents();
  };
  await open("?view=explore&seed=1&find-cards=4");
  await unfold(page, "sample");
  await id("sample-seed").fill("");
  const first = await deals();
  expect(first.map((deal) => deal.match(/(\d+) turns/)[1])).toEqual(Array(6).fill("7"));
  await page.getByLabel("Wanted").selectOption("b");
  await id("find-run").click();
  const second = await deals();
  await id("find-run").click();
  await expect.poll(deals).not.toEqual(second);
  const third = await deals();
  // The address of the second search looks the same.
  await settle(page);
  await expect(page).toHaveURL(/find-seed=\d+&find-goal=b/);
  await page.goto(page.url());
  await id("find-run").click();
  expect(await deals()).toEqual(third);
});

test("a census outlasts a search, and can be seen and stopped from another view", async ({ page, open, id }) => {
  await open("?view=explore&cards=8&ranks=13&find-goal=a");
  await id("census-run").click();
  await id("find-run").press("Enter");
  await expect(id("find-run")).toHaveText("Find others");
  await expect(page.locator("#census progress")).toBeVisible();
  await id("view-play").click();
  await id("run-banner").getByRole("button", { name: "Stop" }).click();
  await expect(id("run-banner")).toHaveCount(0);
  await id("view-explore").click();
  await expect(page.locator("#census")).toContainText("Stopped");
});

test("a sample that is stopped from the banner keeps the focus on the page, and its number after Back", async ({ page, open, id }) => {
  await open("?view=explore&games=10000000");
  await id("sample-run").click();
  await id("sample-so-far").waitFor();
  await id("view-play").click();
  await id("sample-stop").press("Enter");
  await expect(page.locator("#app :focus")).toHaveCount(1);
  await page.goBack();
  await expect(id("sample-games")).toHaveValue(String((await json(id("sample-so-far"))).deals));
});

test("the focus stays put while a census runs, so a second Enter cancels nothing", async ({ page, open, id }) => {
  await open("?view=explore");
  await id("census-cards").fill("8");
  await id("census-run").focus();
  await page.keyboard.press("Enter");
  await expect(page.locator("#census")).toContainText(/About .* left/);
  await page.keyboard.press("Enter");
  await expect(id("census-run")).toBeFocused();
  await expect(id("census-stop")).toBeVisible();
});

test("a count stays on one line at 320 px", async ({ page, open, id }) => {
  await page.setViewportSize({ width: 320, height: 600 });
  await open("?view=explore");
  await page.getByText("The exact counts").click();
  const lines = await id("census-result").getByText(/^493,[\d,]+$/).evaluate((cell) => {
    const text = document.createRange();
    text.selectNodeContents(cell);
    return text.getClientRects().length;
  });
  expect([lines, await page.evaluate(() => document.documentElement.scrollWidth)]).toEqual([1, 320]);
});

test("a worker that never answers is reported", async ({ page, open }) => {
  await page.addInitScript(() => (Worker.prototype.postMessage = () => {}));
  await page.clock.install();
  await open("?view=explore");
  await expect(page.locator("#census")).toContainText("Working…");
  await page.clock.fastForward(16_000);
  await expect(censusError(page)).toContainText("No answer from the workers for 15 seconds");
});

test.describe("when workers fail", () => {
  test.use({ expectTrouble: true });

  for (const file of ["worker.js", "worker_bg.wasm"]) {
    test(`a lost ${file} gives a message, and the next try works`, async ({ page, context, open, id }) => {
      await context.route(`**/${file}*`, (route) => route.abort());
      await open("?view=explore");
      await census(id, 3, 5);
      await expect(censusError(page)).toContainText("could not start");
      await context.unrouteAll();
      await id("census-run").click();
      await expect(id("census-result")).toBeVisible();
    });
  }

  test("a crash part-way shows no count", async ({ page, context, open, id }) => {
    // Each of two workers answers three of the 32 slices, then throws.
    const fault = `{ const work = wasm_bindgen.work; let calls = 0; wasm_bindgen.work = (data) => (++calls > 3 ? null.crash : work(data)); }`;
    await context.route("**/worker.js*", async (route) => {
      const response = await route.fetch();
      await route.fulfill({ contentType: "text/javascript", body: `${await response.text()};${fault}` });
    });
    await page.addInitScript(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 2 }));
    await open("?view=explore");
    await expect(censusError(page)).toContainText("failed part-way");
    await expect(id("census-result")).toHaveCount(0);
  });
});
