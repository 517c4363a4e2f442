import { otherSeat } from "../../../core/game.ts";
import { tictactoe } from "../../../games/tictactoe/game.ts";
import { gridOf, type TictactoeSetup } from "../../../games/tictactoe/grid.ts";
import { MARKS, type TictactoeView } from "../../../games/tictactoe/rules.ts";
import type { WebGame } from "../../play/webGame.ts";
import { PlayScreen } from "./PlayScreen.tsx";

export const webGame: WebGame<TictactoeSetup, TictactoeView> = {
  rules: tictactoe,
  PlayScreen,
  botPauseMs: () => 480,

  // The mark is drawn at once, however slow the network. Only the server ends a match.
  viewAfter(view, move) {
    const last = gridOf(view.setup).names.indexOf(move);
    if (view.cells[last] !== null) return view;

    const cells = view.cells.map((mark, cell) => (cell === last ? MARKS[view.seat] : mark));
    return { ...view, cells, last, turn: otherSeat(view.seat) };
  },
};
