import { useRef } from "preact/hooks";
import { rowOfLetter } from "../../../core/notation.ts";
import type { TictactoeSetup } from "../../../games/tictactoe/grid.ts";
import { useControls } from "../../kit/input/controls.ts";

/**
 * Picks a cell when its letter and then its number are typed. Where another digit could follow, as
 * after the 1 of a board 15 wide, it only aims, and Enter picks.
 */
export function useTypedCell(
  { width, height }: TictactoeSetup,
  onAim: (cell: number) => void,
  onPick: (cell: number) => void,
  enabled: boolean,
): void {
  const typed = useRef<{ row: number; digits: string } | null>(null);

  useControls(
    {
      onCharacter(character) {
        if (/[a-z]/i.test(character)) {
          const row = rowOfLetter(character.toUpperCase());
          typed.current = { row, digits: "" };
          return true;
        }
        // The row is checked here, as the board may have changed since its letter was typed.
        if (!typed.current || typed.current.row >= height || !/\d/.test(character)) return false;

        const { row } = typed.current;
        const digits = typed.current.digits + character;
        const number = Number(digits);
        const mayGoOn = number > 0 && number * 10 <= width;
        typed.current = mayGoOn ? { row, digits } : null;

        if (mayGoOn) onAim(row * width + number - 1);
        else if (number > 0 && number <= width) onPick(row * width + number - 1);
        return true;
      },
    },
    enabled,
  );
}
