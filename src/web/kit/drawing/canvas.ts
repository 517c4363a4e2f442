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

/** The nearest length in whole device pixels. A still layer copied to anywhere else is blurred. */
export function onWholePixels(length: number, { pixelRatio }: Size): number {
  return Math.round(length * pixelRatio) / pixelRatio;
}

/** In CSS pixels. */
export type Area = Pick<DOMRect, "left" | "top" | "right" | "bottom">;

/** A part of a picture that seldom changes, painted once and then copied. */
export class StillLayer {
  readonly #canvas = document.createElement("canvas");
  #paintedFor: readonly unknown[] = [];
  #key: unknown;

  /**
   * Copies the layer onto `surface`, calling `paint` only if the size, theme or `key` changed.
   * Where just the key did, `changedSince` may narrow the painting to an area.
   */
  draw<Key>(
    surface: Surface,
    key: Key,
    paint: (layer: Surface, area: Area) => void,
    changedSince?: (earlierKey: Key) => Area,
  ): void {
    const { width, height, pixelRatio } = surface;
    const whole = { left: 0, top: 0, right: width, bottom: height };
    const conditions = [width, height, pixelRatio, surface.palette];

    if (conditions.some((condition, index) => condition !== this.#paintedFor[index])) {
      paint(prepare(this.#canvas, surface, surface.palette), whole);
    } else if (key !== this.#key) {
      const area = changedSince?.(this.#key as Key) ?? whole;
      this.#within(area, pixelRatio, () =>
        paint(prepare(this.#canvas, surface, surface.palette), area),
      );
    }
    this.#paintedFor = conditions;
    this.#key = key;
    surface.context.drawImage(this.#canvas, 0, 0, width, height);
  }

  /** Clips to whole pixels, or the edge of the area would show as a seam. */
  #within(area: Area, pixelRatio: number, paint: () => void): void {
    const [left, top] = [area.left, area.top].map((edge) => Math.floor(edge * pixelRatio));
    const [right, bottom] = [area.right, area.bottom].map((edge) => Math.ceil(edge * pixelRatio));
    const outline = new Path2D();
    outline.rect(left, top, right - left, bottom - top);

    const context = this.#canvas.getContext("2d");
    context?.save();
    context?.resetTransform();
    context?.clip(outline);
    paint();
    context?.restore();
  }
}
