import { createHash } from "node:crypto";

/** Choices that are the same for the same seed. @param {number | string} seed */
export function seeded(seed) {
  let draws = 0;
  const fraction = () => createHash("sha256").update(`${seed} ${draws++}`).digest().readUInt32BE() / 2 ** 32;
  /** @type {(low: number, high: number) => number} */
  const between = (low, high) => low + Math.floor(fraction() * (high - low + 1));
  /** @type {<T>(list: T[]) => T} */
  const pick = (list) => list[between(0, list.length - 1)];
  return { fraction, between, pick };
}
