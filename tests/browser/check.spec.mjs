import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { TURN_5, cases, example, expect, expectBoard, test } from "./site.mjs";

const FIRST_PRINTING = "A wins\n5 6 2 3 1 4 6 5\n2 1 3 4";
const FIRST_RUNG = "B wins\n9 1 7 4 1\n9 3 5 2 1 6 8";
const RIGHT = "B wins\n1 6 5 2 3 4 1\n3 4 5 6 2";

async function check(id, output) {
  await id("output").fill(output);
  await id("check").click();
}

const mistakes = (page) => page.locator("[data-mistake]").evaluateAll((all) => all.map((one) => one.dataset.mistake));
const rungs = (page, state) => page.locator(`[data-rung][data-state=${state}]`);

/** What a Python program prints for the deal that the page gives. */
async function run(id, path) {
  const input = await id("input-text").textContent();
  return execFileSync("python3", [fileURLToPath(new URL(path, import.meta.url))], { input, encoding: "utf8", env: { ...process.env, PYTHONUTF8: "1" } });
}

for (const file of ["learner-outputs", "partial-outputs"]) {
  test(`every case of ${file} gets its verdict on the page`, async ({ page, open, id }) => {
    for (const { a, b, output, verdict, mistakes: expected } of cases(file)) {
      await open(`?a=${a}&b=${b}&view=learn`);
      await check(id, output);
      await expect(id("diagnosis"), output).toHaveAttribute("data-verdict", verdict);
      expect((await mistakes(page)).sort(), output).toEqual(expected.toSorted());
      await expect(id("read-hand"), output).toHaveCount(verdict === "unsure" ? 1 : 0);
    }
  });
}

test("every log is followed to its first wrong turn, which the board then shows", async ({ open, id }) => {
  let shown = 0;
  for (const { a, b, output, right_until: [least, most] } of cases("logs")) {
    await open(`?a=${a}&b=${b}&view=learn`);
    await check(id, output);
    const until = Number(await id("diagnosis").getAttribute("data-right-until"));
    expect(until >= least && until <= most, `${until}: ${output}`).toBe(true);
    // A log that agrees as far as it goes has no turn to show.
    const [, wrong] = /(?:wrong|differs) after turn (\d+)/.exec(await id("diagnosis").textContent()) ?? [];
    if (wrong) {
      expect(Number(wrong)).toBeGreaterThan(until);
      await expect(id("timeline")).toHaveValue(wrong);
      shown += 1;
    }
  }
  expect(shown).toBeGreaterThan(cases("logs").length / 2);
});

test("every case of verdicts gets a tick only if it has earned one", async ({ open, id }) => {
  for (const { a, b, flags, output, passes, right_until: [until] = [] } of cases("verdicts")) {
    await open(`?a=${a}&b=${b}&rules=${flags[1] ?? "classic"}&view=learn`);
    await check(id, output);
    if (passes === null) await expect(id("error")).toContainText("source code");
    else await expect(id("diagnosis"), output).toHaveAttribute("data-verdict", passes ? "correct" : /explained|unsure/);
    if (until) await expect(id("diagnosis")).toHaveAttribute("data-right-until", String(until));
  }
});

test("a tick outlasts an empty box, a leftover text and a new tab", async ({ page, context, open, id }) => {
  await open("?view=learn");
  await page.locator("[data-rung]").first().click();
  await check(id, FIRST_RUNG);
  await expect(rungs(page, "passed")).toHaveCount(1);
  await example(page, "textbook");
  await id("check").click();
  await expect(id("diagnosis")).toContainText("for another deal");
  await page.locator("[data-rung]").first().click();
  await check(id, "");
  await expect(id("error")).toContainText("Paste your");
  await expect(rungs(page, "passed")).toHaveCount(1);

  const other = await context.newPage();
  await other.goto(page.url());
  await expect(rungs(other, "passed")).toHaveCount(1);
  await other.getByRole("button", { name: "Start again" }).click();
  await expect(rungs(page, "passed")).toHaveCount(0);
  await other.getByRole("button", { name: "Bring my ticks back" }).click();
  await expect(rungs(page, "passed")).toHaveCount(1);
});

