// Deals of every shape, on screens of every width. SEED chooses other random deals and widths.
import { findControls } from "./controls.mjs";
import { largeDeal } from "./deals.mjs";
import { ending } from "./oracle.mjs";
import { seeded } from "./random.mjs";
import { expect, settle, test } from "./site.mjs";

const SEED = Number(process.env.SEED ?? 1);

const SCREENS = ["view=play", "view=learn&lesson=code", "view=learn&lesson=check", "embed=1"];
/** Each state is seen on the narrowest phone, and at one width from each of the other ranges. */
const WIDTHS = [[320, 320], [321, 991], [992, 1920]];
const HEIGHTS = [360, 600, 768, 1080];

function fullDeck(random) {
  const cards = [..."A23456789XJQK".repeat(4)];
  const hand = () => Array.from({ length: 26 }, () => cards.splice(random.between(0, cards.length - 1), 1)).join(",");
  return `?a=${hand()}&b=${hand()}`;
}

/** `middle` is the turn to look at between the start and the end, if not the one halfway. */
const DEALS = {
  short: { query: "?a=1&b=2" },
  long: { query: "?a=1,2,2,3,3,2&b=1,2,4,4,4,3" },
  endless: { query: "?a=4,8,5,6,3,5&b=5,3,2,6,6,3" },
  tall: { query: "?a=0,2,4,6,8,10,12,0,5&b=1,3,5,7,9,11,13,3,4", middle: 14 },
  "full deck": { query: fullDeck(seeded(SEED)) },
  huge: { query: largeDeal(SEED) },
};

/** Runs in the page. Lists what is wrong with its layout. */
function faults() {
  const { scrollWidth, clientWidth } = document.documentElement;
  const found = new Set(scrollWidth > clientWidth ? [`the page is ${scrollWidth} px wide`] : []);
  const controls = new Set(window.visibleControls());
  const controlOf = (element) => (!element || controls.has(element) ? element : controlOf(element.parentElement));
  for (const control of controls) {
    // A bar that sticks to the screen's edge may cover what can be scrolled clear of it.
    control.scrollIntoView({ block: "center", behavior: "instant" });
    const { x, y, width, height } = control.getBoundingClientRect();
    for (const [across, down] of [[0.5, 0.5], [0.15, 0.15], [0.85, 0.15], [0.15, 0.85], [0.85, 0.85]]) {
      const top = controlOf(document.elementFromPoint(x + across * width, y + down * height));
      // The cards of a pile overlap by design. tests/browser/board.spec.mjs sees that no rank is covered.
      const areCards = top?.dataset.pile && control.dataset.pile;
      const isOther = top && !top.contains(control) && !control.contains(top) && !areCards;
      if (isOther) found.add(`${window.nameOf(top)} covers ${window.nameOf(control)}`);
    }
  }
  return [...found];
}

/** What is wrong with the open page, at any width. */
async function sweep(page, random, state) {
  const found = [];
  for (const [least, most] of WIDTHS) {
    const size = { width: random.between(least, most), height: random.pick(HEIGHTS) };
    await page.setViewportSize(size);
    await settle(page);
    for (const fault of await page.evaluate(faults)) found.push(`${state}, ${size.width} × ${size.height}: ${fault}`);
  }
  return found;
}

// Cards in flight pass over one another.
test.use({ contextOptions: { reducedMotion: "reduce" } });
test.beforeEach(({ page }) => page.addInitScript(findControls));

for (const [name, { query, middle }] of Object.entries(DEALS)) {
  test(`the ${name} deal never scrolls sideways or covers a control`, async ({ page, open, id }) => {
    // The command line may have to be built first.
    test.slow();
    const random = seeded(`${name} ${SEED}`);
    const { turns } = ending(query);
    const found = [];
    for (const screen of SCREENS) {
      for (const turn of [0, middle ?? Math.floor(turns / 2), turns]) {
        const keys = `&turn=${turn}&${screen}&lang=${random.pick(["zh", "en"])}`;
        await open(query + keys);
        await expect(id("timeline")).toHaveValue(String(turn));
        found.push(...(await sweep(page, random, keys)));
      }
    }
    expect(found, `SEED=${SEED}, ${query.slice(0, 120)}`).toEqual([]);
  });
}

test("the views that show no deal never scroll sideways or cover a control", async ({ page, open }) => {
  const random = seeded(SEED);
  const found = [];
  for (const query of ["?lesson=intro&lang=zh", "?lesson=intro&lang=en", "?view=learn&lesson=write", "?view=learn&lesson=predict&turn=3", "?view=explore&lang=zh", "?view=explore&lang=en"]) {
    await open(query);
    found.push(...(await sweep(page, random, query)));
  }
  expect(found, `SEED=${SEED}`).toEqual([]);
});
