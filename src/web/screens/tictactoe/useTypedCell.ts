import { useRef } from "preact/hooks";
import { rowOfLetter } from "../../../core/notation.ts";
import type { TictactoeSetup } from "../../../games/tictactoe/grid.ts";
import { useControls } from "../../kit/input/controls.ts";

/** Picks a cell when its letter and then its number are typed. */
export function useTypedCell(setup: TictactoeSetup, onPick: (cell: number) => void): void {
  const typedRow = useRef<number | null>(null);

  useControls({
    onCharacter(character) {
      if (/[a-z]/i.test(character)) {
        const row = rowOfLetter(character.toUpperCase());
        typedRow.current = row < setup.height ? row : null;
        return true;
      }

      const column = Number(character) - 1;
      if (typedRow.current === null || !(column >= 0 && column < setup.width)) return false;
      onPick(typedRow.current * setup.width + column);
      typedRow.current = null;
      return true;
    },
  });
}
