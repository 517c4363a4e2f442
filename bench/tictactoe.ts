/** Each bot against the one below, the best bot's time, and the speed of the public match. */
import { playOut } from "../src/core/bots.ts";
import { createBot, startMatch, type TictactoeSetup, tictactoe } from "../src/index.ts";
import { percentile, report, seedsFrom, timed } from "./figures.ts";

const GAMES = 100;
const LADDER_GAMES = 400;
const RANDOM_GAMES = 200_000;
const BIG = { width: 15, height: 15, line: 5 };
const MIDDLING = { width: 5, height: 5, line: 4 };

/** `name` takes each seat in half of the games. */
function results(
  setup: TictactoeSetup,
  opponent: string,
  games: number,
  times: number[],
  name = "best",
): { wins: number; losses: number } {
  const tally = { wins: 0, losses: 0 };
  for (const seed of seedsFrom(1, games)) {
    const match = startMatch(tictactoe, setup, seed);
    const bots = [
      timed(createBot(tictactoe, name, seed), times),
      createBot(tictactoe, opponent, seed + games),
    ];
    playOut(match, seed % 2 === 0 ? bots : bots.toReversed(), setup.width * setup.height);
    for (const winner of match.outcome?.winners ?? [])
      tally[winner === seed % 2 ? "wins" : "losses"]++;
  }
  return tally;
}

function reportTime(name: string, times: number[]): void {
  report({
    name: `${name}: a move, 99th percentile`,
    value: percentile(times, 0.99),
    unit: "ms",
    atMost: 1000,
  });
}

function reportBaseline(board: string, setup: TictactoeSetup): void {
  const times: number[] = [];
  const { wins, losses } = results(setup, "medium", GAMES, times, "medium");
  report({ name: `Baseline, medium against itself on ${board}: wins`, value: wins });
  report({ name: "  Losses", value: losses });
  const slow = percentile(times, 0.99);
  report({ name: "  A move, 99th percentile", value: slow, unit: "ms", decimals: 1 });
}

/** Each of the human-like levels should be a step up from the one below, and not a wall. */
function reportLadder(): void {
  const band = { atLeast: 75, atMost: 95 };
  const steps = [
    { name: "medium", below: "easy" },
    { name: "hard", below: "medium", ...band },
    { name: "expert", below: "hard", ...band },
  ];
  for (const { name, below, ...targets } of steps) {
    const { wins } = results(BIG, below, LADDER_GAMES, [], name);
    const value = (100 * wins) / LADDER_GAMES;
    report({ name: `15×15, ${name} against ${below}: wins`, value, unit: "%", ...targets });
  }
}

function movesPerSecond(): number {
  const bot = createBot(tictactoe, "random", 1);
  const start = performance.now();
  let moves = 0;
  for (let seed = 0; seed < RANDOM_GAMES; seed++) {
    const match = startMatch(tictactoe, {}, seed);
    while (!match.outcome) match.play(bot(match.view()));
    moves += match.moves.length;
  }
  return (1000 * moves) / (performance.now() - start);
}

export function run(): void {
  report({
    name: "3×3, random games through the match and its views",
    value: movesPerSecond(),
    unit: "moves/s",
    atLeast: 200_000,
  });

  const [big, middling, solved]: number[][] = [[], [], []];
  report({
    name: "15×15 against medium: wins",
    value: results(BIG, "medium", GAMES, big).wins,
    atLeast: GAMES,
  });
  reportTime("15×15 against medium", big);
  reportLadder();

  const { wins, losses } = results(MIDDLING, "medium", GAMES, middling);
  report({ name: "5×5 against medium: wins", value: wins });
  report({ name: "5×5 against medium: losses", value: losses, atMost: 0 });
  reportTime("5×5", middling);

  results({ width: 4, height: 4, line: 4 }, "medium", 10, solved);
  reportTime("4×4 with four, solved exactly", solved);

  reportBaseline("15×15", BIG);
  reportBaseline("5×5", MIDDLING);
}
