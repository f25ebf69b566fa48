// Chromium, with a server for each build.
import { serve } from "../scripts/lib/server.mjs";
import { launch } from "../tests/browser/chromium.mjs";
import { both, current } from "./builds.mjs";
import { installProbes } from "./probes.mjs";

/** @typedef {import("../tests/browser/chromium.mjs").Page} Page */
/** @typedef {import("./builds.mjs").Build} Build */
/** @typedef {Awaited<ReturnType<typeof startBrowser>>} Browser */

export const DESKTOP = { viewport: { width: 1280, height: 760 } };
export const PHONE = { viewport: { width: 390, height: 664 }, isMobile: true, hasTouch: true };
export const PHONE_SLOWDOWN = 4;

export async function startBrowser() {
  const chromium = await launch();
  const servers = await Promise.all(both.map((build) => serve({ root: build.site })));

  /** @param {Build} build @param {string} query */
  const address = (build, query) => `http://127.0.0.1:${servers[both.indexOf(build)].port}/${query}`;

  /** An empty page with nothing cached or compiled. */
  async function blank(screen = DESKTOP) {
    const page = await chromium.newPage({ locale: "en", ...screen });
    await page.addInitScript(installProbes);
    return page;
  }

  /** @param {string} query */
  async function open(query, build = current, screen = DESKTOP) {
    const page = await blank(screen);
    await page.goto(address(build, query));
    await page.locator(".page").waitFor();
    // As long as a person takes to find a button.
    await page.waitForTimeout(1000);
    return page;
  }

  async function stop() {
    await chromium.close();
    for (const { server } of servers) server.close();
  }

  return { version: chromium.version(), address, blank, open, stop };
}
