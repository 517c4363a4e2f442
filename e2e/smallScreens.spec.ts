/** On the smallest phone, in both languages: no text is under 12 px, cut short or off the screen. */
import { SAMPLES } from "../src/formats/links.testing.ts";
import { formatTournament } from "../src/formats/tournamentFile.ts";
import { games } from "../src/games/registry.ts";
import { frameMessages } from "../src/messages/frame.ts";
import { tictactoeMessages } from "../src/messages/games/tictactoe/play.ts";
import { historyMessages } from "../src/messages/history.ts";
import { botMessages } from "../src/messages/lab/bot.ts";
import { cellMessages } from "../src/messages/lab/cells.ts";
import { classMessages } from "../src/messages/lab/class.ts";
import { pupilMessages } from "../src/messages/lab/pupil.ts";
import { showMessages } from "../src/messages/lab/show.ts";
import { onlineMessages } from "../src/messages/online.ts";
import { finishedTournament } from "../src/web/features/lab/tournament/show/tournament.testing.ts";
import { button, expect, open, PHONE, SLOW, test } from "./arcade.ts";
import { expectLegible, faultsIn, watchCanvases } from "./legibility.ts";

const GAMES = Object.keys(games);

test.use({ ...PHONE, viewport: { width: 320, height: 568 }, deviceScaleFactor: 1 });
test.beforeEach(({ page }) => watchCanvases(page));

async function visit(page, route) {
  await page.goto("about:blank");
  await open(page, route);
  await expectLegible(page, `#/${route.slice(0, 30)}`);
}

async function routesOf(links) {
  await expect(links.first()).toBeVisible();
  return links.evaluateAll((all) => all.map((link) => link.hash.slice(2)));
}

async function pickFile(page, label, file) {
  const chooser = page.waitForEvent("filechooser");
  await button(page, label).click();
  await (await chooser).setFiles(file);
}

test("the measure finds small, cut and missing text", SLOW, async ({ page }) => {
  await page.goto("about:blank");
  await page.setContent(`<meta name="viewport" content="width=device-width">
    <p style="font-size: 11px">small</p>
    <p style="width: 20px; overflow: hidden">clipped</p>
    <p style="position: fixed; top: 600px">below</p>
    <p>fine</p>
    <canvas></canvas>`);
  await page
    .locator("canvas")
    .evaluate((canvas) => canvas.getContext("2d").fillText("drawn", 0, 9));
  expect(await faultsIn(page)).toEqual([
    '11.0 px: p. "small"',
    'Cut: p. "clipped"',
    'Cut: p. "below"',
    '10.0 px: canvas "drawn"',
  ]);
  await page.setContent("");
  expect(await faultsIn(page)).toEqual(["The screen shows no text at all."]);
});

