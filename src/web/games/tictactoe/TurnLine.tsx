import { PenLine } from "lucide-preact";
import type { VNode } from "preact";
import { gridOf } from "../../../games/tictactoe/grid.ts";
import { MARKS, type TictactoeView } from "../../../games/tictactoe/rules.ts";
import { tictactoeMessages } from "../../../messages/games/tictactoe/play.ts";
import { device } from "../../kit/input/controls.ts";
import { inLanguage } from "../../kit/settings.ts";
import { Button } from "../../kit/ui/Button.tsx";
import { hasLargeCells } from "./Board.tsx";

interface TurnLineProps {
  readonly view: TictactoeView;
  /** Whether a mark can be made now. */
  readonly open: boolean;
  readonly cursor: number;
  readonly sentence: string;
  readonly onMark: (cell: number) => void;
}

/** Says whose turn it is or, where cells are too small for a finger, confirms the one aimed at. */
export function TurnLine({ view, open, cursor, sentence, onMark }: TurnLineProps): VNode {
  const needsConfirming = device.value === "touch" && !hasLargeCells(view.setup);
  if (!needsConfirming || !open) return <p class="status-line">{sentence}</p>;

  const { markAt } = inLanguage(tictactoeMessages);
  return (
    <Button
      main
      label={markAt(MARKS[view.turn], gridOf(view.setup).names[cursor])}
      icon={PenLine}
      disabled={view.cells[cursor] !== null}
      onClick={() => onMark(cursor)}
    />
  );
}
