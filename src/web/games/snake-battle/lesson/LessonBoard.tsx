import type { ComponentChildren, VNode } from "preact";
import type { Board as BoardView } from "../../../../games/snake-battle/turn.ts";
import type { Playhead } from "../../../play/lesson/usePlayhead.ts";
import { Board } from "../Board.tsx";
import type { Tints } from "../drawing/painter.ts";

export const TURNS_PER_SECOND = 4;

interface LessonBoardProps {
  readonly view: BoardView;
  readonly playhead: Playhead;
  readonly tints?: Tints;
  readonly children?: ComponentChildren;
}

/** The game's board, on which the snakes move as the playhead does. */
export function LessonBoard({ view, playhead, tints, children }: LessonBoardProps): VNode {
  const { progress, playing } = playhead;
  return (
    <div class="battle-slot">
      <Board view={view} tints={tints} hidesCauses animate={() => ({ view, progress, playing })}>
        {children}
      </Board>
    </div>
  );
}
