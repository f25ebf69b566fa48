// The pictures of the README and the guide, in both languages.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launch } from "../../tests/browser/chromium.mjs";
import { serve } from "./server.mjs";

/** @typedef {import("../../tests/browser/chromium.mjs").Page} Page */

const TINY_DEAL = "a=1,3,5&b=2,1,4";
const FIRST_RUNG = "a=9,5,1,7,1,8&b=3,2,4,1,6,9";
/** In milliseconds. */
const FRAME = 50;
const SIDE_BY_SIDE = ["-background", "#f6f2e9", "-bordercolor", "#f6f2e9", "-border", "12", "+append", "+dither", "-colors", "255"];

const { server, port } = await serve({});
const browser = await launch();
const scratch = mkdtempSync(join(tmpdir(), "pictures-"));
let files = 0;
const nextFile = () => join(scratch, `${files++}.png`);

/** @param {string} query @param {number} width @param {number} height @param {number} deviceScaleFactor */
async function open(query, width, height, deviceScaleFactor) {
  const page = await browser.newPage({ viewport: { width, height }, deviceScaleFactor });
  await page.goto(`http://127.0.0.1:${port}/?${query}`);
  await page.locator("[data-testid=timeline], [data-testid=editor]").waitFor();
  return page;
}

/** @param {Page} page @param {string} [selector] */
async function shoot(page, selector) {
  const path = nextFile();
  await (selector ? page.locator(selector) : page).screenshot({ path });
  return path;
}

/** The textbook deal, played into the first capture whose order shows. @param {string} lang */
async function motion(lang) {
  const page = await open(`turn=23&lang=${lang}`, 720, 620, 1);
  const frames = [];
  for (const rest of [500, 500, 3000]) {
    await page.keyboard.press("ArrowRight");
    // The animation is taken through by hand, since a screenshot takes longer than a frame.
    const animations = await page.evaluateHandle(() => document.getAnimations());
    await animations.evaluate((all) => all.forEach((one) => one.pause()));
    const length = await animations.evaluate((all) => Math.max(...all.map((one) => Number(one.effect?.getTiming().duration))));
    for (let time = 0; time < length; time += FRAME) {
      await animations.evaluate((all, time) => all.forEach((one) => (one.currentTime = time)), time);
      frames.push("-delay", `${FRAME}x1000`, await shoot(page));
    }
    await animations.evaluate((all) => all.forEach((one) => one.finish()));
    frames.push("-delay", `${rest}x1000`, await shoot(page));
  }
  return [...frames, "+dither", "+remap", "-layers", "Optimize", "-loop", "0"];
}

/** @param {string} lang */
async function capture(lang) {
  const boards = [];
  for (const cursor of ["turn=3", "turn=3&step=3", "turn=4"]) {
    boards.push(await shoot(await open(`${TINY_DEAL}&${cursor}&lang=${lang}`, 360, 640, 1.5), "#board"));
  }
  return [...boards, ...SIDE_BY_SIDE];
}

/** @param {string} lang */
async function check(lang) {
  const page = await open(`${FIRST_RUNG}&view=learn&lang=${lang}`, 420, 900, 1.5);
  await page.getByTestId("output").fill("B胜利\nB的手牌：9 1 4 7 1\n桌上的牌：9 3 5 2 1 6 8");
  await page.getByTestId("check").click();
  await page.getByTestId("diagnosis").waitFor();
  return [await shoot(page, "#check-panel"), await shoot(page, "[data-testid=diagnosis]"), "-crop", "x900+0+0", "+repage", ...SIDE_BY_SIDE];
}

/** @param {string} lang */
async function write(lang) {
  const page = await open(`view=learn&lesson=write&lang=${lang}`, 1000, 560, 1);
  await page.locator("[data-function=push]").click();
  await page.getByTestId("editor").fill("void push(Stack *st, int x) {\n  st->data[st->top] = x;\n  st->top++;\n}");
  await page.getByTestId("run").click();
  await page.getByTestId("run-verdict").waitFor();
  return [await shoot(page, "#write"), ...SIDE_BY_SIDE];
}

/** @param {string} lang */
async function worksheet(lang) {
  const page = await open(`${FIRST_RUNG}&lang=${lang}`, 720, 660, 1);
  await page.getByTestId("paper").click();
  await page.getByTestId("paper-worksheet").click();
  const name = join(scratch, lang);
  await page.pdf({ path: `${name}.pdf`, preferCSSPageSize: true });
  execFileSync("pdftoppm", ["-r", "90", "-H", "560", "-png", `${name}.pdf`, name]);
  return [`${name}-1.png`, `${name}-2.png`, ...SIDE_BY_SIDE];
}

const PICTURES = { "play.gif": motion, "capture.png": capture, "write.png": write, "check.png": check, "worksheet.png": worksheet };
for (const lang of ["zh", "en"]) {
  for (const [name, take] of Object.entries(PICTURES)) {
    execFileSync("convert", [...(await take(lang)), "-strip", `docs/pictures/${lang}-${name}`]);
  }
}
rmSync(scratch, { recursive: true });
await browser.close();
server.close();
