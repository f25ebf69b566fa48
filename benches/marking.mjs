// Marking a class, against a shell loop that builds the same files and runs the same deals.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { current } from "./builds.mjs";
import { atMost, showTimes } from "./report.mjs";
import { best, takeTurns } from "./rounds.mjs";

const ROUNDS = 5;
const CLASS = 30;
const SOURCES = [
  { file: "../src/lesson/code/listings/cat_fishing.c", verdict: "right" },
  { file: "../tests/faulty/match_left.c", verdict: "wrong" },
];
const RECORD = 'cat > "$(mktemp deal.XXXXXX)"';
const LOOP = 'for file in *.c; do gcc -w "$file" -lm -o program && for deal in deal.*; do ./program < "$deal"; done; done; true';

/** @param {() => void} work */
function timed(work) {
  const started = performance.now();
  work();
  return performance.now() - started;
}

/** @param {string} cwd */
async function race(cwd) {
  const pupils = Array.from({ length: CLASS }, (_, index) => ({ name: `${index}.c`, ...SOURCES[index % SOURCES.length] }));
  for (const { name, file } of pupils) writeFileSync(join(cwd, name), readFileSync(new URL(file, import.meta.url)));
  spawnSync(current.program, ["test", "--", "sh", "-c", RECORD], { cwd });

  const loop = () => execFileSync("sh", ["-c", LOOP], { cwd });
  const mark = () => {
    const env = { ...process.env, RAYON_NUM_THREADS: "2" };
    const { stdout } = spawnSync(current.program, ["test", "--json", ...pupils.map(({ name }) => name)], { cwd, env, encoding: "utf8" });
    // So that a fast wrong answer cannot count.
    const verdicts = stdout.trim().split("\n").map((line) => JSON.parse(line).verdict);
    assert.deepEqual(verdicts, pupils.map(({ verdict }) => verdict));
  };
  return (await takeTurns(ROUNDS, [() => timed(loop), () => timed(mark)])).map(best);
}

export async function marking() {
  const folder = mkdtempSync(join(tmpdir(), "cat-fishing-bench-"));
  try {
    const [loop, ours] = await race(folder);
    showTimes(`Marking ${CLASS} C files: shell loop, cat-fishing test`, loop, ours);
    atMost("  two cores against the loop", ours / loop, "×", { must: 0.7 });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
