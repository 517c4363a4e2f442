export { GameError } from "./core/errors.ts";
export type { Bot, Game, GameOf, Outcome, Seat } from "./core/game.ts";
export type { Cell } from "./core/helperBoard.ts";
export type { Match } from "./core/match.ts";
export { loadMatch } from "./formats/loadMatch.ts";
export { battleship } from "./games/battleship/game.ts";
export { hitsAfloat, openCells } from "./games/battleship/helpers.ts";
export type { BattleshipSetup } from "./games/battleship/setup.ts";
export type { BattleshipView } from "./games/battleship/view.ts";
export {
  cellAt,
  distance,
  freeSpace,
  isSafe,
  myCell,
  nearestApple,
  nextCell,
  type Position,
  position,
} from "./games/botHelpers.ts";
export { caper } from "./games/caper/game.ts";
export { allLeaps, tryLeap } from "./games/caper/helpers.ts";
export type { Level } from "./games/caper/level.ts";
export { formatMap, parseMap } from "./games/caper/map.ts";
export type { CaperSetup, CaperView } from "./games/caper/rules.ts";
export { type Solution, solveLevel } from "./games/caper/solver/solve.ts";
export type { SnakeSetup } from "./games/snake/board.ts";
export { snake } from "./games/snake/game.ts";
export type { SnakeView } from "./games/snake/rules.ts";
export { snakeBattle } from "./games/snake-battle/game.ts";
export type { SnakeBattleView } from "./games/snake-battle/rules.ts";
export type { SnakeBattleSetup } from "./games/snake-battle/setup.ts";
export { tictactoe } from "./games/tictactoe/game.ts";
export type { TictactoeSetup } from "./games/tictactoe/grid.ts";
export { myMark, rivalMark, wouldWin } from "./games/tictactoe/helpers.ts";
export type { TictactoeView } from "./games/tictactoe/rules.ts";
export { createBot, imagine, startMatch } from "./library.ts";
