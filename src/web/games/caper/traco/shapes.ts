/** The ready-made shapes, for players who cannot draw or would rather not. */
import { FULL_TURN } from "../paint/pen.ts";
import type { Look } from "./look.ts";
import { STROKE_HEIGHT, STROKE_POINTS, type Stroke } from "./stroke.ts";

/** `at` goes from 0 to 1 along the stroke. */
function traced(place: (at: number) => [across: number, up: number]): Stroke {
  return Array.from({ length: STROKE_POINTS }, (_, index) => place(index / (STROKE_POINTS - 1)));
}

const SHAPES: Readonly<Record<Exclude<Look["shape"], "drawn">, Stroke>> = {
  classic: traced((at) => [Math.sin(at * FULL_TURN) * 6, at * STROKE_HEIGHT]),
  zigzag: [
    [-24, 0],
    [26, 12],
    [-26, 36],
    [24, 58],
    [0, 74],
    [0, 100],
  ],
  loop: traced((at) => {
    if (at > 0.85) return [22 - (at - 0.85) * 80, 72 + ((at - 0.85) / 0.15) * 28];
    const turn = (at / 0.85) * FULL_TURN;
    return [30 * Math.cos(turn) - 8, (72 * at) / 0.85 + 36 * Math.sin(turn)];
  }),
  curl: traced((at) => {
    if (at > 0.75) return [32 - (at - 0.75) * 60, 34 + (at - 0.75) * 264];
    const share = at / 0.75;
    const [turn, radius] = [(share - 1) * 1.25 * FULL_TURN, 6 + 34 * share];
    return [Math.cos(turn) * radius - 8, 34 + Math.sin(turn) * radius];
  }),
  bow: traced((at) => [14 - Math.sin((at * FULL_TURN) / 2) * 40, at * STROKE_HEIGHT]),
};

export function strokeFor({ shape, drawing }: Look): Stroke {
  return shape === "drawn" ? (drawing ?? SHAPES.classic) : SHAPES[shape];
}
