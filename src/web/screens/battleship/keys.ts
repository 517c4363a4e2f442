/** The keys that are Batalha Naval's own: typed coordinates, and those that move the camera. */
import type { Signal } from "@preact/signals";
import { rowOfLetter } from "../../../core/notation.ts";
import { SEA_SIZE, type Square } from "../../../games/battleship/sea.ts";
import { REFUSED, TICK } from "../../kit/commonSounds.ts";
import { useControls } from "../../kit/input/controls.ts";
import { playSound } from "../../kit/sound.ts";
import type { Viewpoint } from "./scene/viewpoint.ts";

/** `=` and `_` share their keys with `+` and `-`, so Shift makes no difference. */
const ZOOMS: Readonly<Record<string, 1 | -1 | undefined>> = { "+": 1, "=": 1, "-": -1, _: -1 };

interface Keys {
  readonly viewpoint: Viewpoint | null;
  /** The row whose letter has been typed and still waits for its digit. */
  readonly typedRow: Signal<number | null>;
  readonly canFire: boolean;
  readonly onFire: (square: Square) => void;
}

export function useBattleshipKeys({ viewpoint, typedRow, canFire, onFire }: Keys): void {
  function moveCamera(key: string, shift: boolean): boolean {
    const zoom = ZOOMS[key];
    if (zoom) viewpoint?.zoom(zoom);
    else if (key === "x" || key === "y" || key === "z") viewpoint?.turn(key, shift ? -1 : 1);
    else return false;
    return true;
  }

  function typeLetter(letter: string): void {
    const row = rowOfLetter(letter.toUpperCase());
    typedRow.value = row < SEA_SIZE ? row : null;
    playSound(row < SEA_SIZE ? TICK : REFUSED);
  }

  function typeDigit(digit: string): void {
    const row = typedRow.value;
    typedRow.value = null;
    if (row === null) playSound(REFUSED);
    else onFire({ row, column: Number(digit) });
  }

  useControls({
    onCharacter(character, { repeat, shift }) {
      if (moveCamera(character.toLowerCase(), shift)) return true;

      // Every letter is taken: with A and D naming rows, W and S must not move the aim.
      if (!canFire || !/[a-z\d]/i.test(character)) return false;
      if (repeat) return true;

      if (/\d/.test(character)) typeDigit(character);
      else typeLetter(character);
      return true;
    },
    onPress(action) {
      if (action !== "secondary") return;
      if (typedRow.value === null) viewpoint?.goHome();
      typedRow.value = null;
    },
  });
}
