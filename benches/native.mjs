// The command line's speed and memory.
import { execFileSync } from "node:child_process";
import { largeDeal } from "../tests/browser/deals.mjs";
import { atLeast, show, sideBySide, under } from "./report.mjs";

const PROGRAM = "target/release/cat-fishing";

/** @param {string} program @param {string} line @param {string} [input] */
export function timed(program, line, input) {
  const started = performance.now();
  const output = execFileSync(program, line.split(" "), { input, encoding: "utf8", stdio: "pipe" });
  return { time: performance.now() - started, output };
}

/** @param {number} cards @param {number} threads */
export const census = (cards, threads) => timed(PROGRAM, `census --json --cards ${cards} --ranks 10 --threads ${threads}`);

/** Peak resident memory in MB, over the first 20 seconds. @param {string} line @param {string} [input] */
function memory(line, input) {
  const probe = `import resource as r, subprocess as s, sys
try: s.run(sys.argv[1:], stdout=s.DEVNULL, check=True, timeout=20)
except s.TimeoutExpired: pass
print(r.getrusage(r.RUSAGE_CHILDREN).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3))`;
  return Number(execFileSync("python3", ["-c", probe, PROGRAM, ...line.split(" ")], { input, encoding: "utf8", stdio: "pipe" }));
}

export async function native() {
  const [one, two] = await sideBySide(7, [() => census(7, 1).time, () => census(7, 2).time]);
  show("Census 7 × 10: one thread, two threads", `${one.toFixed(0)}, ${two.toFixed(0)} ms`);
  atLeast("Census 7 × 10: two threads against one", one / two, 1.6, 2);
  under("Census 8 × 13, first 20 s: memory of one thread", memory("census --cards 8 --ranks 13 --threads 1"), 64, "MB");

  const deal = largeDeal(3).replace("?a=", "").replace("&b=", "\n");
  const formats = ["classic", "lanqiao", "huawei", "json", "trace", "link"];
  under("1,000 + 1,000 cards: memory in the hungriest format", Math.max(...formats.map((format) => memory(`--format ${format}`, deal))), 64, "MB");
}
