/** @param {string} what @param {string} value @param {string} [note] */
export function show(what, value, note = "") {
  console.log(`${what.padEnd(58)}${value.padStart(12)}  ${note}`);
}

/** @param {string} what @param {number} value @param {string} unit @param {boolean} met @param {string} target */
function judge(what, value, unit, met, target) {
  show(what, `${value.toFixed(1)}${unit}`, `${met ? "meets" : "MISSES"} ${target}`);
  if (!met) process.exitCode = 1;
}

/** @param {string} what @param {number} value @param {number} limit @param {string} unit */
export const under = (what, value, limit, unit) => judge(what, value, ` ${unit}`, value < limit, `< ${limit}`);

/** @param {string} what @param {number} ratio @param {number} must @param {number} aim */
export const atLeast = (what, ratio, must, aim) => judge(what, ratio, "×", ratio >= must, `${must}× (aim ${aim}×)`);

/**
 * The best time of each contender. They take turns, so that a busy machine slows them alike.
 * @param {number} rounds
 * @param {(() => number | Promise<number>)[]} contenders each returns its milliseconds
 */
export async function sideBySide(rounds, contenders) {
  const best = contenders.map(() => Infinity);
  for (let round = 0; round < rounds; round++) {
    for (const [index, run] of contenders.entries()) best[index] = Math.min(best[index], await run());
  }
  return best;
}
