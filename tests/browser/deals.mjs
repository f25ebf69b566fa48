/**
 * A link to 1,000 + 1,000 cards, the same for the same seed.
 * @param {number} seed from 1
 */
export function largeDeal(seed) {
  const card = () => ((seed = (seed * 48271) % 2147483647) % 13) + 1;
  const hand = () => Array.from({ length: 1000 }, card).join(",");
  return `?a=${hand()}&b=${hand()}`;
}
