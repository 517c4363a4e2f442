/** Type-checked against the installed package, with neither Node's types nor the DOM's. */
import {
  type Bot,
  battleship,
  caper,
  createBot,
  formatMap,
  GameError,
  imagine,
  loadMatch,
  type Outcome,
  parseMap,
  type SnakeView,
  snake,
  snakeBattle,
  solveLevel,
  startMatch,
  tictactoe,
} from "recreio";

const match = startMatch(battleship, { fleet: "classic" }, 7);
const bot = createBot(battleship, "best", 1);
while (!match.outcome) match.play(bot(match.view()));

export const outcome: Outcome = match.outcome;
export const answer: "water" | "hit" | "sunk" = loadMatch(match.save(), battleship).view().shots[0]
  .answer;
export const straightOn: Bot<SnakeView> = (view) => view.direction;
export const turn: number = imagine(snakeBattle, startMatch(snakeBattle).view(), 1).view().turn;
export const codeOf = (error: unknown): string => (error instanceof GameError ? error.code : "");

const level = parseMap(startMatch(caper).setup.map);
const solution = solveLevel(level);
export const par: number = solution.verdict === "winnable" ? solution.par : formatMap(level).length;

export function neverCalled(): void {
  // @ts-expect-error: a setup is typed.
  startMatch(snake, { mode: "spiral" });
  // @ts-expect-error: so is a view.
  startMatch(tictactoe).view().apple;
  // @ts-expect-error: a bot takes its own game's view.
  bot(startMatch(snake).view());
  // @ts-expect-error: so does `imagine`.
  imagine(battleship, startMatch(snake).view());
  // @ts-expect-error: the moves are read-only.
  match.moves.push("A0");
}
