import type { Signal } from "@preact/signals";
import { isNumber } from "../../../../cellTyping.ts";
import { cellOf, rowOfLetter } from "../../../../core/notation.ts";
import { SEA_SIZE, type Square } from "../../../../games/battleship/sea.ts";
import { REFUSED, TICK } from "../../../kit/commonSounds.ts";
import { useCellTyping } from "../../../kit/input/useCellTyping.ts";
import { playSound } from "../../../kit/sound.ts";

/** All other letters count as typing. A and D name rows, so W and S do not move the aim either. */
const CAMERA_KEYS = /[xyz]/i;

/** The row or the column that half a coordinate names. */
export function typedPart(typed: string): Partial<Square> {
  return isNumber(typed) ? { column: Number(typed) } : { row: rowOfLetter(typed) };
}

/** Fires at a typed coordinate. `typed` holds the letter or the digit that waits for the other. */
export function useTypedShot(
  typed: Signal<string>,
  onFire: (square: Square) => void,
  enabled: boolean,
): void {
  useCellTyping(
    {
      typed,
      lastNumber: SEA_SIZE - 1,
      except: CAMERA_KEYS,
      onKey(typing) {
        const named = typing.name ? cellOf(typing.name) : null;
        const { row = 0 } = named ?? typedPart(typing.typed);

        if (row >= SEA_SIZE) {
          typed.value = "";
          playSound(REFUSED);
        } else if (named) {
          onFire({ row, column: named.number });
        } else {
          playSound(TICK);
        }
      },
    },
    enabled,
  );
}
