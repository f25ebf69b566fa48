// Finds a Chromium for the tests. Run by itself, it prints the path or fails.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";

const names = ["chromium", "chromium-browser", "google-chrome"];
const onPath = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
const onMac = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";
const executablePath = process.env.CHROMIUM ?? [...onPath, onMac, chromium.executablePath()].find(existsSync);

export const launchOptions = { executablePath, args: ["--disable-quic"] };

/** @typedef {import("@playwright/test").Page} Page */

/** For the benchmark, which has no packages of its own. */
export const launch = () => chromium.launch(launchOptions);

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  if (executablePath) console.log(executablePath);
  else process.exitCode = 1;
}
