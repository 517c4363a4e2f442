import type { VNode } from "preact";
import { frameMessages } from "../../../../messages/frame.ts";
import { tictactoeLessonMessages } from "../../../../messages/games/tictactoe/lesson.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { Button } from "../../../kit/ui/Button.tsx";
import type { Sketch } from "./useSketch.ts";

export function SketchButtons({ moves, state, setMoves }: Sketch): VNode {
  return (
    <div class="lab-row">
      <Button label={inLanguage(frameMessages).undo} onClick={() => setMoves(moves.slice(0, -1))} />
      <Button
        label={inLanguage(tictactoeLessonMessages).clear}
        main={state.outcome !== null}
        onClick={() => setMoves([])}
      />
    </div>
  );
}
