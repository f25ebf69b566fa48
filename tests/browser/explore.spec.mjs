import { cases, expect, test } from "./site.mjs";

async function census(id, cards, ranks) {
  await id("census-cards").fill(String(cards));
  await id("census-ranks").fill(String(ranks));
  await id("census-run").click();
}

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
  await id("census-run").click();
  await press("Longest game: 287 turns");
  expect(await page.evaluate(() => window.workersMade)).toBeGreaterThan(0);
  await expect(id("timeline")).toHaveAttribute("max", "287");
  await page.goBack();
  await press("Longest cycle: 300 turns");
  await expect(id("cycle")).toContainText("300");
});

test("a long census is announced, shows progress, stops, and leaves no result", async ({ page, open, id }) => {
  await open("?view=explore&cards=8&ranks=13");
  await expect(id("estimate")).toContainText(/About \d+ (second|minute)/);
  await id("census-run").click();
  await expect(page.locator("#census")).toContainText(/About .* left/);
  await id("census-stop").click();
  await expect(page.locator("#census")).toContainText("Stopped");
  await expect(id("census-result")).toHaveCount(0);
  await census(id, 3, 5);
  expect(await json(id("census-result"))).toMatchObject(cases("census")[0].expect);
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
  await id("find-least").fill("40");
  await id("find-most").fill("40");
  await id("find-run").click();
  await id("find-result").getByRole("button").nth(5).click();
  await expect(id("timeline")).toHaveAttribute("max", "40");
  await id("last").click();
  await expect(id("result")).toHaveAttribute("data-outcome", "a");
});

test.describe("when workers fail", () => {
  test.use({ expectTrouble: true });

  for (const file of ["worker.js", "worker_bg.wasm"]) {
    test(`a lost ${file} gives a message, and the next try works`, async ({ context, open, id }) => {
      await context.route(`**/${file}*`, (route) => route.abort());
      await open("?view=explore");
      await census(id, 3, 5);
      await expect(id("error")).toContainText("could not start");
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
    await id("census-run").click();
    await expect(id("error")).toContainText("failed part-way");
    await expect(id("census-result")).toHaveCount(0);
  });
});
