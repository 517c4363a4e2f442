/** Shows the Traço large, and takes a new stroke for it from a mouse, pen or finger. */

import { Pencil } from "lucide-preact";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { tracoMessages } from "../../../../messages/games/caper/traco.ts";
import { TICK } from "../../../kit/commonSounds.ts";
import { useCanvas } from "../../../kit/drawing/canvas.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { playSound } from "../../../kit/sound.ts";
import { colourOf } from "../paint/ink.ts";
import { type Point, polyline, shape } from "../paint/pen.ts";
import { type Framing, paintPortrait } from "../paint/traco.ts";
import type { Look } from "./look.ts";
import { saveDrawing } from "./storedLook.ts";
import { strokeOf } from "./stroke.ts";

/** It leaves room below for the caption. */
const ON_THE_PAD: Framing = { height: 46, middle: 12.5 };
/** A share of the pad's height. */
const NIB = 0.06;

export function DrawingPad({ look }: { readonly look: Look }): VNode {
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