for (const language of ["pt-BR", "en"]) {
  const frame = frameMessages[language];

  test.describe(language, () => {
    test.use({ locale: language });

    test("the games and their dialogs", SLOW, async ({ page }) => {
      for (const game of GAMES) {
        await visit(page, game);
        for (const dialog of [frame.options, frame.howToPlay]) {
          await button(page, dialog).click();
          await expect(page.getByRole("dialog")).toBeVisible();
          await expectLegible(page, `${game}: ${dialog}`);
          await button(page, frame.close).click();
        }
      }
      await visit(page, "caper/editor");
    });

    test("challenges and daily puzzles", SLOW, async ({ page }) => {
      for (const link of ["snakeChallenge", "caperChallenge", "battleshipChallenge"]) {
        await visit(page, `challenge/${SAMPLES[link]}`);
      }
      await page.clock.setFixedTime(new Date("2026-12-30T12:00:00Z"));
      await visit(page, "daily");
      const puzzles = await routesOf(page.locator(".daily-puzzle a"));
      for (const route of puzzles) await visit(page, route);
    });

    test("the coach on the largest board", SLOW, async ({ page }) => {
      const text = tictactoeMessages[language];
      await open(page, "tictactoe");
      await button(page, frame.options).click();
      await page.getByRole("radio", { name: text.opponents.person }).check();
      await page.getByRole("radio", { name: text.boards.five }).check();
      await button(page, frame.close).click();
      await page.locator('.stage [aria-label^="H8"]').tap();
      await expectLegible(page, "15×15: aiming");
      await button(page, text.markAt("X", "H8")).tap();
      await button(page, text.coach).tap();
      await expect(page.getByText(text.legends.nothingProved)).toBeVisible();
      await expectLegible(page, "15×15: coach");
    });

    test("the history, the home page and replays", SLOW, async ({ page }) => {
      const text = historyMessages[language];
      await visit(page, "history");
      await pickFile(page, text.openRecording, "e2e/samples/backup-1.json");
      await expect(page.locator(".history-matches")).toBeVisible();
      // The backup brought its own settings, and the browser's language must decide again.
      await page.evaluate(() => localStorage.removeItem("recreio:settings"));
      for (const route of ["history", "", "snake", "nowhere"]) await visit(page, route);

      for (const game of GAMES) {
        await open(page, "history");
        await pickFile(page, text.openRecording, `src/games/samples/${game}.json`);
        await page.getByRole("slider").press("End");
        await expectLegible(page, `${game}: replay`);
      }
    });

    test("a class, for its teacher and for a pupil", SLOW, async ({ page, context }) => {
      const text = classMessages[language];
      await open(page, "lab/tournament");
      await button(page, text.open).click();
      const code = await page.getByRole("dialog").locator(".class-code").textContent();
      await expectLegible(page, "the class's code");
      await page.keyboard.press("Escape");
      await expectLegible(page, "an empty class");

      const pupil = await context.newPage();
      const pupilText = pupilMessages[language];
      await pupil.goto(`./#/class/${code}`);
      await expect(pupil.getByRole("textbox")).toBeVisible();
      await expectLegible(pupil, "asking for a nickname");
      await pupil.getByRole("textbox").fill("Maria da Conceição");
      await pupil.keyboard.press("Enter");
      await button(pupil, pupilText.handIn).click();
      await expectLegible(pupil, "handing in");

      await page.bringToFront();
      await expect(button(page, text.remove("Maria da Conceição")).first()).toBeVisible();
      await expectLegible(page, "a class with a pupil");
      await button(page, text.close).click();
      await expect(button(page, text.reopen)).toBeVisible();
      await expectLegible(page, "a closed class");
      await button(page, text.erase).click();
      await expect(page.getByRole("dialog")).toBeVisible();
      await expectLegible(page, "erasing a class");
    });

    for (const game of ["tictactoe", "battleship"]) {
      test(`a room of ${game}, with and without a connection`, SLOW, async ({ page, context }) => {
        const text = onlineMessages[language];
        await open(page, game);
        await button(page, text.playAFriend).click();
        await expect(page.locator(".room-code")).toBeVisible();
        await expectLegible(page, `${game}: invitation`);
        await button(page, frame.close).click();
        await expectLegible(page, `${game}: room`);

        await context.setOffline(true);
        await expect(button(page, text.presence.disconnected)).toBeVisible({ timeout: 60_000 });
        await expectLegible(page, `${game}: no connection`);
      });
    }
  });
}

// Portuguese is the longer language.
test.describe("the lab in Portuguese", () => {
  test.use({ locale: "pt-BR" });

  async function visitPanes(page, route) {
    await visit(page, route);
    const panes = await page.locator("[class$=tabs] > button:visible").all();
    expect(panes.length).toBeGreaterThan(1);
    for (const [index, pane] of panes.entries()) {
      await pane.click();
      await expectLegible(page, `${route}: pane ${index + 1}`);
    }
  }

  test("its pages and lessons", SLOW, async ({ page }) => {
    for (const route of [
      "lab",
      "lab/missions",
      "lab/teachers",
      "lab/tournament",
      ...GAMES.map((game) => `lab/${game}`),
    ])
      await visit(page, route);
  });

  test("each pane of a bot", SLOW, async ({ page }) => {
    await visitPanes(page, "lab/snake-battle/bot");
    await button(page, botMessages["pt-BR"].panes.watch).click();
    await page.getByRole("slider").press("End");
    await page.getByText(cellMessages["pt-BR"].numbers, { exact: true }).click();
    await expectLegible(page, "a match with its cells numbered");
  });

  test("each kind of mission", SLOW, async ({ page }) => {
    const missions = [
      "first-compare",
      "first-variable",
      "first-battle",
      "tictactoe-click",
      "snake-turn",
      "caper-numbers",
      "battleship-row",
    ];
    for (const mission of missions) await visitPanes(page, `lab/missions/${mission}`);
  });

  test("a tournament's show", SLOW, async ({ page }) => {
    const text = showMessages["pt-BR"];
    const played = await finishedTournament("tictactoe", ["Ana", "Bia", "Caio", "Davi"], {
      rounds: 1,
      knockout: 2,
    });
    const buffer = Buffer.from(formatTournament(played));
    await open(page, "lab/tournament");
    await pickFile(page, text.open, { name: "8A.json", mimeType: "", buffer });
    await button(page, text.start).click();
    for (let scene = 1; scene <= 14; scene++) {
      await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
      await expectLegible(page, `scene ${scene}`);
      await page.keyboard.press("Space");
    }
  });
});
