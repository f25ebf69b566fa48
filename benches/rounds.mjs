// Repeated measurements, and their summaries.

/**
 * Each contender's results. They take turns, so that a busy machine slows them alike.
 * @template T
 * @param {number} rounds
 * @param {((round: number) => T | Promise<T>)[]} contenders
 */
export async function takeTurns(rounds, contenders) {
  const results = contenders.map(() => /** @type {T[]} */ ([]));
  for (let round = 0; round < rounds; round++) {
    for (const [index, run] of contenders.entries()) results[index].push(await run(round));
  }
  return results;
}

/** By nearest rank. @param {number[]} times @param {number} percent */
export function percentile(times, percent) {
  const sorted = times.toSorted((one, other) => one - other);
  return sorted[Math.ceil((sorted.length * percent) / 100) - 1];
}

/** @param {number[]} times */
export const median = (times) => percentile(times, 50);

/** @param {number[]} times */
export const best = (times) => Math.min(...times);

/** Places spread evenly over a game, each far from the one before. @param {number} index */
export const spread = (index) => ((index + 1) * 0.618034) % 1;
