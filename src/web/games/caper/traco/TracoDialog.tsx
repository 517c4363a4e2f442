/** The Traço editor. Each change is saved as it is made. */

import { Check, Dices, Pencil, RotateCcw, Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import { useId, useRef } from "preact/hooks";
import { tracoMessages } from "../../../../messages/games/caper/traco.ts";
import { announce } from "../../../kit/announce.ts";
import { TICK } from "../../../kit/commonSounds.ts";
import { type Surface, useCanvas } from "../../../kit/drawing/canvas.ts";
import { StillCanvas } from "../../../kit/drawing/StillCanvas.tsx";
import type { Point } from "../../../kit/input/pointer.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { playSound } from "../../../kit/sound.ts";
import { Button } from "../../../kit/ui/Button.tsx";
import { Dialog } from "../../../kit/ui/Dialog.tsx";
import { colourOf, paintInk, paintTrailStyle } from "../paint/ink.ts";
import { polyline, shape } from "../paint/pen.ts";
import { type Framing, frame, paintPortrait } from "../paint/traco.ts";
import { LeapingPreview } from "./LeapingPreview.tsx";
import { choicesFor, DEFAULT_LOOK, FEATURES, type Feature, type Look, surprise } from "./look.ts";
import { bringBackDrawing, earlierDrawings, saveDrawing, storedLook } from "./storedLook.ts";
import { strokeOf } from "./stroke.ts";
import "./traco.css";

function changeLook(changes: Partial<Look>): void {
  storedLook.set(changes);
  playSound(TICK);
}

export function TracoDialog({ onClose }: { readonly onClose: () => void }): VNode {
  const text = inLanguage(tracoMessages);
  const look = storedLook.value;

  function changeWholeLook(whole: Look): void {
    changeLook({ ...whole, drawing: look.drawing });
    const said = FEATURES.map((feature) => {
      const names: Readonly<Record<string, string>> = text.choices[feature];
      return `${text.features[feature]}: ${names[whole[feature]]}.`;
    });
    announce(said.join(" "));
  }

  return (
    <Dialog class="traco-dialog" title={text.title} wide onClose={onClose}>
      <div class="traco">
        <div class="traco-studio">
          <LeapingPreview look={look} />
          <DrawingPad look={look} />
          {earlierDrawings.value.length > 0 && (
            <div class="traco-earlier">
              <Button
                label={text.earlier}
                icon={Undo2}
                iconOnly="always"
                onClick={bringBackDrawing}
              />
            </div>
          )}
          <Button
            label={text.surprise}
            icon={Dices}
            main
            onClick={() => changeWholeLook(surprise(look, Math.random))}
          />
          <Button
            label={text.reset}
            icon={RotateCcw}
            onClick={() => changeWholeLook(DEFAULT_LOOK)}
          />
        </div>
        <div class="traco-features stack">
          {FEATURES.map((feature) => (
            <Swatches key={feature} feature={feature} look={look} />
          ))}
        </div>
      </div>
    </Dialog>
  );
}

// The choices for one feature, each as a picture of the Traço with it.

const FACE: Framing = { height: 25, middle: 24 };
const SAMPLE: Framing = { height: 34, middle: 0 };
const SAMPLE_WIDTH = 10;
const SAMPLE_TICKS = 14;
const SAMPLE_LINE = Array.from({ length: SAMPLE_TICKS }, (_, tick) => {
  const along = tick / (SAMPLE_TICKS - 1);
  return { x: 22 * along - 10, y: 20 * (1 - along) ** 2 - 9 };
});
const DAB = "M-9 -3L-1 -9L-8 6L7 -8L-1 9L9 2";

const PICTURES: Readonly<Record<Feature, (surface: Surface, look: Look) => void>> = {
  shape: paintPortrait,
  thickness: paintPortrait,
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

function Swatches({ feature, look }: { feature: Feature; look: Look }): VNode {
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
            onChange={() => changeLook({ [feature]: choice })}
          />
        </label>
      ))}
    </fieldset>
  );
}

// Shows the Traço large, and takes a new stroke for it from a mouse, pen or finger.

/** It leaves room below for the caption. */
const ON_THE_PAD: Framing = { height: 46, middle: 12.5 };
/** A share of the pad's height. */
const NIB = 0.06;

function DrawingPad({ look }: { readonly look: Look }): VNode {
  const text = inLanguage(tracoMessages);
  const drawing = useRef<{ pointer: number; line: Point[] } | null>(null);

  const { ref, repaint } = useCanvas((surface) => {
    const nib = { stroke: colourOf(surface, look.colour), width: surface.height * NIB };
    if (drawing.current) shape(surface, polyline(drawing.current.line), nib);
    else paintPortrait(surface, look, ON_THE_PAD);
    return false;
  });

  function begin(event: PointerEvent): void {
    if (drawing.current || event.button !== 0) return;
    ref.current?.setPointerCapture(event.pointerId);
    drawing.current = { pointer: event.pointerId, line: [] };
    extend(event);
  }

  function extend(event: PointerEvent): void {
    if (event.pointerId !== drawing.current?.pointer) return;
    drawing.current.line.push({ x: event.offsetX, y: event.offsetY });
    repaint();
  }

  function end(event: PointerEvent): void {
    if (event.pointerId !== drawing.current?.pointer) return;
    const stroke = event.type === "pointerup" ? strokeOf(drawing.current.line) : null;
    drawing.current = null;
    if (stroke) {
      saveDrawing(stroke);
      playSound(TICK);
    }
    repaint();
  }

  return (
    <div class="traco-panel traco-pad">
      <canvas
        ref={ref}
        class="overlay"
        role="img"
        aria-label={text.pad}
        onPointerDown={begin}
        onPointerMove={extend}
        onPointerUp={end}
        onPointerCancel={end}
      />
      <span class="traco-caption">
        <Pencil size={14} aria-hidden="true" /> {text.drawHere}
      </span>
    </div>
  );
}
