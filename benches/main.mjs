// Runs the named parts of the benchmark, or all of them, on what is already built.
import { cpus } from "node:os";
import { startBrowser } from "./browser.mjs";
import { census } from "./census.mjs";
import { deal } from "./deal.mjs";
import { explore } from "./explore.mjs";
import { load } from "./load.mjs";
import { marking } from "./marking.mjs";
import { playback } from "./playback.mjs";
import { seek } from "./seek.mjs";
import { verdict } from "./verdict.mjs";
import { write } from "./write.mjs";

const parts = new Map(Object.entries({ seek, playback, load, deal, census, verdict, write, explore, marking }));

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !parts.has(name));
if (unknown !== undefined) {
  console.error(`There is no part "${unknown}". The parts are: ${[...parts.keys()].join(" ")}`);
  process.exit(2);
}

const browser = await startBrowser();
console.log(`${cpus().length} × ${cpus()[0].model}, Chromium ${browser.version}`);
try {
  for (const [name, run] of parts) {
    if (asked.length > 0 && !asked.includes(name)) continue;
    console.log(`== ${name}`);
    await run(browser);
  }
} finally {
  await browser.stop();
}
