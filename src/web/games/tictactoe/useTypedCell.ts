import { useSignal } from "@preact/signals";
import { readCell } from "../../../core/notation.ts";
import type { TictactoeSetup } from "../../../games/tictactoe/grid.ts";
import { useControls } from "../../kit/input/controls.ts";
import { useCellTyping } from "../../kit/input/useCellTyping.ts";

/**
 * Picks a cell when its name is typed. Where another digit could follow, as after the 1 of a board
 * 15 wide, it only aims, and Enter picks.
 */
export function useTypedCell(
  { width, height }: TictactoeSetup,
  onAim: (cell: number) => void,
  onPick: (cell: number) => void,
  enabled: boolean,
): void {
  const typed = useSignal("");

  // Enter or an arrow ends a name, so that the next digit does not join it.
  useControls(
    {
      onPress() {
        typed.value = "";
      },
    },
    enabled,
  );

  useCellTyping(
    {
      typed,
      lastNumber: width,
      onKey(typing) {
        const named = readCell(typing.name ?? typing.typed);
        if (!named || named.row >= height || named.number < 1 || named.number > width) return;

        const cell = named.row * width + named.number - 1;
        if (typing.name) onPick(cell);
        else onAim(cell);
      },
    },
    enabled,
  );
}
