import { stripVTControlCharacters } from "node:util";
import fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { Timeline } from "../../core/timeline.ts";
import { biddingGame } from "../../core/toyGame.testing.ts";
import { loadMatch } from "../../formats/loadMatch.ts";
import { parseLeap } from "../../games/caper/notation.ts";
import { parseMap, solveLevel, startMatch, tictactoe } from "../../index.ts";
import { gameTexts } from "../../messages/games/registry.ts";
import { snakeBattleMessages } from "../../messages/games/snake-battle/texts.ts";
import { terminalMessages } from "../../messages/terminal.ts";
import { testSmallAndFull } from "../../slow.testing.ts";
import { terminalGames } from "../games/registry.ts";
import { FRAME_MS } from "../games/terminalGame.ts";
import { LiveTimeline, PlaybackScreen } from "../playbackScreen.ts";
import { layOut } from "../screen/page.ts";
import { language } from "../terminal.ts";
import { onThisThread } from "./botWorker.ts";
import { readPlan } from "./plan.ts";
import { PlayLoop } from "./playLoop.ts";
import { TerminalSeat } from "./terminalSeat.ts";

const USUAL = { columns: 80, rows: 24 };

function screenOf(screen, room = USUAL) {
  return stripVTControlCharacters(layOut(screen.page(), room).picture.join("\n"));
}

/** `.` lets one tick pass, and `...` all that come by themselves. */
function type(screen, keys) {
  for (const key of keys.split(" ")) {
    if (key === "...") while (screen.waitMs() !== null) screen.tick();
    else if (key !== ".") screen.press(key);
    else if (screen.waitMs() !== null) screen.tick();
  }
  return screenOf(screen);
}

async function sit(id, flags = {}) {
  const plan = await readPlan(id, { seed: "1", ...flags });
  const first = new TerminalSeat(plan);
  const seats = [first];
  const screen = new PlayLoop(first, (seat) => seats.push(seat));
  return { screen, seats, moves: () => seats.at(-1).match.moves.join() };
}

test.each([
  ["arrows and Enter", "up left enter", "A1"],
  ["the cursor stops at the edge", "down down down right right space", "C3"],
  ["a cell is typed with a hyphen, or number first", "a - 3 1 c enter 2 space b", "A3,C1,B2"],
  ["a typed cell needs no Enter", "a 3 c 1", "A3,C1"],
  ["and takes one without harm", "a 3 enter left enter", "A3,A2"],
  ["a letter alone is no cell", "a enter space 2", "A2"],
  ["a cell off the board or taken is refused", "d 1 a 4 a 0 b 2 b 2", "B2"],
  ["undo", "a 1 b 2 u", "A1"],
])("%s", async (_, keys, played) => {
  const { screen, moves } = await sit("tictactoe", { bot: "none" });
  type(screen, keys);
  expect(moves()).toBe(played);
});

test("on a wide board a 1 waits for a second digit, or for Enter", async () => {
  const { screen, moves } = await sit("tictactoe", { bot: "none", set: ["width=15"] });
  type(screen, "a 1 2 b 1 enter c 7 a 1 5 c 1");
  expect(moves()).toBe("A12,B1,C7,A15");
});

test("undo takes the bot's reply back too, and the next game changes sides", async () => {
  const { screen, moves, seats } = await sit("tictactoe", { bot: "best" });
  type(screen, "a 1 ... u");
  expect([moves(), seats[0].match.meta.assisted]).toEqual(["", true]);

  while (!seats[0].match.outcome)
    type(screen, `${[...seats[0].match.view(0).legal[0].toLowerCase()].join(" ")} .`);
  expect(screenOf(screen)).toContain("*O*");
  type(screen, "... enter ...");
  expect(seats[1].match.meta).toMatchObject({ opponent: "best", seat: 1 });
  expect(seats[1].match.moves).toHaveLength(1);
});

test("keys are heard while the bot thinks, and its move comes as soon as it is ready", async () => {
  let isReady = false;
  const worker = { isReady: () => isReady, moveFor: () => "A1" };
  const plan = { ...(await readPlan("tictactoe", {})), makeBotWorker: () => worker };
  const first = new TerminalSeat(plan);
  const screen = new PlayLoop(first, () => {});

  expect(type(screen, "b 2 . . down")).toMatch(/C +│ *\[ \]/);
  expect([first.match.moves.join(), screen.waitMs()]).toEqual(["B2", FRAME_MS]);
  isReady = true;
  type(screen, ".");
  expect([first.match.moves.join(), screen.waitMs()]).toEqual(["B2,A1", null]);
});

