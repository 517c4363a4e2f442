import type { TictactoeSetup } from "../../../games/tictactoe/grid.ts";
import type { TictactoeView } from "../../../games/tictactoe/rules.ts";
import type { TerminalGame } from "../terminalGame.ts";
import { TictactoeInput } from "./input.ts";
import { drawMarks } from "./marks.ts";

const REST_MS = 900;

export const tictactoeTerminal: TerminalGame<TictactoeSetup, TictactoeView> = {
  draw: (view, { roomy }) => ({ board: drawMarks(view, null, roomy), notes: [] }),
  restMs: () => REST_MS,
  createInput: (match, seating) => new TictactoeInput(match.setup, seating),
};
