// The memory of the page and of the command line.
import { execFileSync } from "node:child_process";
import { largeDeal } from "../tests/browser/deals.mjs";
import { FORMATS, current } from "./builds.mjs";
import { largeText } from "./deals.mjs";
import { timeSeek, wasmMemory } from "./probes.mjs";
import { atMost, show } from "./report.mjs";
import { spread } from "./rounds.mjs";

const LIMIT = { must: 64 };
const SEEKS = 30;
const GAMES = [
  ["Textbook deal", ""],
  ["1,000 + 1,000 cards", largeDeal(1)],
  ["Turn limit", `${largeDeal(1)}&match=leave`],
];

// Node cannot ask for a child's peak memory.
const PEAK_MEMORY = `
import resource, subprocess, sys
try:
    subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True, timeout=20)
except subprocess.TimeoutExpired:
    pass
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3))`;

/** Peak resident memory in MB, over the first 20 seconds. @param {string} line @param {string} [input] */
function peakMemory(line, input) {
  const words = ["-c", PEAK_MEMORY, current.program, ...line.split(" ")];
  return Number(execFileSync("python3", words, { input, encoding: "utf8", stdio: "pipe" }));
}

/** @param {import("./browser.mjs").Browser} browser */
export async function memory(browser) {
  for (const [name, query] of GAMES) {
    const page = await browser.open(query);
    const turns = Number(await page.getByTestId("timeline").getAttribute("max"));
    let elements = 0;
    for (let index = 0; index < SEEKS; index++) {
      await timeSeek(page, spread(index));
      elements = Math.max(elements, await page.locator("*").count());
    }
    atMost(`${name}, ${turns.toLocaleString("en")} turns: wasm memory`, await wasmMemory(page), "MB", LIMIT);
    show("  most DOM elements", String(elements));
    await page.close();
  }

  atMost("Command line, census 8 × 13 on one thread, first 20 s", peakMemory("census --cards 8 --ranks 13 --threads 1"), "MB", LIMIT);
  const peaks = FORMATS.map((format) => peakMemory(`--format ${format}`, largeText(3)));
  atMost("Command line, 1,000 + 1,000 cards, hungriest format", Math.max(...peaks), "MB", LIMIT);
}
