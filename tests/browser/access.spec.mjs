import { largeDeal } from "./deals.mjs";
import { expect, expectAccessible, test } from "./site.mjs";

const checked = (output, answer = "diagnosis") => async (id) => {
  await id("output").fill(output);
  await id("check").click();
  await id(answer).waitFor();
};

/** Every view, with its error and result states. Each waits for what it brings up, so that axe sees it. */
const STATES = [
  ["turn=49", async (id, page) => {
    await id("compare").click();
    await page.locator("#rules summary").click();
    await id("input-a").fill("1 z");
    await id("deal").click();
    await id("error").waitFor();
    await id("share").click();
    await id("share-qr").waitFor();
  }],
  ["a=4,8,5,6,3,5&b=5,3,2,6,6,3&turn=4&step=4&end=x", async (id, page) => {
    await id("keys").click();
    await page.locator("#dialog").waitFor();
  }],
  [`${largeDeal(2).slice(1)}&turn=300&hide=1`, (id) => id("timeline").waitFor()],
  ["embed=1&turn=49", (id) => id("result").waitFor()],
  ["view=learn", checked("A wins\n5 6 2 3 1 4 6 5\n2 1 3 4")],
  ["view=learn&a=1,2&b=3,4,5", checked("B wins\n4 5\n1 3 2")],
  ["view=learn", async (id) => {
    await checked("A wins\n9 9\n7")(id);
    await id("log-help").locator("summary").click();
    await id("ladder").waitFor();
  }],
  ["view=learn", checked("?", "error")],
  ["view=learn", async (id, page) => {
    await page.locator("#check + button").click();
    await page.locator("#hazards").waitFor();
  }],
  ["lesson=intro", async (id, page) => {
    await page.locator("[data-pile=b]").first().click();
    await id("slip").waitFor();
  }],
  ["view=learn&lesson=code&turn=49", async (id, page) => {
    await page.locator("[data-pile=b]").first().click();
    await id("printed").waitFor();
  }],
  ["view=learn&lesson=code&turn=21&step=6", (id) => id("listing").waitFor()],
  ["view=learn&lesson=code&turn=21&step=6", async (id, page) => {
    await page.locator("#code .switch").click();
    await page.locator(".ring.a").waitFor();
  }],
  ["view=learn&lesson=predict&turn=4", async (id, page) => {
    await id("predict-yes").click();
    await page.locator("button.card").first().dispatchEvent("click");
  }],
  ["view=learn&lesson=write", (id) => id("editor").waitFor()],
  ["view=learn&lesson=write", async (id) => {
    await id("run").click();
    await id("run-verdict").waitFor();
  }],
  ["view=explore&games=200&cards=5", async (id, page) => {
    for (const part of ["census", "sample", "find"]) {
      await id(`${part}-run`).click();
      await id(`${part}-result`).waitFor();
      await id(`${part}-stop`).waitFor({ state: "detached" });
    }
    await page.locator("#find summary").click();
    await id("find-cards").fill("0");
    await id("error").waitFor();
  }],
];

for (const [lang, colorScheme, width] of [["zh", "light", 320], ["en", "dark", 320], ["zh", "dark", 1280], ["en", "light", 1280]]) {
  test(`no axe violation and no sideways scrolling: ${lang}, ${colorScheme}, ${width} px`, async ({ page, open, id }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.setViewportSize({ width, height: 760 });
    for (const [query, prepare] of STATES) {
      await open(`?${query}&lang=${lang}`);
      await prepare(id, page);
      await expectAccessible(page, query.slice(-60));
      expect(await page.evaluate(() => document.documentElement.scrollWidth), query.slice(-60)).toBe(width);
    }
  });
}

test("every control is reached by Tab and shows its focus", async ({ page, open }) => {
  await open("?turn=49");
  await page.locator('[data-turn="49"]').waitFor();
  const controls = await page.locator("#app :is(button, select, textarea, input, summary, pre, .turns):not([tabindex='-1']):visible").count();
  expect(controls).toBeGreaterThan(20);
  const seen = new Set();
  for (let tab = 0; tab < controls; tab++) {
    await page.keyboard.press("Tab");
    const [place, outline] = await page.evaluate(() => {
      const focused = document.activeElement;
      const ringed = focused.type === "range" ? focused.nextElementSibling : focused;
      return [[...document.querySelectorAll("*")].indexOf(focused), getComputedStyle(ringed).outlineStyle];
    });
    expect(outline).toBe("solid");
    seen.add(place);
  }
  expect(seen.size).toBe(controls);
});

test("? lists the keys, and Escape gives the focus back", async ({ page, open, id }) => {
  await open();
  await id("forward").focus();
  await page.keyboard.press("?");
  await expect(page.locator("#dialog")).toBeFocused();
  await expect(page.locator("#dialog")).toContainText("Play or pause");
  await page.keyboard.press("Escape");
  await expect(page.locator("#dialog")).toHaveCount(0);
  await expect(id("forward")).toBeFocused();
});

test("a step is announced, and playback only where it stops", async ({ page, open, id }) => {
  await open("?turn=4");
  await id("forward").click();
  await expect(page.locator("#announcer")).toContainText("Turn 5. A catch! 1 1 pop");
  await page.getByLabel("Speed").selectOption("16×");
  await page.evaluate(() => {
    const region = document.getElementById("announcer");
    window.heard = [];
    document.querySelector("[data-testid=play]").click();
    new MutationObserver(() => window.heard.push(region.textContent)).observe(region, { childList: true });
  });
  await expect(page.locator("#announcer")).toContainText("B wins");
  expect(await page.evaluate(() => window.heard.length)).toBe(1);
});

test("a game that is out of sight is not announced", async ({ page, open, id }) => {
  await page.clock.install();
  await open();
  await id("intro-offer").click();
  await page.locator("#question").waitFor();
  await page.clock.runFor(1000);
  await expect(page.locator("#announcer")).toBeEmpty();
});
