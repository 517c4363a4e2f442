import { readFileSync } from "node:fs";
import { formatReplayLink } from "../src/formats/matchLinks.ts";
import { battleship, loadMatch, startMatch } from "../src/index.ts";
import {
  announced,
  button,
  ending,
  expect,
  expectAccessible,
  gamepad,
  open,
  PHONE,
  SLOW,
  stat,
  test,
  WITH_MOTION,
} from "./arcade.ts";

function sample(game) {
  return loadMatch(readFileSync(`src/games/samples/${game}.json`, "utf8"));
}

async function watch(page, match) {
  await open(page, `replay/${formatReplayLink(match.save())}`);
  await expect(page.getByRole("slider", { name: "Timeline" })).toHaveAttribute(
    "max",
    String(match.moves.length),
  );
}

function savedMatch(page, game) {
  return page.evaluate((key) => JSON.parse(localStorage[key]).value, `recreio:match:${game}`);
}

test("a replay is worked by keys and gamepad, and playing on can be taken back", {
  tag: "@slow",
}, async ({ page }) => {
  await page.emulateMedia(WITH_MOTION);
  await open(page, "tictactoe");
  await page.keyboard.type("c2");
  await expect(page.getByRole("button", { name: /, O/ })).toBeVisible();

  const match = sample("tictactoe");
  match.meta = { players: ["<b>Zé</b>", "Bia"], date: "2026-01-01T00:00:00.000Z" };
  await watch(page, match);
  const inProgress = await savedMatch(page, "tictactoe");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("ArrowUp");
  await expect(button(page, "Speed: 4×")).toBeVisible();
  await expect(announced(page)).toContainText("<b>Zé</b> won");
  await expect(button(page, "Play on from here")).toBeDisabled();
  await expectAccessible(page);

  await page.keyboard.press("ArrowLeft");
  await expect(stat(page, "Move")).toHaveText("6/7");
  await expect(button(page, "C2, empty")).toBeAttached();
  const pad = await gamepad(page);
  await pad.press("B", "right");
  await expect(announced(page)).toContainText("Move 1 of 7. <b>Zé</b>: X on A1");

  await page.getByRole("slider").fill("6");
  await button(page, "Play on from here").click();
  await button(page, "Back to the game I left").click();
  expect(await savedMatch(page, "tictactoe")).toBe(inProgress);

  await watch(page, match);
  await page.getByRole("slider").fill("6");
  await button(page, "Play on from here").click();
  await expect(button(page, "Hint")).toBeVisible();
  const { meta } = loadMatch(await savedMatch(page, "tictactoe"));
  expect(meta).toEqual({ opponent: "medium", seat: 0, assisted: true, givenMoves: 6 });
  await page.keyboard.type("c2");
  await expect(await ending(page)).toContainText("You won");
});

test.describe("on a phone in the dark", () => {
  test.use({ ...PHONE, deviceScaleFactor: 1, colorScheme: "dark" });

  test(
    "the other games are shown and played on, and a paused replay draws nothing",
    SLOW,
    async ({ page }) => {
      await watch(page, sample("snake"));
      await button(page, "Play").tap();
      await expect(stat(page, "Apples")).not.toHaveText("0");
      await button(page, "Pause").tap();
      await expect(announced(page)).toContainText(/\d apples?\./);
      await expect(announced(page)).not.toContainText("You");
      await expect.poll(() => framesAskedFor(page)).toBe(0);
      await page.getByRole("slider").fill("100");
      const apples = await stat(page, "Apples").textContent();
      await button(page, "Play on from here").tap();
      await expect(stat(page, "Steps")).toHaveText("100");
      await expect(stat(page, "Apples")).toHaveText(apples);

      await watch(page, sample("caper"));
      await expect(stat(page, "Gems")).toBeVisible();
      await page.getByRole("slider").fill("4");
      await button(page, "Next move").tap();
      await button(page, "Play on from here").tap();
      await expect(stat(page, "Leaps")).toHaveText("5");
      await button(page, "Back to the replay").tap();
      await expect(stat(page, "Move")).toHaveText("5/8");

      const duel = startMatch(battleship, { mode: "duel" }, 1);
      for (const move of ["A0h C0h E0h", "A0v A2v A4v", "B0", "J9", "resign"]) duel.play(move);
      await watch(page, duel);
      await expect(button(page, "Show the result")).toBeVisible();
      await expect(page.getByText("gave up")).toHaveCount(0);
      await button(page, "Show the result").tap();
      await expect(page.getByText("In the end: Player 1 gave up")).toBeVisible();
      await page.getByRole("slider").fill("4");
      const cell = (sea, name) =>
        page.getByRole("group", { name: sea }).getByRole("button", { name });
      await expect(cell("Fleet: Player 2", /^B0, .*hit/)).toBeInViewport();
      await expect(cell("Fleet: Player 1", /^J9, water/)).toBeInViewport();
      await expect(button(page, "Play on from here")).toBeInViewport({ ratio: 1 });
      await expectAccessible(page);
      await button(page, "Play on from here").tap();
      await expect(stat(page, "Shots")).toHaveText("1");
    },
  );
});

/** Counts the frames that the page asks for during ten of the browser's own. */
function framesAskedFor(page) {
  return page.evaluate(async () => {
    const request = requestAnimationFrame;
    let asked = 0;
    window.requestAnimationFrame = (callback) => {
      asked++;
      return request(callback);
    };
    for (let frame = 0; frame < 10; frame++) await new Promise((done) => request(done));
    window.requestAnimationFrame = request;
    return asked;
  });
}
