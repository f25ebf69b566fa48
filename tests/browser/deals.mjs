/**
 * A link to 1,000 + 1,000 cards, the same for the same seed.
 * @param {number} seed from 1
 */
export function largeDeal(seed) {
  const card = () => ((seed = (seed * 48271) % 2147483647) % 13) + 1;
  const hand = () => Array.from({ length: 1000 }, card).join(",");
  return `?a=${hand()}&b=${hand()}`;
}

/** The form's example of that name. Its game has 1,336 turns. */
export const FULL_DECK = "?a=5,10,4,4,A,6,4,2,8,3,7,J,K,8,9,8,J,5,10,10,4,K,A,3,9,9&b=A,7,A,K,8,K,Q,6,Q,7,5,Q,J,J,7,6,6,10,Q,3,2,2,9,3,2,5";