test("rungs are numbered, and a failure leads to a new paste before the next rung", async ({ page, open, id }) => {
  await open("?view=learn");
  await expect(id("ladder").getByRole("button")).toHaveCount(11);
  await expect(page.locator("[data-rung]").last()).toContainText("11. ");
  await page.locator("[data-rung]").first().click();
  await check(id, "B wins\n9 1 4 7 1\n9 3 5 2 1 6 8");
  await expect(id("diagnosis").locator(".primary")).toHaveText("Paste the new output");
  await id("paste-again").click();
  await page.keyboard.insertText(FIRST_RUNG);
  await id("check").click();
  await expect(id("diagnosis").locator(".primary")).toContainText("Rung 2");
});

test("no right output gets a cross, and no wrong one a tick", async ({ open, id }) => {
  for (const { a, b, flags, output, verdict } of cases("claims")) {
    await open(`?a=${a}&b=${b}&view=learn&${flags.join("=").slice(2)}`);
    await check(id, output);
    const said = id("diagnosis").or(id("error"));
    expect(verdict, output).toContain((await said.getAttribute("data-verdict")) ?? "nothing");
  }
});

test("a tick that is earned after a huge paste is saved", async ({ page, open, id }) => {
  await open("?view=learn");
  await id("output").evaluate((box) => {
    box.value = `${"桌面：1 2 3 ".repeat(200)}\n`.repeat(1500);
    box.dispatchEvent(new InputEvent("input", { bubbles: true }));
  });
  await id("check").click();
  await page.locator("[data-rung]").first().click();
  await check(id, FIRST_RUNG);
  await expect(rungs(page, "passed")).toHaveCount(1);
  await page.evaluate(() => sessionStorage.clear());
  await open("?view=learn&lang=en");
  await expect(rungs(page, "passed")).toHaveCount(1);
});

test("a save that fails is told", async ({ page, open, id }) => {
  await open("?view=learn");
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await check(id, RIGHT);
  await expect(id("error")).toContainText("could not save");
  await expect(id("diagnosis")).toHaveAttribute("data-verdict", "correct");
});

test("the way on from the code opens the first rung, and Back returns", async ({ page, open, id }) => {
  await open("?a=1,2&b=3&view=learn&lesson=code");
  await id("next-lesson").click();
  await expect(id("input-text")).toHaveText("9 5 1 7 1 8\n3 2 4 1 6 9\n");
  await page.goBack();
  await expect(id("listing")).toBeVisible();
});

test("a right program climbs the whole ladder, and keeps its ticks over a reload", async ({ page, open, id }) => {
  await open("?view=learn");
  await check(id, RIGHT);
  await expect(id("next-deal")).toBeVisible();
  await expect(rungs(page, "untried")).toHaveCount(11);
  const asked = new Set();
  while (await rungs(page, "untried").count()) {
    await id("next-deal").click();
    await expect(id("output")).toHaveValue("");
    const deal = await id("input-text").textContent();
    expect(asked).not.toContain(deal);
    asked.add(deal);
    await check(id, await run(id, "../../src/lesson/code/listings/cat_fishing.py"));
    await expect(id("diagnosis")).toHaveAttribute("data-verdict", "correct");
  }
  await expect(id("diagnosis")).toContainText("All 11 rungs passed");
  await expect(id("next-deal")).toHaveCount(0);
  await page.reload();
  await expect(rungs(page, "passed")).toHaveCount(11);
});

test("a wrong answer leads to the turn where it went wrong, and to rules under which it is right", async ({ page, open, id, press }) => {
  await open("?turn=49");
  await press("My answer is different");
  await check(id, FIRST_PRINTING);
  await expect(id("diagnosis")).toContainText("evidence, not proof");
  await press("Show turn 5 on the board");
  await expectBoard(page, TURN_5);
  await press("Use those rules");
  await expect(id("diagnosis")).toHaveAttribute("data-verdict", "correct");
});

