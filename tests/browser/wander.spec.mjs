// Presses whatever is on the page, in an order that nobody thought of. SEED and ACTIONS choose another or a longer walk.
import { commandLine } from "./command-line.mjs";
import { findControls } from "./controls.mjs";
import { largeDeal } from "./deals.mjs";
import { difference } from "./oracle.mjs";
import { seeded } from "./random.mjs";
import { expect, test } from "./site.mjs";

const SEED = Number(process.env.SEED ?? 1);
const ACTIONS = Number(process.env.ACTIONS ?? 250);

const LINKS = [
  "?a=1,2,3&b=3,4,5&turn=2",
  "?a=1,2&b=3,4&view=learn&lesson=predict",
  "?a=K,2,J,3&b=A,3,2,K&rules=lanqiao&hide=1",
  "?a=2,4,1,2,5,6&b=3,1,3,5,6,4&turn=5&step=4&view=learn&lesson=code",
  "?a=4,8,5,6,3,5&b=5,3,2,6,6,3&turn=999999&lang=zh",
  "?a=1,2,1&b=2,3&embed=1",
  "?a=1,2,3&b=3,4,5&rules=clasic",
  "?a=1,2,3&b=3,4,5&turn=x&view=nowhere",
  "?a=1,99&b=3,4&turn=1",
  "?a=1,2&turn=1",
];
const HANDS = ["7", "10", "2 4 1", "3,1,3,5", "K Q J 10 A", "1 2 3\n3 2 1", "甲：2 4 1 乙：3 1 3 5", "2 4 1 3 1 3", "1 2 3 4 5 6 7 ".repeat(10)];
const OUTPUTS = [
  "B胜利\nB的手牌：1 6 5 2 3 4 1\n桌上的牌：3 4 5 6 2",
  "A wins\n1 6 5 2 3 4 1\n2 6 5 4 3",
  "1: A=4 1 2 5 6 B=3 1 3 5 6 4 T=2\n2: A=4 1 2 5 6 B=1 3 5 6 4 T=3 2",
  "Segmentation fault",
];
const NONSENSE = [" ", "99", "2,4,,2", "<b>🐟</b>"];
/** Small, since Explore's work grows steeply with them. */
const NUMBERS = ["0", "1", "2", "3", "5", "14", "-1", "1.5", "x", "99999999999"];
const KEYS = ["ArrowLeft", "ArrowRight", "Home", "End", "PageUp", "PageDown", "Space", "Enter", "Escape", "Tab", "?", "Backspace", "ControlOrMeta+z"];

/** An init script, which takes chance and needless waiting out of the page. */
function tame(seed) {
  window.print = () => dispatchEvent(new Event("beforeprint"));
  Math.random = () => {
    seed = (seed * 48271 + 1) % 2147483647;
    return seed / 2147483647;
  };
  // Explore then leaves the other cores to the test, and a reload soon ends its job.
  Object.defineProperty(navigator, "hardwareConcurrency", { value: 1 });
  // The address goes by this clock, and expects a person's pace.
  const now = performance.now.bind(performance);
  let skipped = 0;
  performance.now = () => now() + skipped;
  window.skipSecond = () => (skipped += 1000);
}

/** Runs in the page. The address and the board are read at one instant, since the game may be playing. */
async function look() {
  await new Promise((resolve) => setTimeout(resolve));
  window.skipSecond();
  const pile = (name) =>
    [...document.querySelectorAll(`[data-pile=${name}]`)]
      .map(({ dataset }) => [Number(dataset.index), Number(dataset.rank)])
      .sort(([one], [other]) => one - other);
  const progress = document.querySelector("#quiz progress");
  const isExam = progress !== null && progress.value === progress.max - 1;
  return { address: location.href, isExam, board: { a: pile("a"), b: pile("b"), table: pile("table") } };
}

/** Runs in the page. Brings a control into view and says what and where it is. */
function aim([whichKind, whichOne]) {
  const pick = (list, fraction) => list[Math.floor(fraction * list.length)];
  // All the cards count as one kind, as do all the rows of a list. Otherwise they would crowd out the rest.
  const kindOf = (control) => (control.dataset.pile ? "card" : window.nameOf(control).replace(/\d.*/s, ""));
  const staysHere = (control) => !control.matches("a:not([download])");
  const kinds = Map.groupBy(window.visibleControls().filter(staysHere), kindOf);
  const control = pick(pick([...kinds.values()], whichKind), whichOne);
  control.scrollIntoView({ block: "center", behavior: "instant" });
  const { x, y, width, height } = control.getBoundingClientRect();
  window.aimed = control;
  return {
    name: window.nameOf(control),
    options: control.options?.length,
    takesText: control.matches(":read-write"),
    takesNumber: control.type === "number" || control.inputMode === "numeric",
    x: x + width * (control.type === "range" ? whichOne : 0.5),
    y: y + height / 2,
  };
}

