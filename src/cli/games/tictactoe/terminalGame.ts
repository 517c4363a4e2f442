import { otherSeat } from "../../../core/game.ts";
import type { Match } from "../../../core/match.ts";
import { gridOf, type TictactoeSetup } from "../../../games/tictactoe/grid.ts";
import { MARKS, type Mark, type TictactoeView } from "../../../games/tictactoe/rules.ts";
import { tictactoeMessages } from "../../../messages/games/tictactoe/play.ts";
import { describeEnd, describeTurn } from "../../../messages/games/tictactoe/sentences.ts";
import { terminalMessages } from "../../../messages/terminal.ts";
import { Cursor } from "../../input/cursor.ts";
import { ARROWS, type Input, type Seating } from "../../input/input.ts";
import { cellOf, drawGrid, drawRuledGrid, type Emphasis } from "../../screen/grid.ts";
import { bold, paint } from "../../screen/paint.ts";
import type { Picture } from "../../screen/picture.ts";
import { language } from "../../terminal.ts";
import type { TerminalGame } from "../terminalGame.ts";

const text = tictactoeMessages[language];
const { keys } = terminalMessages[language];
/** Up to this side, even the small drawing has its lines. */
const ALWAYS_RULED = 5;

export const tictactoeTerminal: TerminalGame<TictactoeSetup, TictactoeView> = {
  draw: (view, { roomy }) => ({ board: drawMarks(view, null, roomy), notes: [] }),
  createInput,
};

function createInput(
  { setup }: Match<TictactoeSetup, TictactoeView>,
  seating: Seating,
): Input<TictactoeView> {
  const cursor = new Cursor({ width: setup.width, height: setup.height, firstNumber: 1 });
  return {
    press: (key) => cursor.press(key),
    draw: (view, { roomy }) => ({
      board: drawMarks(view, view.outcome ? null : cursor.cell, roomy),
      notes: ["", `${signOf("X")} ${seating.names[0]}`, `${signOf("O")} ${seating.names[1]}`],
    }),
    status: (view) => statusOf(view, seating, cursor.typed),
    keys: () => [
      [ARROWS, keys.move],
      ["Enter", keys.mark],
      ["B2", keys.typeCell],
    ],
  };
}

function statusOf(view: TictactoeView, { players }: Seating, typed: string): string {
  if (view.outcome) {
    const { title, detail } = describeEnd(view, players, language);
    return `${title} · ${detail}`;
  }
  const { last, turn, setup } = view;
  const played =
    last === null ? "" : text.played(MARKS[otherSeat(turn)], gridOf(setup).names[last]);
  return [played, describeTurn(view, players, language), typed && `${typed}_`]
    .filter(Boolean)
    .join(" ");
}

function signOf(mark: Mark): string {
  return bold(paint(mark === "X" ? "blue" : "red", mark));
}

function drawMarks(view: TictactoeView, cursor: number | null, roomy = false): Picture {
  const { width, height } = view.setup;
  const isRuled = roomy || Math.max(width, height) <= ALWAYS_RULED;
  const blank = isRuled ? " " : paint("grey", "·");
  const winning = view.winningLines.flat();

  function emphasisOf(cell: number): Emphasis {
    if (winning.includes(cell)) return "winning";
    if (cell === cursor) return "cursor";
    return cell === view.last ? "latest" : "none";
  }

  const cells = view.cells.map((mark, cell) =>
    cellOf(mark ? signOf(mark) : blank, emphasisOf(cell)),
  );
  return isRuled ? drawRuledGrid(cells, width) : drawGrid(cells, width, 1);
}
