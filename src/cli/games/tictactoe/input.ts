import { otherSeat } from "../../../core/game.ts";
import { gridOf, type TictactoeSetup } from "../../../games/tictactoe/grid.ts";
import { MARKS, type TictactoeView } from "../../../games/tictactoe/rules.ts";
import { tictactoeMessages } from "../../../messages/games/tictactoe/play.ts";
import { describeEnd, describeTurn } from "../../../messages/games/tictactoe/sentences.ts";
import { terminalMessages } from "../../../messages/terminal.ts";
import { Cursor } from "../../input/cursor.ts";
import { ARROWS, type Input, type Seating } from "../../input/input.ts";
import type { Drawing, KeyHint } from "../../screen/page.ts";
import type { Key } from "../../screen/screen.ts";
import { language } from "../../terminal.ts";
import type { DrawOptions } from "../terminalGame.ts";
import { drawMarks, signOf } from "./marks.ts";

const text = tictactoeMessages[language];
const { keys } = terminalMessages[language];

export class TictactoeInput implements Input<TictactoeView> {
  readonly #seating: Seating;
  readonly #cursor: Cursor;

  constructor({ width, height }: TictactoeSetup, seating: Seating) {
    this.#seating = seating;
    this.#cursor = new Cursor({ width, height, firstNumber: 1 });
  }

  press(key: Key): string | undefined {
    return this.#cursor.press(key);
  }

  draw(view: TictactoeView, { roomy }: DrawOptions): Drawing {
    const { names } = this.#seating;
    return {
      board: drawMarks(view, view.outcome ? null : this.#cursor.cell, roomy),
      notes: ["", `${signOf("X")} ${names[0]}`, `${signOf("O")} ${names[1]}`],
    };
  }

  status(view: TictactoeView): string {
    const { players } = this.#seating;
    if (view.outcome) {
      const { title, detail } = describeEnd(view, players, language);
      return `${title} · ${detail}`;
    }

    const { last, turn, setup } = view;
    const played =
      last === null ? "" : text.played(MARKS[otherSeat(turn)], gridOf(setup).names[last]);
    const { typed } = this.#cursor;
    return [played, describeTurn(view, players, language), typed && `${typed}_`]
      .filter(Boolean)
      .join(" ");
  }

  keys(): KeyHint[] {
    return [
      [ARROWS, keys.move],
      ["Enter", keys.mark],
      ["B2", keys.typeCell],
    ];
  }
}
