import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, readFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { largeDeal } from "./deals.mjs";
import { dist } from "../../scripts/lib/server.mjs";
import { TURN_5, cases, example, expect, expectBoard, paste, settle, test } from "./site.mjs";

test("the QR code scans as the link, and says when a deal is too long", async ({ page, open, id }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await open("?turn=14");
  await id("share").click();
  const { data, width, height } = PNG.sync.read(await id("share-qr").screenshot());
  expect(jsQR(data, width, height, { inversionAttempts: "dontInvert" }).data).toBe(await id("share-link").inputValue());
  await expect(page.locator("#dialog")).toContainText("works on this computer alone");
  await open(largeDeal(1));
  await id("share").click();
  await expect(page.locator("#dialog")).toContainText("too long for a QR code");
});

test("the snippet embeds the board and its controls alone", async ({ page, context, open, id }) => {
  await open("?turn=4&view=learn");
  await id("share").click();
  const blog = await context.newPage();
  await blog.setContent(await id("share-embed").inputValue());
  const frame = blog.frameLocator("iframe");
  await frame.getByTestId("forward").click();
  await expectBoard(blog.frames()[1], TURN_5);
  for (const part of ["nav", "textarea", "footer"]) {
    await expect(page.locator(part)).not.toHaveCount(0);
    await expect(frame.locator(part)).toHaveCount(0);
  }
  await page.close();
});

test("copying works on plain http, and falls back to a selection", async ({ page, context, site, id }) => {
  // A made-up name, answered here, gives an origin that is neither secure nor this computer.
  const classroom = site.replace("127.0.0.1", "classroom.test");
  await context.route(`${classroom}**`, async (route) => route.fulfill({ response: await route.fetch({ url: route.request().url().replace(classroom, site) }) }));
  await page.goto(classroom);
  expect(await page.evaluate(() => navigator.clipboard)).toBeUndefined();
  await id("share").click();
  await expect(page.locator("#dialog")).toContainText("opens this deal at this very turn");
  await expect(page.locator("#dialog")).not.toContainText("this computer alone");
  const copy = page.getByRole("button", { name: "Copy" }).first();
  await copy.click();
  await expect(page.locator("#toast")).toHaveText("Copied");
  await id("input-a").fill("");
  await page.keyboard.press("ControlOrMeta+v");
  await expect(id("input-a")).toHaveValue(await id("share-link").inputValue());
  await page.evaluate(() => (document.execCommand = () => false));
  await copy.click();
  await expect(page.locator("#toast")).toContainText("Selected");
});

test("the page offers its offline copy", async ({ page, open, id }) => {
  await open();
  const [download] = await Promise.all([page.waitForEvent("download"), id("offline-copy").click()]);
  expect(download.suggestedFilename()).toBe("cat-fishing.html");
  expect(readFileSync(await download.path()).equals(readFileSync(new URL("cat-fishing.html", dist)))).toBe(true);
});

test.describe("on a host without the single file", () => {
  test.use({ expectTrouble: true });

  test("no offline copy is offered", async ({ page, open, id }) => {
    await page.route("**/cat-fishing.html", (route) => route.fulfill({ status: 404 }));
    await Promise.all([page.waitForResponse("**/cat-fishing.html"), open()]);
    await settle(page);
    await expect(id("offline-copy")).toHaveCount(0);
  });
});

test("the single file runs every view from a disk, and shares no path", async ({ page, context, id, press }, info) => {
  const handout = info.outputPath("讲义 1.html");
  copyFileSync(new URL("cat-fishing.html", dist), handout);
  await context.setOffline(true);
  await page.goto(pathToFileURL(handout).href);
  await id("timeline").fill("5");
  await id("share").click();
  const code = await id("share-link").inputValue();
  expect(code).toBe("?a=2,4,1,2,5,6&b=3,1,3,5,6,4&turn=5");
  await example(page, "endless");
  await paste(id("input-a"), code);
  await id("deal").click();
  await expectBoard(page, TURN_5);
  await press("Learn");
  await id("lesson-check").click();
  await id("output").fill("B wins\n1 6 5 2 3 4 1\n3 4 5 6 2");
  await id("check").click();
  await expect(id("diagnosis")).toHaveAttribute("data-verdict", "correct");
  await press("Explore");
  await id("census-run").click();
  expect(JSON.parse(await id("census-result").getAttribute("data-json"))).toMatchObject(cases("census")[4].expect);
});

