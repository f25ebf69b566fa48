import { END, expect, expectBoard, test } from "./site.mjs";

test("No spoilers never gives a link that opens on the winner", async ({ page, open, id, press }) => {
  await open("?turn=49");
  await id("share").click();
  await press("No spoilers");
  await expect(page.getByRole("textbox", { name: "Link", exact: true })).toHaveValue(/4&hide=1$/);
  await open("?turn=48&hide=1");
  await id("forward").click();
  await expectBoard(page, END);
  await id("share").click();
  await expect(id("share-link")).toHaveValue(/4&hide=1$/);
});

test("the comparison says why, and agrees with the result", async ({ page, open, id }) => {
  await open();
  await id("compare").click();
  await expect(page.getByRole("row", { name: "first printing" })).toContainText("leave the equal card on the table. So A takes 1, not 1 1.");
  await open("?a=96J5A898QA&b=6278A7Q973&rules=first-printing&turn=99999999");
  await id("compare").click();
  await expect(id("result")).toContainText("never ends");
  await expect(page.getByRole("row", { name: "On the board" })).toContainText("Never ends");
});

test("a turn's last operation has its own sentence", async ({ open, id }) => {
  await open("?turn=3&step=1");
  await id("forward").click();
  await expect(id("narration")).toContainText("Push: 1 goes on top");
  await open("?turn=5&step=8");
  await id("forward").click();
  await expect(id("narration")).toContainText("Enqueue: 3 joins the tail of B’s queue");
});

for (const width of [340, 780, 1500]) {
  test(`an embed names its rules, links to the whole page, and fills its frame at ${width} px`, async ({ context, open, id }) => {
    await open("?rules=pairs&turn=99");
    await id("share").click();
    const blog = await context.newPage();
    await blog.setViewportSize({ width, height: 900 });
    await blog.setContent(await id("share-embed").inputValue());
    const frame = blog.frameLocator("iframe");
    await expect(frame.getByTestId("result")).toBeVisible();
    await expect(frame.locator("main")).toContainText("Pairs only");
    await expect(frame.getByTestId("whole-page")).toHaveAttribute("href", /turn=27&rules=pairs$/);
    const [stage, iframe] = [await frame.locator(".stage").boundingBox(), await blog.locator("iframe").boundingBox()];
    expect(stage).toEqual(iframe);
    expect(await frame.locator("html").evaluate((root) => root.scrollHeight - innerHeight)).toBe(0);
  });
}
