import { execFileSync, spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { dist } from "../../scripts/lib/server.mjs";
import { commandLine } from "./command-line.mjs";
import { cases, expect, expectAccessible, expectBoard, test } from "./site.mjs";

const WRITE = "?view=learn&lesson=write";
const step = (page, name) => page.locator(`[data-testid=write-step][data-function=${name}]`);
const sample = (what) => cases("functions").find((one) => one.what === what).source;

async function run(page, name, source) {
  await step(page, name).click();
  await page.getByTestId("editor").fill(source);
  await page.getByTestId("run").click();
  await page.getByTestId("run-verdict").waitFor();
}

for (const isHosted of [true, false]) {
  test(`the sample functions get their verdicts ${isHosted ? "on a site" : "in the single file"}`, async ({ page, site, id }) => {
    await page.goto((isHosted ? site : new URL("cat-fishing.html", dist).href) + WRITE);
    for (const { what, function: name, source, verdict, line } of cases("functions")) {
      await run(page, name, source);
      expect(verdict, what).toContain(await id("run-verdict").getAttribute("data-verdict"));
      if (line) await expect(id("run-verdict"), what).toHaveAttribute("data-line", String(line));
    }
  });
}

test.describe("by touch", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 600 } });

  const LINES = {
    enqueue: ["q->data[q->tail] = x;", "q->tail = q->tail + 1;"],
    dequeue: ["int x = q->data[q->head];", "q->head = q->head + 1;", "return x;"],
    push: ["st->top = st->top + 1;", "st->data[st->top] = x;"],
    pop: ["int x = st->data[st->top];", "st->top = st->top - 1;", "return x;"],
    play: [
      ...["int card, taken;", "card = dequeue(q);", "if (book[card] == 0) {", "push(&s, card);", "book[card] = 1;", "} else {"],
      ...["enqueue(q, card);", "do {", "taken = pop(&s);", "book[taken] = 0;", "enqueue(q, taken);", "} while (taken != card);", "}"],
    ],
  };

  test("the whole lesson needs no keyboard, and its program passes the ladder", async ({ page, context, open, id }, info) => {
    test.slow();
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await open(`${WRITE}&lang=zh`);
    const add = (code) => page.locator(".tray").getByRole("button", { name: code, exact: true }).tap();
    const runs = async (verdict) => {
      await id("run").tap();
      await expect(id("run-verdict")).toHaveAttribute("data-verdict", verdict);
      for (const part of ["run-verdict", "line-forward"]) await expect(id(part)).toBeInViewport({ ratio: 1 });
      await expect(page.locator("textarea:focus")).toHaveCount(0);
    };
    const copiedProgramIsRight = async () => {
      await id("copy-program").tap();
      const file = info.outputPath("main.c");
      writeFileSync(file, await page.evaluate(() => navigator.clipboard.readText()));
      execFileSync("cc", ["-Wall", "-Werror", "-o", `${file}.out`, file]);
      expect(JSON.parse(spawnSync(commandLine(), ["test", "--unconfined", "--json", file]).stdout).verdict).toBe("right");
    };
    for (const [name, lines] of Object.entries(LINES)) {
      for (const tile of await page.locator(".tray button").all()) await expect(tile).toBeInViewport({ ratio: 0.9 });
      for (const code of lines) await add(code);
      await runs("right");
      await expect(step(page, name)).toHaveAttribute("data-state", "passed");
      if (name === "play") await copiedProgramIsRight();
      await id("next-step").tap();
    }
    for (const tile of await page.locator(".tray button").all()) await expect(tile).toBeInViewport({ ratio: 0.9 });
    await runs("stopped");
    await expect(id("run-verdict")).toContainText("假溢出");
    await id("mend").tap();
    await expect(page.locator(".reminder")).toContainText("假溢出");
    await expect(page.locator("#write")).toBeInViewport({ ratio: 0.99 });
    for (const [line, code] of [[3, "q->tail = (q->tail + 1) % SIZE;"], [8, "q->head = (q->head + 1) % SIZE;"]]) {
      await page.locator(".gutter").tap({ position: { x: 16, y: 24 * line - 12 } });
      await id("remove-line").tap();
      await add(code);
    }
    await runs("right");
    await expect(page.locator("#whole-program")).toContainText(/五个函数都是你写的.*% SIZE/s);
    await copiedProgramIsRight();
  });

  test("each state of a step fits one screen, and is accessible", async ({ page, open, id }) => {
    await open(WRITE);
    for (const what of ["clears only the played rank", "the played card joins last", "writes at -1", "searches the stack, with no book"]) {
      const { function: name, source } = cases("functions").find((one) => one.what === what);
      await run(page, name, source);
      for (const part of [id("run-verdict"), page.locator(".memory, #board"), page.locator(".editor"), page.locator(".stepper")]) {
        await expect(part, what).toBeInViewport({ ratio: 0.99 });
      }
      await expectAccessible(page, what);
    }
  });
});

test("a failure can be stepped through both ways, and a tap on a line runs to it", async ({ page, open, id }) => {
  await open(WRITE);
  await run(page, "push", "void push(Stack *st, int x) {\n  st->top++;\n  st->top--;\n  st->data[st->top] = x;\n}");
  await expect(page.locator(".light.blamed")).toBeVisible();
  await expect(page.locator(".memory .outside .wrong")).toBeVisible();
  await id("line-back").click();
  await expect(id("line-says")).toHaveText("Now s.top = -1.");
  await page.locator(".gutter").click({ position: { x: 16, y: 36 } });
  await expect(id("line-says")).toHaveText("Now s.top = 0.");
  await expect(page.locator(".memory .changed")).toHaveText("top");
  await id("editor").press("End");
  await id("editor").press("x");
  await expect(id("run-verdict")).toHaveCount(0);
});

