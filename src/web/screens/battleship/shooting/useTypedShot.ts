import type { Signal } from "@preact/signals";
import { rowOfLetter } from "../../../../core/notation.ts";
import { SEA_SIZE, type Square } from "../../../../games/battleship/sea.ts";
import { REFUSED, TICK } from "../../../kit/commonSounds.ts";
import { useControls } from "../../../kit/input/controls.ts";
import { playSound } from "../../../kit/sound.ts";

/** With A and D naming rows, W and S must not move the aim. X, Y and Z are the camera's. */
const TAKEN = /[a-w\d]/i;

/** Fires at a typed coordinate. `typedRow` holds the letter that still waits for its digit. */
export function useTypedShot(
  typedRow: Signal<number | null>,
  onFire: (square: Square) => void,
  enabled: boolean,
): void {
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

  useControls(
    {
      onCharacter(character, { repeat }) {
        if (!TAKEN.test(character)) return false;
        if (repeat) return true;

        if (/\d/.test(character)) typeDigit(character);
        else typeLetter(character);
        return true;
      },
      onPress(action) {
        if (action !== "secondary" || typedRow.value === null) return false;
        typedRow.value = null;
        return true;
      },
    },
    enabled,
  );
}
