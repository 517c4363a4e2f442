/** A sharp 2D canvas that paints only when there is something new to show. */
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Palette, palette } from "../palette.ts";
import { useFrames } from "./frames.ts";
import { observeSize, type Size } from "./size.ts";

/** The context comes cleared, and scaled so that one unit is one CSS pixel. */
export interface Surface extends Size {
  readonly context: CanvasRenderingContext2D;
  readonly palette: Palette;
}

/** Says whether anything is still moving, and so needs another frame. */
export type Painter = (surface: Surface, elapsedMs: number) => boolean;

export interface PaintedCanvas {
  /** Goes on a `<canvas>` whose size is set by CSS. */
  readonly ref: RefObject<HTMLCanvasElement | null>;
  readonly repaint: () => void;
}

/** Paints after every render of the component, and after a change of size or theme. */
export function useCanvas(paint: Painter): PaintedCanvas {
  const ref = useRef<HTMLCanvasElement>(null);
  const size = useRef<Size | null>(null);
  const colours = palette.value;

  const repaint = useFrames((elapsedMs) => {
    if (!ref.current || !size.current) return false;
    return paint(prepare(ref.current, size.current, colours), elapsedMs);
  });

  useLayoutEffect(() => {
    if (!ref.current) return;
    return observeSize(ref.current, (measured) => {
      size.current = measured;
      repaint();
    });
  }, [repaint]);
  useLayoutEffect(repaint);

  return { ref, repaint };
}

function prepare(canvas: HTMLCanvasElement, size: Size, colours: Palette): Surface {
  const { width, height, pixelRatio } = size;
  const pixelsAcross = Math.round(width * pixelRatio);
  const pixelsDown = Math.round(height * pixelRatio);
  if (canvas.width !== pixelsAcross) canvas.width = pixelsAcross;
  if (canvas.height !== pixelsDown) canvas.height = pixelsDown;

  const context = canvas.getContext("2d");
  if (!context) throw new Error("This browser has no 2D canvas.");
  context.setTransform(pixelsAcross / width, 0, 0, pixelsDown / height, 0, 0);
  context.clearRect(0, 0, width, height);
  return { context, width, height, pixelRatio, palette: colours };
}

/** A part of a picture that seldom changes, painted once and then copied. */
export class StillLayer {
  readonly #canvas = document.createElement("canvas");
  #paintedFrom: readonly unknown[] = [];

  /** Copies the layer onto `surface`, calling `paint` only if the size, theme or `key` changed. */
  draw(surface: Surface, key: unknown, paint: (layer: Surface) => void): void {
    const inputs = [surface.width, surface.height, surface.pixelRatio, surface.palette, key];
    if (inputs.some((input, index) => input !== this.#paintedFrom[index])) {
      paint(prepare(this.#canvas, surface, surface.palette));
      this.#paintedFrom = inputs;
    }
    surface.context.drawImage(this.#canvas, 0, 0, surface.width, surface.height);
  }
}
