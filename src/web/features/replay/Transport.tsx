import { Pause, Play, RotateCcw, StepBack, StepForward } from "lucide-preact";
import type { VNode } from "preact";
import type { Playback } from "../../../core/playback.ts";
import type { Position, Timeline } from "../../../core/timeline.ts";
import { replayMessages } from "../../../messages/replay.ts";
import { announce } from "../../kit/announce.ts";
import { type Press, useControls } from "../../kit/input/controls.ts";
import { focusStage } from "../../kit/input/focus.ts";
import { inLanguage, language } from "../../kit/settings.ts";
import { Button } from "../../kit/ui/Button.tsx";

/** A held direction crosses a recording of any length in this many repeats at most. */
const REPEATS_TO_CROSS = 100;
/** A digit, or a direction with Shift, goes by tenths. */
const JUMPS_TO_CROSS = 10;

/** The slider and the buttons, with the keys and gamepad that do the same. */
export function Transport({ playback }: { playback: Playback }): VNode {
  const text = inLanguage(replayMessages);
  const { shown, playing, atEnd, speed, timeline } = playback;
  const [playLabel, playIcon] = atEnd ? [text.watchAgain, RotateCcw] : [text.play, Play];
  useTransportControls(playback);

  return (
    <div class="replay-transport">
      <input
        type="range"
        aria-label={text.timeline}
        aria-valuetext={describePosition(shown, timeline)}
        min={0}
        max={timeline.length}
        value={shown.step}
        onInput={(event) => playback.seek(event.currentTarget.valueAsNumber)}
        onPointerDown={() => playback.pause()}
        onClick={focusStage}
      />
      <Button
        label={text.stepBack}
        icon={StepBack}
        iconOnly="always"
        onClick={() => playback.seek(playback.shown.step - 1)}
      />
      <Button
        main
        label={playing ? text.pause : playLabel}
        icon={playing ? Pause : playIcon}
        iconOnly="always"
        disabled={timeline.length === 0}
        onClick={() => playback.toggle()}
      />
      <Button
        label={text.stepForward}
        icon={StepForward}
        iconOnly="always"
        onClick={() => playback.stepForward()}
      />
      <button
        type="button"
        class="button"
        aria-label={describeSpeed(playback)}
        title={describeSpeed(playback)}
        onClick={() => playback.cycleSpeed()}
      >
        {formatNumber(speed)}×
      </button>
    </div>
  );
}

function describeSpeed({ speed }: Playback): string {
  return inLanguage(replayMessages).speed(formatNumber(speed));
}

function useTransportControls(playback: Playback): void {
  const { length } = playback.timeline;

  function step(way: 1 | -1, { repeat, shift }: Press): void {
    if (way === 1 && !repeat && !shift) {
      playback.stepForward();
      return;
    }
    const heldStride = repeat ? Math.ceil(length / REPEATS_TO_CROSS) : 1;
    const stride = shift ? Math.ceil(length / JUMPS_TO_CROSS) : heldStride;
    playback.seek(playback.shown.step + way * stride);
  }

  useControls({
    onCharacter(character) {
      if (!/\d/.test(character)) return false;
      playback.seek(Math.round((length * Number(character)) / JUMPS_TO_CROSS));
      return true;
    },
    onPress(action, press) {
      if (action === "left" || action === "right") step(action === "left" ? -1 : 1, press);
      else if (press.repeat) return;
      else if (action === "secondary") playback.seek(0);
      else if (action === "primary" || action === "pause") playback.toggle();
      else {
        playback.shiftSpeed(action === "up" ? 1 : -1);
        announce(describeSpeed(playback));
      }
    },
  });
}

export function formatNumber(number: number): string {
  return number.toLocaleString(language.value);
}

export function describePosition({ step }: Position, { length }: Timeline): string {
  return inLanguage(replayMessages).position(formatNumber(step), formatNumber(length));
}
