import { execFileSync, spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { commandLine } from "./command-line.mjs";
import { largeDeal } from "./deals.mjs";
import { expect, expectBoard, test } from "./site.mjs";

test("the code steps by line, in step with the memory and the board", async ({ page, open, id, press }) => {
  await open("?view=learn&lesson=code&turn=4");
  const [lit, changed] = [page.locator("#listing [aria-current]"), page.locator(".memory .changed")];
  for (const [line, cell] of [["play(&q1)", "q = &q1"], ["dequeue(q)"], ["x = q->data", "x = 1"], ["q->head + 1", "head"]]) {
    await id("line-forward").click();
    await expect(lit).toContainText(line);
    await expect(lit).toBeInViewport();
    await expect(changed).toHaveText(cell ? [cell] : []);
  }
  await expectBoard(page, "2 5 6 | 2 3 4 1 | 3 5 6 4");
  await press("Python");
  await press("Ring buffer");
  await expect(lit).toHaveText("q.head = (q.head + 1) % SIZE");
  await expect(page).toHaveURL(/step=1/);
  await page.reload();
  await expect(lit).toHaveText("q.head = (q.head + 1) % SIZE");
  await expect(page.locator(".ring.a .cell")).toHaveCount(13);
  await id("line-back").click();
  await expect(lit).toHaveText("x = q.data[q.head]");

  await open("?view=learn&lesson=code&rules=lanqiao");
  await expect(id("listing")).toHaveCount(0);
  await id("present").click();
  await expect(id("forward")).toBeVisible();
  await id("present").click();
  await press("Switch to the classic rules");
  await expect(id("listing")).toBeVisible();
});

test("Watch runs to a tapped line and to the next capture, and says when it cannot", async ({ page, open, id }) => {
  await open("?view=learn&lesson=code");
  const line = (text) => page.locator("#listing > span", { hasText: text }).last();
  for (const turn of [5, 6, 7, 9]) {
    await id("next-capture").click();
    await expect(id("line-says")).toContainText(`Turn ${turn}: the played`);
  }
  await line("book[card] = 1").click();
  await expect(id("line-says")).toContainText("Turn 10: note that");
  await line("show('A'").click();
  await expect(page.locator("#toast")).toContainText("do not stop on this line");
  await line("show('B'").click();
  await expect(id("line-says")).toContainText("B has won");
});

test("no row of the memory wraps, no label is clipped or covered, and the rings keep apart", async ({ page, open, id, press }) => {
  await page.setViewportSize({ width: 360, height: 600 });
  const faults = () => {
    const box = (element) => element.getBoundingClientRect();
    const pond = box(document.querySelector(".memory"));
    const labels = [...document.querySelectorAll(".pointer span, .array.ring .index")].map(box);
    const touch = (one, other) => one !== other && one.left < other.right - 1 && other.left < one.right - 1 && one.top < other.bottom - 4 && other.top < one.bottom - 4;
    const rows = [...document.querySelectorAll(".array:not(.ring)")].map((row) => new Set([...row.querySelectorAll(".value")].map((one) => box(one).top)));
    return {
      clipped: labels.filter(({ left, right }) => left < pond.left || right > pond.right).length,
      touching: labels.filter((one) => labels.some((other) => touch(one, other))).length,
      wrapped: rows.filter((tops) => tops.size > 1).length,
      cut: box(document.querySelector(".flags")).bottom > box(document.querySelector(".said")).top,
    };
  };
  for (const query of ["turn=0", "turn=48", "turn=49", "a=0,2,4,6,8,10,12,0&b=1,3,5,7,9,11,13,5&turn=14", `${largeDeal(1).slice(1)}&turn=3000`]) {
    await open(`?${query}&view=learn&lesson=code`);
    await id("listing").waitFor();
    for (let kind = 0; kind < 2; kind++) {
      expect(await page.evaluate(faults), query.slice(-20)).toEqual({ clipped: 0, touching: 0, wrapped: 0, cut: false });
      await press("Ring buffer");
    }
  }
});

test("the code is numbered and coloured, prints its result, and comes with its input", async ({ page, open, id }) => {
  await open("?a=A,K&b=J,Q,2&view=learn&lesson=code&lang=zh&turn=99");
  await expect(page.locator("#listing-input")).toHaveText("1 13\n11 12 2\n");
  await expect(page.locator("#listing .comment").first()).toHaveText("/* 有的牌局永不结束 */");
  await expect(id("printed")).toHaveText("B胜利\nB的手牌：12 2 \n桌上的牌：1 11 13 \n");
  await id("line-back").click();
  await id("line-back").click();
  await expect(page.locator("#listing [aria-current]")).toContainText("s.data[i]");
  const sizes = await page.locator(".memory *").evaluateAll((all) => all.map((one) => parseFloat(getComputedStyle(one).fontSize)));
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(12);
});

test("the copied listing builds as C89 and passes the ladder, and the skeleton builds and does not", async ({ page, context, open, id }, info) => {
  test.slow();
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open("?view=learn&lesson=code&lang=zh");
  const copy = async (button, name) => {
    await id(button).click();
    const text = await page.evaluate(() => navigator.clipboard.readText());
    const file = info.outputPath(name);
    writeFileSync(file, text);
    if (name.endsWith(".c")) execFileSync("cc", ["-std=gnu89", "-Wall", "-Wno-unused", "-Werror", "-o", `${file}.out`, file]);
    const { stdout } = spawnSync(commandLine(), ["test", "--unconfined", "--json", file], { encoding: "utf8" });
    return [JSON.parse(stdout).verdict, text.split("TODO").length - 1];
  };
  for (const [language, name] of [["C", "main.c"], ["Python", "main.py"]]) {
    await id(`language-${language}`).click();
    expect(await copy("copy-listing", name)).toEqual(["right", 0]);
    expect(await copy("copy-skeleton", name)).toEqual(["wrong", 5]);
  }
});

for (const [width, height] of [[360, 600], [600, 360]]) {
  test(`at ${width} × ${height} the lit line is whole, and in sight with the cell that it changes`, async ({ page, open, id, press }) => {
    await page.setViewportSize({ width, height });
    await open("?view=learn&lesson=code&turn=29");
    for (let line = 0; line < 50; line++) {
      if (line === 25) await press("Ring buffer");
      await id("line-forward").dispatchEvent("click");
      for (const part of await page.locator("#listing [aria-current], .memory .changed, .said, .stepper .primary").all()) {
        await expect(part).toBeInViewport({ ratio: 0.95 });
      }
    }
    if (width < height) expect(await id("listing").evaluate((one) => one.scrollWidth - one.clientWidth)).toBe(0);
  });
}

test("in full screen a clicker steps the code by line, and an endless game says why it stops", async ({ page, open, id }) => {
  await open("?a=4,8,5,6,3,5&b=5,3,2,6,6,3&view=learn&lesson=code&turn=50");
  await expect(id("line-says")).toContainText("This repeats turn 24, so the game never ends");
  await id("present").click();
  await page.keyboard.press("PageUp");
  await expect(id("line-says")).toContainText("Turn 50");
  await expect(page.locator("#listing [aria-current]")).toBeInViewport();
  await expect(page.locator("#listing [aria-current]")).toBeVisible();
  await page.keyboard.press("PageDown");
  await expect(id("line-says")).toContainText("never ends");
  await id("present").click();
  await expect(id("lesson-code")).toBeVisible();
});

test("the Learn tab goes back to the last lesson, in a new tab too", async ({ context, site, open, id }) => {
  await open("?view=learn");
  await id("lesson-code").click();
  await id("listing").waitFor();
  const other = await context.newPage();
  await other.goto(site);
  await other.getByTestId("view-learn").click();
  await expect(other.getByTestId("listing")).toBeVisible();
});

test("a link's hiding can be ended under the board", async ({ page, open, id }) => {
  await open("?view=learn&lesson=predict&hide=1");
  await id("view-play").click();
  await page.locator(".stage-notes").getByRole("button", { name: "Show them" }).click();
  await expect(id("timeline")).toHaveAttribute("max", "49");
});

test("hide=1 gives nothing away in any view until it is played", async ({ page, open, id }) => {
  const endless = "?a=4,8,5,6,3,5&b=5,3,2,6,6,3";
  const spoilers = [
    ['[data-turn="4"]', "&turn=3"],
    ["[data-testid=check]", "&turn=3&view=learn"],
    ["[data-testid=result]", "&turn=50"],
  ];
  // Each is there to be seen without hide=1.
  for (const [spoiler, query] of spoilers) {
    await open(endless + query);
    await expect(page.locator(spoiler)).not.toHaveCount(0);
    await expect(page.locator("main")).toContainText(/every.*50.*Endless/);
  }
  for (const view of ["", "&view=learn", "&view=learn&lesson=code", "&embed=1"]) {
    await open(`${endless}&turn=3&hide=1${view}`);
    // Stepping back first gives Last somewhere to go, which shows when the page has answered it.
    await id("timeline").fill("2");
    await expect(id("timeline")).toHaveAttribute("aria-valuetext", /^Turn 2:/);
    await id("last").click();
    await expect(id("timeline")).toHaveAttribute("aria-valuetext", /^Turn 3:/);
    await expect(id("timeline")).toHaveAttribute("max", "3");
    await expect(page.locator("#transport")).not.toContainText(/50|every/);
    await expect(page.locator(".stage-notes")).not.toContainText(/50|Endless/);
    for (const [spoiler] of spoilers) await expect(page.locator(spoiler)).toHaveCount(0);
  }
  await open("?hide=1");
  await id("compare").click();
  await expect(page.locator("#rules")).toContainText("comparison of rules is hidden");
  await expect(id("comparison")).toHaveCount(0);
  await page.getByRole("button", { name: "Show them" }).click();
  await expect(id("comparison")).toBeVisible();
  await expect(id("timeline")).toHaveAttribute("max", "49");
  await open("?a=1&b=2&hide=1");
  await id("forward").click();
  await expect(id("result")).toHaveAttribute("data-outcome", "b");
});