test("a bot on another thread plays the same, also when a thought is left behind", async () => {
  // That thread runs JavaScript only, so this comes from the build.
  const { onAnotherThread } = await import("../../../dist/node/cli/play/botWorker.js");
  const match = startMatch(tictactoe);
  for (const move of ["A1", "B1", "A2"]) match.play(move);
  const opening = match.at(1).view();

  const movesOf = (makeBotWorker) => {
    const best = makeBotWorker(tictactoe, "best", 1);
    best.isReady(opening);
    const block = best.moveFor(match.view());
    const random = makeBotWorker(tictactoe, "random", 5);
    return [block, ...[1, 2, 3].map(() => random.moveFor(opening))];
  };
  expect(movesOf(onAnotherThread())).toEqual(movesOf(onThisThread));
});

test("the snake waits to start, queues two turns, and pauses", async () => {
  const { screen, moves } = await sit("snake", { speed: "15" });
  expect(screen.waitMs()).toBe(null);
  type(screen, "up 4 . . .");
  expect([moves(), screen.waitMs()]).toEqual(["U,L,L", 1000 / 15]);

  type(screen, "space . p . s");
  screen.interrupt();
  expect([moves(), screen.waitMs()]).toEqual(["U,L,L,L", null]);
  expect(type(screen, "left ...")).toContain("│XX");
});

test("two people start a battle together, each with their own keys and turns", async () => {
  const { screen, moves, seats } = await sit("snake-battle", { bot: "none", speed: "2" });
  type(screen, "left up");
  expect(screen.waitMs()).toBe(null);
  type(screen, "s . right down a w . .");
  expect([moves(), screen.waitMs()]).toEqual(["U,D,R,L,D,U", 500]);

  type(screen, "space left");
  expect(screen.waitMs()).toBe(null);
  expect(type(screen, "w ...")).toContain("XX");
  type(screen, "enter");
  expect(seats[1].match.meta).toMatchObject({ seating: ["person", "person"], speed: 2 });
});

test("four snakes differ without colour, and the bots' rest can be skipped", async () => {
  const { screen, seats } = await sit("snake-battle", { set: ["players=4"] });
  const rows = type(screen, "up . .").match(/│.*│/g).join();
  for (const sign of ["oo", "==", "ww", "<>", "1↑", "2", "3", "4"]) expect(rows).toContain(sign);

  while (!seats[0].view().snakes[0].out) screen.tick();
  const { snakes, waysOut } = snakeBattleMessages[language];
  expect(screen.page().status).toBe(`${snakes[0]} ${waysOut.edge}`);
  expect(type(screen, ". space")).toContain(`XX ${waysOut.edge}`);
  expect(screen.waitMs()).toBe(1);
});

test("Caper shows its aim and its flight, and a win leads to the next level", async () => {
  const { screen, seats } = await sit("caper", { map: "fácil 1" });
  const straightUp = type(screen, "...");
  expect(straightUp).toMatch(/[⠁-⣿]/);
  expect(type(screen, "right right right m").split("\n").slice(2, 17)).not.toEqual(
    straightUp.split("\n").slice(2, 17),
  );

  const places = new Set();
  for (const leap of solveLevel(parseMap(seats[0].match.setup.map)).leaps.map(parseLeap)) {
    const reset = "left down ".repeat(34);
    const aim = "right ".repeat((leap.angle + 85) / 5) + "up ".repeat(leap.power - 1);
    type(screen, `${reset}${aim}space`);
    while (screen.waitMs() !== null)
      places.add(
        type(screen, ".")
          .replace(/ {2}@ {2}\p{L}/u, "")
          .indexOf("@"),
      );
  }
  expect(places.size).toBeGreaterThan(20);
  expect(seats[0].match.outcome.reason).toBe("escaped");
  expect(type(screen, "enter")).toMatch(/^Caper {2}\S+ 2/);
});

