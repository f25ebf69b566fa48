// Deals as the form and the command line read them: a line for each hand.
import { largeDeal } from "../tests/browser/deals.mjs";

/** 1,000 + 1,000 cards. @param {number} seed from 1 */
export function largeText(seed) {
  const hands = new URLSearchParams(largeDeal(seed));
  return `${hands.get("a")}\n${hands.get("b")}`;
}

/** The front cards of a large deal, folded into fewer ranks. @param {number} seed @param {number} cards @param {number} ranks */
export function seededText(seed, cards, ranks) {
  const hands = largeText(seed).split("\n");
  const fronts = hands.map((hand) => hand.split(",").slice(0, cards));
  return fronts.map((hand) => hand.map((card) => (Number(card) % ranks) + 1).join(" ")).join("\n");
}
