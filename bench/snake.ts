/** The autopilot's steps and processor time, and what the rules cost as the snake grows. */
import { playOut } from "../src/core/bots.ts";
import {
  createBot,
  type Match,
  type SnakeSetup,
  type SnakeView,
  snake,
  startMatch,
} from "../src/index.ts";
import { meanOf, percentile, processorMs, report, seedsFrom } from "./figures.ts";

const BOARDS = [
  { side: 10, games: 1000, tourGames: 200, target: 1000 },
  { side: 20, games: 100, tourGames: 20, target: 11_000 },
  { side: 30, games: 40, tourGames: 8, target: 39_000 },
];
const NO_LIMIT = Number.POSITIVE_INFINITY;

function play(
  bot: string,
  side: number,
  seed: number,
): { match: Match<SnakeSetup, SnakeView>; seconds: number } {
  const before = processorMs();
  const match = startMatch(snake, { width: side, height: side }, seed);
  playOut(match, [createBot(snake, bot, seed)], NO_LIMIT);
  return { match, seconds: (processorMs() - before) / 1000 };
}

function reportGames(bot: string, side: number, games: number, atMost?: number): number[] {
  const results = seedsFrom(1, games).map((seed) => {
    const { match, seconds } = play(bot, side, seed);
    return { seconds, steps: match.moves.length, won: match.outcome?.reason === "filled" };
  });

  const name = `${side}×${side}, ${bot}`;
  report({ name: `${name}: wins`, value: results.filter(({ won }) => won).length, atLeast: games });
  report({ name: `${name}: steps`, ...meanOf(results.map(({ steps }) => steps)), atMost });
  return results.map(({ seconds }) => seconds);
}

/** Replays a stretch of a real match through the rules, from where the snake is `length` long. */
function microsecondsPerStep(match: Match<SnakeSetup, SnakeView>, length: number): number {
  const moves = match.moves.map((move) => snake.parseMove(move));
  let state = snake.start(match.setup, match.seed);
  let played = 0;
  while (played % 100 !== 0 || snake.view(state, 0).body.length < length)
    state = snake.play(state, 0, moves[played++]);

  const stretch = moves.slice(played, played + 100);
  const times = Array.from({ length: 2000 }, () => {
    const start = performance.now();
    stretch.reduce((before, move) => snake.play(before, 0, move), state);
    return ((performance.now() - start) * 1000) / stretch.length;
  });
  return percentile(times, 0.5);
}

export function run(): void {
  // First, so that the peak is this match's.
  const { match, seconds } = play("best", 64, 1);
  const megabytes = (process.resourceUsage().maxRSS * 1024) / 1e6;
  report({
    name: `64×64, best: ${match.outcome?.reason} in ${match.moves.length} steps`,
    value: seconds,
    unit: "s",
  });
  report({ name: "64×64: peak memory of the process", value: megabytes, unit: "MB", atMost: 200 });

  const [short, long] = [20, 2000].map((length) => microsecondsPerStep(match, length));
  report({ name: "A step at length 20", value: short, unit: "µs", decimals: 2 });
  report({
    name: "A step at length 2,000, against that",
    value: long / short,
    unit: "times",
    decimals: 2,
    atMost: 2,
  });

  for (const { side, games, tourGames, target } of BOARDS) {
    const times = reportGames("best", side, games, target);
    report({ name: `${side}×${side}, best: a game`, ...meanOf(times), unit: "s", decimals: 3 });
    report({
      name: `${side}×${side}, best: slowest game`,
      value: Math.max(...times),
      unit: "s",
      decimals: 2,
      atMost: 3,
    });
    reportGames("medium", side, tourGames);
  }
}