test("two people place by hand, and never see each other's fleet", async () => {
  const { screen, moves } = await sit("battleship", { bot: "none" });
  const { cover } = terminalMessages[language];
  const across = (cell) => `${cell} ${screenOf(screen).includes("][") ? "" : `r ${cell} `}`;

  for (const cell of ["a 0", "a 0", "j 6"]) type(screen, `${across(cell)}n`);
  expect(type(screen, "enter")).toContain("[!][!]");
  expect(moves()).toBe("");

  expect(type(screen, "...")).toContain("■");

  const covered = type(screen, "n down down enter enter ...");
  expect(moves()).toBe("A0h C0h J6h");
  expect(covered).toContain(cover.noPeeking);
  expect(covered).not.toContain("■");

  const enemySea = (screen) =>
    screen
      .split("\n")
      .slice(4, 14)
      .map((line) => line.slice(0, 33))
      .join("\n");
  const secondsTurn = type(screen, "enter enter ... enter c 5 enter ... enter a 0");
  expect(enemySea(secondsTurn)).toContain("A (X) ·");
  expect(enemySea(secondsTurn)).not.toContain("■");
});

const KEYS = "up down left right enter space escape tab a c j r n s u m 0 1 2 9 . . . ?".split(" ");

describe.each([
  ["tictactoe", { set: ["width=15", "height=15"] }],
  ["tictactoe", { bot: "random", seat: "1" }],
  ["snake", {}],
  ["snake-battle", { bot: "none", set: ["players=4"] }],
  ["snake-battle", { bot: "easy", set: ["players=4", "width=19", "height=19"] }],
  ["caper", { map: "Dificil08" }],
  ["battleship", {}],
  ["battleship", { bot: "easy", set: ["fleet=classic", "touching=false"] }],
  ["battleship", { bot: "none", set: ["fleet=classic", "extraShot=true"] }],
])("%s %j", (id, flags) => {
  const sizes = {
    small: { minLength: 12, maxLength: 12, numRuns: 1 },
    full: { minLength: 40, maxLength: 60, numRuns: 2 },
  };
  testSmallAndFull("fits 80×24 whatever is pressed, in play and in replay", sizes, async (size) => {
    const { numRuns, ...lengths } = size;
    const keyLists = fc.array(fc.constantFrom(...KEYS), lengths);
    const fitsThrough = (screen, keys) => {
      for (const key of keys)
        expect(type(screen, key)).toContain(`Q ${terminalMessages[language].keys.quit}`);
    };

    const property = fc.asyncProperty(keyLists, async (keys) => {
      const { screen, seats } = await sit(id, flags);
      fitsThrough(screen, keys);
      fitsThrough(new PlaybackScreen(new Timeline(loadMatch(seats[0].match.save()))), keys);
    });
    await fc.assert(property, { numRuns });
  });
});

test("a terminal too small is told a size that is just enough", async () => {
  const { screen } = await sit("snake");
  const [, columns, rows] = /(\d+)×(\d+)/
    .exec(screenOf(screen, { columns: 80, rows: 20 }))
    .map(Number);
  const rooms = [
    { columns, rows },
    { columns: columns - 1, rows },
    { columns, rows: rows - 1 },
  ];
  expect(rooms.map((room) => layOut(screen.page(), room).fits)).toEqual([true, false, false]);
});

test("a watched bot plays as far as it is shown, and is stopped if it goes nowhere", async () => {
  const plan = await readPlan("snake", { bot: "best", seed: "1", set: ["width=6", "height=6"] });
  const first = new TerminalSeat(plan);
  const screen = new PlaybackScreen(new LiveTimeline(first));
  const afterTwo = type(screen, ". . p");
  expect(type(screen, "right left")).toBe(afterTwo);
  expect(first.match.moves).toHaveLength(3);
  type(screen, "up up up up up p ...");
  expect(first.match.outcome.reason).toBe("filled");

  const circler =
    () =>
    ({ direction }) =>
      ({ R: "D", D: "L", L: "U", U: "R" })[direction];
  const circling = new TerminalSeat({ ...plan, game: { ...plan.game, bots: { best: circler } } });
  const stuck = new PlaybackScreen(new LiveTimeline(circling));
  type(stuck, "up up up up up ...");
  expect(stuck.page().status).toContain(terminalMessages[language].wentNowhere);
});

test("in a real-time game of four, a tick moves the person and each bot once", () => {
  const input = { waitMs: () => 100, step: () => "2" };
  terminalGames.bidding = { createInput: () => input };
  gameTexts.bidding = { [language]: { botNames: { best: "Master" } } };
  onTestFinished(() => delete terminalGames.bidding && delete gameTexts.bidding);

  const game = { ...biddingGame(), bots: { best: () => () => "1" } };
  const seat = new TerminalSeat({ game, setup: {}, bot: "best", seat: 2, conditions: {} });
  const screen = new PlayLoop(seat, () => {});
  screen.tick();
  expect([seat.match.moves.join(), screen.waitMs()]).toEqual(["1,1,2,1", 100]);
});
