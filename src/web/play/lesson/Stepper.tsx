import { Pause, Play, RotateCcw, StepBack, StepForward } from "lucide-preact";
import type { VNode } from "preact";
import { stepperMessages } from "../../../messages/lab/stepper.ts";
import { inLanguage } from "../../kit/settings.ts";
import { Button } from "../../kit/ui/Button.tsx";
import { Slider } from "../../kit/ui/fields.tsx";
import type { Playhead } from "./usePlayhead.ts";
import "./stepper.css";

interface StepperProps {
  readonly playhead: Playhead;
  readonly last: number;
  /** What the slider counts. */
  readonly label: string;
  readonly nextLabel: string;
  /** Goes further than one step. */
  readonly onNext?: () => void;
}

/** Walks through a sequence: a step at a time, by itself, or by a slider. */
export function Stepper({ playhead, last, label, nextLabel, onNext }: StepperProps): VNode {
  const text = inLanguage(stepperMessages);
  const { step, playing, seek, play } = playhead;
  const isOver = step >= last;

  function goOn(): void {
    if (isOver) seek(0);
    else if (onNext) onNext();
    else seek(step + 1);
  }

  return (
    <div class="stepper">
      <Button
        label={text.back}
        icon={StepBack}
        iconOnly="always"
        disabled={step === 0}
        onClick={() => seek(step - 1)}
      />
      <Button
        label={isOver ? text.again : nextLabel}
        icon={isOver ? RotateCcw : StepForward}
        main
        onClick={goOn}
      />
      <Button
        label={playing ? text.pause : text.play}
        icon={playing ? Pause : Play}
        iconOnly="tight"
        onClick={() => (playing ? seek(step) : play(isOver ? 0 : step, last))}
      />
      <Slider label={label} max={last} value={step} onChange={seek} />
    </div>
  );
}
