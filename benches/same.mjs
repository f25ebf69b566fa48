// What people have saved or scripted must stay byte for byte what the last release gave.
import { isDeepStrictEqual } from "node:util";
import { FORMATS, PRESETS, both, release } from "./builds.mjs";
import { largeText, seededText } from "./deals.mjs";
import { outputAndFilesOf, outputOf } from "./output.mjs";
import { handsOf, paste } from "./pastes.mjs";
import { must, show } from "./report.mjs";

/** @typedef {import("./browser.mjs").Browser} Browser */
/** @typedef {import("./builds.mjs").Build} Build */
/** @typedef {{ name: string, run: (build: Build) => Promise<{ status: number | null }> }} Trial */

const MOST_NAMED = 5;
const PASTES = 5000;

function deals() {
  const texts = new Map([
    ["the textbook deal", "2 4 1 2 5 6\n3 1 3 5 6 4"],
    ["the longest 6 + 6", "1 2 2 3 3 2\n1 2 4 4 4 3"],
    ["an endless deal", "4 8 5 6 3 5\n5 3 2 6 6 3"],
    ["a deal endless from its start", "10 10 10\n2 2 2"],
    ["unequal hands with letters and a 0", "K 0 J\nA X Q J 0"],
    ["1,000 + 1,000 cards", largeText(1)],
  ]);
  for (const [cards, ranks] of [[1, 2], [3, 3], [5, 9], [6, 6], [6, 13], [10, 13], [26, 13], [100, 13]]) {
    for (const seed of [222, 3333, 44444]) {
      texts.set(`seed ${seed}, ${cards} cards, ${ranks} ranks`, seededText(seed, cards, ranks));
    }
  }
  return texts;
}

/** @returns {Generator<Trial>} */
function* games() {
  for (const [name, input] of deals()) {
    for (const rules of PRESETS) {
      for (const line of [`--rules ${rules}`, ...FORMATS.map((format) => `--rules ${rules} --format ${format}`)]) {
        yield { name: `${line}, on ${name}`, run: ({ program }) => outputOf(program, line, { input }) };
      }
    }
  }
}

/** Those of the generated pastes that the release reads as they are meant, with no doubt. @returns {AsyncGenerator<Trial>} */
async function* pastes() {
  for (let seed = 0; seed < PASTES; seed++) {
    const { text: input, hands } = paste(seed);
    const run = (/** @type {Build} */ { program }) => outputOf(program, "--format link", { input });
    const { status, stdout, stderr } = await run(release);
    if (status === 0 && stderr === "" && isDeepStrictEqual(handsOf(stdout), hands)) yield { name: JSON.stringify(input), run };
  }
}

/** @returns {Generator<Trial>} */
function* censuses() {
  for (const rules of PRESETS) {
    for (const [cards, ranks] of [[1, 1], [2, 13], [3, 5], [4, 11], [5, 4]]) {
      for (const form of ["--json", "--lang en", "--lang zh"]) {
        const line = `census --cards ${cards} --ranks ${ranks} --rules ${rules} ${form}`;
        yield { name: line, run: ({ program }) => outputOf(program, line) };
      }
    }
  }
}

/** @returns {Generator<Trial>} */
function* cases() {
  for (const rules of PRESETS) {
    for (const size of ["--ladder", "--count 10", "--count 3 --cards 4 --high 5", "--count 12 --cards 13 --low 1 --high 13"]) {
      for (const seed of [1, 2, 2024]) {
        const line = `cases ${size} --seed ${seed} --rules ${rules}`;
        yield { name: line, run: ({ program }) => outputAndFilesOf(program, line) };
      }
    }
  }
}

/** @param {Browser} browser @param {Build} build @param {string} query */
async function sampleOf(browser, build, query) {
  const page = await browser.blank();
  await page.goto(browser.address(build, query));
  await page.getByTestId("sample-run").click();
  await page.getByTestId("sample-result").waitFor();
  await page.getByTestId("sample-stop").waitFor({ state: "detached" });
  const json = await page.getByTestId("sample-result").getAttribute("data-json");
  await page.close();
  return { status: json ? 0 : 1, json };
}

/** @param {Browser} browser @returns {Generator<Trial>} */
function* samples(browser) {
  for (const choice of ["seed=1", "seed=2024&rules=lanqiao", "seed=7&rules=huawei&deck-ranks=11&deck-copies=3"]) {
    const query = `?view=explore&games=2000&${choice}`;
    yield { name: query, run: (build) => sampleOf(browser, build, query) };
  }
}

/** @param {Browser} browser @param {Build} build @param {string} query */
async function findsOf(browser, build, query) {
  const page = await browser.blank();
  await page.goto(browser.address(build, query));
  await page.getByTestId("find-run").click();
  await page.getByRole("button", { name: "Find others" }).waitFor();
  const hands = await page.getByTestId("find-result").locator(".chips").allTextContents();
  await page.close();
  return { status: hands.length > 0 ? 0 : 1, hands };
}

/** With seven cards no search starts unasked, so the press asks for these deals and not for others.
 * @param {Browser} browser @returns {Generator<Trial>} */
function* finds(browser) {
  for (const choice of ["seed=5", "find-seed=9&find-goal=comeback", "find-goal=b&rules=lanqiao"]) {
    const query = `?view=explore&lang=en&find-cards=7&${choice}`;
    yield { name: query, run: (build) => findsOf(browser, build, query) };
  }
}

/** @param {string} what @param {Iterable<Trial> | AsyncIterable<Trial>} trials */
async function compare(what, trials) {
  const faults = [];
  let count = 0;
  for await (const { name, run } of trials) {
    const [now, before] = await Promise.all(both.map(run));
    count++;
    // Two refusals would be equal, and prove nothing.
    if (before.status !== 0) faults.push(`the release fails: ${name}`);
    else if (!isDeepStrictEqual(now, before)) faults.push(`differs: ${name}`);
  }
  must(what, `${count - faults.length} of ${count}`, faults.length === 0, "must equal the release");
  for (const fault of faults.slice(0, MOST_NAMED)) show(`  ${fault}`, "");
}

/** @param {Browser} browser */
export async function same(browser) {
  await compare("Games, in every format and preset", games());
  await compare("Generated pastes", pastes());
  await compare("Censuses, as text and JSON", censuses());
  await compare("Files from cases", cases());
  await compare("Samples on the page", samples(browser));
  await compare("The finder's deals", finds(browser));
}
