/** The choices for one feature, each as a picture of the Traço with it. */

import { Check } from "lucide-preact";
import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { tracoMessages } from "../../../../messages/games/caper/traco.ts";
import type { Surface } from "../../../kit/drawing/canvas.ts";
import { StillCanvas } from "../../../kit/drawing/StillCanvas.tsx";
import { inLanguage } from "../../../kit/settings.ts";
import { colourOf, paintInk, paintTrailStyle } from "../paint/ink.ts";
import { shape } from "../paint/pen.ts";
import { type Framing, FULL_LENGTH, frame, paintPortrait } from "../paint/traco.ts";
import { choicesFor, type Feature, type Look } from "./look.ts";

const FACE: Framing = { height: 25, middle: 24 };
const SAMPLE: Framing = { height: 34, middle: 0 };
const SAMPLE_WIDTH = 10;
const SAMPLE_TICKS = 14;
const SAMPLE_LINE = Array.from({ length: SAMPLE_TICKS }, (_, tick) => {
  const along = tick / (SAMPLE_TICKS - 1);
  return { x: 22 * along - 10, y: 20 * (1 - along) ** 2 - 9 };
});
const DAB = "M-9 -3L-1 -9L-8 6L7 -8L-1 9L9 2";

function paintWhole(surface: Surface, look: Look): void {
  paintPortrait(surface, look, FULL_LENGTH);
}

const PICTURES: Readonly<Record<Feature, (surface: Surface, look: Look) => void>> = {
  shape: paintWhole,
  thickness: paintWhole,
  eyes: (surface, look) => paintPortrait(surface, { ...look, shape: "classic" }, FACE),
  colour: (surface, look) => {
    frame(surface, SAMPLE);
    shape(surface, DAB, { stroke: colourOf(surface, look.colour), width: 7 });
  },
  pattern: (surface, look) => {
    frame(surface, SAMPLE);
    paintInk(surface, SAMPLE_LINE, SAMPLE_WIDTH, look);
  },
  trail: (surface, look) => {
    frame(surface, SAMPLE);
    paintTrailStyle(surface, SAMPLE_LINE, SAMPLE_TICKS + 2, look);
    if (look.trail === "none")
      shape(surface, "M-7 -7L7 7M7 -7L-7 7", { stroke: surface.palette.softInk });
  },
};

interface SwatchesProps {
  readonly feature: Feature;
  readonly look: Look;
  readonly onChange: (changes: Partial<Look>) => void;
}

export function Swatches({ feature, look, onChange }: SwatchesProps): VNode {
  const text = inLanguage(tracoMessages);
  const names: Readonly<Record<string, string>> = text.choices[feature];
  const group = useId();
  const painterOf = (choice: string) => (surface: Surface) =>
    PICTURES[feature](surface, { ...look, [feature]: choice });

  return (
    <fieldset class="choice traco-swatches">
      <legend>
        {text.features[feature]} <span aria-hidden="true">{names[look[feature]]}</span>
      </legend>
      {choicesFor(look, feature).map((choice) => (
        <label
          key={choice}
          class="button"
          data-checked={choice === look[feature]}
          title={names[choice]}
        >
          <StillCanvas class="overlay" paint={painterOf(choice)} />
          {choice === look[feature] && <Check size={16} strokeWidth={4} aria-hidden="true" />}
          <input
            type="radio"
            name={group}
            aria-label={names[choice]}
            checked={choice === look[feature]}
            onChange={() => onChange({ [feature]: choice })}
          />
        </label>
      ))}
    </fieldset>
  );
}
