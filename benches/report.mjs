// Prints the figures. A missed "must" fails the run; a missed "aim" is only said.

/** @typedef {{ must?: number, aim?: number }} Targets */

/** @param {string} what @param {string} value @param {string} [note] */
export function show(what, value, note = "") {
  console.log(`${what.padEnd(60)}${value.padStart(20)}  ${note}`.trimEnd());
}

/** @param {string} what @param {string} value @param {boolean} met @param {string} target */
export function must(what, value, met, target) {
  show(what, value, `${met ? "meets" : "MISSES"} ${target}`);
  if (!met) process.exitCode = 1;
}

/**
 * @param {string} what
 * @param {string} value
 * @param {Targets} targets
 * @param {string} sign
 * @param {(target: number) => boolean} meets
 */
function judge(what, value, targets, sign, meets) {
  const { must: limit, aim } = targets;
  const onAim = aim === undefined ? "" : `${meets(aim) ? "meets" : "misses"} aim ${sign} ${aim}`;
  if (limit === undefined) show(what, value, onAim);
  else must(what, value, meets(limit), `must ${sign} ${limit}${onAim && `; ${onAim}`}`);
}

/** @param {number} value @param {string} unit */
const figure = (value, unit) => (unit === "×" ? `${value.toFixed(2)}×` : `${value.toFixed(1)} ${unit}`);

/** @param {string} what @param {number} value @param {string} unit @param {Targets} targets */
export function atMost(what, value, unit, targets) {
  judge(what, figure(value, unit), targets, "≤", (target) => value <= target);
}

/** @param {string} what @param {number} value @param {string} unit @param {Targets} targets */
export function atLeast(what, value, unit, targets) {
  judge(what, figure(value, unit), targets, "≥", (target) => value >= target);
}

/** @param {string} what @param {number[]} times */
export function showTimes(what, ...times) {
  show(what, `${times.map((time) => time.toFixed(time < 100 ? 1 : 0)).join(", ")} ms`);
}
