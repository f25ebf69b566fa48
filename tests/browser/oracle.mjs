// What the board must show for an address, according to the command line.
import { spawnSync } from "node:child_process";
import { commandLine } from "./command-line.mjs";

const TEXTBOOK = "2 4 1 2 5 6\n3 1 3 5 6 4";
const RULE_KEYS = ["rules", "pickup", "match", "next", "end", "jack"];
/** A trace may run to gigabytes. Only this much of it is read. */
const TRACE_BYTES = 2_000_000;
const LONGEST_WHOLE_HAND = 60;

const printed = new Map();

/** The whole lines that the command line prints, or nothing if it refuses. */
function run(input, flags) {
  const key = `${flags} ${input}`;
  if (!printed.has(key)) {
    const { status, stdout, error } = spawnSync(commandLine(), flags, { input, encoding: "utf8", maxBuffer: TRACE_BYTES });
    if (error && !["ENOBUFS", "EPIPE"].includes(error.code)) throw error;
    if (printed.size > 100) printed.clear();
    printed.set(key, status === 2 ? undefined : stdout.split("\n").slice(0, -1));
  }
  return printed.get(key);
}

const ranks = (text) => text.match(/\w+/g)?.map((face) => ({ A: 1, X: 10, T: 10, J: 11, Q: 12, K: 13 })[face] ?? Number(face)) ?? [];

/** The game and the place in it. As on the page, the default stands in for whatever is damaged. */
function read(query) {
  const keys = new URLSearchParams(query);
  const given = RULE_KEYS.filter((key) => keys.has(key)).map((key) => `--${key}=${keys.get(key)}`);
  const rules = given.filter((flag) => run(TEXTBOOK, [flag]));
  const deal = keys.has("a") || keys.has("b") ? `A: ${keys.get("a") ?? ""}\nB: ${keys.get("b") ?? ""}` : TEXTBOOK;
  if (!run(deal, ["--format=link"])) return { deal: TEXTBOOK, rules, turn: 0, step: 0 };
  const count = (key) => Number(keys.get(key)) || 0;
  return { deal, rules, turn: count("turn"), step: count("step") };
}

/** How the game of a link ends, as `--format json` gives it. */
export function ending(query) {
  const { deal, rules } = read(query);
  return JSON.parse(run(deal, [...rules, "--format=json"])[0]);
}

/** The piles after a turn, or nothing if that lies beyond what is read of the trace. */
function pilesAfter(query, turn) {
  const { deal, rules } = read(query);
  if (turn === 0) {
    const hands = new URLSearchParams(run(deal, ["--format=link"])[0]);
    return { a: ranks(hands.get("a")), b: ranks(hands.get("b")), table: [] };
  }
  const line = run(deal, [...rules, "--format=trace"])[turn - 1];
  if (line) {
    const [a, b, table] = line.split(/[ABT]=/).slice(1).map(ranks);
    return { a, b, table };
  }
  const { turns, a, b, table } = ending(query);
  return turn >= turns ? { a, b, table } : undefined;
}

/** A turn's steps are dequeue, push and match, then a pop and an enqueue for each captured card. */
function pilesDuring(before, after, step) {
  // The trace does not name the mover, and a hand of equal cards may come out of its turn unchanged.
  const mover = ["a", "b"].find((hand) => String(before[hand]) !== String(after[hand]));
  if (!mover) return undefined;
  const pairsFrom = (first) => Math.max(0, Math.floor((step - first) / 2) + 1);
  const hand = after[mover].slice(0, before[mover].length - 1 + pairsFrom(5));
  const table = step === 1 ? [...before.table] : [...before.table, before[mover][0]];
  const popped = after[mover].slice(before[mover].length - 1).slice(0, pairsFrom(4));
  for (const rank of popped) table.splice(table.indexOf(rank), 1);
  return { ...before, [mover]: hand, table };
}

/** The piles that the address asks for, where the command line gives them. */
function pilesAt(query) {
  const { turn, step } = read(query);
  const before = pilesAfter(query, turn);
  if (step === 0) return before;
  const after = pilesAfter(query, turn + 1);
  return before && after && pilesDuring(before, after, step);
}

/**
 * Says how the board differs from the address, if it does.
 * @param shown each pile as a list of `[index, rank]`, in order
 */
export function difference(query, shown) {
  for (const [pile, cards] of Object.entries(pilesAt(query) ?? {})) {
    const indexes = new Set(shown[pile].map(([index]) => index));
    const isFolded = (index) => cards.length > LONGEST_WHOLE_HAND && index > 0 && index < cards.length - 1 && !indexes.has(index);
    const wanted = cards.filter((_, index) => !isFolded(index));
    const found = shown[pile].map(([, rank]) => rank);
    // The trace does not say which card of a pair leaves the table first.
    if (pile === "table" && read(query).step > 3) [wanted, found].forEach((list) => list.sort());
    if (String(found) !== String(wanted)) return `pile ${pile} shows [${found}], and the command line gives [${wanted}]`;
  }
}
