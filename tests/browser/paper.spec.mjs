import { largeDeal } from "./deals.mjs";
import { expect, expectAccessible, test } from "./site.mjs";

const rows = (sheet) =>
  sheet.locator("> table tbody tr").evaluateAll((all) => all.map((row) => [...row.children].map((cell) => cell.textContent).join("|")));

const pages = async (page) => (await page.pdf({ preferCSSPageSize: true })).toString("latin1").match(/\/Type \/Page\b/g).length;

/** Opens the test's own site under a name that is not this computer's. */
async function openAtSchool(page, address) {
  await page.route("http://school.test:*/**", async (route) => {
    await route.fulfill({ response: await route.fetch({ url: route.request().url().replace("school.test", "127.0.0.1") }) });
  });
  await page.goto(address.replace("127.0.0.1", "school.test"));
  await page.locator("[data-testid=timeline], [data-testid=find-result]").waitFor();
}

test("printing Play gives the rules, the deal, the turns and the answer in black, and no control", async ({ page, open, id }) => {
  await open("?turn=3");
  await expect(id("printed-handout")).toHaveCount(0);
  await page.emulateMedia({ media: "print", colorScheme: "dark" });
  const sheet = id("printed-handout");
  for (const text of ["first in, first out", "A’s hand: 2 4 1 2 5 6", "B wins. After 49 turns.", "B的手牌：1 6 5 2 3 4 1"]) {
    await expect(sheet).toContainText(text);
  }
  const turns = await rows(sheet);
  expect([turns.length, turns[5]]).toEqual([49, "6|B|3|3 4 3|2 5 6 1 1|2|5 6 4 3 4 3"]);
  await expect(page.locator("button:visible")).toHaveCount(0);
  await expect(sheet).toHaveCSS("color", "rgb(0, 0, 0)");
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(255, 255, 255)");
  // This address works on this computer alone.
  await expect(sheet.getByRole("img")).toHaveCount(0);
});

for (const lang of ["zh", "en"]) {
  test(`the browser's own Print puts the textbook deal and its QR code on one page (${lang})`, async ({ page, site, id }) => {
    await openAtSchool(page, `${site}?lang=${lang}`);
    expect(await pages(page)).toBe(1);
    await expect(id("printed-handout").locator(".qr")).toBeAttached();
  });
}

test("a worksheet is blank after its first row, and its key has a page of its own", async ({ page, open, id }) => {
  await page.addInitScript(() => (window.print = () => (window.printed = document.querySelectorAll(".paper > table tbody tr").length)));
  await open();
  await id("paper").click();
  await id("paper-worksheet").click();
  await id("paper-turns").fill("201");
  await id("print").click();
  await expect(id("error")).toHaveText("Enter a whole number from 1 to 200.");
  await expectAccessible(page);
  expect(await page.evaluate(() => window.printed)).toBeUndefined();
  await id("paper-turns").fill("3");
  await id("print").click();
  expect(await page.evaluate(() => window.printed)).toBe(6);
  expect(await rows(id("printed-worksheet"))).toEqual(["1|A|2|–|4 1 2 5 6|2|3 1 3 5 6 4", "2||||||", "3||||||"]);
  await expect(id("printed-worksheet")).not.toContainText("B wins");
  expect((await rows(id("printed-key")))[2]).toBe("3|A|4|–|1 2 5 6|2 3 4|1 3 5 6 4");
  await page.emulateMedia({ media: "print" });
  await expect(id("printed-worksheet").locator("> table").getByRole("row")).toHaveCount(4);
  expect((await rows(id("printed-worksheet").locator(".example")))[1]).toBe("4|B|2|2 4 3 2|6|–|5 2 4 3 2");
  await expect(id("printed-worksheet")).toContainText("Who has won by now?");
  await expect(id("printed-key")).toContainText("By turn 3, nobody has won.");
  expect(await pages(page)).toBe(2);
});

for (const lang of ["zh", "en"]) {
  test(`a contest's worksheet fits one page, and writes a ten one way (${lang})`, async ({ page, site, id }) => {
    await openAtSchool(page, `${site}?a=1,10,5,13,3,7&b=10,2,3,9,5,4&rules=lanqiao&lang=${lang}`);
    await id("paper").click();
    await id("paper-worksheet").click();
    expect((await rows(id("printed-key")))[2]).toBe("3|A|X|X X|5 K 3 7 X X|A|2 3 9 5 4");
    await expect(id("printed-key").locator("pre")).toHaveText("7K25X35X");
    expect(await pages(page)).toBe(2);
  });
}

for (const lang of ["zh", "en"]) {
  test(`each deal that Explore offers fits one worksheet, which ends with the exam's question (${lang})`, async ({ page, site, id }) => {
    await openAtSchool(page, `${site}?view=explore&lang=${lang}`);
    for (let index = 0; index < 6; index++) {
      await expect(id("find-run")).toHaveText(/Find others|换一批/);
      await id("find-worksheet").nth(index).click();
      await expect(id("printed-worksheet")).toContainText("1 2 3 4");
      expect(await rows(id("printed-worksheet"))).toHaveLength(Number(await id("timeline").getAttribute("max")));
      // The key has the second page.
      expect(await pages(page), `deal ${index + 1}`).toBe(2);
      await page.goBack();
    }
  });
}

test("a game that is still being worked out never prints as the web page", async ({ page, open, id }) => {
  await page.addInitScript(() => (window.setInterval = () => 0));
  await open(largeDeal(1));
  await id("paper").click();
  await expect(id("print")).toBeDisabled();
  await page.emulateMedia({ media: "print" });
  await expect(page.getByText("Print again in a moment")).toBeVisible();
  await expect(page.locator("button:visible")).toHaveCount(0);
});

test("a long game is cut at a stated turn", async ({ page, open, id }) => {
  await open("?a=1,2,2,3,3,2&b=1,2,4,4,4,3");
  await page.emulateMedia({ media: "print" });
  await expect(id("printed-handout")).toContainText("cut at turn 200");
  expect(await rows(id("printed-handout"))).toHaveLength(200);
});

test("a link without spoilers prints neither the result nor the length", async ({ page, open, id }) => {
  await open("?a=1,3,5&b=2,1,4&hide=1");
  await page.emulateMedia({ media: "print" });
  await id("printed-worksheet").waitFor();
  expect(await rows(id("printed-worksheet"))).toHaveLength(14);
  await expect(page.locator(".paper")).toHaveCount(1);
});

test("at an address that others can open, the sheet has the QR code that Share gives", async ({ page, site, id }) => {
  await openAtSchool(page, `${site}?rules=lanqiao`);
  await id("share").click();
  const shared = await id("share-qr").locator("path").getAttribute("d");
  await page.emulateMedia({ media: "print" });
  await expect(id("printed-handout").locator(".qr path")).toHaveAttribute("d", shared);
});
