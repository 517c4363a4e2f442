/** How good a position looks for one snake, when the search can look no further. */
import type { Territory } from "./territory.ts";
import type { TrialBoard, TrialSnake } from "./trialBoard.ts";

/** In cells of territory. */
const WEIGHTS = {
  /** Each part more than the longest rival. Beyond a few, further parts matter less and less. */
  lead: 12,
  leadFades: 10,
  /** An apple in its territory, and each step to the nearest one. */
  apple: 3,
  appleStep: 0.5,
  /** Each part that its territory has no room for, if it has no tail to follow. */
  cramped: 3,
  /** Each point of health that it lacks to reach an apple with some to spare. */
  hunger: 2,
  /** Each step between its head and the middle of a board with walls. */
  offCentre: 0.5,
  /** Each rival that is out. */
  rivalOut: 40,
};

/** An apple further than this is as good as none. */
const FAR_APPLE = 12;
const SPARE_HEALTH = 10;

export function evaluate(board: TrialBoard, territory: Territory, own: TrialSnake): number {
  let rivals = 0;
  let rivalsWorth = 0;
  let longestRival = 0;
  for (const snake of board.snakes) {
    if (snake === own || !snake.isAlive) continue;
    rivals++;
    rivalsWorth += worthOf(board, territory, snake);
    longestRival = Math.max(longestRival, snake.length);
  }

  const lead = own.length - longestRival;
  const fadedLead = lead / (1 + Math.abs(lead) / WEIGHTS.leadFades);
  const worth = worthOf(board, territory, own) - rivalsWorth / rivals;
  return worth + WEIGHTS.lead * fadedLead - WEIGHTS.rivalOut * (rivals - 1);
}

function worthOf({ setup }: TrialBoard, territory: Territory, snake: TrialSnake): number {
  const { seat, headCell } = snake;
  const cells = territory.cells[seat];
  const appleSteps = Math.min(territory.appleSteps[seat], FAR_APPLE);

  let worth = cells + WEIGHTS.apple * territory.apples[seat] - WEIGHTS.appleStep * appleSteps;
  worth -= WEIGHTS.hunger * Math.max(0, appleSteps + SPARE_HEALTH - snake.health);
  if (!territory.reachesATail[seat]) worth -= WEIGHTS.cramped * Math.max(0, snake.length - cells);
  if (setup.mode === "wrap") return worth;

  const across = Math.abs((headCell % setup.width) - (setup.width - 1) / 2);
  const down = Math.abs(Math.floor(headCell / setup.width) - (setup.height - 1) / 2);
  return worth - WEIGHTS.offCentre * (across + down);
}
