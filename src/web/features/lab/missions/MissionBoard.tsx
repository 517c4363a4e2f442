import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Course } from "../../../play/missions/mission.ts";
import type { LiveProgram } from "./liveProgram.ts";
import "./missionBoard.css";

interface MissionBoardProps {
  readonly course: Course;
  readonly live: LiveProgram | null;
  /** Shown in place of the live game, which waits meanwhile. */
  readonly staged?: { readonly scene: unknown } | null;
}

function ignore(): void {}

/** A course's board, filling its parent. It has the keys only while it has the focus. */
export function MissionBoard({ course, live, staged }: MissionBoardProps): VNode {
  const [hasFocus, setHasFocus] = useState(false);
  const playing = staged ? null : live;

  return (
    <div
      class="mission-board"
      tabIndex={playing ? 0 : -1}
      onFocusIn={() => setHasFocus(true)}
      onFocusOut={() => setHasFocus(false)}
      // A board that takes the pointer for itself would not get the focus from a click.
      onPointerDownCapture={({ currentTarget }) => currentTarget.focus({ preventScroll: true })}
    >
      <course.Board
        scene={staged ? staged.scene : live?.scene.value}
        send={playing?.send ?? ignore}
        isLive={playing?.isLive.value ?? false}
        takesKeys={hasFocus}
      />
    </div>
  );
}
