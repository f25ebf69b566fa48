// Marking a class, against a shell loop that builds the same files and runs the same deals.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { current } from "./builds.mjs";
import { atMost, showTimes } from "./report.mjs";
import { best, takeTurns } from "./rounds.mjs";

const ROUNDS = 9;
const CLASS = 30;
const SOURCE = new URL("../src/lesson/code/listings/cat_fishing.c", import.meta.url);
/** A right program that keeps each deal that it is given. */
const RECORD = 'tee "$(mktemp deal.XXXXXX)" | "$0"';
const LOOP = 'for file in *.c; do gcc -w "$file" -lm -o program && for deal in deal.*; do ./program < "$deal"; done; done; true';

/** @param {() => void} work */
function timed(work) {
  const started = performance.now();
  work();
  return performance.now() - started;
}

/** @param {string} cwd */
async function race(cwd) {
  const files = Array.from({ length: CLASS }, (_, index) => `${index}.c`);
  for (const file of files) copyFileSync(SOURCE, join(cwd, file));
  execFileSync(current.program, ["test", "--unconfined", "--", "sh", "-c", RECORD, current.program], { cwd });

  const loop = () => execFileSync("sh", ["-c", LOOP], { cwd });
  const mark = () => {
    const env = { ...process.env, RAYON_NUM_THREADS: "2" };
    const { stdout } = spawnSync(current.program, ["test", "--json", ...files], { cwd, env, encoding: "utf8" });
    // So that a fast wrong answer cannot count.
    const verdicts = stdout.trim().split("\n").map((line) => JSON.parse(line).verdict);
    assert.deepEqual(verdicts, files.map(() => "right"));
  };
  return (await takeTurns(ROUNDS, [() => timed(loop), () => timed(mark)])).map(best);
}

export async function marking() {
  const folder = mkdtempSync(join(tmpdir(), "cat-fishing-bench-"));
  try {
    const [loop, ours] = await race(folder);
    showTimes(`Marking ${CLASS} right C programs: shell loop, cat-fishing test`, loop, ours);
    atMost("  two cores against the loop", ours / loop, "×", { must: 0.7 });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
