import { Pause, Play, RotateCcw, StepBack, StepForward } from "lucide-preact";
import type { VNode } from "preact";
import { replayMessages } from "../../../messages/replay.ts";
import { announce } from "../../kit/announce.ts";
import { type Press, useControls } from "../../kit/input/controls.ts";
import { focusStage } from "../../kit/input/focus.ts";
import { inLanguage } from "../../kit/settings.ts";
import { Button } from "../../kit/ui/Button.tsx";
import type { Projector } from "../../play/projector.ts";
import { describePosition, formatNumber } from "./wording.ts";

/** A held direction crosses a recording of any length in this many repeats at most. */
const REPEATS_TO_CROSS = 100;
/** A digit, or a direction with Shift, goes by tenths. */
const JUMPS_TO_CROSS = 10;

/** The slider and the buttons, with the keys and gamepad that do the same. */
export function Transport({ projector }: { projector: Projector }): VNode {
  const text = inLanguage(replayMessages);
  const { shown, playing, atEnd, speed, reel } = projector;
  const [playLabel, playIcon] = atEnd ? [text.watchAgain, RotateCcw] : [text.play, Play];
  useTransportControls(projector);

  return (
    <div class="replay-transport">
      <input
        type="range"
        aria-label={text.timeline}
        aria-valuetext={describePosition(shown, reel)}
        min={0}
        max={reel.length}
        value={shown.position}
        onInput={(event) => projector.seek(event.currentTarget.valueAsNumber)}
        onPointerDown={() => projector.pause()}
        onClick={focusStage}
      />
      <Button
        label={text.stepBack}
        icon={StepBack}
        iconOnly="always"
        onClick={() => projector.seek(projector.shown.position - 1)}
      />
      <Button
        main
        label={playing ? text.pause : playLabel}
        icon={playing ? Pause : playIcon}
        iconOnly="always"
        disabled={reel.length === 0}
        onClick={() => projector.toggle()}
      />
      <Button
        label={text.stepForward}
        icon={StepForward}
        iconOnly="always"
        onClick={() => projector.stepForward()}
      />
      <button
        type="button"
        class="button"
        aria-label={describeSpeed(projector)}
        title={describeSpeed(projector)}
        onClick={() => projector.cycleSpeed()}
      >
        {formatNumber(speed)}×
      </button>
    </div>
  );
}

function describeSpeed({ speed }: Projector): string {
  return inLanguage(replayMessages).speed(formatNumber(speed));
}

function useTransportControls(projector: Projector): void {
  const { length } = projector.reel;

  function step(way: 1 | -1, { repeat, shift }: Press): void {
    if (way === 1 && !repeat && !shift) {
      projector.stepForward();
      return;
    }
    const heldStride = repeat ? Math.ceil(length / REPEATS_TO_CROSS) : 1;
    const stride = shift ? Math.ceil(length / JUMPS_TO_CROSS) : heldStride;
    projector.seek(projector.shown.position + way * stride);
  }

  useControls({
    onCharacter(character) {
      if (!/\d/.test(character)) return false;
      projector.seek(Math.round((length * Number(character)) / JUMPS_TO_CROSS));
      return true;
    },
    onPress(action, press) {
      if (action === "left" || action === "right") step(action === "left" ? -1 : 1, press);
      else if (press.repeat) return;
      else if (action === "secondary") projector.seek(0);
      else if (action === "primary" || action === "pause") projector.toggle();
      else {
        projector.shiftSpeed(action === "up" ? 1 : -1);
        announce(describeSpeed(projector));
      }
    },
  });
}
