import { expect, gamepad, open, test } from "./arcade.ts";

const NOT_SAVING = "nothing is being saved";

test("settings change the language and theme, and are remembered", async ({ page }) => {
  await open(page, "");
  const paper = await page
    .locator("body")
    .evaluate((body) => getComputedStyle(body).backgroundColor);
  await page.getByRole("button", { name: "Settings" }).click();
  await page.getByRole("radio", { name: "Chalkboard" }).check();
  await page.getByRole("radio", { name: "Português" }).check();
  await page.reload();

  await expect(page.getByRole("heading", { name: "Jogo da Velha" })).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("lang", "pt-BR");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "chalkboard");
  await expect(page.locator("body")).not.toHaveCSS("background-color", paper);
});

test("a gamepad works the menus", async ({ page }) => {
  await open(page, "");
  const pad = await gamepad(page);
  await pad.press("down", "up", "right", "right", "right", "A");
  await expect(page.getByRole("dialog", { name: "Settings" })).toBeVisible();
  await pad.press("down", "down", "A");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "chalkboard");

  await pad.press("B");
  await expect(page.getByRole("dialog")).toBeHidden();
  await pad.press("down", "down", "left", "A");
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Tic-Tac-Toe");
});

test("sound starts on a gesture, and mute silences it", async ({ page }) => {
  await page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    window.peaks = [];
    AudioBufferSourceNode.prototype.start = function () {
      window.peaks.push(
        this.buffer.getChannelData(0).reduce((peak, sample) => Math.max(peak, sample)),
      );
      start.call(this);
    };
  });
  const peaks = () => page.evaluate(() => window.peaks);

  await open(page, "tictactoe");
  await page.getByRole("button", { name: "Options" }).click();
  await page.getByRole("radio", { name: "Two people" }).check();
  await page.getByRole("slider", { name: "Volume" }).fill("1");
  await expect.poll(async () => (await peaks())[0]).toBeGreaterThan(0.05);

  await page.getByRole("checkbox", { name: "Sound" }).uncheck();
  await page.getByRole("button", { name: "Close" }).click();
  const before = await peaks();
  await page.getByRole("button", { name: "B2" }).click();
  await expect(page.getByRole("button", { name: "B2, X" })).toBeVisible();
  expect(await peaks()).toEqual(before);
});

const BROKEN_STORAGE = {
  blocked: () => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    });
  },
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  },
};

for (const [state, breakStorage] of Object.entries(BROKEN_STORAGE)) {
  test(`with storage ${state}, play goes on and one notice says so`, async ({ page }) => {
    await page.addInitScript(breakStorage);
    await open(page, "tictactoe");
    await page.keyboard.type("b2");
    await expect(page.getByRole("alert")).toContainText(NOT_SAVING);
    await page.getByRole("button", { name: "Close" }).click();

    await page.getByRole("link", { name: "Games" }).click();
    await page.getByRole("link", { name: "Continue: Tic-Tac-Toe" }).click();
    await expect(page.getByRole("button", { name: "B2, X" })).toBeVisible();
    await expect(page.getByText("Your turn")).toBeVisible();
    await expect(page.getByRole("alert")).toBeEmpty();
  });
}

test("damaged entries are set aside, and the game starts", async ({ page }) => {
  const damaged = {
    "recreio:settings": "{not json",
    "recreio:records": '{"version":1,"value":{"snake":7}}',
    "recreio:match:tictactoe": '{"version":1,"value":"cut short"}',
  };
  await page.addInitScript((entries) => Object.assign(localStorage, entries), damaged);
  await open(page, "tictactoe");

  await expect(page.getByRole("button", { name: /, empty$/ })).toHaveCount(9);
  await expect(page.getByRole("alert")).toContainText("set aside");
  const kept = await page.evaluate(() => Object.entries(localStorage));
  const aside = kept.filter(([key]) => key.startsWith("recreio:damaged:"));
  const inUse = kept.filter((entry) => !aside.includes(entry));
  expect(inUse.map(([, text]) => JSON.parse(text).value)).toEqual([{}]);
  expect(aside.map(([, text]) => text).sort()).toEqual(Object.values(damaged).sort());
});

test("an unknown route offers the way home", async ({ page }) => {
  await open(page, "constructor/nowhere");
  await page.getByRole("link", { name: "Back to the games" }).click();
  await expect(page.getByRole("heading", { name: "Recreio" })).toBeVisible();
});

test("a screen that cannot load offers the way home", async ({ page }) => {
  await open(page, "");
  await expect(page.getByRole("heading", { name: "Recreio" })).toBeVisible();
  await page.route("**/*.js", (route) => route.abort());
  await page.getByRole("link", { name: "Play: Tic-Tac-Toe" }).click();
  await expect(page.getByText("This screen stopped working")).toBeVisible();
  await page.getByRole("link", { name: "Back to the games" }).click();
  await expect(page.getByRole("heading", { name: "Recreio" })).toBeVisible();
});

test("a screen that crashes while drawing offers the way home", async ({ page, faults }) => {
  await page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await open(page, "snake");
  await expect(page.getByRole("link", { name: "Back to the games" })).toBeVisible();
  expect(faults.splice(0)).toContain("This browser has no 2D canvas.");
});
