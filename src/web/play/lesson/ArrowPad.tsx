import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, RotateCcw } from "lucide-preact";
import type { VNode } from "preact";
import { DIRECTIONS, type Direction } from "../../../core/grid.ts";
import { stepperMessages } from "../../../messages/lab/stepper.ts";
import { MOVES } from "../../kit/input/controls.ts";
import { arrowOf } from "../../kit/input/keyboard.ts";
import { inLanguage } from "../../kit/settings.ts";
import { Button } from "../../kit/ui/Button.tsx";
import "./arrowPad.css";

export const ARROWS = { U: ArrowUp, R: ArrowRight, D: ArrowDown, L: ArrowLeft };

interface ArrowPadProps {
  readonly label: string;
  readonly labelOf: (direction: Direction) => string;
  readonly isOver: boolean;
  readonly onSteer: (direction: Direction) => void;
  readonly onRestart: () => void;
}

/** Four arrows that each take one step, and a button to start again. */
export function ArrowPad({ label, labelOf, isOver, onSteer, onRestart }: ArrowPadProps): VNode {
  // The arrow keys scroll the page, unless the focus is on these buttons.
  function onKeyDown(event: KeyboardEvent): void {
    const arrow = arrowOf(event);
    if (!arrow || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (!event.repeat && !isOver) onSteer(MOVES[arrow]);
  }

  return (
    <fieldset class="arrow-pad" aria-label={label} onKeyDown={onKeyDown}>
      {DIRECTIONS.map((direction) => (
        <Button
          key={direction}
          label={labelOf(direction)}
          icon={ARROWS[direction]}
          iconOnly="always"
          onClick={() => isOver || onSteer(direction)}
        />
      ))}
      <Button
        label={inLanguage(stepperMessages).again}
        icon={RotateCcw}
        iconOnly="always"
        main={isOver}
        onClick={onRestart}
      />
    </fieldset>
  );
}
