/** The sheet layer: teeth along the deadly bottom edge, and a sign at each exit. */

import { CODES } from "../../../../games/caper/blocks.ts";
import { exitsOf, type Opening, openingsIn } from "../../../../games/caper/edges.ts";
import { nearestCell } from "../../../../games/caper/level.ts";
import type { Point } from "../../../kit/input/pointer.ts";
import { HAND_FONT } from "../../../kit/palette.ts";
import {
  blend,
  drawAt,
  legibleSize,
  type Pen,
  SHEET_HEIGHT,
  SHEET_WIDTH,
  shape,
  TILE,
} from "./pen.ts";

const TEETH_PER_BLOCK = 2;
const TOOTH_HEIGHT = 15;
const GLOW_DEPTH = 46;
const CHEQUER = 5;
/** How far the word reaches above and below its middle. */
const LABEL_REACH = 9;
const ARROW = "M-34 0.5Q-22 -1.5 -9 0M-17 -7L-9 0L-17 7";

/** `nudge` moves the arrows outward, in points. */
export function paintSheet(pen: Pen, blocks: readonly number[], label: string, nudge = 0): void {
  for (const exit of exitsOf(blocks)) {
    paintExit(pen, exit, nudge);
    paintLabel(pen, blocks, exit, label);
  }
  for (const gap of openingsIn(blocks, "bottom")) paintTeeth(pen, gap);
}

function paintTeeth(pen: Pen, { from, to }: Opening): void {
  const { card, red } = pen.palette;
  const slope = TILE / TEETH_PER_BLOCK / 2;
  const tooth = `l${slope} ${-TOOTH_HEIGHT}l${slope} ${TOOTH_HEIGHT}`;
  const teeth = `M${from * TILE} ${SHEET_HEIGHT}${tooth.repeat((to - from) * TEETH_PER_BLOCK)}`;
  shape(pen, teeth, { fill: blend(card, red, 0.6), stroke: red, width: 2 });
}

/** The middle of an exit, and the angle that points out of it. */
export function mouthOf({ edge, from, to }: Opening): Point & { readonly angle: number } {
  const middle = ((from + to) / 2) * TILE;
  if (edge === "top") return { x: middle, y: 0, angle: -Math.PI / 2 };
  if (edge === "left") return { x: 0, y: middle, angle: Math.PI };
  return { x: SHEET_WIDTH, y: middle, angle: 0 };
}

function paintExit(pen: Pen, exit: Opening, nudge: number): void {
  const { context, palette } = pen;
  const mouth = mouthOf(exit);
  const width = (exit.to - exit.from) * TILE;

  drawAt(pen, mouth, () => {
    context.rotate(mouth.angle);
    const glow = context.createLinearGradient(0, 0, -GLOW_DEPTH, 0);
    glow.addColorStop(0, `${palette.green}55`);
    glow.addColorStop(1, `${palette.green}00`);
    context.fillStyle = glow;
    context.fillRect(-GLOW_DEPTH, -width / 2, GLOW_DEPTH, width);

    // A finishing line, so that an exit is not told by its colour alone.
    let chequers = "";
    for (let square = 0; square < width / CHEQUER; square++) {
      const corner = `${-CHEQUER * (1 + (square % 2))} ${square * CHEQUER - width / 2}`;
      chequers += `M${corner}h${CHEQUER}v${CHEQUER}h${-CHEQUER}Z`;
    }
    shape(pen, chequers, { fill: palette.green, opacity: 0.7 });

    context.translate(nudge - CHEQUER, 0);
    shape(pen, ARROW, { stroke: palette.green, width: 2.8 });
  });
}

/** The word is left out where it would lie on a block. */
function paintLabel(pen: Pen, blocks: readonly number[], exit: Opening, label: string): void {
  const { context, palette } = pen;
  const mouth = mouthOf(exit);

  drawAt(pen, { x: 0, y: 0 }, () => {
    context.font = `${legibleSize(pen, 24)}px ${HAND_FONT}`;
    const half = context.measureText(label).width / 2;
    const inset = GLOW_DEPTH + (exit.edge === "top" ? LABEL_REACH : half);
    const x = mouth.x - Math.cos(mouth.angle) * inset;
    const y = mouth.y - Math.sin(mouth.angle) * inset;

    const covered = [x - half, x, x + half].flatMap((across) =>
      [y - LABEL_REACH, y + LABEL_REACH].map((down) =>
        nearestCell(Math.floor(across / TILE), Math.floor(down / TILE)),
      ),
    );
    if (covered.some((cell) => blocks[cell] !== CODES.empty)) return;

    context.fillStyle = palette.green;
    context.textBaseline = "middle";
    context.textAlign = "center";
    context.fillText(label, x, y);
  });
}
