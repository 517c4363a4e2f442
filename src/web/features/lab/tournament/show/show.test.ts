import { expect, test } from "vitest";
import { Timeline } from "../../../../../core/timeline.ts";
import { loadMatch } from "../../../../../formats/loadMatch.ts";
import { formatTournament, parseTournament } from "../../../../../formats/tournamentFile.ts";
import { formatCsv } from "./csv.ts";
import { figuresFor, isFinalLevel, namesIn, placingsOf, standingsAfter } from "./ranking.ts";
import { describeFate, describeStoredProblem, shortNames } from "./reasons.ts";
import { scenesOf } from "./scenes.ts";
import { finishedTournament } from "./tournament.testing.ts";

const NAMES = ["Ana", "Bia", "Caio", "Davi", "Eva", "Fábio", "Gil", "Hugo"];
const SMALL_BATTLE = { setup: { width: 7, height: 7, players: 4 }, knockout: 8 };
const duels = await finishedTournament("tictactoe", NAMES);
const battles = await finishedTournament("snake-battle", NAMES, SMALL_BATTLE);

test("without a knockout, the last standings wait for the podium", () => {
  const scenes = scenesOf({ ...duels, knockout: 0, bracket: [] });
  const champion = scenes.findIndex(({ place }) => place === 1);
  expect(scenes.findIndex(({ to }) => to === duels.rounds)).toBe(champion + 1);
});

test("every pupil is on the screen in the first round, however the results were stored", () => {
  const [, { matches }] = scenesOf(duels);
  expect(matches.flatMap((result) => namesIn(duels, result)).sort()).toEqual(NAMES);
  expect(scenesOf({ ...duels, league: [...duels.league].reverse() })).toEqual(scenesOf(duels));
});

test.each([duels, battles])("$game shows its whole final, and ends with who won it", (played) => {
  const [final] = played.bracket.at(-1);
  const shown = scenesOf(played).filter(({ kind }) => kind === "final");
  expect(shown.map(({ matches }) => matches)).toEqual(final.matches.map((match) => [match]));

  const best = placingsOf(played).slice(0, final.order.length);
  expect(best.map(({ league }) => league.entrant)).toEqual(final.order);
});

test("at tables of four, more points is a better rank", () => {
  const rows = standingsAfter(battles, battles.rounds);
  const [{ valueIn }] = figuresFor(battles, rows, "en");
  const ranks = rows.map((row) => 1 + rows.filter((other) => valueIn(other) > valueIn(row)).length);
  expect(ranks).toEqual([...ranks].sort((one, other) => one - other));
  expect(valueIn(rows[0])).toBeGreaterThan(valueIn(rows.at(-1)));
});

test.each([duels, battles])("each loss in $game has a reason, and none before it", (played) => {
  const reasons = played.league.flatMap((result) => {
    const story = { match: loadMatch(result.recording), result, names: namesIn(played, result) };
    const timeline = new Timeline(story.match);
    const { winners } = result.outcome;
    return story.match.seats.flatMap((seat) => {
      expect(describeFate(story, timeline.at(0), seat, "en")).toBe("");
      const fate = describeFate(story, timeline.at(timeline.length), seat, "en");
      if (winners.length > 0) expect(fate === "").toBe(winners.includes(seat));
      return fate;
    });
  });
  expect(reasons.join()).toMatch(/line 7.*oops/i);
  expect(reasons.join()).not.toMatch(/gave up|resign|left the match/i);
  expect(describeStoredProblem({ kind: "of a later version" }, "en")).toBe("forfeited");
});

test("a reason calls a rival by its first name, unless another has the same", () => {
  const names = ["Ana Lima", "Ana Souza", "Conceição Albuquerque"];
  expect(shortNames(names)).toEqual(["Ana Lima", "Ana Souza", "Conceição"]);
});

test("a final is level only if nobody won more of it", () => {
  const [final] = duels.bracket.at(-1);
  const [match] = final.matches;
  const endingWith = (winners) => {
    const matches = [{ ...match, outcome: { ...match.outcome, winners } }];
    return { ...duels, bracket: [[{ ...final, matches }]] };
  };
  expect(isFinalLevel(endingWith([]))).toBe(true);
  expect(isFinalLevel(endingWith([1]))).toBe(false);
  expect(isFinalLevel({ ...duels, bracket: [] })).toBe(false);
});

test("a spreadsheet gets names as text, and numbers with commas", () => {
  const risky = ["=1+1", "+55", "-A1", "@SOMA(1)", "\t=1", "＝1", "1/2", "007", "mar-1", "FALSO"];
  const cellOf = (name) => {
    const csv = formatCsv({ ...duels, leftOut: [{ name, author: "" }] }, "pt-BR");
    return csv.split("\r\n").at(-2).slice(1, -';;;;;;;;"Ficou de fora"'.length);
  };
  expect(risky.map(cellOf)).toEqual(risky.map((name) => `"'${name}"`));
  expect(["Maria 2", 'a;"b"'].map(cellOf)).toEqual(['"Maria 2"', '"a;""b"""']);

  const csv = formatCsv(battles, "pt-BR");
  expect(csv).toMatch(/^\uFEFF"Posição";"Robô";.*\r\n1;"/);
  expect(csv).toMatch(/;\d,\d+;\r\n/);
  expect(csv).not.toMatch(/\d\.\d/);
});

test("a tournament's file opens as it was saved", () => {
  expect(parseTournament(`\uFEFF${formatTournament(battles)}`)).toEqual(battles);
});

test.each([
  ["{}", /not a Recreio tournament/],
  [formatTournament(duels).slice(0, 500), /cut short/],
  [formatTournament({ ...duels, version: 2 }), /newer/],
  [formatTournament({ ...duels, rounds: "2" }), /rounds/],
  [formatTournament({ ...duels, setup: { width: 0 } }), /setup/],
  [formatTournament({ ...duels, entries: duels.entries.slice(1) }), /league/],
  [formatTournament({ ...duels, bracket: [[]] }), /bracket/],
  [`{"format":"recreio-tournament","setup":${"[".repeat(200)}`, /at most/],
])("bad file %# is refused with its cause", (text, cause) => {
  expect(() => parseTournament(text)).toThrow(cause);
});
