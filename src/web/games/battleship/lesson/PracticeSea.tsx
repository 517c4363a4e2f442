import type { VNode } from "preact";
import { squareOf } from "../../../../games/battleship/sea.ts";
import { battleshipLessonMessages } from "../../../../messages/games/battleship/lesson.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { Button } from "../../../kit/ui/Button.tsx";
import { BoardSlot } from "../../../play/lesson/BoardSlot.tsx";
import type { Chart, Overlay } from "../chart.ts";
import { type CellNotes, Sea } from "../Sea.tsx";
import type { Practice } from "./practice.ts";

interface PracticeSeaProps {
  readonly label: string;
  readonly practice: Practice;
  /** In place of what the shooter knows. */
  readonly chart?: Chart;
  readonly overlay?: Overlay;
  readonly notes?: CellNotes;
}

/** The game's flat board, to fire at. */
export function PracticeSea({ practice, chart, ...shown }: PracticeSeaProps): VNode {
  const { aim, setAim, fire } = practice;
  return (
    <BoardSlot onHover={(cell) => setAim(squareOf(cell))}>
      {(takesKeys) => (
        <div class="battleship-board" data-look="flat">
          <Sea
            {...shown}
            flat
            chart={chart ?? practice.chart}
            aim={aim}
            cursor={aim}
            active={takesKeys}
            onAim={setAim}
            onPick={fire}
          />
        </div>
      )}
    </BoardSlot>
  );
}

export function NewSeaButton({ state, restart }: Practice): VNode {
  const label = inLanguage(battleshipLessonMessages).newSea;
  return <Button label={label} main={state.outcome !== null} onClick={restart} />;
}