test("the server keeps to this computer unless --lan is given", async () => {
  for (const [flags, said] of [[[], /Add --lan/], [["--lan"], /For the room: +http:\/\/[\d.]+:\d+\/|on no network/]]) {
    const server = spawn(process.execPath, [fileURLToPath(new URL("../../scripts/lib/serve.mjs", import.meta.url)), "--port", "0", ...flags]);
    let output = "";
    server.stdout.on("data", (text) => (output += text));
    try {
      await expect.poll(() => output).toMatch(said);
      const [, port] = output.match(/127\.0\.0\.1:(\d+)/);
      expect((await fetch(`http://127.0.0.1:${port}/`)).status).toBe(200);
      expect((await fetch(`http://127.0.0.1:${port}/..%2FCargo.toml`)).status).toBe(404);
      // On Linux all of 127/8 is loopback, so a second address there stands in for the room.
      if (process.platform === "linux") {
        expect(await fetch(`http://127.0.0.2:${port}/`).then(() => true, () => false)).toBe(flags.length > 0);
      }
    } finally {
      server.kill();
      await once(server, "exit");
    }
  }
});

test.describe("when things go wrong", () => {
  test.use({ expectTrouble: true });

  async function expectBoth(page, chinese, english) {
    await expect.poll(() => page.locator("body").innerText()).toMatch(new RegExp(`${chinese}.*${english}`, "s"));
  }

  test("the policy stops a script that is not the page's own", async ({ page, open }) => {
    await open();
    await page.evaluate(() => document.body.append(Object.assign(document.createElement("script"), { text: "window.ran = true" })));
    expect(await page.evaluate(() => window.ran)).toBeUndefined();
  });

  test("a greeting stands until the wasm arrives", async ({ page, site }) => {
    const held = new Promise((resolve) => page.route("**/*.wasm", resolve));
    await page.goto(site, { waitUntil: "commit" });
    await expectBoth(page, "手牌是队列", "Two hands are queues.*Loading");
    await expect(page.locator(".greeting")).toBeVisible();
    await (await held).continue();
    await expect(page.getByTestId("play")).toBeVisible();
    await expect(page.locator(".greeting")).toHaveCount(0);
  });

  for (const file of ["*.wasm", "page-*.js"]) {
    test(`a failed download of ${file} is said`, async ({ page, site }) => {
      await page.route(`**/${file}`, (route) => route.abort());
      await page.goto(site);
      await expectBoth(page, "没有加载完", "could not be downloaded");
    });
  }

  test("an old browser is told", async ({ page, site }) => {
    await page.addInitScript(() => delete window.WebAssembly);
    await page.goto(site);
    await expectBoth(page, "太旧", "too old");
  });

  test("a panic is said, and a reload goes on", async ({ page, open, id }) => {
    const logged = [];
    page.on("console", (message) => logged.push(message.text()));
    await open("?turn=5");
    // Yew panics when it cannot make an element.
    await page.evaluate(() => (document.createElement = () => { throw new Error(); }));
    await id("share").click();
    await expectBoth(page, "出错停止", "has stopped");
    expect(logged.join()).toMatch(/panicked at .*\.rs:\d+.*can't create element/s);
    await page.getByRole("link", { name: "reload" }).click();
    await expectBoard(page, TURN_5);
    await expect(page.getByText("has stopped")).toBeHidden();
  });

  test.describe("with scripts off", () => {
    test.use({ javaScriptEnabled: false });

    test("the page says so", async ({ page, site }) => {
      await page.goto(site);
      await expectBoth(page, "需要 JavaScript", "needs JavaScript");
      await expect(page.locator("#loading")).toBeHidden();
    });
  });
});
