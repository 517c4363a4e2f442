/** The last test runs the built command: `npm run build` comes first. */
import { execSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { compare } from "../../../../../arena/comparison.ts";
import { Referee } from "../../../../../arena/referee.ts";
import { seatOf } from "../../../../../arena/schedule.ts";
import { botRandom, seededBot } from "../../../../../core/bots.ts";
import { Match } from "../../../../../core/match.ts";
import { games } from "../../../../../games/registry.ts";
import { OWN, rivalsIn, testMatches } from "../labMatches.ts";
import { repetitionOf } from "./arenaCommand.ts";

const file = (name, fileText = "") => ({ name, fileText });

function testOf(gameId, setups, rounds, own, { isBestSlow, levels } = {}) {
  const game = games[gameId];
  const matches = testMatches({ game, setups, seed: 7 }, rounds, isBestSlow);
  return {
    gameId,
    seed: 7,
    matches,
    levels,
    bots: [own, ...rivalsIn(game).map(({ name }) => ({ name }))],
  };
}

test("a command has the file, the whole setup, the rounds and the seed", () => {
  const { commands } = repetitionOf(testOf("snake", [{ width: 10, height: 10 }], 20, file("a.js")));
  expect(commands).toEqual([
    "recreio arena snake a.js random easy medium best --gauntlet --set width=10 --set height=10 --set mode=walls --games 20 --seed 7",
  ]);
});

test("a slow best gets a command of its own", () => {
  const { commands } = repetitionOf(
    testOf("snake-battle", [{}], 20, file("a.js"), { isBestSlow: true }),
  );
  expect(commands).toEqual([
    expect.stringMatching(/a\.js random easy medium --gauntlet .* --games 20 /),
    expect.stringMatching(/a\.js best --gauntlet .* --games 4 /),
  ]);
});

test.each([
  ["Robô do Zé.js", '"Robô do Zé.js"'],
  ["$(date) `id` %OS%!.js", '"_(date) _id_ _OS__.js"'],
  ["a\"'”;\n&.js", "a______.js"],
  ["--keep.js", "_-keep.js"],
  ["exec:x.js", "exec_x.js"],
])("the file %j is %s, in the command and when it is saved", (name, word) => {
  const { commands, files } = repetitionOf(testOf("tictactoe", [{}], 1, file(name)));
  expect(commands[0]).toContain(`tictactoe ${word} random`);
  expect(files[0].name).toBe(word.replaceAll('"', ""));
});

test("levels are listed in order, and two files never share a name", () => {
  const levels = [{ name: "Facil01" }, file("a.map", "1"), file("A.map", "2")];
  const { commands, files } = repetitionOf(testOf("caper", [{}], 3, file("a.js"), { levels }));
  expect(commands[0]).toContain("--maps Facil01 a.map A-2.map --games 3");
  expect(files.slice(1)).toEqual([file("a.map", "1"), file("A-2.map", "2")]);
});

test("with three snakes, the arena's tallies are the lab's", {
  tags: "slow",
  timeout: 60_000,
}, async () => {
  const game = games["snake-battle"];
  const bot = (_view, random) => "URDL"[Math.floor(random() * 4)];
  const own = file("meu robô.js", `export default ${bot}`);
  const labTest = testOf(game.id, [{ width: 7, height: 7, players: 3 }], 6, own);

  // Two copies of `best` would play on for long after the bot is out.
  const rivals = rivalsIn(game).filter(({ name }) => name !== "best");
  labTest.matches = labTest.matches.filter(({ scheduled }) =>
    rivals.some(({ entrant }) => seatOf(scheduled, entrant) !== null),
  );

  const results = [];
  for (const { setup, scheduled } of labTest.matches) {
    const bots = scheduled.seats.map(({ entrant, seed }) => {
      if (entrant !== OWN) return seededBot(game, labTest.bots[entrant].name, seed);
      const random = botRandom(seed);
      return (view) => bot(view, random);
    });
    const referee = new Referee(new Match(game, setup, scheduled.seed), bots, () => 0);
    results.push({ scheduled, ...(await referee.playOut()) });
  }
  const inLab = rivals.map(({ name, entrant }) => {
    const { won, drawn, lost } = compare(game, entrant, results);
    return { bot: own.name, opponent: name, won, drawn, lost: lost.length };
  });

  const cwd = mkdtempSync(join(tmpdir(), "recreio-repeat-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  writeFileSync(join(cwd, own.name), own.fileText);
  const recreio = `"${process.execPath}" "${resolve("dist/node/cli/main.js")}"`;
  const reports = repetitionOf(labTest).commands.map((command) =>
    JSON.parse(
      execSync(`${command.replace("recreio", recreio)} --cores 1 --json`, { cwd, stdio: "pipe" }),
    ),
  );

  expect(results.flatMap(({ forfeits }) => forfeits)).toEqual([]);
  expect(reports.flatMap(({ gauntlet }) => gauntlet)).toEqual(inLab);
});