/** Runs in the page. A menu's own list is beyond the mouse's reach. */
function chooseOption(index) {
  window.aimed.focus();
  window.aimed.selectedIndex = index;
  for (const kind of ["input", "change"]) window.aimed.dispatchEvent(new Event(kind, { bubbles: true }));
}

class Wanderer {
  /** What has been done, in words. */
  trail = [];

  constructor({ page, site, hasTouch, random }) {
    Object.assign(this, { page, site, hasTouch, random });
  }

  async act() {
    const roll = this.random.between(1, 100);
    if (roll <= 70) await this.useControl();
    else if (roll <= 82) await this.press(this.random.pick(KEYS));
    else if (roll <= 92) await this.traverse("Back");
    else if (roll <= 96) await this.traverse("Forward");
    else if (roll <= 98) await this.reload();
    else await this.open(this.random.pick([...LINKS, "", largeDeal(1)]));
  }

  async useControl() {
    const { page, random } = this;
    const { name, options, takesText, takesNumber, x, y } = await page.evaluate(aim, [random.fraction(), random.fraction()]);
    if (options) {
      const index = random.between(0, options - 1);
      this.trail.push(`choose option ${index} of ${name}`);
      await page.evaluate(chooseOption, index);
      return;
    }
    this.trail.push(`press ${name}`);
    await (this.hasTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
    if (takesText) await this.write(random.pick(takesNumber ? NUMBERS : random.pick([HANDS, HANDS, LINKS, LINKS, OUTPUTS, NONSENSE])));
  }

  async write(text) {
    const { page, random } = this;
    if (random.fraction() < 0.7) await this.press("ControlOrMeta+a");
    if (text.length < 12 && random.fraction() < 0.5) {
      this.trail.push(`type ${JSON.stringify(text)}`);
      await page.keyboard.type(text);
    } else {
      this.trail.push(`paste ${JSON.stringify(text)}`);
      await page.evaluate((text) => navigator.clipboard.writeText(text), text);
      await page.keyboard.press("ControlOrMeta+v");
    }
    if (random.fraction() < 0.6) await this.press("Enter");
  }

  async press(key) {
    this.trail.push(`key ${key}`);
    await this.page.keyboard.press(key);
  }

  /** Goes Back or Forward, but not off the site. */
  async traverse(way) {
    if (!(await this.page.evaluate((way) => window.navigation[`canGo${way}`], way))) return;
    this.trail.push(way);
    await this.load(this.page[`go${way}`]());
  }

  async reload() {
    this.trail.push("reload");
    await this.load(this.page.reload());
  }

  async open(query) {
    this.trail.push(`open "${query.slice(0, 100)}"`);
    await this.load(this.page.goto(this.site + query));
  }

  async load(navigation) {
    await navigation;
    await this.page.waitForFunction(() => document.querySelector(".page"));
  }
}

function faultIn({ address, isExam, board }, site) {
  if (!address.startsWith(`${site}?`)) return `the address is spoilt: ${address}`;
  const query = address.slice(site.length);
  const keys = new URLSearchParams(query);
  // Explore has no board. Intro, Write and the quiz's last question have their own.
  const view = keys.get("view") ?? (keys.get("lesson") === "intro" ? "learn" : "play");
  const elsewhere = isExam || view === "explore" || (view === "learn" && ["intro", "write"].includes(keys.get("lesson")));
  if (elsewhere && keys.get("embed") !== "1") return;
  const found = difference(query, board);
  return found && `at ${query}, ${found}`;
}

const DEVICES = {
  laptop: { viewport: { width: 1366, height: 768 } },
  phone: { viewport: { width: 360, height: 600 }, hasTouch: true, isMobile: true, locale: "zh-CN" },
};

for (const [device, options] of Object.entries(DEVICES)) {
  test.describe(`on a ${device}`, () => {
    test.use({ ...options, permissions: ["clipboard-read", "clipboard-write"] });

    test("whatever is pressed, nothing breaks and the board is the address's", async ({ page, site, hasTouch }) => {
      // The command line may have to be built first.
      test.setTimeout(360_000 + 1000 * ACTIONS);
      commandLine();
      const errors = [];
      page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      page.on("pageerror", (error) => errors.push(error.message));
      await page.addInitScript(findControls);
      await page.addInitScript(tame, SEED);
      // After an error there is nothing to wait for.
      const fault = async () => (errors.length > 0 ? undefined : faultIn(await page.evaluate(look), site));

      const wanderer = new Wanderer({ page, site, hasTouch, random: seeded(`${device} ${SEED}`) });
      await wanderer.open("");
      for (let action = 1; action <= ACTIONS; action++) {
        try {
          await wanderer.act();
          // The address is written a moment after the board, and a long game takes time to work out.
          if (await fault()) await expect.poll(fault, { intervals: [20] }).toBeUndefined();
          expect(errors).toEqual([]);
        } catch (cause) {
          throw new Error(`SEED=${SEED}, action ${action}. The last steps:\n${wanderer.trail.slice(-25).join("\n")}`, { cause });
        }
      }
    });
  });
}
