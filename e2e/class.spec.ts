/** A class on a server, from its code to the podium. */
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startScratchServer } from "../scripts/scratchServer.ts";
import { test as base, button, expect, expectAccessible, SLOW } from "./arcade.ts";

const BOTS = {
  Ana: "export default (view) => view.legal[0];",
  Broken: "// Oops\nexport default function bot(view) {\n  return 'A1';\n",
  Endless: "export default () => {\n  while (true) {}\n};",
  Thrower: 'export default () => {\n  throw new Error("no");\n};',
};

const test = base.extend({
  /** A server that can be stopped, and started again on the same port and database. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads what a fixture needs from it.
  school: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "recreio-class-"));
    const database = { file: join(folder, "class.db") };
    let server = await startScratchServer({ database });
    const { url } = server;
    await use({
      url,
      stop: () => server.close(),
      async start() {
        server = await startScratchServer({ database, port: Number(new URL(url).port) });
      },
    });
    await server.close();
    rmSync(folder, { recursive: true, force: true });
  },
  baseURL: ({ school }, use) => use(school.url),

  /** The one computer that all the pupils share. */
  computer: async ({ browser, faults }, use) => {
    const context = await browser.newContext();
    context.on("weberror", (event) => faults.push(event.error().message));
    await use(await context.newPage());
    await context.close();
  },
});

const status = (page) => page.locator(".class-hand-in [role=status]");

async function enterAndWrite(page, nickname) {
  await page.getByLabel("Your nickname").fill(nickname);
  await page.keyboard.press("Enter");
  await expect(status(page)).toContainText("not handed in yet");
  await page.locator(".cm-content").press("ControlOrMeta+a");
  await page.keyboard.insertText(BOTS[nickname]);
}

test("a class goes from its code to the podium", SLOW, async ({ page, computer, school }) => {
  await page.goto("./#/lab/tournament");
  await button(page, "Open a class").click();
  const code = await page.getByRole("dialog").locator(".class-code").textContent();
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  await page.keyboard.press("Escape");
  const list = page.getByRole("region", { name: `Class ${code}` });

  await computer.goto(school.url);
  await button(computer, "Link or code").click();
  await computer.getByRole("textbox").fill(code.toLowerCase());
  await computer.keyboard.press("Enter");
  await enterAndWrite(computer, "Broken");
  await button(computer, "Hand in").click();
  await expect(computer.getByRole("dialog")).toContainText("Line 2");
  await button(computer, "Hand in anyway").click();
  await expect(status(computer)).toContainText("Your teacher got this code");
  await expect(page.getByRole("region", { name: "Left out" })).toContainText(/Broken.*Line 2/);

  for (const nickname of ["Endless", "Thrower"]) {
    await computer.goto(`${school.url}#/class/${code}`);
    await enterAndWrite(computer, nickname);
    await button(computer, "Hand in").click();
    await expect(status(computer)).toContainText("Your teacher got this code");
  }

  await computer.goto(`${school.url}#/class/${code}`);
  await enterAndWrite(computer, "Ana");
  await school.stop();
  await button(computer, "Hand in").click();
  await expect(status(computer)).toContainText("It has not arrived");
  await expect(list.getByRole("alert")).toContainText("not answering");
  await school.start();
  await expect(status(computer)).toContainText("Your teacher got this code");
  await computer.locator(".cm-content").press("Enter");
  await expect(status(computer)).toContainText("Changed since");

  await page.reload();
  await expect(list.getByRole("status")).toHaveText("4 pupils · 4 handed in");
  await expectAccessible(page);
  await button(page, "Close the class").click();
  await expect(list).toContainText("The class is closed");
  await button(computer, "Hand in").click();
  await expect(status(computer)).toContainText("Not sent");

  await expect(page.getByText("3 bots entered")).toBeVisible();
  await button(page, "Start").click();
  // The endless bot is given its time first.
  await button(page, "Start the show").click({ timeout: 90_000 });
  await expect(async () => {
    await page.keyboard.press("PageDown");
    await expect(page.getByRole("img", { name: "Champion" })).toBeVisible({ timeout: 200 });
  }).toPass({ intervals: [0] });
  await expect(page.locator(".show-podium [data-step='1']")).toContainText("Ana");
});
