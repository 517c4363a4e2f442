/** Placing a fleet. It starts from a random one, so Enter alone is enough. */

import { rowOfLetter } from "../../../core/notation.ts";
import { clamp } from "../../../core/numbers.ts";
import {
  type Draft,
  gripSquare,
  misfitOf,
  movedTo,
  randomDraft,
  turned,
  withNextShip,
} from "../../../games/battleship/draft.ts";
import { formatPlacement } from "../../../games/battleship/notation.ts";
import { SEA_SIZE } from "../../../games/battleship/sea.ts";
import type { BattleshipSetup } from "../../../games/battleship/setup.ts";
import { describeError } from "../../../messages/errors.ts";
import { terminalMessages } from "../../../messages/terminal.ts";
import { STEPS } from "../../input/cursor.ts";
import { ARROWS } from "../../input/input.ts";
import type { Drawing, KeyHint } from "../../screen/page.ts";
import type { Key } from "../../screen/screen.ts";
import { language } from "../../terminal.ts";
import { drawDraft } from "./sea.ts";

const { keys } = terminalMessages[language];

export const PLACING_KEYS: KeyHint[] = [
  [ARROWS, keys.move],
  ["R", keys.rotate],
  ["N", keys.nextShip],
  ["S", keys.shuffle],
  ["Enter", keys.ready],
];

export class FleetPlacer {
  #draft: Draft;
  /** Enter after a typed cell ends the typing, and not the placing. */
  #hasJustTyped = false;

  constructor(setup: BattleshipSetup) {
    this.#draft = randomDraft(setup, Math.random);
  }

  /** Why the rules refuse this placement. */
  get misfit(): string | undefined {
    const error = misfitOf(this.#draft);
    return error ? describeError(error, language) : undefined;
  }

  press(key: Key): string | undefined {
    const isReady = key === "enter" && !this.#hasJustTyped && !this.misfit;
    this.#hasJustTyped = /^[a-j\d]$/.test(key);
    this.#draft = this.#after(key);
    return isReady ? formatPlacement(this.#draft.ships.map((ship) => ship.anchor)) : undefined;
  }

  draw(): Drawing {
    return drawDraft(this.#draft);
  }

  #after(key: Key): Draft {
    const draft = this.#draft;
    if (key === "r" || key === "space") return turned(draft);
    // The next ship is held by its top or left end, which is the cell that a move names.
    if (key === "n" || key === "tab") return { ...withNextShip(draft), grip: 0 };
    if (key === "s") return randomDraft(draft.setup, Math.random);

    const { row, column } = gripSquare(draft);
    if (/^[a-j]$/.test(key)) return movedTo(draft, { row: rowOfLetter(key.toUpperCase()), column });
    if (/^\d$/.test(key)) return movedTo(draft, { row, column: Number(key) });

    const { down, right } = STEPS.get(key) ?? { down: 0, right: 0 };
    const atSea = (line: number): number => clamp(line, 0, SEA_SIZE - 1);
    return movedTo(draft, { row: atSea(row + down), column: atSea(column + right) });
  }
}