test("a verdict goes with the text that it was about", async ({ open, id }) => {
  await open("?view=learn");
  await check(id, RIGHT);
  await expect(id("diagnosis")).toContainText("An online judge compares text");
  await id("output").fill(FIRST_PRINTING);
  await expect(id("diagnosis")).toHaveCount(0);
});

test("what was understood can be filled in, and an output stays text", async ({ page, open, id }) => {
  await open("?view=learn");
  await check(id, "<img src=x>???");
  await expect(id("error")).toContainText("Fill in below");
  await page.locator("select[name=winner]").selectOption("b");
  await id("read-hand").pressSequentially("1 6 5 2 3 4 1");
  await expect(id("diagnosis")).toHaveAttribute("data-verdict", "correct");
  await expect(id("diagnosis")).toContainText("Checked: the winner, the winner’s hand.");
  await expect(id("diagnosis")).toContainText("<img src=x>");
  await expect(page.locator("img")).toHaveCount(0);
  await id("read-table").pressSequentially("2 6 5 4 3");
  await expect.poll(() => mistakes(page)).toEqual(["table-reversed"]);
  await expect(id("output")).toHaveValue("<img src=x>???");
});

test("Copy input gives the chosen form, which is remembered with the hand size", async ({ page, context, open, id }) => {
  await context.grantPermissions(["clipboard-read"]);
  await open("?view=learn");
  await page.locator("select[name=input-form]").selectOption("c");
  await page.locator("select[name=ladder-cards]").selectOption("5");
  await open("?view=learn&a=1,K&b=3");
  await id("copy-input").click();
  expect((await page.evaluate(() => navigator.clipboard.readText())).trim()).toBe("int a[] = {1, 13};\nint b[] = {3};");
  await page.locator("[data-rung]").first().click();
  await expect(page.locator("[data-pile=a]")).toHaveCount(5);
});

test("a hang leads with what is certain, then to the shortest rung and a log", async ({ page, open, id, press }) => {
  const report = page.locator("#hazards");
  await open("?a=10,10,10&b=2,2,2&view=learn");
  await press("It hangs or crashes");
  const findings = report.locator(".flow").first();
  await expect(findings).toContainText("No. Turn 28 repeats turn 0.");
  await expect(findings).not.toContainText(/slot|too small|book/);

  await open("?view=learn");
  await press("It hangs or crashes");
  await expect(report).toContainText("Yes, after 49 turns");
  expect(await report.innerText()).not.toContain("book");
  await id("next-deal").click();
  await press("It hangs or crashes");
  await expect(page.locator("#log-function")).toBeVisible();
  await expect(rungs(page, "failed").first()).toHaveAttribute("data-rung", "b-run");
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 600 } });

  test("the verdict, and then the next deal, come into sight", async ({ open, id }) => {
    await open("?view=learn");
    await id("output").fill(RIGHT);
    await id("check").tap();
    await expect(id("next-deal")).toBeInViewport({ ratio: 1 });
    await id("next-deal").press("Enter");
    await expect(id("copy-input")).toBeInViewport({ ratio: 1 });
  });

  test("of two faults the earlier leads, on one screen with the next step", async ({ page, open, id }) => {
    await open("?view=learn");
    await id("output").fill(FIRST_PRINTING);
    await id("check").tap();
    await expect(id("diagnosis").locator("h2")).toBeInViewport({ ratio: 1 });
    await expect(page.locator("[data-mistake]").first()).toHaveAttribute("data-mistake", "match-left");
    await expect(id("next-deal")).toBeInViewport({ ratio: 1 });
  });
});

test.describe("when the worker is lost", () => {
  test.use({ expectTrouble: true });

  test("Check says so, and the next try works", async ({ context, open, id }) => {
    await context.route("**/tutor_bg.wasm*", (route) => route.abort());
    await open("?view=learn");
    await expect(id("error")).toContainText("could not start");
    await context.unrouteAll();
    await check(id, RIGHT);
    await expect(id("diagnosis")).toHaveAttribute("data-verdict", "correct");
  });
});
