import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { dist } from "../../scripts/lib/server.mjs";
import { commandLine } from "./command-line.mjs";
import { expect, expectAccessible, test } from "./site.mjs";

const filesIn = (folder) => Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]));

async function downloadKit(page, folder) {
  const download = page.waitForEvent("download");
  await page.getByTestId("judge-kit").click();
  expect((await download).suggestedFilename()).toBe(`cat-fishing-${await page.locator("select[name=rules]").inputValue()}.zip`);
  execFileSync("python3", ["-m", "zipfile", "-e", await (await download).path(), folder]);
  return filesIn(folder);
}

test("the zip holds the cases of the command line, and a statement of the rules in force", async ({ page, open }, info) => {
  // The command line may have to be built first.
  test.slow();
  await open("?view=explore");
  for (const [rules, format, words] of [["classic", "plain", "Two lines of 6 integers"], ["lanqiao", "lanqiao", "Whoever captures moves again."]]) {
    await page.locator("select[name=rules]").selectOption(rules);
    await expect(page.locator("#judge a")).toHaveCount(0);
    const { "problem.md": statement, ...cases } = await downloadKit(page, info.outputPath(rules));
    expect(statement).toContain(words);
    const out = info.outputPath(`${rules}-cases`);
    execFileSync(commandLine(), ["cases", "--ladder", "--rules", rules, "--format", format, "--out", out], { stdio: "pipe" });
    expect(cases).toEqual(filesIn(out));
  }
  await expectAccessible(page);
  const downloads = [];
  page.on("download", (download) => downloads.push(download));
  for (const rules of ["classic", "lanqiao"]) await page.locator("select[name=rules]").selectOption(rules);
  expect([await page.locator("#judge [role=alert]").count(), downloads]).toEqual([0, []]);
});

test("the single file downloads the zip in Chinese, as often as it is asked", async ({ page }, info) => {
  await page.goto(`${new URL("cat-fishing.html", dist)}?view=explore&lang=zh`);
  const first = await downloadKit(page, info.outputPath("first"));
  expect(first["problem.md"]).toContain("## 输入格式");
  expect(await downloadKit(page, info.outputPath("second"))).toEqual(first);
});

test("Luogu gets plain data alone, and the statement to copy", async ({ page, open }, info) => {
  await open("?view=explore");
  await page.locator("select[name=package]").selectOption("luogu");
  const files = await downloadKit(page, info.outputPath("luogu"));
  execFileSync(commandLine(), ["cases", "--ladder", "--format", "plain", "--out", info.outputPath("cases")], { stdio: "pipe" });
  expect(files).toEqual(filesIn(info.outputPath("cases")));
  await expect(page.locator("#statement")).toContainText("The winner, `A` or `B`.");
});

test("a switch changes one rule, and only a contest's name chooses the contest", async ({ page, open, id }) => {
  await open("?turn=999");
  await id("compare").click();
  await page.getByText("Adjust the rules one by one").click();
  await page.locator("select[name=next]").selectOption("again");
  await expect(page).toHaveURL(/next=again/);
  await expect(page.locator("#answer")).toContainText("B胜利");
  await page.locator("select[name=rules]").selectOption("lanqiao");
  await expect(page.locator("#answer")).toHaveText("6A522434");
});
