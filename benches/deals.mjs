// Deals as the form and the command line read them: a line for each hand.
import { largeDeal } from "../tests/browser/deals.mjs";

/** 1,000 + 1,000 cards. @param {number} seed from 1 */
export function largeText(seed) {
  const hands = new URLSearchParams(largeDeal(seed));
  return `${hands.get("a")}\n${hands.get("b")}`;
}
