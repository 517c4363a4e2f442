/** A tournament's entries and choices. `entries/reading.test.ts` has the kinds of file and link. */
import { strToU8, zipSync } from "fflate";
import { expect, SLOW, test } from "./arcade.ts";

const CODE = "export default function bot(view) {\n  return view.legal[0];\n}\n";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const namesIn = (page) => page.getByRole("region", { name: "Entries" }).locator("li b");

async function addZip(page, files) {
  const zip = zipSync(Object.fromEntries(files.map(([path, code]) => [path, strToU8(code)])));
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Files or a zip").click();
  await (await chooser).setFiles({ name: "8A.zip", mimeType: "", buffer: Buffer.from(zip) });
}

test("entries are shared by two tabs, and outlast a reload", SLOW, async ({ page, context }) => {
  const other = await context.newPage();
  await Promise.all([page, other].map((tab) => tab.goto("#/lab/tournament")));
  await addZip(page, [
    ["Ana/bot.js", CODE],
    ["Bia/bot.js", CODE.replace("}", "")],
    ["Bia/photo.png", ""],
  ]);
  await expect(page.getByText("1 other file was passed over")).toBeVisible();
  await expect(page.getByRole("region", { name: "Left out" })).toContainText(/Bia.*Line 1/s);
  await addZip(other, [["Caio/bot.js", CODE]]);
  await expect(namesIn(page)).toHaveText(["Ana", "Caio"]);

  await button(page, "Ana").click();
  await page.getByLabel("Name in the tournament").fill("caio");
  await page.goBack();
  await button(page, "Remove Caio").click();
  await expect(namesIn(other)).toHaveText(["caio (2)"]);

  await page.reload();
  await button(page, "Undo").click();
  await expect(namesIn(page)).toHaveText(["Caio", "caio (2)"]);
});

test("a level that only one game has can be entered too", SLOW, async ({ page }) => {
  await page.goto("#/lab/tournament");
  await page.getByRole("radio", { name: "Tic-Tac-Toe", exact: true }).check();
  await button(page, "Kept and built-in").click();
  for (const name of ["Hard", "Expert"]) await page.getByLabel(name, { exact: true }).check();
  await button(page, "Add").click();
  await expect(namesIn(page)).toHaveText(["Expert", "Hard"]);
});
