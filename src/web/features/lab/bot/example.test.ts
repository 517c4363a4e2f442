import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Referee } from "../../../../arena/referee.ts";
import { botRandom, seededBot } from "../../../../core/bots.ts";
import { Match } from "../../../../core/match.ts";
import { games } from "../../../../games/registry.ts";
import { presentExample, withIdea } from "./example.ts";
import { matchAgainst, OWN } from "./labMatches.ts";

const LIBRARY = new URL("../../../../index.ts", import.meta.url).href;

async function labGameOf(id) {
  const [guide] = Object.values(await import(`../../../../messages/games/${id}/botGuide.ts`));
  return { guide, example: readFileSync(`examples/${id}.js`, "utf8") };
}

test.each(Object.keys(games))("each comment of the example has its Portuguese: %s", async (id) => {
  const labGame = await labGameOf(id);
  const [english, portuguese] = ["en", "pt-BR"].map((language) =>
    presentExample(labGame, language),
  );
  const { exampleComments } = labGame.guide["pt-BR"];
  const commentsIn = (code) => code.match(/(?<=\/\/ ).*/g).sort();

  expect(commentsIn(english)).toEqual(Object.keys(exampleComments).sort());
  expect(commentsIn(portuguese)).toEqual(Object.values(exampleComments).sort());
  expect(portuguese.replace(/\/\/.*/g, "")).toBe(english.replace(/\/\/.*/g, ""));
  expect(english).not.toMatch(/\/\*|@param/);
});

/** The sum of the bot's scores. In a duel against `medium`, its wins less its losses. */
async function totalOf(game, code, setup, matches) {
  const address = `data:text/javascript,${encodeURIComponent(code.replace(`"recreio"`, `"${LIBRARY}"`))}`;
  const { default: bot } = await import(address);

  let total = 0;
  for (let number = 1; number <= matches; number++) {
    const { scheduled } = matchAgainst(
      { game, setups: [game.parseSetup(setup)], seed: 1 },
      number,
      3,
    );
    const entrants = scheduled.seats.map(({ entrant }) => entrant);
    const contenders = scheduled.seats.map(({ entrant, seed }) => {
      const random = botRandom(seed);
      return entrant === OWN ? (view) => bot(view, random) : seededBot(game, "medium", seed);
    });
    const match = new Match(game, setup, scheduled.seed);
    const { outcome, forfeits } = await new Referee(match, contenders, () => 0).playOut();
    expect(forfeits).toEqual([]);
    const [winner] = outcome.winners;
    if (winner !== undefined || game.betterScore) {
      total += outcome.score ?? (entrants[winner] === OWN ? 1 : -1);
    }
  }
  return total;
}

test.each([
  ["tictactoe", {}, 100],
  ["snake", { width: 10, height: 10 }, 2],
  ["snake-battle", { width: 7, height: 7, players: 4 }, 20],
  ["battleship", {}, 20],
  ["caper", { map: readFileSync("levels/Facil05.map", "utf8") }, 1],
])("the guide's first idea makes the example better: %s", async (id, setup, matches) => {
  const labGame = await labGameOf(id);
  const example = presentExample(labGame, "en");
  const { code } = withIdea(labGame, example);
  expect(withIdea(labGame, code)).toBeNull();
  expect(withIdea(labGame, "// mine")).toBeNull();

  const game = games[id];
  const before = await totalOf(game, example, setup, matches);
  const after = await totalOf(game, code, setup, matches);
  expect(Math.sign(after - before)).toBe(game.betterScore === "lower" ? -1 : 1);
  if (id === "snake") expect(after).toBe(97 * matches);
});