test("after play the cats play a game to its end with the learner's lines lit", async ({ page, open, id }) => {
  await open(WRITE);
  await run(page, "play", sample("searches the stack, with no book"));
  await expectBoard(page, "5 4 7 | 5 | 9 1 4 9");
  await expect(page.locator(".light.stepping")).toBeVisible();
  await page.locator(".stepper input").press("End");
  await expect(page.locator("[data-mood=crowned]")).toBeVisible();
  await id("toggle-board").click();
  await expect(page.locator(".memory .array")).toHaveCount(4);
});

test("the editor keeps indentation and Undo, lets Tab leave, and asks a phone to correct nothing", async ({ page, open, id }) => {
  await open(WRITE);
  const editor = id("editor");
  const starter = await editor.inputValue();
  await editor.click({ position: { x: 200, y: 36 } });
  await page.keyboard.type("if (x) {\nx++;");
  await expect(editor).toHaveValue(/\n {2}if \(x\) \{\n {4}x\+\+;\n\}/);
  for (let press = 0; press < 14; press++) await page.keyboard.press("ControlOrMeta+z");
  await expect(editor).toHaveValue(starter);
  await page.keyboard.press("Tab");
  await expect(editor).not.toBeFocused();
  for (const name of ["autocapitalize", "autocorrect"]) await expect(editor).toHaveAttribute(name, "off");
});

test("the line being typed stays in sight above a phone's keyboard", async ({ page, open, id }) => {
  await page.setViewportSize({ width: 360, height: 600 });
  await open(WRITE);
  await step(page, "play").click();
  await id("editor").click({ position: { x: 200, y: 36 } });
  await page.setViewportSize({ width: 360, height: 290 });
  for (let line = 0; line < 16; line++) {
    await page.keyboard.type("\nx++;");
    await expect(page.locator(".light")).toBeInViewport({ ratio: 0.6 });
  }
});

test("texts outlast a reload, Back and a new tab, and two tabs keep each other's", async ({ page, context, site, open, id }) => {
  await open(WRITE);
  await run(page, "enqueue", sample("one statement"));
  const other = await context.newPage();
  await other.goto(site + WRITE);
  await step(other, "pop").click();
  await other.getByTestId("editor").fill("half a pop");
  await step(page, "push").click();
  await id("editor").fill("half a push");
  await id("view-play").click();
  await expect(page).not.toHaveURL(/write/);
  await page.goBack();
  await expect(id("editor")).toHaveValue("half a push");
  await other.close();
  await page.reload();
  for (const [name, text] of [["push", "half a push"], ["pop", "half a pop"], ["enqueue", sample("one statement")]]) {
    await step(page, name).click();
    await expect(id("editor")).toHaveValue(text);
  }
  await expect(step(page, "enqueue")).toHaveAttribute("data-state", "passed");
});

test("no text is too long, too deep or too busy for the worker", async ({ page, open, id }) => {
  await open(WRITE);
  const bodies = [
    ["unreadable", "x; x; x; x; x; x; x; x; x; x; x; x; x; x; x; x; x; x; x; x;\n".repeat(300)],
    ["unreadable", "(".repeat(8000)],
    ["stopped", `${"if(1)".repeat(17)} return ${"!".repeat(18)}pop(st);`],
    ["stopped", `return ${"1+(".repeat(36)}pop(st)${")".repeat(36)};`],
    ["stopped", "for (;;) { int many[4000] = {0}; }"],
  ];
  for (const [verdict, body] of bodies) {
    await run(page, "pop", `int pop(Stack *st) {\n${body}\n}`);
    await expect(id("run-verdict")).toHaveAttribute("data-verdict", verdict);
  }
});

test("a typed line that the tray deleted comes back with Undo, by the button or the keys", async ({ page, open, id, press }) => {
  await open(WRITE);
  const typed = "void enqueue(Queue *q, int x) {\n  int mine;\n}";
  await id("editor").fill(typed);
  await press("Lines to pick from");
  for (const undo of [() => id("undo-tap").click(), () => id("editor").press("ControlOrMeta+z")]) {
    await page.locator(".gutter").click({ position: { x: 16, y: 36 } });
    await id("remove-line").click();
    await expect(id("editor")).not.toHaveValue(typed);
    await undo();
    await expect(id("editor")).toHaveValue(typed);
  }
});

test("the whole program says which functions are as they last passed", async ({ page, open }) => {
  await open(WRITE);
  await run(page, "enqueue", sample("one statement"));
  await expect(page.locator("#whole-program")).not.toContainText("last passed");
  await run(page, "enqueue", "void enqueue(Queue *q, int x) {}");
  await expect(page.locator("#whole-program")).toContainText("It has enqueue as you wrote it when it last passed");
});

test("on a phone on its side, the task, the verdict and the stepper are in sight", async ({ page, open, id }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await open(WRITE);
  for (const [name, what] of [["push", "writes at -1"], ["play", "the played card joins last"]]) {
    await run(page, name, sample(what));
    for (const part of [page.locator(".brief"), id("run-verdict"), id("line-back")]) await expect(part).toBeInViewport({ ratio: 0.99 });
  }
});

test("Watch the code opens with its buttons in sight, and not where the quiz left the game", async ({ page, open, id }) => {
  await page.setViewportSize({ width: 360, height: 600 });
  await open("?view=learn&lesson=predict");
  await id("question").waitFor();
  await id("lesson-code").click();
  await expect(id("line-forward")).toBeInViewport({ ratio: 1 });
  await expect(id("line-says")).toContainText("The deal is in the queues");
});
