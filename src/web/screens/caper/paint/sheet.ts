/** The sheet layer: teeth along the deadly bottom edge, and a sign at each exit. */
import { HAND_FONT } from "../../../kit/palette.ts";
import { exitsOf, type Opening, openingsIn } from "../edges.ts";
import {
  blend,
  drawAt,
  type Pen,
  type Point,
  SHEET_HEIGHT,
  SHEET_WIDTH,
  shape,
  TILE,
} from "./pen.ts";

const TEETH_PER_BLOCK = 3;
const TOOTH_HEIGHT = 11;
const GLOW_DEPTH = 46;
const ARROW = "M-34 0.5Q-22 -1.5 -9 0M-17 -7L-9 0L-17 7";

/** `nudge` moves the arrows outward, in points. */
export function paintSheet(
  pen: Pen,
  blocks: readonly number[],
  exitLabel: string,
  nudge: number,
): void {
  for (const exit of exitsOf(blocks)) paintExit(pen, exit, exitLabel, nudge);
  for (const gap of openingsIn(blocks, "bottom")) paintTeeth(pen, gap);
}

function paintTeeth(pen: Pen, { from, to }: Opening): void {
  const { card, red } = pen.palette;
  const slope = TILE / TEETH_PER_BLOCK / 2;
  const tooth = `l${slope} ${-TOOTH_HEIGHT}l${slope} ${TOOTH_HEIGHT}`;
  const teeth = `M${from * TILE} ${SHEET_HEIGHT}${tooth.repeat((to - from) * TEETH_PER_BLOCK)}`;
  shape(pen, teeth, { fill: blend(card, red, 0.45), stroke: red });
}

/** The middle of an exit, and the angle that points out of it. */
function mouthOf({ edge, from, to }: Opening): Point & { readonly angle: number } {
  const middle = ((from + to) / 2) * TILE;
  if (edge === "top") return { x: middle, y: 0, angle: -Math.PI / 2 };
  if (edge === "left") return { x: 0, y: middle, angle: Math.PI };
  return { x: SHEET_WIDTH, y: middle, angle: 0 };
}

function paintExit(pen: Pen, exit: Opening, label: string, nudge: number): void {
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

    context.translate(nudge, 0);
    shape(pen, ARROW, { stroke: palette.green, width: 2.8 });
  });

  // Beside a narrow exit the word would lie on the blocks.
  if (width <= TILE) return;
  drawAt(pen, mouth, () => {
    context.font = `24px ${HAND_FONT}`;
    context.fillStyle = palette.green;
    context.textBaseline = "middle";
    context.textAlign = "center";
    const inset = 42 + context.measureText(label).width / 2;
    if (exit.edge === "top") context.fillText(label, 0, 54);
    else context.fillText(label, exit.edge === "left" ? inset : -inset, -1);
  });
}
