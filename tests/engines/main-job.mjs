import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { createServer } from "node:net";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Builder, By, Key, until } from "selenium-webdriver";
import { dist, serve } from "../../scripts/lib/server.mjs";

const miniBrowser = ["", ...readdirSync("/usr/lib")]
  .flatMap((folder) => ["4.0", "4.1"].map((api) => `/usr/lib/${folder}/webkit2gtk-${api}/MiniBrowser`))
  .find(existsSync);

const ENGINES = {
  Firefox: ["geckodriver", { browserName: "firefox", "moz:firefoxOptions": { args: ["-headless"] } }],
  WebKit: ["WebKitWebDriver", { browserName: "MiniBrowser", "webkitgtk:browserOptions": { binary: miniBrowser, args: ["--automation"] } }],
};

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

async function mainJob(browser, address) {
  const id = (name) => browser.wait(until.elementLocated(By.css(`[data-testid=${name}]`)), 60_000);
  const click = async (name) => (await id(name)).click();
  const board = () =>
    browser.executeScript(() =>
      ["a", "table", "b"].map((pile) => [...document.querySelectorAll(`[data-pile=${pile}]`)].map((card) => card.dataset.rank).join(" ")).join(" | "),
    );
  const expectBoard = async (cards) => {
    await browser.wait(async () => (await board()) === cards, 10_000).catch(() => {});
    assert.equal(await board(), cards);
  };

  await browser.get(`${address}?a=2,4,1,2,5,6&b=3,1,3,5,6,4&turn=4&lang=en`);
  await expectBoard("1 2 5 6 | 2 3 4 1 | 3 5 6 4");
  await click("forward");
  await expectBoard("2 5 6 1 1 | 2 3 4 | 3 5 6 4");

  const slider = await id("timeline");
  const { width } = await slider.getRect();
  const at = (turn) => ({ origin: slider, x: Math.round((turn / 49 - 0.5) * width), y: 0 });
  await browser.actions().move(at(20)).press().move(at(45)).move(at(6)).release().perform();
  await expectBoard("2 5 6 1 1 | 2 | 5 6 4 3 4 3");

  for (const [field, text] of [["input-a", "K 2"], ["input-b", "3 K 5"]]) {
    await (await id(field)).sendKeys(Key.END, Key.BACK_SPACE.repeat(11), text);
  }
  await click("deal");
  await expectBoard("13 2 |  | 3 13 5");
  await click("last");
  assert.equal(await (await id("result")).getAttribute("data-outcome"), "b");

  await click("different");
  await (await id("output")).sendKeys("B wins [13 5] [2 3 13]");
  await click("check");
  assert.equal(await (await id("diagnosis")).findElement(By.css("[data-mistake]")).getAttribute("data-mistake"), "table-reversed");

  await click("lesson-write");
  await (await id("editor")).sendKeys(Key.ARROW_UP, Key.END, "q->data[q->tail] = x;", Key.ENTER, "q->tail++;");
  assert.match(await (await id("editor")).getAttribute("value"), /\n {2}q->tail\+\+;/);
  await click("run");
  assert.equal(await (await id("run-verdict")).getAttribute("data-verdict"), "right");

  await browser.executeScript(() => scrollTo(0, 0));
  await browser.findElement(By.css("nav button:last-child")).click();
  await click("census-run");
  assert.equal(JSON.parse(await (await id("census-result")).getAttribute("data-json")).endless, 8170654050);
  assert.equal(await browser.findElement(By.id("trouble")).getText(), "");
}

for (const [name, [program, capabilities]] of Object.entries(ENGINES)) {
  test(name, async (t) => {
    const [{ server, port }, driverPort] = [await serve({ folder: "/class/" }), await freePort()];
    const driver = spawn(program, [`--port=${driverPort}`], { stdio: "ignore" });
    const driverUrl = `http://127.0.0.1:${driverPort}`;
    let browser;
    try {
      for (let tries = 0; tries < 100 && !(await fetch(`${driverUrl}/status`).catch(() => false)); tries++) await sleep(100);
      browser = await new Builder().usingServer(driverUrl).withCapabilities(capabilities).build();
      await browser.manage().window().setRect({ width: 1280, height: 900 });
      t.diagnostic(`${name} ${(await browser.getCapabilities()).getBrowserVersion()}`);
      await t.test("hosted in a subfolder", () => mainJob(browser, `http://127.0.0.1:${port}/class/`));
      await t.test("the single file", () => mainJob(browser, new URL("cat-fishing.html", dist).href));
    } finally {
      await browser?.quit();
      driver.kill();
      server.close();
    }
  });
}
