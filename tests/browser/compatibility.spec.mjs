// The built files, in the browsers, frames and settings that students have.
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { parse } from "acorn";
import { dist } from "../../scripts/lib/server.mjs";
import { TURN_5, TURN_6, expect, expectBoard, test } from "./site.mjs";

const built = (name) => readFileSync(new URL(name, dist), "utf8");
const inside = (html, pattern) => [...html.matchAll(pattern)].map((found) => found[1]);

for (const name of ["index.html", "cat-fishing.html"]) {
  test(`${name} keeps to the syntax of old browsers`, () => {
    const html = built(name);
    const classic = inside(html, /<script>(.*?)<\/script>/gs);
    expect(classic.join()).toContain("trouble-");
    for (const script of classic) expect(() => parse(script, { ecmaVersion: 5 })).not.toThrow();
    const queries = inside(html, /@media([^{]*)\{/g);
    expect(queries.join()).toContain("min-width");
    expect(queries.filter((query) => /[<>]/.test(query))).toEqual([]);
  });
}

test("the other scripts keep to what Safari 15 can parse", () => {
  const scripts = readdirSync(dist).filter((name) => name.endsWith(".js"));
  expect(scripts).toHaveLength(4);
  for (const name of scripts) expect(() => parse(built(name), { ecmaVersion: 2021, sourceType: "module" })).not.toThrow();
});

test("the page works where the policy's newer words are unknown, as on iOS 15", async ({ page, site, open, id }) => {
  await page.addInitScript(() => (CSS.supports = () => false));
  await page.route(`${site}?*`, (route) => {
    const older = (policy) => policy.replace(/'wasm-unsafe-eval'|(style-src-elem|style-src-attr|worker-src)[^;]*;/g, "");
    route.fulfill({ contentType: "text/html", body: built("index.html").replace(/<meta http-equiv[^>]*>/, older) });
  });
  await open("?turn=5");
  const policy = page.locator("meta[http-equiv]");
  await expect(policy).toHaveAttribute("content", /script-src/);
  await expect(policy).not.toHaveAttribute("content", /wasm-unsafe-eval|worker-src/);
  await expectBoard(page, TURN_5);
  await page.getByRole("button", { name: "Explore" }).click();
  await id("census-run").click();
  await expect(id("census-result")).toBeVisible();
});

for (const [how, keepsNode] of [["replaces", false], ["wraps", true]]) {
  test(`the page goes on after a translator ${how} its text`, async ({ page, open, id }) => {
    await open("?turn=4");
    for (const [cards, sentence] of [[TURN_5, "1 1 pop"], [TURN_6, "3 4 3 pop"]]) {
      const wrapped = await page.evaluate((keepsNode) => {
        const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
        const nodes = [];
        while (walker.nextNode()) nodes.push(walker.currentNode);
        for (const node of nodes) {
          const font = document.createElement("font");
          node.replaceWith(font);
          font.append(keepsNode ? node : `«${node.data}»`);
        }
        return document.querySelectorAll("#app font").length;
      }, keepsNode);
      expect(wrapped).toBeGreaterThan(50);
      await id("forward").click();
      await expectBoard(page, cards);
      await expect(id("narration")).toContainText(sentence);
    }
    await expect(page.locator("#app")).toHaveAttribute("translate", "no");
  });
}

test("under forced colours, states that colour told apart still differ", async ({ page, open, id }) => {
  await page.emulateMedia({ forcedColors: "active", reducedMotion: "reduce" });
  await open("?turn=5");
  const picture = async (locator) => (await locator.screenshot()).toString("base64");
  const steps = page.getByRole("button", { name: "Small steps" });
  const off = await picture(steps);
  await steps.dispatchEvent("click");
  expect(await picture(steps)).not.toBe(off);

  const look = (selector) =>
    page.locator(selector).first().evaluate((one) => ["backgroundColor", "color"].map((name) => getComputedStyle(one)[name]));
  for (const [marked, plain] of [[".card.pair", ".card:not(.pair)"], [".lamp.lit", ".lamp:not(.lit)"], ["nav [aria-pressed=true]", "nav [aria-pressed=false]"]]) {
    expect(await look(marked), marked).not.toEqual(await look(plain));
  }
  const early = await picture(page.locator(".timeline"));
  await id("timeline").evaluate((slider) => {
    slider.value = 40;
    slider.dispatchEvent(new Event("input", { bubbles: true }));
  });
  await expect.poll(() => picture(page.locator(".timeline"))).not.toBe(early);
});

for (const lang of ["zh", "en"]) {
  test(`with a 24 px default font, a 360 px screen does not scroll sideways (${lang})`, async ({ page, context, open, id }) => {
    await page.setViewportSize({ width: 360, height: 600 });
    const device = await context.newCDPSession(page);
    await device.send("Page.setFontSizes", { fontSizes: { standard: 24, fixed: 24 } });
    for (const query of ["turn=49", "a=K,2,3&b=0,10", "view=learn", "view=learn&lesson=code", "view=learn&lesson=predict", "view=explore"]) {
      await open(`?${query}&lang=${lang}`);
      await expect(page.locator("html")).toHaveCSS("font-size", "24px");
      if (query === "view=explore") {
        // Results are the widest part, and they come later than the page.
        await id("find-result").waitFor();
        await id("census-result").locator(".shares summary").click();
      }
      expect(await page.evaluate(() => document.documentElement.scrollWidth), query).toBe(360);
    }
  });
}

test.describe("the true cause is given", () => {
  test.use({ expectTrouble: true });

  const said = (frame) => frame.locator("#trouble > :not([hidden], noscript)");

  test("the policy forbids eval where the browser lets it", async ({ page, open }) => {
    await open();
    // A timer's text is compiled by the page, where the test's own code is exempt.
    const blocked = await page.evaluate(
      () =>
        new Promise((resolve) => {
          window.ran = () => resolve("nothing");
          addEventListener("securitypolicyviolation", (event) => resolve(event.blockedURI));
          setTimeout("ran()");
        }),
    );
    expect(blocked).toBe("eval");
  });

  test("when the host forbids WebAssembly", async ({ page, site }) => {
    const headers = { "Content-Security-Policy": "script-src 'self' 'unsafe-inline'" };
    await page.route(site, (route) => route.fulfill({ contentType: "text/html", headers, body: built("index.html") }));
    await page.goto(site);
    await expect(said(page)).toHaveText([/禁止了 WebAssembly.*forbids WebAssembly/s]);
  });

  test("in a sandboxed frame, whose advice then works", async ({ page, site }) => {
    await page.goto(`${site}blog`);
    await page.setContent(`<iframe sandbox="allow-scripts" src="${site}"></iframe>`);
    await expect(said(page.frameLocator("iframe"))).toHaveText([/受限的框架.*add allow-same-origin/s]);
    await page.setContent(`<iframe sandbox="allow-scripts allow-same-origin" src="${site}"></iframe>`);
    await expect(page.frameLocator("iframe").getByTestId("play")).toBeAttached();
  });

  test("when another script throws during loading, which is no trouble at all", async ({ page, site, id }) => {
    const held = new Promise((resolve) => page.route("**/*.wasm", resolve));
    await page.goto(site, { waitUntil: "domcontentloaded" });
    await page.evaluate(() => {
      reportError(new Error("a chat app's script"));
      Promise.reject(new Error("its promise"));
      return new Promise((resolve) => addEventListener("unhandledrejection", () => resolve()));
    });
    await expect(page.locator("#loading")).toBeVisible();
    await expect(said(page)).toHaveCount(0);
    await (await held).continue();
    await expect(id("play")).toBeVisible();
  });

  test("when the single file was cut short", async ({ page }, info) => {
    const whole = readFileSync(new URL("cat-fishing.html", dist));
    for (const share of [0.1, 0.5, 0.99]) {
      const path = info.outputPath(`${share}.html`);
      writeFileSync(path, whole.subarray(0, whole.length * share));
      await page.goto(pathToFileURL(path).href);
      await expect(said(page)).toHaveText([/文件不完整.*file is incomplete/s]);
      await expect(page.locator("#loading")).toBeHidden();
    }
  });
});
